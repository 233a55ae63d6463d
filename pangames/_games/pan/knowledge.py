"""What a seat sees at a table of Pan, and what it can have remembered."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pangames._engine.cards import Card, Cards, ordered, without
from pangames._engine.game import GameView, TableParts

from .rules import OPENER, HouseRules, Move, State, to_move


@dataclass(frozen=True, slots=True)
class View(GameView):
    pile: Cards
    house: HouseRules


def view(state: State, seat: int, shown: Collection[Card] = ()) -> View:
    hands = tuple(
        hand if owner == seat else tuple([card for card in hand if card in shown])
        for owner, hand in enumerate(state.hands)
    )
    sizes = tuple(map(len, state.hands))
    return View(seat, hands, sizes, to_move(state), state.ended, state.pile, state.house)


def table_parts(view: View) -> TableParts:
    return TableParts(view.pile)


@dataclass(frozen=True, slots=True)
class Memory:
    """Cards found nowhere here are out of play."""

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


def first_in_log(moves: Sequence[Move]) -> int:
    """In Pan nothing has to be remembered."""
    return 0
