"""What a referee is made of: the questions that it asks, and the ruling that it gives.

Each game's `referee.py` lists its disputes. A link names a dispute and its fields by their ids
and holds the ids of options, so none of these may ever change: see docs/referee.md.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pangames._engine.cards import (
    CARDS,
    INDICES,
    RANK_SPELLINGS,
    RANKS,
    Card,
    Cards,
    read_cards,
    tidy,
)
from pangames._engine.errors import UnreadableError

from .text import NUMBERS, plain, plural, the

NONE = "none"  # the value of a field of cards that is said to hold none
BACK, UNNAMED = "", "?"  # in a picture: a card face down, and one face up that nobody has named


@dataclass(frozen=True, slots=True)
class Setting:
    """One way to play a house rule."""

    value: str | bool
    label: str
    text: str
    who: str  # who plays it so


@dataclass(frozen=True, slots=True)
class HouseRule:
    key: str
    rule: str  # the rule that it varies
    question: str
    settings: tuple[Setting, ...]  # the usual one first


@dataclass(frozen=True, slots=True)
class Field:
    """One thing that the referee asks for.

    ``cards`` and ``ranks`` take up to ``most`` cards; the picker for ``ranks`` leaves suits out.
    ``suit`` takes a suit, and ``options`` the id of one of ``options``.
    """

    id: str
    label: str
    kind: Literal["cards", "ranks", "options", "suit"] = "options"
    options: Mapping[str, str] = field(default_factory=dict)
    most: int = 1
    example: str = ""  # as it might be typed
    none: str = ""  # the words on a key that says that there is no such card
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

    told: Mapping[str, str]
    cards: Mapping[str, Cards]
    vague: Cards  # only their ranks were given: they stand for any suit
    house: Any


@dataclass(frozen=True, slots=True)
class Dispute:
    id: str
    question: str
    fields: tuple[Field, ...]
    judge: Callable[[Case], Ruling | str]  # a ruling, or what the referee still needs to know


def counts(first: int, last: int) -> dict[str, str]:
    """Options for a number of cards. The last stands for any larger number too."""
    return {str(n): str(n) for n in range(first, last)} | {f"{last}up": f"{last}+"}


def count_of(option: str) -> int:
    return int(option.removesuffix("up"))


_PLURALS = {plural(rank): INDICES[rank].lower() for rank in RANKS}
_MANY = {NUMBERS[n]: n for n in (1, 2, 3, 4)} | {"both": 2, "a pair of": 2, "pair of": 2}
_SET = re.compile(rf"\b({'|'.join(_MANY)}|[1-4]) ({'|'.join(_PLURALS)})\b")
_ONE = re.compile(rf"\b(?:an?|one) (?=(?:{'|'.join(RANKS.values())})\b)")
_RUN = re.compile(r"\b(?:10|[2-9tjqkawd]){2,}\b")


def read_named(text: str) -> list[Card | int]:
    """Cards, where a rank alone will do for a card: "7h 7d 9", "7-7-9", "two jacks and a six"."""
    text = _ONE.sub("", re.sub("[-–—+/,;]", " ", tidy(text).lower()))
    text = _SET.sub(lambda m: f"{_PLURALS[m[2]]} " * (_MANY.get(m[1]) or int(m[1])), text)
    words = [word for word in text.split() if word not in ("the", "and")]
    if uncounted := [word for word in words if word in _PLURALS]:
        raise UnreadableError(f'Say how many {uncounted[0]}, as in "three {uncounted[0]}".')
    named: list[Card | int] = []
    while words:
        taken, found = _first_named(words)
        named += found
        words = words[taken:]
    return named


def _first_named(words: list[str]) -> tuple[int, Sequence[Card | int]]:
    """The first card, and how many words it takes. "ten of hearts" is the longest spelling."""
    for length in (1, 2, 3):
        try:
            return length, read_cards(" ".join(words[:length]))
        except UnreadableError:
            if len(words) > length and words[0] in RANK_SPELLINGS and _is_card(words[length]):
                break
    if words[1:2] != ["of"]:
        if words[0] in RANK_SPELLINGS:
            return 1, [RANK_SPELLINGS[words[0]]]
        if _RUN.fullmatch(words[0]):
            return 1, [RANK_SPELLINGS[index] for index in re.findall("10|.", words[0])]
    return 1, read_cards(" ".join(words[:3]))  # raises the error that quotes it


def _is_card(word: str) -> bool:
    try:
        return bool(read_cards(word))
    except UnreadableError:
        return False


def write_named(named: Sequence[Card | int]) -> str:
    return " ".join(str(item) if isinstance(item, Card) else INDICES[item] for item in named)


def with_suits(named: Mapping[str, Sequence[Card | int]]) -> tuple[dict[str, Cards], Cards]:
    """Real cards for every field, and those among them whose suit was made up: hearts last."""
    used = [item for items in named.values() for item in items if isinstance(item, Card)]
    if twice := [card for card in used if used.count(card) > 1]:
        raise UnreadableError(plain(f"The pack holds {the(twice[0])} only once."))
    given = len(used)

    def real(item: Card | int) -> Card:
        if isinstance(item, Card):
            return item
        free = [card for suit in "cdsh" if (card := CARDS[INDICES[item] + suit]) not in used]
        if not free:
            raise UnreadableError(f"The pack has only four {plural(item)}.")
        used.append(free[0])
        return free[0]

    return {key: tuple(map(real, items)) for key, items in named.items()}, tuple(used[given:])
