"""From a claim's English sentence to a `Statement`: its meaning, and its words as printed."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from pangames._engine.cards import CARDS, NUMBERS, SUITS, read_suit
from pangames._engine.errors import UnreadableError, unknown
from pangames._engine.fields import choose
from pangames._engine.game import Move, State
from pangames._language import current, tr

from .card_words import CARDS_PHRASE, CODE, ONE_PHRASE, Named, readings
from .claim_words import claim_words, is_worded
from .claims import ClaimContext, ParsedClaim, Statement
from .text import face, number, sentences, shown_name

LONGEST = 400
_NUMBER = rf"\d{{1,3}}|{'|'.join(NUMBERS)}"
# Those that can match a "not" turn the test round.
_PLACEHOLDERS = {
    "cards": f"(?P<cards>{CARDS_PHRASE})",
    "target": f"(?P<target>{ONE_PHRASE})",
    "who": "(?P<who>.{1,80}?)",
    **{key: f"(?P<{key}>{_NUMBER})" for key in "nmk"},
    "suit": f"(?P<suit>{'|'.join(SUITS.values())})",
    "still": "(?:(?P<qualifier>still|now) )?",
    "may": "(?:may|can)(?P<no> ?not)?",
    "do": "(?P<no>do(?:es)? not )?",
    "is": "(?:is|are)(?P<no> not)?",
}
_WITH_RULE = re.compile(r"(.*) \(([a-z-]+)\)", re.DOTALL)
_FORM = re.compile(r":([a-z,]+)(?=$| [(<])")


@cache
def _compiled(english: str) -> re.Pattern[str]:
    return re.compile(english.format(**_PLACEHOLDERS), re.IGNORECASE)


def read_claim(text: str, at: ClaimContext[State, Move]) -> Statement:
    """A refusal may end in the id of the rule that it expects, in brackets.

    A translation may ask for a form of a claim that is a noun, as in "the 9h:acc".
    """
    text, form = _without_form(text)
    sentence, rule = _split(text)
    if rule and rule not in at.game.rulebook:
        raise unknown("rule", rule, at.game.rulebook)
    for pattern in at.patterns() if len(sentence) <= LONGEST else ():
        if found := _compiled(pattern.english).fullmatch(sentence):
            part = {key: words for key, words in found.groupdict().items() if words}
            cards, target = (_read_cards(part.get(key, "")) for key in ("cards", "target"))
            claim = ParsedClaim(
                pattern.kind,
                _seat(part["who"], at) if "who" in part else 0,
                tuple(_read_number(part[key]) for key in "nmk" if key in part),
                cards,
                target,
                read_suit(part["suit"]) if "suit" in part else "",
                negated="no" in part,
                rule=rule,
                qualifier=part.get("qualifier", "").lower(),
                as_run="-" in part.get("cards", ""),
            )
            if not is_worded(claim, at):
                return Statement(printed(text, at.names), claim)
            is_name = found.groupdict().get("who", "you").lower() != "you"
            words = claim_words(claim, at, form, by_name=is_name)
            has_capital = _has_capital(sentence.partition(" ")[0]) and not is_name
            return Statement(sentences(words) if has_capital else words, claim)
    raise UnreadableError(
        tr("The engine cannot check this sentence: it is no claim that it knows.")
    )


def printed(text: str, names: Sequence[str] = ()) -> str:
    """A claim as the reader sees it: its own words, with cards drawn and numbers spelled."""
    sentence, _ = _split(text)
    leading = [name for name in names if sentence.lower().startswith(f"{name.lower()} ")]
    start = max(map(len, leading), default=0)  # "Player 1" is a name, and stays as it is
    spelled = re.sub(
        r"(?<![\w-])\d{1,3}(?![\w-])", lambda found: number(int(found[0])), sentence[start:]
    )
    return sentence[:start] + re.sub(CODE, lambda found: face(CARDS[found[0]]), spelled)


def claim_identity(text: str) -> str:
    """What a translation must keep of a claim: all but its first capital and its form."""
    text = _FORM.sub("", " ".join(text.split()))
    return text[0].lower() + text[1:] if _has_capital(text.partition(" ")[0]) else text


def _has_capital(word: str) -> bool:
    """That of a card, as in Kh or J-Q-K, says nothing about the sentence."""
    return word.isalpha() and word.istitle() and word not in CARDS


def _without_form(text: str) -> tuple[str, str]:
    found = _FORM.search(text)
    if found and set(found[1].split(",")) <= set(current().grammar.FORMS):
        return _FORM.sub("", text), found[1]
    return text, ""


def _split(text: str) -> tuple[str, str]:
    found = _WITH_RULE.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


@lru_cache(maxsize=1000)
def _read_cards(phrase: str) -> Named:
    """The phrases that a claim may use are all meant in their first reading."""
    return readings(phrase)[0]


def _seat(name: str, at: ClaimContext[State, Move]) -> int:
    at.require_deal()
    if name.lower() == "you":
        return at.reader
    return choose("player", name, [*at.names, *map(shown_name, at.names)]) % len(at.names)


def _read_number(word: str) -> int:
    return int(word) if word.isdigit() else choose("number", word, NUMBERS)
