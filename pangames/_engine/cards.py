"""Cards and packs: what they are, how people write them, and how they are shuffled."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from pangames._language import Noun, listed, tr
from pangames._language.grammar import Conjunction, Grammar

from .errors import UnreadableError, is_unknown, quote

T = TypeVar("T")

RANKS, SUITS, NUMBERS = Grammar.RANKS, Grammar.SUITS, Grammar.NUMBERS  # in English, for reading
SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
COLOURS = {"c": "black", "d": "red", "h": "red", "s": "black"}
INDICES = dict(enumerate([*map(str, range(2, 11)), *"JQKA"], start=2))


class Card(int):
    """One of the 52 cards, such as ``Card("10h")``. Cards sort by rank, then suit.

    ``str(card)`` is its code. That it is a number inside is no promise.
    """

    rank: int
    """From 2 to 14: a jack is 11 and an ace 14."""
    suit: str
    """One of "c", "d", "h" and "s"."""

    def __new__(cls, text: "str | Card") -> "Card":
        if not isinstance(text, str | Card):
            raise TypeError(f'Name a card with text, such as "10h", not {type(text).__name__}.')
        return read_card(str(text))

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("A card cannot be changed.")

    def __str__(self) -> str:
        return INDICES[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def name(self) -> str:
        """As it is spoken: "ten of hearts"."""
        return f"{RANKS[self.rank]} of {SUITS[self.suit]}"


Cards = tuple[Card, ...]


def _make(rank: int, suit: str) -> Card:
    card = int.__new__(Card, 4 * rank + "cdhs".index(suit))
    vars(card).update(rank=rank, suit=suit)
    return card


PACK: Cards = tuple(_make(rank, suit) for rank in RANKS for suit in SUITS)
CARDS = {str(card): card for card in PACK}

_POLISH = (
    "dwójka trójka czwórka piątka szóstka siódemka ósemka dziewiątka dziesiątka walet dama król as"
)
_POLISH_RANKS = [_POLISH, _POLISH.translate(str.maketrans("óą", "oa"))]
RANK_SPELLINGS = {"t": 10, "w": 11, "d": 12} | {  # W and D are the Polish walet and dama
    spelling.lower(): rank
    for names in (INDICES.values(), RANKS.values(), *map(str.split, _POLISH_RANKS))
    for rank, spelling in enumerate(names, start=2)
}
POLISH_SUITS = {"trefl": "c", "karo": "d", "kier": "h", "pik": "s"}
SUIT_WORDS = POLISH_SUITS | {w: suit for suit, name in SUITS.items() for w in (name, name[:-1])}
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, outlines in zip(SUITS, ("♧", "♢", "♡❤", "♤"), strict=True)
    for spelling in (suit, SYMBOLS[suit], *outlines)
} | SUIT_WORDS
_RANK = "|".join(sorted(RANK_SPELLINGS, key=len, reverse=True))
_SYMBOL, _SUIT_WORD = "[♣♦♥♠♧♢♡♤❤]", "|".join(SUIT_WORDS)
_CARD = re.compile(  # a suit's letter follows an index only: "jacks" is not the jack of spades
    rf"(?P<rank>{_RANK})(?:(?<!as) ?(?P<symbol>{_SYMBOL})|"
    rf"(?<![a-z]{{2}})(?! d{_SYMBOL}) ?(?P<letter>[cdhs])\b"
    rf"| (?:of )?(?P<word>{_SUIT_WORD})\b)|(?P<first>{_SYMBOL}) ?(?P<then>{_RANK})\b",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"(?:[ ,;.]|(?:the|and|i|و)\b)*", re.IGNORECASE)
_TYPED = re.compile(r"[^ ,;]+(?: of [^ ,;]+)?", re.IGNORECASE)
_INVISIBLE = dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
_ARABIC = str.maketrans("،؛يىك", ",;ییک", "ـ")


def tidy(text: str) -> str:
    """Typed text with single plain spaces, and without emoji selectors and their like."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).split())


def respelled(text: str) -> str:
    """Tidied, with Latin digits and commas, Persian letters for Arabic, and nothing invisible."""
    if not text.isascii():
        seen = (c for c in tidy(text).translate(_ARABIC) if unicodedata.category(c) != "Cf")
        text = "".join(str(unicodedata.decimal(c, c)) for c in seen)
    return tidy(text)


def read_cards(text: str) -> Cards:
    """The cards in a text, in any of the ways that people write them."""
    text = respelled(text)
    cards, at = [], 0
    while (at := _end(_BETWEEN, text, at)) < len(text):
        found = _CARD.match(text, at)
        if not found:
            raise _unknown_card(text[at : _end(_TYPED, text, at)])
        rank = found["rank"] or found["then"]
        suit = found["symbol"] or found["letter"] or found["word"] or found["first"]
        try:
            code = INDICES[RANK_SPELLINGS[rank.lower()]] + _SUIT_SPELLINGS[suit.lower()]
        except KeyError:  # a letter such as the dotless i, which only matches when case is ignored
            raise _unknown_card(found[0]) from None
        cards.append(CARDS[code])
        at = found.end()
    return tuple(cards)


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _unknown_card(typed: str) -> UnreadableError:
    help_ = tr("Write the rank (2 to 10, J, Q, K or A), then the suit (c, d, h or s), as in 10h.")
    if slip := re.fullmatch(rf"(0|1|1o|l0)([cdhs]|{_SYMBOL})", typed.lower()):
        meant = [quote(rank + slip[2]) for rank in (("10", "A") if slip[1] == "1" else ("10",))]
        help_ = tr("Did you mean {word}?", word=listed(meant, "or"))
    return UnreadableError(f"{is_unknown('card', typed)} {help_}")


def read_card(text: str) -> Card:
    if len(cards := read_cards(text)) != 1:
        raise UnreadableError(tr("Expected one card, not {text}.", text=quote(text.strip())))
    return cards[0]


def read_suit(text: str) -> str:
    if not (suit := _SUIT_SPELLINGS.get(respelled(text).lower().rstrip("."))):
        why = tr("Unknown suit {word}. Write clubs, diamonds, hearts or spades.", word=quote(text))
        raise UnreadableError(why)
    return suit


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def label(card: Card) -> str:
    """As it is printed: "10♥"."""
    return INDICES[card.rank] + SYMBOLS[card.suit]


def the_cards(cards: Sequence[Card], last: Conjunction = "and") -> Noun:
    """In plain text: "the 7♥ and the 2♠"."""
    return Noun(lambda grammar, _: grammar.named_cards(list(map(label, cards)), last))


def without(cards: Cards, gone: Sequence[Card]) -> Cards:
    return tuple([card for card in cards if card not in gone])


def ordered(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


def by_rank(cards: Iterable[Card]) -> dict[int, list[Card]]:
    groups: dict[int, list[Card]] = {}
    for card in cards:
        groups.setdefault(card.rank, []).append(card)
    return groups


# Only `Random.random` gives the same numbers in every Python version, so all chance comes from it.


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: rng.random()))
