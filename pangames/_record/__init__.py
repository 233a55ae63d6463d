"""Deal files: load, save, replay, verify. docs/deal-files.md gives the format."""

from os import PathLike
from pathlib import Path

from .model import MAX_MOVES, Entry, Record, Refused, located, play
from .reading import from_table
from .source import decode, parse, read_bytes
from .verifying import verify
from .writing import dumps, to_table

__all__ = [
    "MAX_MOVES",
    "Entry",
    "Record",
    "Refused",
    "dumps",
    "from_table",
    "load",
    "loads",
    "located",
    "play",
    "to_table",
]


def loads(content: str | bytes, source: str = "deal") -> Record:
    """Read and verify a deal file's content."""
    with located(source):
        table = parse(content if isinstance(content, str) else decode(content))
    record = from_table(table, source)
    verify(record)
    return record


def load(path: str | PathLike[str]) -> Record:
    with located(str(path)):
        return loads(read_bytes(Path(path)), str(path))
