"""What sentences about cards are made of. `_language` has the messages that hold them together.

Cards, names and links to rules are marked inside a string with control characters, which `as_text`
keeps out of anything that a user typed. `parts` and `plain` turn a marked string into output.
"""

import re
import unicodedata
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache

from pangames._engine.cards import CARDS, INDICES, Card, Cards, label
from pangames._engine.fields import fold
from pangames._language import Noun, cache_by_language, current, tr
from pangames._language import listed as listed
from pangames._language.grammar import Conjunction
from pangames._language.messages import Declinable

from .frames import CardPart, RankPart, Text

_MARKED = re.compile("\x01(.*?)\x02|\x03(.*?)\x04(.*?)\x05|\x06(.*?)\x07")
_NAME_MARKS = re.compile("[\x06\x07]")  # a name within a link is only words
_DEFAULT_NAME = re.compile("(Player|Bot) ([1-9][0-9]?)")


@cache
def face(card: Card, form: str = "") -> str:
    """The form is that in which it is spoken."""
    return f"\x01{card}:{form}\x02" if form else f"\x01{card}\x02"


def without_links(marked: str) -> str:
    """For a sentence whose rule is explained, and linked to, in the next."""
    return re.sub("\x03.*?\x04|\x05", "", marked)


def parts(marked: str, suitless: Container[Card] = ()) -> Text:
    """Of a ``suitless`` card only the rank is shown."""
    pieces = _MARKED.split(marked)
    text: Text = [pieces[0]]
    if len(pieces) == 1:
        return text if pieces[0] else []
    for card, rule, words, name, after in zip(*[iter(pieces[1:])] * 5, strict=True):
        if rule:
            text += [{"rule": rule, "text": _NAME_MARKS.sub("", words)}, after]
        else:
            text += [_card_part(card, suitless) if card else {"name": name}, after]
    return [part for part in text if part]


def _card_part(marked: str, suitless: Container[Card]) -> CardPart | RankPart:
    code, _, form = marked.partition(":")
    if (card := CARDS[code]) in suitless:
        index, spoken = INDICES[card.rank], format(rank_name(card.rank), form)
        return {"rank": index, "spoken": spoken} if form else {"rank": index}
    return {"card": code, "spoken": card_name(card, form)} if form else {"card": code}


def card_name(card: Card, form: str = "") -> str:
    """ "seven of hearts"."""
    return current().grammar.card_name(card.rank, card.suit, form)


def plain(text: str | Text, *, spoken: bool = False) -> str:
    """With cards as "7♥", or, if ``spoken``, as "seven of hearts"."""
    words = []
    for part in parts(text) if isinstance(text, str) else text:
        if isinstance(part, str):
            words.append(part)
        elif card := CARDS.get(str(part.get("card"))):
            words.append(str(part.get("spoken") or card_name(card)) if spoken else label(card))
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
    return text[:at] + letter.upper() + text[at + 1 :] if letter.islower() else text


def the(cards: Card | Sequence[Card], last: Conjunction = "and") -> Noun:
    """ "the 7♥ and the 2♠", with each card drawn."""
    return _the((cards,) if isinstance(cards, Card) else tuple(cards), last)


@cache_by_language(maxsize=4096)
def _the(cards: Cards, last: Conjunction) -> Noun:
    return Noun(lambda grammar, form: grammar.named_cards([face(c, form) for c in cards], last))


def isolated(name: str) -> str:
    """A name written from right to left, fenced so that it changes places with nothing near it."""
    if name.isascii() or not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def translated_name(name: str) -> str:
    """A name that the book gave is stored in English, so that a save opens in every edition."""
    if name == "Computer":
        return tr("Computer", context="a player's name")
    if found := _DEFAULT_NAME.fullmatch(name):
        n = int(found[2])
        return tr("Player {n}", n=n) if found[1] == "Player" else tr("Bot {n}", n=n)
    return name


def shown_name(name: str) -> str:
    """A player's name for a sentence or a plate, where a bare "You" would be the reader."""
    is_you = fold(name) in ("you", fold(current().grammar.you("")))
    return tr("Player You") if is_you else translated_name(name)


@cache_by_language(maxsize=256)
def number(n: int) -> Noun:
    """ "three"."""
    return Noun(lambda grammar, form: grammar.number(n, form))


@cache_by_language(maxsize=256)
def count(n: int) -> Noun:
    """ "three cards"."""
    return Noun(lambda grammar, form: grammar.counted_cards(n, form))


@cache_by_language(maxsize=256)
def rank_name(rank: int) -> Noun:
    """ "jack"."""
    return Noun(lambda grammar, form: grammar.rank(rank, form))


@cache_by_language(maxsize=256)
def plural(rank: int) -> Noun:
    """ "jacks"."""
    return Noun(lambda grammar, form: grammar.ranks(rank, form))


@cache_by_language(maxsize=256)
def a_rank(rank: int) -> Noun:
    """ "a jack"."""
    return Noun(lambda grammar, form: grammar.a_rank(rank, form))


@cache_by_language(maxsize=256)
def counted(rank: int, n: int) -> Noun:
    """ "one jack", "four jacks"."""
    return Noun(lambda grammar, form: grammar.counted_ranks(n, rank, form))


@cache_by_language(maxsize=256)
def some_of(rank: int, n: int) -> Noun:
    """ "two sevens", "all four nines"."""
    return Noun(lambda grammar, form: grammar.all_four(rank, form)) if n == 4 else counted(rank, n)


def suit_name(suit: str) -> Noun:
    """ "hearts"."""
    return Noun(lambda grammar, form: grammar.suit(suit, form))


def a_suit(suit: str) -> Noun:
    """ "heart"."""
    return Noun(lambda grammar, form: grammar.card_of_suit(suit, form))


@dataclass(frozen=True, slots=True)
class Person(Declinable):
    """A player, as a sentence speaks of them: "you" to the reader, and by name otherwise."""

    name: str
    you: bool

    def __str__(self) -> str:
        return self.in_form("")

    def in_form(self, form: str) -> str:
        """A name is never declined."""
        return current().grammar.you(form) if self.you else f"\x06{isolated(self.name)}\x07"

    def says(self, to_reader: str, of_other: str, /, *, context: str = "", **values: object) -> str:
        """One of two messages about this player, who is ``{player}`` in the second."""
        return tr(to_reader if self.you else of_other, context=context, player=self, **values)


People = Sequence[Person]


@dataclass(frozen=True, slots=True)
class Action:
    """A move in words. None of its three forms is a whole sentence."""

    infinitive: str  # "play the 7♥", to follow "It was better to"
    order: str  # "play the 7♥", as a hint says it
    by: Callable[[Person], str]  # "Hassan plays the 7♥"

    def __str__(self) -> str:
        return self.infinitive


def people(names: Sequence[str], reader: int | None) -> list[Person]:
    return [_person(name, you=seat == reader) for seat, name in enumerate(names)]


@cache_by_language(maxsize=4096)  # every frame needs them
def _person(name: str, *, you: bool) -> Person:
    return Person(translated_name(name) if you else shown_name(name), you)
