"""What a referee is made of: the questions that it asks, and the ruling that it gives.

Each game's `disputes.py` lists its disputes. A link names a dispute and its fields by their ids
and holds the ids of options, so none of these may ever change: see docs/links.md.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pangames._engine.cards import (
    Card,
    Cards,
)
from pangames._engine.fields import House
from pangames._language import Words

NONE = "none"  # the value of a field of cards that is said to hold none
BACK, UNNAMED = "", "?"  # in a picture: a card face down, and one face up that nobody has named


@dataclass(frozen=True, slots=True)
class Field:
    """One thing that the referee asks for.

    ``cards`` and ``ranks`` take up to ``most`` cards; the picker for ``ranks`` leaves suits out.
    ``suit`` takes a suit, and ``options`` the id of one of ``options``.
    """

    id: str
    label: Words
    kind: Literal["cards", "ranks", "options", "suit"] = "options"
    options: Mapping[str, Words] = field(default_factory=dict)
    most: int = 1
    example: Words = ""  # as it might be typed
    none: Words = ""  # the words on a key that says that there is no such card
    when: Mapping[str, str] = field(default_factory=dict)  # asked only after these answers


@dataclass(frozen=True, slots=True)
class Group:
    """Some cards in a ruling's picture."""

    label: str
    cards: Sequence[Card | str] = ()
    lit: int = 0  # how many of the last cards to pick out
    faulty: Cards = ()
    layout: Literal["row", "fan", "cover"] = "row"
    suit: str = ""  # a suit to show in place of cards


@dataclass(frozen=True, slots=True)
class Ruling:
    id: str  # equal for two rulings on a dispute that give the same answer
    tone: Literal["yes", "no", "depends", "plain"]
    headline: str
    say: str
    rules: tuple[str, ...]
    picture: tuple[Group, ...]
    proviso: str = ""  # a short sentence that completes the headline
    ours: bool = False  # it rests on the part of a rule that is this book's own


@dataclass(frozen=True)
class Case:
    """What the referee has been told. A field that was left open is missing."""

    values: Mapping[str, str]
    cards: Mapping[str, Cards]
    vague: Cards  # only their ranks were given: they stand for any suit
    house: House


@dataclass(frozen=True, slots=True)
class Dispute:
    id: str
    question: Words
    fields: tuple[Field, ...]
    judge: Callable[[Case], Ruling | str]  # a ruling, or what the referee still needs to know


def counts(first: int, last: int) -> dict[str, Words]:
    """Options for a number of cards. The last stands for any larger number too."""
    return {**{str(n): str(n) for n in range(first, last)}, f"{last}up": f"{last}+"}


def count_of(option: str) -> int:
    return int(option.removesuffix("up"))
