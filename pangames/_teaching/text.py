"""Sentences about cards, written as ordinary f-strings.

Cards, names and links to rules are marked inside a string with control characters, which `as_text`
keeps out of anything that a user typed. `parts` and `plain` turn a marked string into output.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from pangames._engine.cards import (
    CARDS,
    NUMBERS,
    RANKS,
    SUITS,
    Card,
    label,
    the_cards,
)
from pangames._engine.errors import listed as listed
from pangames._engine.fields import fold

from .frames import Text

_MARKED = re.compile("\x01(.*?)\x02|\x03(.*?)\x04(.*?)\x05|\x06(.*?)\x07")
_NAME_MARKS = re.compile("[\x06\x07]")  # a name within a link is only words


@cache
def face(card: Card) -> str:
    return f"\x01{card}\x02"


def link(rule: str, words: str) -> str:
    return f"\x03{rule}\x04{words}\x05"


def parts(marked: str) -> Text:
    pieces = _MARKED.split(marked)
    text: Text = [pieces[0]]
    if len(pieces) == 1:
        return text if pieces[0] else []
    for card, rule, words, name, after in zip(*[iter(pieces[1:])] * 5, strict=True):
        if rule:
            text += [{"rule": rule, "text": _NAME_MARKS.sub("", words)}, after]
        else:
            text += [{"card": card} if card else {"name": name}, after]
    return [part for part in text if part]


def plain(text: str | Text, *, spoken: bool = False) -> str:
    """With cards as "7♥", or, if ``spoken``, as "seven of hearts"."""
    words = []
    for part in parts(text) if isinstance(text, str) else text:
        if isinstance(part, str):
            words.append(part)
        elif card := CARDS.get(str(part.get("card"))):
            words.append(card.name if spoken else label(card))
        else:
            words.append(str(part.get("text") or part.get("name") or part.get("rank")))
    return "".join(words)


def rules_in(marked: str) -> list[str]:
    return list(dict.fromkeys(rule for _, rule, *_ in _MARKED.findall(marked) if rule))


def sentences(*texts: str) -> str:
    """Join sentences, each with a capital; empty ones are left out."""
    return " ".join([_capital(text) for text in texts if text])


def _capital(text: str) -> str:
    at = text.find("\x04") + 1 if text[0] == "\x03" else 0  # a link's words follow its rule
    letter = text[at : at + 1]
    return text[:at] + letter.upper() + text[at + 1 :] if "a" <= letter <= "z" else text


def the(cards: Card | Sequence[Card], last: str = "and") -> str:
    """ "the 7♥ and the 2♠", with each card drawn."""
    return f"the {face(cards)}" if isinstance(cards, Card) else the_cards(cards, last, face)


def isolated(name: str) -> str:
    """A name written from right to left, fenced so that it changes places with nothing near it."""
    if name.isascii() or not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def shown_name(name: str) -> str:
    """A player's name for a sentence or a plate, where a bare "You" would be the reader."""
    return "Player You" if fold(name) == "you" else name


def number(n: int) -> str:
    return NUMBERS[n] if n < len(NUMBERS) else str(n)


def count(n: int, noun: str = "card") -> str:
    return f"{number(n)} {noun}{'' if n == 1 else 's'}"


def plural(rank: int) -> str:
    return RANKS[rank] + ("es" if rank == 6 else "s")


def a_rank(rank: int) -> str:
    return ("an " if RANKS[rank][0] in "ae" else "a ") + RANKS[rank]


def a_suit(suit: str) -> str:
    return SUITS[suit][:-1]


@dataclass(frozen=True, slots=True)
class Person:
    """A player, as a sentence speaks of them: "you" to the reader, and by name otherwise."""

    name: str
    you: bool

    def __str__(self) -> str:
        return "you" if self.you else f"\x06{isolated(self.name)}\x07"

    def verb(self, verb: str) -> str:
        first, space, rest = verb.partition(" ")
        if not self.you:
            irregular = {"have": "has", "are": "is", "do": "does", "go": "goes", "try": "tries"}
            first = irregular.get(first, first + ("es" if first.endswith(("ss", "ch")) else "s"))
        return first + space + rest

    def does(self, verb: str) -> str:
        """ "you pick up", "Hassan picks up"."""
        return f"{self} {self.verb(verb)}"

    @property
    def own(self) -> str:
        return "your" if self.you else f"{self}'s"

    @property
    def their(self) -> str:
        return "your" if self.you else "their"


People = Sequence[Person]


@dataclass(frozen=True, slots=True)
class Action:
    """A move as a verb, which a `Person` can conjugate, and what follows it."""

    verb: str
    rest: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.rest}".rstrip()

    def by(self, player: Person) -> str:
        return f"{player.does(self.verb)} {self.rest}".rstrip()


def people(names: Sequence[str], reader: int | None) -> list[Person]:
    return [_person(name, you=seat == reader) for seat, name in enumerate(names)]


@lru_cache(maxsize=4096)  # every frame needs them
def _person(name: str, *, you: bool) -> Person:
    return Person(name if you else shown_name(name), you)
