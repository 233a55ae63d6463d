"""Fast deals of Panjpar between medium-level players, and the cheap figures counted in them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from pangames._games.panjpar import rules
from pangames._games.panjpar.computer import levels, masks
from pangames._games.panjpar.computer.encoding import MaskMemory
from pangames._games.panjpar.computer.endgame import DRAW, LOSS, WIN
from pangames._games.panjpar.computer.masks import PLAIN
from pangames._games.panjpar.computer.playout import refill
from tests.support.figures.files import Figures, percent, plot

DEALS = 2000
RESULTS = {WIN: "win", DRAW: "draw", LOSS: "loss"}
SERIES = {"win": "Win", "draw": "Draw", "loss": "Lose"}
TRUMPS = ("None", "One", "Two", "Three or more")
Player = Callable[[MaskMemory], int]


@dataclass(frozen=True)
class MaskState:
    """Both hands and the stock between battles, as masks."""

    attacker: int
    defender: int
    stock: tuple[int, ...]  # from the bottom
    seat: int = 0  # the attacker's

    def move_of(self, player: Player, attack: int = 0) -> int:
        """These players use no memory until the stock is gone."""
        hand, other = self.attacker ^ attack, self.defender
        if attack:
            hand, other = other, hand
        known = 0 if self.stock else other
        return player(MaskMemory(hand, attack, other.bit_count(), known, 0, 0, len(self.stock)))

    def after(self, attack: int, defence: int) -> "MaskState":
        stock = list(self.stock)
        attacker = refill(self.attacker ^ attack, stock)
        defender = refill((self.defender | attack) ^ defence, stock)
        if attack & ~defence:
            return MaskState(attacker, defender, tuple(stock), self.seat)
        return MaskState(defender, attacker, tuple(stock), 1 - self.seat)

    def play_on(self, players: Sequence[Player] = (levels.medium,) * 2) -> Iterator["MaskState"]:
        state = self
        while state.attacker and state.defender:
            yield state
            attack = state.move_of(players[state.seat])
            state = state.after(attack, state.move_of(players[1 - state.seat], attack))
        yield state

    def result(self, seat: int, players: Sequence[Player] = (levels.medium,) * 2) -> int:
        *_, end = self.play_on(players)
        return (bool(end.defender) - bool(end.attacker)) * (1 if seat == end.seat else -1)


def dealt(seed: int) -> MaskState:
    state = rules.deal(Random(seed), 2, 0, {})
    first, second = (masks.mask(hand, state.trump) for hand in state.hands)
    return MaskState(first, second, tuple(masks.mask([c], state.trump) for c in state.stock[::-1]))


def trumps(hand: int) -> str:
    return TRUMPS[min(3, (hand & ~PLAIN).bit_count())]


def trump_figures() -> Figures:
    """What a hand is worth when it is dealt, and when the stock runs out."""
    first: dict[str, Counter[str]] = {label: Counter() for label in TRUMPS}
    last: dict[str, Counter[str]] = {label: Counter() for label in TRUMPS}
    lead: Counter[str] = Counter()
    for seed in range(DEALS):
        start = dealt(seed)
        end = next(state for state in start.play_on() if not state.stock)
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
