"""Make the figures of Pan's strategy chapter again: python -m bench.pan_figures

Those about whole deals for two are exact, from the tablebase. The others are counted in seeded
deals between medium-level players.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from pangames._engine.cards import RANKS
from pangames._games.pan import GAME, computer, knowledge, rules
from pangames._games.pan.computer.counts import ACE, JACK, ONE, CountState, count_of, highest_rank
from pangames._games.pan.computer.encoding import known_state, rank_counts
from pangames._games.pan.rules import State
from tests.support.figures.files import Figures, percent, plot, write_figures
from tests.support.figures.pan import ACES, RESULTS, exact_figures, move_results

DEALS = 2000


def medium_deal(players: int, seed: int) -> list[State]:
    """Every position of a deal between medium-level players."""
    rng = Random(f"{players} {seed}")
    states = [rules.deal(rng, players, seed % players, GAME.read_house({}))]
    while not (state := states[-1]).ended:
        advice = computer.advise(knowledge.memory(state, state.turn), "medium", rng)
        states.append(rules.apply(state, advice.move))
    return states


def choices(deals: Sequence[list[State]]) -> Iterator[tuple[CountState, dict[int, int]]]:
    """The turns that are not yet lost, where the player may both play and take."""
    for states in deals:
        for played in states[:-1]:
            state = known_state(knowledge.memory(played, played.turn))
            moves = move_results(state)
            if min(moves) < 0 < max(moves) and RESULTS[min(moves.values())] != "loss":
                yield state, moves


def taking_figures() -> Figures:
    by_top: dict[int, Counter[str]] = defaultdict(Counter)
    last_ace: Counter[str] = Counter()
    lowest: Counter[bool] = Counter()
    for state, moves in choices([medium_deal(2, seed) for seed in range(DEALS)]):
        play = min(result for move, result in moves.items() if move > 0)
        take = min(result for move, result in moves.items() if move < 0)
        better = "play" if play < take else "take" if take < play else "either"
        by_top[max(highest_rank(state.pile), JACK)][better] += 1
        ranks = {move: highest_rank(move) for move in moves if move > 0}
        if min(ranks.values()) == ACE and count_of(state.hands[0], ACE) == 1:
            last_ace[better] += state.hands[0] != ONE[ACE]
        if len(set(ranks.values())) > 1:
            low = [moves[move] for move, rank in ranks.items() if rank == min(ranks.values())]
            lowest[min(low) == play] += 1
    rows = {
        f"{RANKS[top + 9].title()}{' or lower' * (top == JACK)} on top": by_top[top]
        for top in sorted(by_top)
    }
    turns = sum(by_top.values(), Counter())
    return {
        "sampled-deals": f"{DEALS:,}",
        "sampled-turns": f"{turns.total():,}",
        "taking": plot(
            "When you could do either, which gets the better result?",
            {"play": "Playing", "either": "No difference", "take": "Taking"},
            rows,
        ),
        "take-better": percent(turns["take"], turns.total()),
        "last-ace-take": percent(last_ace["take"], last_ace.total()),
        "last-ace-play": percent(last_ace["play"], last_ace.total()),
        "lowest-best": percent(lowest[True], lowest.total()),
    }


def four_player_figures() -> Figures:
    labels = (*ACES[:2], "Two or more")
    by_aces: dict[str, Counter[str]] = {label: Counter() for label in labels}
    for seed in range(DEALS):
        first, *_, last = medium_deal(4, seed)
        for seat, hand in enumerate(first.hands):
            lost = last.ended is not None and last.ended.loser == seat
            by_aces[labels[min(2, count_of(rank_counts(hand), ACE))]][
                "lost" if lost else "safe"
            ] += 1
    caption = "At a table of four, by how many aces you are dealt"
    return {"four": plot(caption, {"safe": "Safe", "lost": "Get the letter"}, by_aces)}


def main() -> None:
    write_figures("pan", exact_figures() | taking_figures() | four_player_figures())


if __name__ == "__main__":
    main()
