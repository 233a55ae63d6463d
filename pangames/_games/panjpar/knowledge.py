"""`knowledge` in Panjpar: what a seat sees on the table now, and what it can have remembered."""

from collections.abc import Collection
from dataclasses import dataclass

from pangames._engine.cards import PACK, Card, Cards, ordered, without
from pangames._engine.verdicts import Outcome

from . import rules
from .rules import State


@dataclass(frozen=True, slots=True)
class View:
    """The table as one seat sees it."""

    seat: int
    hands: tuple[Cards, ...]  # of each hand, the cards that this seat can see
    sizes: tuple[int, ...]
    trump: str  # "" until the guess is made
    face_up: Card | None  # None before the guess, and once the stock is gone
    attacker: int
    attack: Cards
    heap: bool  # whether anything has been set aside
    turn: int | None
    outcome: Outcome | None

    @property
    def guessing(self) -> bool:
        return not self.trump


def view(state: State, seat: int, shown: Collection[Card] = ()) -> View:
    """``shown`` are cards to turn face up whoever holds them: a teaching aid."""
    if state.guessing:
        caller = state.attacker
        return View(seat, ((), ()), (0, 0), "", None, caller, (), False, caller, None)
    hands = tuple(
        tuple(card for card in hand if owner == seat or card in state.picked_up or card in shown)
        for owner, hand in enumerate(state.hands)
    )
    sizes = tuple(map(len, state.hands))
    return View(
        seat,
        hands,
        sizes,
        state.trump,
        state.stock[-1] if state.stock else None,
        state.attacker,
        state.attack,
        sum(sizes) + len(state.stock) + len(state.attack) < len(PACK),
        rules.to_move(state),
        rules.outcome(state),
    )


@dataclass(frozen=True, slots=True)
class Memory:
    """All that a seat which forgets nothing can know. Cards found nowhere here are set aside."""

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
        """Whether it leaves no doubt where any card is."""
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


def on_record(moves: list[rules.Move]) -> int:
    """The first move that a live table may still recount: the attack of the last ended battle."""
    ends = [index for index, move in enumerate(moves) if isinstance(move, rules.Defend)]
    return ends[-1] - 1 if ends else 0
