"""Make the figures of Panjpar's strategy chapter again: python -m bench.panjpar_figures

All are counted in seeded deals between medium-level players, with one thing changed at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev

from pangames._engine.cards import PACK, pick
from pangames._games.panjpar.computer import heuristics, levels, masks
from pangames._games.panjpar.computer.encoding import MaskMemory
from pangames._games.panjpar.computer.endgame import WIN
from pangames._games.panjpar.computer.hand_model import CERTAIN
from pangames._games.panjpar.computer.masks import PLAIN
from pangames._games.panjpar.computer.playout import Playout
from tests.support.figures.files import Figures, plot, write_figures
from tests.support.figures.panjpar import RESULTS, SERIES, MaskState, Player, dealt, trump_figures

HABIT_DEALS, PICK_UP_DEALS = 4000, 12_000


def no_pairs(memory: MaskMemory) -> int:
    return (
        levels.medium(memory) if memory.attack or not memory.stock else memory.hand & -memory.hand
    )


def every_pair(memory: MaskMemory) -> int:
    if memory.attack or not memory.stock:
        return levels.medium(memory)
    return heuristics.weakest_attacks(memory.hand, memory.other_size)[-1]


def leads_high(memory: MaskMemory) -> int:
    move = levels.medium(memory)
    return (
        masks.single_cards(memory.hand)[-1]
        if memory.stock and not memory.attack and move.bit_count() == 1
        else move
    )


def beats_all(memory: MaskMemory) -> int:
    return (
        heuristics.beat_in_turn(memory.attack, memory.hand)
        if memory.attack and memory.stock
        else levels.medium(memory)
    )


def never_trumps(memory: MaskMemory) -> int:
    if memory.attack and memory.stock:
        return heuristics.beat_in_turn(memory.attack, memory.hand & PLAIN)
    return levels.medium(memory)


def never_counts(memory: MaskMemory) -> int:
    if memory.stock:
        return levels.medium(memory)
    if memory.attack:
        return heuristics.basic_defence(memory.attack, memory.hand, False)
    return heuristics.basic_attack(memory.hand, memory.other_size, False)


BAD_HABITS: dict[str, Player] = {
    "No bad habit": levels.medium,
    "Never playing a pair": no_pairs,
    "Playing every pair, however good": every_pair,
    "Attacking with your best card": leads_high,
    "Beating whatever you can": beats_all,
    "Never spending a trump": never_trumps,
    "Not working out the ending": never_counts,
}


def habit_figures() -> Figures:
    rows: dict[str, Counter[str]] = {label: Counter() for label in BAD_HABITS}
    for seed in range(HABIT_DEALS // 2):
        start = dealt(seed)
        for label, player in BAD_HABITS.items():
            rows[label][RESULTS[start.result(0, (player, levels.medium))]] += 1
            rows[label][RESULTS[start.result(1, (levels.medium, player))]] += 1
    return {
        "habit-deals": f"{HABIT_DEALS:,}",
        "habits": plot("Your result with one bad habit, against a player without it", SERIES, rows),
    }


KINDS = {
    name: masks.mask([c for c in PACK if (c.suit == "s") == trump and c.rank in ranks], "s")
    for name, trump, ranks in (
        ("low-card", False, range(2, 11)),
        ("ace", False, [14]),
        ("low-trump", True, range(2, 11)),
        ("high-trump", True, range(11, 14)),
    )
}
CHARTED = {"high-trump": "High trump", "ace": "Plain ace"}


def pick_up_choices(seed: int) -> Iterator[tuple[str, MaskState, int, int]]:
    """For each kind of card, one moment of a deal when the attacker could lead such a card alone
    while the stock lasts, with the card and the defender's cheapest answer to it."""
    states, rng = [state for state in dealt(seed).play_on() if state.stock], Random(f"fork {seed}")
    for kind, cards in KINDS.items():
        options = [
            (kind, state, card, answer)
            for state in states
            for card in masks.single_cards(state.attacker & cards)
            if (answer := masks.cheapest_answers(card, state.defender))
        ]
        if options:
            yield pick(options, rng)


def by_medium(state: MaskState, card: int, defence: int) -> int:
    return state.after(card, defence).result(1 - state.seat)


def by_playout(state: MaskState, card: int, defence: int) -> int:
    """The defender's result if both go on as in the hard level's playouts."""
    hands = state.attacker ^ card, state.defender
    return WIN - 2 * Playout().from_defence(card, defence, *hands, list(state.stock)) // CERTAIN


def gain(pairs: Sequence[tuple[int, int]]) -> str:
    """Of picking up, in deals won a hundred (a draw is half), with its 95% margin."""
    gains = [50 * (take - beat) for beat, take in pairs]
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    return f"{fmean(gains):+.1f}\u00a0±\u00a0{margin:.1f}".replace("-", "−")


def pick_up_figures() -> Figures:
    found: dict[str, list[tuple[int, int]]] = defaultdict(list)  # after beating, and picking up
    for seed in range(PICK_UP_DEALS):
        for kind, state, card, answer in pick_up_choices(seed):
            pair = by_medium(state, card, card | answer), by_medium(state, card, 0)
            found[kind].append(pair)
            found[f"{kind}-{'early' if len(state.stock) > 10 else 'late'}"].append(pair)
            if kind in CHARTED:
                pair = by_playout(state, card, card | answer), by_playout(state, card, 0)
                found[f"{kind}-again"].append(pair)
    rows = {
        f"{label}: {choice}": Counter(RESULTS[pair[n]] for pair in found[kind])
        for kind, label in CHARTED.items()
        for n, choice in enumerate(("beat it", "pick it up"))
    }
    return {
        "forked-deals": f"{PICK_UP_DEALS:,}",
        "fewest-forks": f"{min(len(found[kind]) for kind in KINDS):,}",
        "pick-up": plot("Your result in the same deals, played both ways", SERIES, rows),
    } | {f"gain-{kind}": gain(found[kind]) for kind in sorted(found)}


def main() -> None:
    write_figures("panjpar", trump_figures() | habit_figures() | pick_up_figures())


if __name__ == "__main__":
    main()
