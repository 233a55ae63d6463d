"""The errors that a user can cause. Each message names the cause and can be shown as it is."""

from collections.abc import Iterable
from difflib import get_close_matches

from pangames._language import tr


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
    return tr('"{text}"', text="".join(c if c.isprintable() else ascii(c)[1:-1] for c in short))


def unknown(kind: str, typed: object, known: Iterable[str]) -> UnreadableError:
    """The error for a word that is not one of ``known``, with the nearest that is."""
    words = {word.casefold(): word for word in known}
    if near := get_close_matches(str(typed)[:80].casefold(), words, n=1, cutoff=0.5):
        help_ = tr("Did you mean {word}?", word=quote(words[near[0]]))
    else:
        help_ = tr("Choose from {words}.", words=", ".join(map(quote, words.values())))
    return UnreadableError(f"{is_unknown(kind, typed)} {help_}")


def is_unknown(kind: str, typed: object) -> str:
    """A kind that only a programmer can meet has no message, and is in English."""
    word = quote(typed)
    return {
        "answer": tr("Unknown answer {word}.", word=word),
        "card": tr("Unknown card {word}.", word=word),
        "colour": tr("Unknown colour {word}.", word=word),
        "dispute": tr("Unknown dispute {word}.", word=word),
        "game": tr("Unknown game {word}.", word=word),
        "goal": tr("Unknown goal {word}.", word=word),
        "house rule": tr("Unknown house rule {word}.", word=word),
        "key": tr("Unknown key {word}.", word=word),
        "kind of question": tr("Unknown kind of question {word}.", word=word),
        "level": tr("Unknown level {word}.", word=word),
        "mistake": tr("Unknown mistake {word}.", word=word),
        "move": tr("Unknown move {word}.", word=word),
        "number": tr("Unknown number {word}.", word=word),
        "player": tr("Unknown player {word}.", word=word),
        "rule": tr("Unknown rule {word}.", word=word),
    }.get(kind, f"Unknown {kind} {word}.")
