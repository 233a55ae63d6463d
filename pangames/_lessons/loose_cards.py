"""The guard against saying things about cards that the engine has not checked."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pangames._engine.cards import INDICES, RANKS, SUITS
from pangames._engine.errors import quote
from pangames._games import GAMES
from pangames._language import cache_by_language, current
from pangames._language.grammar import Grammar
from pangames._language.languages import ENGLISH

CHECKED = "\ufffc"  # stands for a checked claim, so that the words around it do not join up
NAMED = "\ufffb"  # stands for a card of the deal, which a remark may name

_INDEX = f"(?:{'|'.join(INDICES.values())})"
_RANK = f"(?:{'|'.join(RANKS.values())})"
_RANKS = f"(?:{'|'.join(ENGLISH.grammar.ranks(rank, '') for rank in RANKS)})"
_SUIT = f"(?:{'|'.join(name[:-1] for name in SUITS.values())}|trump)"
_A_RANK = rf"(?:(?:an?|the|any|your|their) (?:\w+ )?(?:{_RANK}|{_INDEX})(?! cards?\b)|{_RANKS})\b"
_SORT = "(?:other |more |red |black )"
_A_TRUMP = r"(?:an?|the|any) (?:\w+ )?trump\b"
_COURT = "(?:ten|jack|queen|king|ace)"  # the others are also numbers
_COMPARISON = (
    "(?:beats?|beaten by|kills?|outranks?|(?:go(?:es)?|played|laid) on|loses? to"
    "|(?:higher|lower) than|(?:is|are|ranks?) (?:above|below))"
)
_LOOSE = re.compile(
    "|".join(
        [
            r"\w*[♣♦♥♠♧♢♡♤❤]\w*",
            r"(?-i:\b(?:(?:10|[2-9])[cdhsCDHS]|[TJQK][cdhs]|[JQKA][CDHS]|A[cd])\b)",
            rf"(?-i:(?<=[a-z] )A[hs]\b|\bA[hs](?= {_COMPARISON}))",
            rf"\b(?P<again>{_RANK}|(?-i:{_INDEX}))(?:, ?|[ /–-])(?P=again)\b(?![.,]?\d)",
            rf"(?-i:\b{_INDEX}(?:(?:-{_INDEX})+|(?:[–‑]{_INDEX}){{2,}})\b)",
            rf"\b(?:{_RANK}|{_INDEX})[ -]of[ -]{_SUIT}s\b",
            rf"\b(?:the|an?) {_SUIT} (?:{_RANK}|{_INDEX})\b",
            rf"\b(?:two|three|four|[234]|both|pair of|triple of) {_SORT}?{_RANKS}\b",
            rf"\ban? {_RANK}, an? {_RANK},? (?:and )?an? {_RANK}\b",
            rf"\b{_A_RANK} (?:\w+ ){{0,3}}{_COMPARISON} (?:{_A_RANK}|{_A_TRUMP})",
            rf"\b{_COURT} {_COMPARISON} {_COURT}\b",
        ]
    ),
    re.IGNORECASE,
)
_VERDICT = re.compile(
    rf"\b(?:{_COMPARISON}|beaten|beating|killed|trump(?:ed|s (?:the|an?|it))|higher|lower|highest"
    r"|lowest|(?:il)?legal|allowed|refused|forbidden|wins?|won|loses?|lost|holds?"
    r"|(?:is|are)(?: not|n.t)? (?:an? )?(?:trumps?|pair|triple|attack)"
    r"|(?:may|can|cannot|can.t|must|ha(?:s|ve) to)(?: \w+){0,2}"
    r" (?:play|played|attack|go|start|open|take|taken|lead|led|answer|cover))\b",
    re.IGNORECASE,
)
_ORDER = re.compile(r"(?:(?:now|then|try to),? )?(?:beat|kill|hold|win)\b", re.IGNORECASE)


def loose_cards(text: str) -> list[str]:
    """What is wrong with a text: every card that it names, and every verdict on a `NAMED` one."""
    text = " ".join(text.split())
    claim = ENGLISH.grammar.listed([f"{{{game}}}" for game in GAMES], "or")
    advice = f"Say it in a {claim} claim, or leave the cards out."
    western = text.translate(str.maketrans(current().grammar.digits, Grammar.digits))
    loose = [
        f"{quote(text[found.start() : found.end()])} names cards outside a check."
        for guard in _guards()
        for found in guard.loose.finditer(western)
    ]
    verdicts = [
        f"{quote(word)} passes a verdict on a card outside a check."
        for sentence in re.split(r"(?<=[.!?؟]) ", text)
        if (word := _verdict_in(sentence))
    ]
    return [f"{fault} {advice}" for fault in dict.fromkeys(loose + verdicts)]


def _verdict_in(sentence: str) -> str:
    """To ask about one card, or to tell the reader to beat it, asserts nothing."""
    named = sentence.count(NAMED)
    if not named or (named == 1 and sentence.endswith(("?", "؟"))):
        return ""
    order = _ORDER.match(sentence) if named == 1 else None
    found = (guard.verdict.search(sentence, order.end() if order else 0) for guard in _guards())
    return next((verdict[0] for verdict in found if verdict), "")


class _Guard(NamedTuple):
    loose: re.Pattern[str]
    verdict: re.Pattern[str]


@cache_by_language()
def _guards() -> list[_Guard]:
    """English's holds in every language, since it has the codes and the signs."""
    english = _Guard(_LOOSE, _VERDICT)
    return [english] if current() is ENGLISH else [english, _own_guard()]


def _own_guard() -> _Guard:
    """From the words of the current language's grammar, and ``[loose_cards]`` in edition.toml."""
    grammar, own = current().grammar, current().edition.get("loose_cards", {})
    forms = ["", *grammar.FORMS]
    ranks = {
        name(r, form) for name in (grammar.rank, grammar.ranks) for r in RANKS for form in forms
    }
    numbers = {grammar.number(n, form) for n in range(11) for form in forms}
    rank = _one_of(ranks - numbers)  # a word that is also a number counts only beside a suit
    suit = _one_of(
        name(s, form)
        for name in (grammar.suit, grammar.card_of_suit)
        for s in SUITS
        for form in forms
    )
    counted = (
        grammar.counted_ranks(n, r, form) for n in (2, 3, 4) for r in RANKS for form in forms
    )
    words = {"rank": rank, "suit": suit} | {f"={key}": word for key, word in grammar.WORDS.items()}

    def listed_in(key: str) -> str:
        joined = "|".join(own.get(key, ())) or "(?!)"
        return re.sub(r"\{(=?[a-z-]+)\}", lambda found: words[found[1]], f"(?:{joined})")

    compared, gap = listed_in("comparisons"), r" (?:[\w\u200c]+ ){0,3}"
    loose = [
        grammar.CARD_NAME.format(rank=f"(?:{_one_of(ranks)}|(?-i:{_INDEX}))", suit=suit),
        _one_of(counted),
        listed_in("phrases"),
        f"{rank}{gap}{compared}{gap}{rank}",
        f"{rank}{gap}{rank}{gap}{compared}",  # where the verb comes last
    ]
    return _Guard(_whole_words(loose), _whole_words([compared, listed_in("verdicts")]))


def _one_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(set(words))))})"


def _whole_words(patterns: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)
