"""The one reader of cards in words, for claims and the referee: "two jacks and the 6h".

Here a rank alone will do for a card. A card with its suit is read by the engine's `read_cards`.
A text is cut into tokens, and then read in every way that it can be: "3 8s" is three eights, or a
three and the eight of spades. Choosing between readings is for the caller.
Another language is read by first putting the English word for each of its own: see `local_words`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Literal

from pangames._engine.cards import (
    CARDS,
    COLOURS,
    INDICES,
    NUMBERS,
    PACK,
    POLISH_SUITS,
    RANK_SPELLINGS,
    RANKS,
    SUIT_WORDS,
    SUITS,
    Card,
    Cards,
    read_cards,
    respelled,
    the_cards,
)
from pangames._engine.errors import UnreadableError, quote
from pangames._language import tr, tr_lazy
from pangames._language.grammar import Grammar

from .text import a_suit, counted, plural

Named = tuple[Card | int, ...]  # each a card, or only a rank
MOST_READINGS = 32
TOO_MANY_READINGS = tr_lazy("That can be read in many ways. Put a comma after each card.")


class ObjectionError(UnreadableError):
    """Every word was known, but what they say cannot be so, or leaves something out."""


_RANKS_BY_PLURAL = {Grammar().ranks(rank, ""): rank for rank in RANKS}

# The few spellings that the book's own sentences use, for finding the cards in a claim.
INDEX = "(?-i:10|[2-9JQKA])"
CODE = rf"\b{INDEX}(?-i:[cdhs])\b"
_ONE, _MANY = "|".join(RANKS.values()), "|".join(_RANKS_BY_PLURAL)
_SET = rf"(?:all )?(?:(?:a )?pair of|both|one|two|three|four) (?:{_MANY}|{_ONE})|[1-4] (?:{_MANY})"
ONE_PHRASE = rf"(?:(?:the )?{CODE}|\b(?:an? (?:{_ONE})|{_SET})\b)"
CARDS_PHRASE = rf"{INDEX}(?:-{INDEX})+|{ONE_PHRASE}(?:(?:,? and|,)? {ONE_PHRASE})*"

_PLURALS = _RANKS_BY_PLURAL | {
    spelling + ending: rank for spelling, rank in RANK_SPELLINGS.items() for ending in ("s", "'s")
}
_COUNTS = {word: n for n in range(1, len(NUMBERS)) for word in (NUMBERS[n], str(n))}
_SETS = {"both": 2, "pair": 2, "double": 2, "triple": 3, "trip": 3, "trips": 3, "quad": 4}
_BREAKS = {",", "and", "plus", "with", "the", "i", "و"}
_FILLERS = {"all", "my", "your", "his", "her", "their", "other", "more", "just", "only"}
_INDEX = "(?:10|[2-9tjqkawd])"
_SPACINGS = [
    (r"[’‘`´]", "'"),
    (rf"\b({_INDEX})[-–—](?={_INDEX}\b)", r"\1, "),  # 7-7-9
    (r"[-–—]", " "),
    (r"[,;+/&]|[.!?](?!\w)", " , "),
    (rf"[×*]|(?:\b|(?<=\d)|(?<=\b[jqka]))x(?=\b|{_INDEX})", " x "),
]

Kind = Literal["cards", "index", "name", "plural", "word"]


@dataclass(frozen=True, slots=True)
class _Token:
    """``cards`` have their suits, or are a run such as 779; "K" is an index, and "king" a name."""

    kind: Kind
    typed: str
    named: Named = ()
    original: str = ""  # the first word of ``typed``, before it was put into English

    @property
    def word(self) -> str:
        return self.typed.lower()

    @property
    def plural_of(self) -> int | None:
        """A code such as 8s is both a card and a plural."""
        return _PLURALS.get(self.word.replace(" ", ""))


_EDGE = _Token("word", ",")
_Phrase = tuple[int, Named]  # how many tokens it takes, and what they name


def readings(text: str, in_english: Callable[[str], str] = str) -> list[Named]:
    """Every different thing that a text can mean, with counts before single ranks."""
    tokens = tuple(_tokens(text, in_english))

    @cache
    def onward(at: int) -> list[Named]:
        if at == len(tokens):
            return [()]
        found: dict[tuple[str, ...], Named] = {}
        for taken, named in _phrases(tokens, at):
            for rest in onward(at + taken):
                found.setdefault(tuple(sorted(map(_write, named + rest))), named + rest)
        if len(found) > MOST_READINGS:
            raise ObjectionError(str(TOO_MANY_READINGS))
        return list(found.values())

    for at in reversed(range(len(tokens))):  # from the end, so that no call goes deep
        onward(at)
    if not onward(0):
        raise _why_unreadable(tokens, text)
    return onward(0)


def read_spelled(text: str) -> Named | None:
    """What `write_named` wrote, or None if the text is anything else."""
    spellings: dict[str, Card | int] = {index: rank for rank, index in INDICES.items()} | CARDS
    words = text.split(" ")
    return tuple(spellings[word] for word in words) if set(words) <= set(spellings) else None


def write_named(named: Named) -> str:
    return " ".join(map(_write, named))


def _write(item: Card | int) -> str:
    return str(item) if isinstance(item, Card) else INDICES[item]


def rank_of(item: Card | int) -> int:
    return item.rank if isinstance(item, Card) else item


def _tokens(text: str, in_english: Callable[[str], str]) -> Iterator[_Token]:
    spaced = respelled(text)
    for pattern, spacing in _SPACINGS:
        spaced = re.sub(pattern, spacing, spaced, flags=re.IGNORECASE)
    originals = [word for word in spaced.split() if in_english(word).lower() not in _FILLERS]
    words = [*map(in_english, originals)]
    at = 0
    while at < len(words):
        taken, token = _first_token(words[at : at + 3])
        yield replace(token, original=originals[at])
        at += taken


def _first_token(words: Sequence[str]) -> tuple[int, _Token]:
    """It takes up to three words, as "ten of hearts" does."""
    typed, word = words[0], words[0].lower()
    if word in _BREAKS:
        return 1, _Token("word", typed)
    if typed == "a" and words[1:] and (suit := words[1].lower()) + "s" in SUIT_WORDS:
        which = SUIT_WORDS[suit + "s"]
        raise ObjectionError(
            tr("Say which {suit}, as in {example}.", suit=a_suit(which), example=f"10{which}")
        )
    following = "".join(words[1:2]).lower()
    shortest = 2 if word == "as" and following in POLISH_SUITS else 1  # the Polish ace, and not A♠
    longest = 1 if following == "d" and re.fullmatch(_INDEX, word) else len(words)  # see _phrases
    for length in range(shortest, longest + 1):
        spelled = words[1::-1] if word in SUIT_WORDS and length == 2 else words[:length]
        if cards := cards_in(" ".join(spelled)):
            return length, _Token("cards", " ".join(spelled), cards)
    if word in RANK_SPELLINGS:
        kind: Kind = "index" if re.fullmatch(_INDEX, word) else "name"
        return 1, _Token(kind, typed, (RANK_SPELLINGS[word],))
    if word in _PLURALS:
        return 1, _Token("plural", typed)
    if re.fullmatch(f"{_INDEX}+", word):
        run = tuple(RANK_SPELLINGS[index] for index in re.findall("10|.", word))
        return 1, _Token("cards", typed, run)
    return 1, _Token("word", typed)


def cards_in(text: str) -> Cards:
    """The cards of a text that is nothing but cards with their suits, and otherwise none."""
    try:
        return read_cards(text)
    except UnreadableError:
        return ()


def _token(tokens: Sequence[_Token], at: int) -> _Token:
    return tokens[at] if 0 <= at < len(tokens) else _EDGE


def _phrases(tokens: Sequence[_Token], at: int) -> Iterator[_Phrase]:
    """Every phrase that can start at this token."""
    token, following = tokens[at], _token(tokens, at + 1)
    if token.word in _BREAKS:
        yield 1, ()
    elif token.word in ("a", "an", "another"):
        yield from _after_a(tokens, at)
    else:
        yield from _counted(tokens, at)
        yield from _coloured(tokens, at, 1, 0)
        if token.named and not (token.kind == "name" and token.word in _COUNTS and _set(following)):
            yield 1, token.named
    if token.kind == "index" and following.word == "d" and _all_have_suits(tokens):
        yield 2, read_cards(f"{token.word}d")  # or a rank and a queen, which in Polish is D
    if token.kind in ("index", "name") and following.word == "x":  # 8 x 3
        times = _COUNTS.get(_token(tokens, at + 2).word, 0)
        if 1 <= times <= len(SUITS):
            yield 3, token.named * times


def _all_have_suits(tokens: Sequence[_Token]) -> bool:
    """Whether that is so if each "d" after an index stands for diamonds."""
    return all(
        "d" in (token.word, _token(tokens, at + 1).word)
        for at, token in enumerate(tokens)
        if token.kind == "index"
    )


def _set(token: _Token) -> bool:
    """Whether a number in words before this token can only be counting it."""
    return token.plural_of is not None or token.word in COLOURS.values()


def _counted(tokens: Sequence[_Token], at: int) -> Iterator[_Phrase]:
    """ "three 8s", "a pair of sevens", "3 x K", "both black jacks"."""
    count = tokens[at]
    many = _SETS.get(count.word) or _COUNTS.get(count.word)
    if not many:
        return
    taken = 1
    while _token(tokens, at + taken).word in ("of", "the", "x"):
        taken += 1
    between = {token.word for token in tokens[at + 1 : at + taken]}
    if between == {"the"} and count.word != "both":
        return
    yield from _coloured(tokens, at, many, taken)
    thing = _token(tokens, at + taken)
    may_be_rank = bool(count.named) and not between
    if many == 1 and thing.kind == "cards" and len(thing.named) == 1:
        yield taken + 1, thing.named
    elif thing.plural_of:
        # Nobody counts six eights, and in "5 5 8s" the second five is one more rank in a list.
        most = len(SUITS) + (_token(tokens, at - 1).kind != "index")
        if thing.kind == "plural" or count.kind != "index" or between or many <= most:
            yield taken + 1, (thing.plural_of,) * many
    elif thing.kind in ("index", "name"):
        in_a_list = may_be_rank and count.kind == thing.kind == "index"  # 3 8
        if not in_a_list and (many <= len(SUITS) or not count.named):
            yield taken + 1, thing.named * many


def _coloured(tokens: Sequence[_Token], at: int, many: int, skip: int) -> Iterator[_Phrase]:
    """ "black jacks", or "red king", which is either of two cards."""
    colour, thing = _token(tokens, at + skip).word, _token(tokens, at + skip + 1)
    rank = thing.named[0] if thing.kind in ("index", "name") else many > 1 and thing.plural_of
    if colour in COLOURS.values() and rank:
        cards = [card for card in PACK if card.rank == rank and COLOURS[card.suit] == colour]
        if many > len(cards) and tokens[at].kind != "index":
            raise ObjectionError(
                tr("The pack has only two red {ranks}.", ranks=plural(rank))
                if colour == "red"
                else tr("The pack has only two black {ranks}.", ranks=plural(rank))
            )
        yield from ((skip + 2, chosen) for chosen in combinations(cards, many))


def _is_prose(token: _Token) -> bool:
    """Whether it is written out, as no index or code is."""
    if token.kind == "cards":
        return any(name in token.word for name in SUIT_WORDS)
    return token.kind != "index" and token.word != ","


def _after_a(tokens: Sequence[_Token], at: int) -> Iterator[_Phrase]:
    """An "a" is an ace, an article, or either."""
    before, token, thing, after = (_token(tokens, at + step) for step in (-1, 0, 1, 2))
    article = [
        (taken + 1, named)
        for taken, named in (
            *([(1, thing.named)] if len(thing.named) == 1 else []),
            *(_counted(tokens, at + 1) if thing.word in _SETS else ()),
            *_coloured(tokens, at + 1, 1, 0),
        )
    ]
    if token.word != "a":
        yield from article
        return
    listing = before.kind == "index"  # as in "7 7 a"
    if thing.kind in ("index", "cards"):
        shouting = all(one.typed == one.typed.upper() for one in tokens)
        prose = any(map(_is_prose, tokens))
        capital = token.typed == "A" and at > 0 and not (shouting and prose)
        listed_on = after.kind in ("index", "cards") and after.word != "a"
        if capital or listed_on or "a" in (before.word, thing.word):
            article = []
        is_ace = not article or listing or not prose or (token.typed == "A" and at == 0)
    else:
        article = [] if thing.word in _COUNTS and after.kind == "plural" else article
        is_ace = not article or listing
    if is_ace:
        yield 1, token.named
    yield from article


def _why_unreadable(tokens: Sequence[_Token], text: str) -> UnreadableError:
    known = {*_BREAKS, *_SETS, *COLOURS.values(), "one", "an", "another", "of"}
    for at, token in enumerate(tokens):
        counting = token.word in _COUNTS and _token(tokens, at + 1).plural_of
        times = token.word == "x" and any(_token(tokens, at + n).word in _COUNTS for n in (-1, 1))
        if token.kind == "word" and token.word not in known and not (counting or times):
            read_cards(token.original)  # raises the error that quotes it, and may guess at a slip
    for at, token in enumerate(tokens):
        before = {one.word for one in tokens[max(0, at - 2) : at]}
        if token.kind == "plural" and token.plural_of and not before & {*_COUNTS, *_SETS}:
            ranks, three = plural(token.plural_of), counted(token.plural_of, 3)
            return ObjectionError(
                tr('Say how many {ranks}, as in "{example}".', ranks=ranks, example=three)
            )
    return UnreadableError(
        tr('{typed} is not a list of cards, such as "two jacks and a six".', typed=quote(text))
    )


def with_suits(named: Named, suits: str = "cdsh") -> Cards:
    """Real cards, in step with ``named``. A rank alone gets the first of ``suits`` that is free."""
    used = [item for item in named if isinstance(item, Card)]
    if twice := [card for card in used if used.count(card) > 1]:
        raise ObjectionError(tr("The pack holds {card} only once.", card=the_cards(twice[:1])))

    def real(item: Card | int) -> Card:
        if isinstance(item, Card):
            return item
        free = [card for suit in suits if (card := CARDS[INDICES[item] + suit]) not in used]
        if not free:
            raise ObjectionError(tr("The pack has only {cards}.", cards=counted(item, len(SUITS))))
        used.append(free[0])
        return free[0]

    return tuple(map(real, named))
