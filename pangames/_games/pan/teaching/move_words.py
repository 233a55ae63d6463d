"""Pan's moves as people type them."""

import re

from pangames._engine.cards import label, read_cards, without, write_cards
from pangames._engine.errors import UnreadableError
from pangames._teaching.card_words import cards_in
from pangames._teaching.game import MoveWords

from ..rules import OPENER, State

_VERBS = {
    "play": "play(?:s|ed)?|(?:lays?|laid|puts?)(?: down)?",
    "take": "takes?|took|pick(?:s|ed)?[ -]?up",
    "pass": "pass(?:es|ed)?",
}
_ALL = re.compile(
    r"everything|(?:them |it )?all(?: (?:of )?(?:the )?(?:cards|them|pile))?"
    r"|(?:the )?(?:whole )?pile",
    re.IGNORECASE,
)
_COUNT = re.compile(r"(?:the )?(?:top )?(\w+)(?: cards?)?(?: from the pile)?", re.IGNORECASE)
_ON_TOP = re.compile(r"(.+) on (?:the )?top", re.IGNORECASE)


def _top_last(rest: str) -> str:
    """The card said to be on top is named last, and may have been named before as well."""
    found = _ON_TOP.fullmatch(rest)
    named = re.sub(r"\bwith\b", " ", found[1], flags=re.IGNORECASE) if found else ""
    if not cards_in(named):
        return found[1] if found else rest
    cards = read_cards(named)
    if cards[-1] == OPENER and cards[1:]:
        raise UnreadableError(f"The {label(OPENER)} always lies at the bottom.", "opening")
    return write_cards([*without(cards, cards[-1:]), cards[-1]])


def _clean(state: State, verb: str, rest: str) -> str | None:
    if verb == "pass":
        raise UnreadableError('Pan has no "pass": play, as in "play Qc", or take, as in "take 3".')
    if verb == "take" and not rest:
        raise UnreadableError('Say how many cards, as in "take 3".')
    if verb == "take" and _ALL.fullmatch(rest):
        return f"take {len(state.pile[1:])}"  # the nine of hearts stays
    if verb == "take" and (count := _COUNT.fullmatch(rest)):
        return f"take {count[1]}"
    if verb != "take":
        rest = _top_last(rest)
    if verb or cards_in(rest):
        return f"{verb or 'play'} {rest}"
    return None


MOVE_WORDS = MoveWords(_VERBS, _clean, ("play Qc", "take 3"))
