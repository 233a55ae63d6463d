"""Laying out a position by hand: where a game's cards may lie, and what it makes of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic

from pangames._engine.cards import Cards, write_cards
from pangames._engine.fields import House
from pangames._engine.game import State
from pangames._language import Words

from .text import People


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Cards as a reader has laid them out, each at most once. It need not be a position."""

    hands: tuple[Cards, ...]
    places: Mapping[str, Cards]  # by the id of each `Place`
    turn: int = 0
    suit: str = ""  # in a game that singles one out
    house: House = field(default_factory=dict)
    seen: Cards = ()  # everyone saw these go into a hand

    @property
    def cards(self) -> Cards:
        return tuple(card for cards in (*self.hands, *self.places.values()) for card in cards)

    def with_cards(self, place: str, cards: Cards) -> "Arrangement":
        """With just these cards in a place, and so nowhere else."""

        def others(held: Cards) -> Cards:
            return tuple(card for card in held if card not in cards)

        places = {key: others(held) for key, held in self.places.items()} | {place: cards}
        return replace(self, hands=tuple(map(others, self.hands)), places=places)


@dataclass(frozen=True, slots=True)
class Shortcut:
    label: str
    result: Arrangement


@dataclass(frozen=True, slots=True)
class Place:
    """Somewhere outside the hands where cards may lie. They stay in the order given."""

    id: str
    label: Words
    prompt: Words
    single: bool = False  # a new card replaces the last
    start: Cards = ()  # what lies here on a cleared table
    # Puts here all the cards that lie nowhere, which it is given shuffled.
    take_rest: Callable[[Arrangement, Cards], Shortcut] | None = None


@dataclass(frozen=True, slots=True)
class Obstacle:
    """Why an arrangement cannot be played from."""

    id: str
    say: str
    faulty: Cards = ()
    mend: Shortcut | None = None
    unfinished: bool = False  # nothing is wrong but that more cards are needed


def plain_keys(laid: Arrangement, names: Sequence[str]) -> dict[str, object]:
    """A deal file's keys, where it has one for each place."""
    return {
        "hands": [*map(write_cards, laid.hands)],
        **{place: write_cards(cards) for place, cards in laid.places.items()},
        "turn": names[laid.turn],
        **({"house_rules": dict(laid.house)} if laid.house else {}),
        **({"seen": write_cards(laid.seen)} if laid.seen else {}),
    }


@dataclass(frozen=True)
class Arranging(Generic[State]):
    """How a game's positions are laid out. The defaults go by its notation's keys."""

    places: Sequence[Place] = ()
    suit_label: Words = ""  # if the reader chooses a suit
    # The suit, where the cards leave no choice of it.
    fixed_suit: Callable[[Arrangement], str] = lambda _: ""
    arrange: Callable[[State], Arrangement] | None = None
    # Only the first is asked for, so each may take it that those before it do not apply.
    obstacles: Callable[[Arrangement, People], Iterator[Obstacle]] = lambda *_: iter(())
    # These two are given only an arrangement with no obstacle.
    file_keys: Callable[[Arrangement, Sequence[str]], Mapping[str, object]] = plain_keys
    describe: Callable[[Arrangement, People], str] | None = None
