"""Make the figures of Panjpar's strategy chapter again: python -m bench.panjpar_figures

All are counted in seeded deals between medium-level players, with one thing changed at a time.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from bench.pan_figures import Figures, percent, plot
from pangames._engine.cards import PACK, pick
from pangames._games.panjpar import rules
from pangames._games.panjpar.computer import habits, levels, masks
from pangames._games.panjpar.computer.endgame import DRAW, LOSS, WIN
from pangames._games.panjpar.computer.masks import PLAIN
from pangames._games.panjpar.computer.outlook import CERTAIN
from pangames._games.panjpar.computer.playout import Referee, draw_up
from pangames._games.panjpar.computer.position import Position

FILE = Path(__file__).parents[1] / "book" / "figures" / "panjpar.json"
DEALS, HABIT_DEALS, FORKED_DEALS = 2000, 4000, 12_000
RESULTS = {WIN: "win", DRAW: "draw", LOSS: "loss"}
SERIES = {"win": "Win", "draw": "Draw", "loss": "Lose"}
TRUMPS = ("None", "One", "Two", "Three or more")
Player = Callable[[Position], int]


@dataclass(frozen=True)
class Table:
    """A position between battles."""

    attacker: int
    defender: int
    stock: tuple[int, ...]  # from the bottom
    seat: int = 0  # the attacker's

    def ask(self, player: Player, attack: int = 0) -> int:
        """These players use no memory until the stock is gone."""
        hand, other = self.attacker ^ attack, self.defender
        if attack:
            hand, other = other, hand
        known = 0 if self.stock else other
        return player(Position(hand, attack, other.bit_count(), known, 0, 0, len(self.stock)))

    def after(self, attack: int, defence: int) -> "Table":
        stock = list(self.stock)
        attacker = draw_up(self.attacker ^ attack, stock)
        defender = draw_up((self.defender | attack) ^ defence, stock)
        if attack & ~defence:
            return Table(attacker, defender, tuple(stock), self.seat)
        return Table(defender, attacker, tuple(stock), 1 - self.seat)

    def onwards(self, players: Sequence[Player] = (levels.medium,) * 2) -> Iterator["Table"]:
        table = self
        while table.attacker and table.defender:
            yield table
            attack = table.ask(players[table.seat])
            table = table.after(attack, table.ask(players[1 - table.seat], attack))
        yield table

    def result(self, seat: int, players: Sequence[Player] = (levels.medium,) * 2) -> int:
        *_, end = self.onwards(players)
        return (bool(end.defender) - bool(end.attacker)) * (1 if seat == end.seat else -1)


def dealt(seed: int) -> Table:
    state = rules.deal(Random(seed), 0)
    first, second = (masks.mask(hand, state.trump) for hand in state.hands)
    return Table(first, second, tuple(masks.mask([c], state.trump) for c in state.stock[::-1]))


def trumps(hand: int) -> str:
    return TRUMPS[min(3, (hand & ~PLAIN).bit_count())]


def ending_figures() -> Figures:
    """What a hand is worth when it is dealt, and when the stock runs out."""
    first: dict[str, Counter[str]] = {label: Counter() for label in TRUMPS}
    last: dict[str, Counter[str]] = {label: Counter() for label in TRUMPS}
    lead: Counter[str] = Counter()
    for seed in range(DEALS):
        start = dealt(seed)
        end = next(table for table in start.onwards() if not table.stock)
        result = end.result(0)
        first[trumps(start.attacker)][RESULTS[result]] += 1
        first[trumps(start.defender)][RESULTS[-result]] += 1
        result = result if end.seat == 0 else -result
        lead[RESULTS[result]] += 1
        last[trumps(end.attacker)][RESULTS[result]] += 1
        last[trumps(end.defender)][RESULTS[-result]] += 1
    return {
        "deals": f"{DEALS:,}",
        "lead-wins": percent(lead["win"], DEALS),
        "lead-loses": percent(lead["loss"], DEALS),
        "trumps-dealt": plot("Your result, by the trumps dealt to you", SERIES, first),
        "trumps-kept": plot(
            "Your result, by the trumps you hold when the stock runs out", SERIES, last
        ),
    }


def no_pairs(at: Position) -> int:
    return levels.medium(at) if at.attack or not at.stock else at.hand & -at.hand


def every_pair(at: Position) -> int:
    if at.attack or not at.stock:
        return levels.medium(at)
    return habits.weakest_attacks(at.hand, at.other_size)[-1]


def leads_high(at: Position) -> int:
    move = levels.medium(at)
    return masks.each(at.hand)[-1] if at.stock and not at.attack and move.bit_count() == 1 else move


def beats_all(at: Position) -> int:
    return habits.beat_in_turn(at.attack, at.hand) if at.attack and at.stock else levels.medium(at)


def never_trumps(at: Position) -> int:
    if at.attack and at.stock:
        return habits.beat_in_turn(at.attack, at.hand & PLAIN)
    return levels.medium(at)


def never_counts(at: Position) -> int:
    if at.stock:
        return levels.medium(at)
    if at.attack:
        return habits.steady_defence(at.attack, at.hand, False)
    return habits.steady_attack(at.hand, at.other_size, False)


HABITS: dict[str, Player] = {
    "No bad habit": levels.medium,
    "Never playing a pair": no_pairs,
    "Playing every pair, however good": every_pair,
    "Attacking with your best card": leads_high,
    "Beating whatever you can": beats_all,
    "Never spending a trump": never_trumps,
    "Not working out the ending": never_counts,
}


def habit_figures() -> Figures:
    rows: dict[str, Counter[str]] = {label: Counter() for label in HABITS}
    for seed in range(HABIT_DEALS // 2):
        start = dealt(seed)
        for label, player in HABITS.items():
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
ADVISED = {"high-trump": "High trump", "ace": "Plain ace"}


def forks(seed: int) -> Iterator[tuple[str, Table, int, int]]:
    """For each kind of card, one moment of a deal when the attacker could lead such a card alone
    while the stock lasts, with the card and the defender's cheapest answer to it."""
    tables, rng = [table for table in dealt(seed).onwards() if table.stock], Random(f"fork {seed}")
    for kind, cards in KINDS.items():
        moments = [
            (kind, table, card, answer)
            for table in tables
            for card in masks.each(table.attacker & cards)
            if (answer := masks.cheapest_answers(card, table.defender))
        ]
        if moments:
            yield pick(moments, rng)


def by_medium(table: Table, card: int, defence: int) -> int:
    return table.after(card, defence).result(1 - table.seat)


def by_playout(table: Table, card: int, defence: int) -> int:
    """The defender's result if both go on as in the hard level's playouts."""
    hands = table.attacker ^ card, table.defender
    return WIN - 2 * Referee().battle(card, defence, *hands, list(table.stock)) // CERTAIN


def gain(pairs: Sequence[tuple[int, int]]) -> str:
    """Of picking up, in deals won a hundred (a draw is half), with its 95% margin."""
    gains = [50 * (take - beat) for beat, take in pairs]
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    return f"{fmean(gains):+.1f}\u00a0±\u00a0{margin:.1f}".replace("-", "−")


def pick_up_figures() -> Figures:
    found: dict[str, list[tuple[int, int]]] = defaultdict(list)  # after beating, and picking up
    for seed in range(FORKED_DEALS):
        for kind, table, card, answer in forks(seed):
            pair = by_medium(table, card, card | answer), by_medium(table, card, 0)
            found[kind].append(pair)
            found[f"{kind}-{'early' if len(table.stock) > 10 else 'late'}"].append(pair)
            if kind in ADVISED:
                pair = by_playout(table, card, card | answer), by_playout(table, card, 0)
                found[f"{kind}-again"].append(pair)
    rows = {
        f"{label}: {choice}": Counter(RESULTS[pair[n]] for pair in found[kind])
        for kind, label in ADVISED.items()
        for n, choice in enumerate(("beat it", "pick it up"))
    }
    return {
        "forked-deals": f"{FORKED_DEALS:,}",
        "fewest-forks": f"{min(len(found[kind]) for kind in KINDS):,}",
        "pick-up": plot("Your result in the same deals, played both ways", SERIES, rows),
    } | {f"gain-{kind}": gain(found[kind]) for kind in sorted(found)}


def main() -> None:
    figures = ending_figures() | habit_figures() | pick_up_figures()
    FILE.write_text(json.dumps(figures, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
