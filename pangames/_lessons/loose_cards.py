"""The guard against saying things about cards that the engine has not checked."""

import re

from pangames._engine.cards import INDICES, RANKS, SUITS
from pangames._engine.errors import quote
from pangames._games import GAMES
from pangames._teaching.text import listed, plural

CHECKED = "\ufffc"  # stands for a checked claim, so that the words around it do not join up
NAMED = "\ufffb"  # stands for a card of the deal, which a remark may name

_INDEX = f"(?:{'|'.join(INDICES.values())})"
_RANK = f"(?:{'|'.join(RANKS.values())})"
_RANKS = f"(?:{'|'.join(map(plural, RANKS))})"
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
    text, claim = " ".join(text.split()), listed((f"{{{game}}}" for game in GAMES), "or")
    advice = f"Say it in a {claim} claim, or leave the cards out."
    loose = [f"{quote(found[0])} names cards outside a check." for found in _LOOSE.finditer(text)]
    verdicts = [
        f"{quote(word)} passes a verdict on a card outside a check."
        for sentence in re.split(r"(?<=[.!?]) ", text)
        if (word := _verdict_in(sentence))
    ]
    return [f"{fault} {advice}" for fault in dict.fromkeys(loose + verdicts)]


def _verdict_in(sentence: str) -> str:
    """To ask about one card, or to tell the reader to beat it, asserts nothing."""
    named = sentence.count(NAMED)
    if not named or (named == 1 and sentence.endswith("?")):
        return ""
    order = _ORDER.match(sentence) if named == 1 else None
    found = _VERDICT.search(sentence, order.end() if order else 0)
    return found[0] if found else ""
