"""Pan's moves as people type them."""

import re

from pangames._engine.cards import label, read_cards, without, write_cards
from pangames._engine.errors import UnreadableError
from pangames._language import tr, tr_lazy
from pangames._teaching.card_words import cards_in
from pangames._teaching.game import MoveWords

from ..rules import OPENER, State

_VERBS = {
    "play": "play(?:s|ed)?|(?:lays?|laid|puts?)(?: down)?",
    "take": "takes?|took|pick(?:s|ed)?[ -]?up",
    "pass": "pass(?:es|ed)?",
}
_TRANSLATIONS = {
    # Translators: in a "typed" message, list all that may be typed for it, the usual word first.
    "play": tr_lazy("play", context="typed"),
    "take": tr_lazy("take", context="typed"),
    "take 1": tr_lazy("take a card", context="typed"),
    "pass": tr_lazy("pass", context="typed"),
    "cards": tr_lazy("cards", context="typed"),
    "everything": tr_lazy("everything", context="typed"),
    "from the pile": tr_lazy("from the pile", context="typed"),
    "with": tr_lazy("with", context="typed"),
    "on top": tr_lazy("on top", context="typed"),
}
_EXAMPLES = (tr_lazy("play Qc", context="example"), tr_lazy("take 3", context="example"))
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
        raise UnreadableError(
            tr("The {card} always lies at the bottom.", card=label(OPENER)), "opening"
        )
    return write_cards([*without(cards, cards[-1:]), cards[-1]])


def _clean(state: State, verb: str, rest: str) -> str | None:
    if verb == "pass":
        raise UnreadableError(
            tr('Pan has no "pass": play, as in "play Qc", or take, as in "take 3".')
        )
    if verb == "take" and not rest:
        raise UnreadableError(tr('Say how many cards, as in "take 3".'))
    if verb == "take" and _ALL.fullmatch(rest):
        return f"take {len(state.pile[1:])}"  # the nine of hearts stays
    if verb == "take" and (count := _COUNT.fullmatch(rest)):
        return f"take {count[1]}"
    if verb != "take":
        rest = _top_last(rest)
    if verb or cards_in(rest):
        return f"{verb or 'play'} {rest}"
    return None


MOVE_WORDS = MoveWords(_VERBS, _clean, _EXAMPLES, _TRANSLATIONS)
