"""What a seat sees at a table of Pan, and what it can have remembered."""

from collections.abc import Collection
from dataclasses import dataclass

from pangames._engine.cards import Card, Cards, ordered, without
from pangames._engine.verdicts import Outcome

from . import rules
from .rules import OPENER, HouseRules, State


@dataclass(frozen=True, slots=True)
class View:
    """The table as one seat sees it."""

    seat: int
    hands: tuple[Cards, ...]  # of each hand, the cards that this seat can see
    sizes: tuple[int, ...]
    pile: Cards
    house: HouseRules
    turn: int | None
    outcome: Outcome | None


def view(state: State, seat: int, shown: Collection[Card] = ()) -> View:
    """``shown`` are cards to turn face up whoever holds them: a teaching aid."""
    hands = tuple(
        tuple(card for card in hand if owner == seat or card in shown)
        for owner, hand in enumerate(state.hands)
    )
    sizes = tuple(map(len, state.hands))
    return View(seat, hands, sizes, state.pile, state.house, rules.to_move(state), state.ended)


@dataclass(frozen=True, slots=True)
class Memory:
    """All that a seat which forgets nothing can know. Cards found nowhere here are out of play."""

    seat: int
    known: tuple[Cards, ...]  # of each hand, the cards known to be there; all of this seat's
    sizes: tuple[int, ...]
    unseen: Cards  # the rest of the other hands, mixed, in order
    pile: Cards
    house: HouseRules

    @property
    def hand(self) -> Cards:
        return self.known[self.seat]

    @property
    def complete(self) -> bool:
        """Whether it leaves no doubt where any card is."""
        return not self.unseen


def memory(state: State, seat: int) -> Memory:
    hidden = [
        () if owner == seat else without(hand, (*state.seen, OPENER))
        for owner, hand in enumerate(state.hands)
    ]
    if sum(map(bool, hidden)) == 1:  # all the unseen cards can only be in that one hand
        hidden = [() for _ in hidden]
    known = tuple(without(hand, unseen) for hand, unseen in zip(state.hands, hidden, strict=True))
    unseen = ordered(card for cards in hidden for card in cards)
    return Memory(seat, known, tuple(map(len, state.hands)), unseen, state.pile, state.house)


def on_record(moves: list[rules.Move]) -> int:
    """The first move that a live table may still recount. In Pan nothing has to be forgotten."""
    return 0
