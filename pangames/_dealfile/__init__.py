"""Deal files: read, replay and write. docs/deal-files.md gives the format.

Whether what a file says of its moves is true is for `pangames._lessons.checking` to decide.
"""

from os import PathLike
from pathlib import Path

from .decoding import decode, read_bytes
from .parsing import parse
from .reading import from_data
from .record import MAX_MOVES, Record, RecordedMove, RefusedMove, located, play
from .writing import dumps, to_data

__all__ = [
    "MAX_MOVES",
    "Record",
    "RecordedMove",
    "RefusedMove",
    "dumps",
    "from_data",
    "load",
    "loads",
    "located",
    "play",
    "to_data",
]


def loads(content: str | bytes, source: str = "deal") -> Record:
    """Read a deal file's content, and make its moves."""
    with located(source):
        data = parse(content if isinstance(content, str) else decode(content))
    record = from_data(data, source)
    record.states  # noqa: B018 (an illegal move raises its error here)
    return record


def load(path: str | PathLike[str]) -> Record:
    with located(str(path)):
        return loads(read_bytes(Path(path)), str(path))
