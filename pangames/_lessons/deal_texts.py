"""The words that an author writes in a deal file, and their translations for the book's deals.

A file is never changed. Its texts and names are looked up by their English as the deal is told.
"""

from collections.abc import Iterator
from dataclasses import replace

from pangames._dealfile import Record
from pangames._dealfile.lines import Keys
from pangames._engine.game import GameMove, GameState
from pangames._language import current
from pangames._language.languages import ENGLISH
from pangames._teaching.claims import ClaimContext
from pangames._teaching.text import Person, people

from .ids import lies_in_book

TEXT_CONTEXT, NAME_CONTEXT = "deal", "name"  # in a catalogue


def deal_text(text: str) -> str:
    """In the current language, if it is word for word one of the book's. Its claims stay marked."""
    return current().catalogue.pgettext(TEXT_CONTEXT, text)


def player_names(record: Record) -> tuple[str, ...]:
    """As they are printed. Only a book's players have names in other languages."""
    if current() is ENGLISH or not lies_in_book(record.source):
        return record.players
    return tuple(current().catalogue.pgettext(NAME_CONTEXT, name) for name in record.players)


def players_of(record: Record) -> list[Person]:
    """As they are spoken of to the deal's reader."""
    return people(player_names(record), record.seat)


def context_of(record: Record, made: int | None = None) -> ClaimContext[GameState, GameMove]:
    """As `Record.context`, for claims that will be printed."""
    return replace(record.context(made), translated_names=player_names(record))


def author_words(record: Record) -> Iterator[tuple[int | None, Keys, str]]:
    """Each with the number of its move, and its keys."""
    yield None, ("title",), record.title
    yield None, ("about",), record.about
    for index, entry in enumerate(record.entries):
        move = record.number(index)
        yield move, ("moves", move - 1, "ask"), entry.ask or ""
        for n, tried in enumerate(entry.refused):
            yield move, ("moves", move - 1, "refused", n, "remark"), tried.remark
        yield move, ("moves", move - 1, "remark"), entry.remark
    for n, tried in enumerate(record.refused):
        yield None, ("refused", n, "remark"), tried.remark
    for table, data in record.extras.items():
        for key in ("prompt", "explain", "lesson"):
            if isinstance(data, dict) and isinstance(data.get(key), str):
                yield None, (table, key), data[key]
