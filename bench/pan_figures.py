"""Make the figures of Pan's strategy chapter again: python -m bench.pan_figures

Those about whole deals for two are exact, from the solved tables. The others are counted in seeded
deals between medium-level players.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import comb, prod
from pathlib import Path
from random import Random

from pangames._engine.cards import RANKS
from pangames._games.pan import computer as strategy
from pangames._games.pan import knowledge, rules
from pangames._games.pan.computer import counts, exact, search, tables
from pangames._games.pan.computer.counts import ACE, NINE, ONE, WHOLE_PACK, Position, held, highest
from pangames._games.pan.rules import HouseRules, State

FILE = Path(__file__).parents[1] / "book" / "figures" / "pan.json"
DEALS = 2000
DEFAULT = HouseRules()
RESULTS = ("win", "draw", "loss")  # from best to worst
ACES = ("None", "One", "Two", "Three", "All four")
Figures = dict[str, object]


def percent(part: int, whole: int) -> str:
    return "none" if not part else "under 1%" if 100 * part < whole else f"{part / whole:.0%}"


def plot(caption: str, series: Mapping[str, str], rows: Mapping[str, Counter[str]]) -> Figures:
    """``series`` gives the name to show for each thing counted."""
    return {
        "caption": caption,
        "series": list(series.values()),
        "rows": [
            {"label": label, "values": [round(100 * row[key] / row.total(), 2) for key in series]}
            for label, row in rows.items()
        ],
    }


def results(position: Position, house: HouseRules = DEFAULT) -> dict[int, int]:
    """For each move, the place of its result in RESULTS."""
    distances = exact.from_table(position, house)
    return {move: RESULTS.index(exact.value(distance)) for move, distance in distances.items()}


def openings() -> Iterator[tuple[Position, int]]:
    """Each deal for two by its ranks, from the seat with the nine of hearts, and how many it is."""
    for numbers in product(range(5), repeat=6):
        if sum(numbers) == 12 and numbers[NINE]:
            hand = sum(number * one for number, one in zip(numbers, ONE, strict=True))
            ways = comb(3, numbers[NINE] - 1) * prod(comb(4, number) for number in numbers[1:])
            yield Position((hand, WHOLE_PACK - hand), 0), ways


def opener_results(take: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for position, ways in openings():
        found[RESULTS[min(results(position, HouseRules(take=take)).values())]] += ways
    return found


def longest(take: str) -> int:
    """The greatest distance in a table, which is one of those with the ninth bit set."""
    entries = tables.table(take)
    marked = [(at, bits) for at, bits in enumerate(entries[tables.ENTRIES :]) if bits]
    return 256 + max(entries[8 * at + n] for at, bits in marked for n in range(8) if bits >> n & 1)


def exact_figures() -> Figures:
    usual, strict = map(opener_results, tables.TAKES)
    by_aces: dict[str, Counter[str]] = {label: Counter() for label in ACES}
    nines: Counter[str] = Counter()
    for position, ways in openings():
        moves = results(position)
        best, aces = min(moves.values()), held(position.hands[0], ACE)
        by_aces[ACES[aces]][RESULTS[best]] += ways
        by_aces[ACES[4 - aces]][RESULTS[2 - best]] += ways
        if 4 in moves:
            nines["all" if moves[4] < moves[1] else "one" if moves[1] < moves[4] else ""] += ways
    series = {"win": "Win", "draw": "Tie", "loss": "Lose"}
    return {
        "deals": f"{usual.total():,}",
        "positions": f"{tables.ENTRIES / 1e6:.1f} million",
        "longest": str(longest(DEFAULT.take)),
        "opener-wins": percent(usual["win"], usual.total()),
        "opener-loses": percent(usual["loss"], usual.total()),
        "opener": plot(
            "If you start, and both play perfectly",
            series,
            {"Usual rules": usual, "House rule: take exactly three": strict},
        ),
        "aces": plot(
            "Your result with perfect play, by how many aces you are dealt", series, by_aces
        ),
        "all-nines-better": percent(nines["all"], nines.total()),
        "one-nine-better": percent(nines["one"], nines.total()),
    }


def played(players: int, seed: int) -> list[State]:
    """Every position of a deal between medium-level players."""
    rng = Random(f"{players} {seed}")
    states = [rules.deal(rng, players, seed % players, DEFAULT)]
    while not (state := states[-1]).ended:
        advice = strategy.advise(knowledge.memory(state, state.turn), "medium", rng)
        states.append(rules.apply(state, advice.move))
    return states


def choices(deals: Sequence[list[State]]) -> Iterator[tuple[Position, dict[int, int]]]:
    """The turns that are not yet lost, where the player may both play and take."""
    for states in deals:
        for state in states[:-1]:
            position = search.known_position(knowledge.memory(state, state.turn))
            moves = results(position)
            if min(moves) < 0 < max(moves) and RESULTS[min(moves.values())] != "loss":
                yield position, moves


def taking_figures() -> Figures:
    by_top: dict[int, Counter[str]] = defaultdict(Counter)
    last_ace: Counter[str] = Counter()
    lowest: Counter[bool] = Counter()
    for position, moves in choices([played(2, seed) for seed in range(DEALS)]):
        play = min(result for move, result in moves.items() if move > 0)
        take = min(result for move, result in moves.items() if move < 0)
        better = "play" if play < take else "take" if take < play else "either"
        by_top[max(highest(position.pile), counts.JACK)][better] += 1
        ranks = {move: highest(move) for move in moves if move > 0}
        if min(ranks.values()) == ACE and held(position.hands[0], ACE) == 1:
            last_ace[better] += position.hands[0] != ONE[ACE]
        if len(set(ranks.values())) > 1:
            low = [moves[move] for move, rank in ranks.items() if rank == min(ranks.values())]
            lowest[min(low) == play] += 1
    rows = {
        f"{RANKS[top + 9].title()}{' or lower' * (top == counts.JACK)} on top": by_top[top]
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


def table_figures() -> Figures:
    labels = (*ACES[:2], "Two or more")
    by_aces: dict[str, Counter[str]] = {label: Counter() for label in labels}
    for seed in range(DEALS):
        first, *_, last = played(4, seed)
        for seat, hand in enumerate(first.hands):
            lost = last.ended is not None and last.ended.loser == seat
            by_aces[labels[min(2, held(counts.heap(hand), ACE))]]["lost" if lost else "safe"] += 1
    caption = "At a table of four, by how many aces you are dealt"
    return {"four": plot(caption, {"safe": "Safe", "lost": "Get the letter"}, by_aces)}


def main() -> None:
    figures = exact_figures() | taking_figures() | table_figures()
    FILE.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
