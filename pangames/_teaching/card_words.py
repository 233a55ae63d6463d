"""The one reader of cards in words, for claims and the referee: "two jacks and the 6h".

Here a rank alone will do for a card. A card with its suit is read by the engine's `read_cards`.
"""

import re
from collections.abc import Sequence

from pangames._engine.cards import (
    CARDS,
    INDICES,
    NUMBERS,
    RANK_SPELLINGS,
    RANKS,
    Card,
    Cards,
    read_cards,
    the_cards,
    tidy,
)
from pangames._engine.errors import UnreadableError

from .text import plural

Named = tuple[Card | int, ...]  # each a card, or only a rank

_PLURALS = {plural(rank): INDICES[rank].lower() for rank in RANKS}
_SINGULARS = "|".join(RANKS.values())
_MANY = {NUMBERS[n]: n for n in (1, 2, 3, 4)} | {"both": 2, "a pair of": 2, "pair of": 2}
_SET = re.compile(rf"\b(?:all )?({'|'.join(_MANY)}|[1-4]) ({'|'.join(_PLURALS)})\b")
_ARTICLE = re.compile(rf"\b(?:an?|one) (?=(?:{_SINGULARS})\b)")
_RUN = re.compile(r"\b(?:10|[2-9tjqkawd]){2,}\b")

# The few spellings that the book's own sentences use, for finding the cards in a claim.
INDEX = "(?-i:10|[2-9JQKA])"
CODE = rf"\b{INDEX}(?-i:[cdhs])\b"
ONE_PHRASE = rf"(?:(?:the )?{CODE}|{_ARTICLE.pattern}\w+|{_SET.pattern})"
CARDS_PHRASE = rf"{INDEX}(?:-{INDEX})+|{ONE_PHRASE}(?:(?:,? and|,)? {ONE_PHRASE})*"


def read_named(text: str) -> Named:
    """ "7h 7d 9", "7-7-9", "two jacks and a six"."""
    text = _ARTICLE.sub("", re.sub("[-–—+/,;]", " ", tidy(text).lower()))
    text = _SET.sub(lambda m: f"{_PLURALS[m[2]]} " * (_MANY.get(m[1]) or int(m[1])), text)
    words = [word for word in text.split() if word not in ("the", "and")]
    if uncounted := [word for word in words if word in _PLURALS]:
        raise UnreadableError(f'Say how many {uncounted[0]}, as in "three {uncounted[0]}".')
    named: list[Card | int] = []
    while words:
        taken, found = _first_named(words)
        named += found
        words = words[taken:]
    return tuple(named)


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


def write_named(named: Named) -> str:
    return " ".join(str(item) if isinstance(item, Card) else INDICES[item] for item in named)


def with_suits(named: Named, suits: str = "cdsh") -> Cards:
    """Real cards, in step with ``named``. A rank alone gets the first of ``suits`` that is free."""
    used = [item for item in named if isinstance(item, Card)]
    if twice := [card for card in used if used.count(card) > 1]:
        raise UnreadableError(f"The pack holds {the_cards(twice[:1])} only once.")

    def real(item: Card | int) -> Card:
        if isinstance(item, Card):
            return item
        free = [card for suit in suits if (card := CARDS[INDICES[item] + suit]) not in used]
        if not free:
            raise UnreadableError(f"The pack has only four {plural(item)}.")
        used.append(free[0])
        return free[0]

    return tuple(map(real, named))
