"""The positions that a deal has stood in, as a value that never changes and is cheap to extend.

A trail is a two-level table of tuples. Adding a position copies one path through it and shares
the rest, so a long deal costs the same for each move, and any earlier state can be played on.
"""

from collections.abc import Sequence
from zlib import crc32

from pangames._engine.cards import PACK, RANK_BYTES, Cards

_WIDTH = 16

Trail = tuple[tuple[tuple[bytes, ...], ...], ...]
EMPTY: Trail = (((),) * _WIDTH,) * _WIDTH

_TURNS = [bytes([byte]) for byte in range(max(PACK) + 1, 256)]  # unlike any card or rank


def position(hands: Sequence[Cards], turn: int) -> bytes:
    """Equal just when the player to move and the ranks in each hand are. Hands are in order."""
    return _TURNS[turn].join(map(bytes, hands)).translate(RANK_BYTES)


def visit(trail: Trail, key: bytes) -> tuple[Trail, int]:
    """The trail with a position added, and how many times it has now stood."""
    spread = crc32(key)
    row, column = spread % _WIDTH, spread // _WIDTH % _WIDTH
    rows, cells = [*trail], [*trail[row]]
    cells[column] = cell = cells[column] + (key,)
    rows[row] = tuple(cells)
    return tuple(rows), cell.count(key)
