"""Deal files: load, save, replay, verify. docs/deal-files.md gives the format."""

from os import PathLike
from pathlib import Path

from .decoding import decode, parse, read_bytes
from .reading import from_data
from .record import MAX_MOVES, Entry, Record, Refused, located, play
from .verifying import verify
from .writing import dumps, to_data

__all__ = [
    "MAX_MOVES",
    "Entry",
    "Record",
    "Refused",
    "dumps",
    "from_data",
    "load",
    "loads",
    "located",
    "play",
    "to_data",
]


def loads(content: str | bytes, source: str = "deal") -> Record:
    """Read and verify a deal file's content."""
    with located(source):
        table = parse(content if isinstance(content, str) else decode(content))
    record = from_data(table, source)
    verify(record)
    return record


def load(path: str | PathLike[str]) -> Record:
    with located(str(path)):
        return loads(read_bytes(Path(path)), str(path))
