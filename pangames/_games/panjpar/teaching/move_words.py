"""Panjpar's moves as people type them."""

import re

from pangames._engine.cards import Cards, read_cards, the_cards, without
from pangames._engine.errors import UnreadableError
from pangames._language import tr, tr_lazy
from pangames._teaching.game import MoveWords

from .. import notation
from ..rules import CALLS, State

_BEAT = "beats?|kill(?:s|ed)?"
_PICK_UP = "pick(?:s|ed)?[ -]?up|takes?|took"
_VERBS = {
    "attack": "attack(?:s|ed)?|leads?|led",
    "beat": _BEAT,
    "pick up": _PICK_UP,
    "guess": "guess(?:es|ed)?|call(?:s|ed)?",
}
_TRANSLATIONS = {
    # Translators: in a "typed" message, list all that may be typed for it, the usual word first.
    "attack": tr_lazy("attack", context="typed"),
    "beat": tr_lazy("beat", context="typed"),
    "with": tr_lazy("with", context="typed, between two cards"),
    "pick up": tr_lazy("pick up", context="typed"),
    "the rest": tr_lazy("the rest", context="typed"),
    "guess": tr_lazy("guess", context="typed"),
    "red": tr_lazy("red", context="typed"),
    "black": tr_lazy("black", context="typed"),
}
_EXAMPLES = (
    tr_lazy("attack 7h", context="example"),
    tr_lazy("beat 7h with 9h", context="example"),
    tr_lazy("pick up", context="example"),
    tr_lazy("guess red", context="example"),
)
_PART = re.compile(rf"\b(?:(?:and|but|then) )?(?:({_BEAT})|{_PICK_UP})\b", re.IGNORECASE)
_THE_REST = re.compile(
    r"|everything(?: else)?|(?:them |it )?all|it|them|the (?:rest|others?|cards?|attack)",
    re.IGNORECASE,
)


def _clean(state: State, verb: str, rest: str) -> str | None:
    if verb in ("beat", "pick up"):
        return _defence(state, f"{verb} {rest}")
    if verb or rest.lower() in CALLS:
        return f"{verb or 'guess'} {rest}"
    return None


def _defence(state: State, words: str) -> str:
    """It may have parts, in any order: "beat 7h with 9h, and pick up 9s"."""
    pieces = _PART.split(words)[1:]
    parts = [
        (beat, text.strip(" ,;:.")) for beat, text in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    pairs = [text for beat, text in parts if beat]
    named = [text for beat, text in parts if not beat and not _THE_REST.fullmatch(text)]
    clean = f"beat {', '.join(pairs)}" if pairs else "pick up"
    picked_up = read_cards(", ".join(named))
    if picked_up and state.attack:
        _check_picked_up(picked_up, notation.move_parts(notation.read_move(clean)).beaten, state)
    return clean


def _check_picked_up(named: Cards, beaten: Cards, state: State) -> None:
    """They must be just the cards that the move leaves unbeaten."""
    if stray := without(named, state.attack):
        raise UnreadableError(
            tr(
                "The attack does not hold {cards}. Only its cards can be picked up.",
                cards=the_cards(stray, "or"),
            )
        )
    if both := [card for card in named if card in beaten]:
        raise UnreadableError(
            tr("This both beats and picks up {cards}. Choose one.", cards=the_cards(both))
        )
    if unsaid := without(state.attack, named + beaten):
        raise UnreadableError(
            tr(
                "This does not say what happens to {cards}. "
                "Each card of the attack is either beaten or picked up.",
                cards=the_cards(unsaid),
            )
        )


MOVE_WORDS = MoveWords(_VERBS, _clean, _EXAMPLES, _TRANSLATIONS)
