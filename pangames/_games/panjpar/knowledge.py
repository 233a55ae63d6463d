"""`knowledge` in Panjpar: what a seat sees on the table now, and what it can have remembered."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pangames._engine.cards import PACK, Card, Cards, ordered, without
from pangames._engine.game import GameView, TableParts

from .rules import Defend, Move, State, outcome, to_move


@dataclass(frozen=True, slots=True)
class View(GameView):
    attacker: int
    trump: str = ""  # until the guess is made
    face_up: Card | None = None  # None before the guess, and once the stock is gone
    attack: Cards = ()
    heap: bool = False  # whether anything has been set aside

    @property
    def guessing(self) -> bool:
        return not self.trump


def view(state: State, seat: int, shown: Collection[Card] = ()) -> View:
    if state.guessing:
        return View(seat, ((), ()), (0, 0), to_move(state), None, state.attacker)
    hands = tuple(
        hand if owner == seat else tuple([c for c in hand if c in state.picked_up or c in shown])
        for owner, hand in enumerate(state.hands)
    )
    sizes = tuple(map(len, state.hands))
    face_up = state.stock[-1] if state.stock else None
    heap = sum(sizes) + len(state.stock) + len(state.attack) < len(PACK)
    table = (state.attacker, state.trump, face_up, state.attack, heap)
    return View(seat, hands, sizes, to_move(state), outcome(state), *table)


def table_parts(view: View) -> TableParts:
    return TableParts(view.attack, view.trump or None, view.face_up)


@dataclass(frozen=True, slots=True)
class Memory:
    """Cards found nowhere here are set aside."""

    seat: int
    guessing: bool = False  # if so, nothing else is known yet
    hand: Cards = ()
    trump: str = ""
    face_up: Card | None = None
    attack: Cards = ()
    other_size: int = 0
    other_known: Cards = ()  # seen to go into the other hand, and still there
    unseen: Cards = ()  # the rest of the other hand and the face-down stock, mixed, in order

    @property
    def complete(self) -> bool:
        return len(self.unseen) == self.other_size - len(self.other_known)


def memory(state: State, seat: int) -> Memory:
    if state.guessing:
        return Memory(seat, guessing=True)
    other = state.hands[1 - seat]
    hidden = without(other, state.seen)
    return Memory(
        seat,
        hand=state.hands[seat],
        trump=state.trump,
        face_up=state.stock[-1] if state.stock else None,
        attack=state.attack,
        other_size=len(other),
        other_known=without(other, hidden),
        unseen=ordered(hidden + state.stock[:-1]),
    )


def first_in_log(moves: Sequence[Move]) -> int:
    """The attack of the last battle that has ended."""
    ends = [index for index, move in enumerate(moves) if isinstance(move, Defend)]
    return ends[-1] - 1 if ends else 0
