"""The errors that a user can cause. Each message names the cause and can be shown as it is."""

from collections.abc import Iterable
from difflib import get_close_matches


class PangamesError(ValueError):
    """Something was wrong with what pangames was given."""

    rule: str | None = None
    """The id of the rule that was broken, if one was."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule
        self._reason = message  # without any rule's id, which means nothing to a book's reader
        self._line: int | None = None  # of a file, where one is at fault
        self._keys: tuple[str | int, ...] = ()  # those of a file that the fault lies under


class UnreadableError(PangamesError):
    """A card, move, name or setting could not be understood."""


class IllegalMoveError(PangamesError):
    """A move was understood, and the rules refuse it."""


class DealFileError(PangamesError):
    """A deal file does not hold. ``move`` counts from 1, and is None if no move is at fault."""

    def __init__(self, message: str, rule: str | None = None, move: int | None = None) -> None:
        super().__init__(message, rule)
        self.move = move


class RefusedError(PangamesError):
    """A request to a live or shared table was understood, and cannot be granted. It is private."""

    def __init__(self, id_: str, message: str) -> None:
        super().__init__(message)
        self.id = id_


def id_of(error: PangamesError) -> str:
    """What kind of error this is, for a reply: the same in every language."""
    if isinstance(error, RefusedError):
        return error.id
    return "illegal-move" if isinstance(error, IllegalMoveError) else "unreadable"


def quote(typed: object) -> str:
    """What the user typed, short enough and safe enough to repeat in a message."""
    text = str(typed)
    short = text if len(text) <= 80 else text[:77] + "..."
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short) + '"'


def unknown(kind: str, typed: object, known: Iterable[str]) -> UnreadableError:
    """The error for a word that is not one of ``known``, with the nearest that is."""
    words = {word.casefold(): word for word in known}
    near = get_close_matches(str(typed)[:80].casefold(), words, n=1, cutoff=0.5)
    if near:
        help_ = f"Did you mean {quote(words[near[0]])}?"
    else:
        help_ = f"Choose from {', '.join(map(quote, words.values()))}."
    return UnreadableError(f"Unknown {kind} {quote(typed)}. {help_}")
