"""Pan's moves as people type them."""

import re

from pangames._engine.errors import UnreadableError
from pangames._teaching.card_words import cards_in
from pangames._teaching.game import MoveWords

from ..rules import State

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


def _clean(state: State, verb: str, rest: str) -> str | None:
    if verb == "pass":
        raise UnreadableError('Pan has no "pass": play, as in "play Qc", or take, as in "take 3".')
    if verb == "take" and _ALL.fullmatch(rest):
        return f"take {len(state.pile[1:])}"  # the nine of hearts stays
    if verb == "take" and (count := _COUNT.fullmatch(rest)):
        return f"take {count[1]}"
    if verb or cards_in(rest):
        return f"{verb or 'play'} {rest}"
    return None


MOVE_WORDS = MoveWords(_VERBS, _clean, ("play Qc", "take 3"))
