"""Counts the positions that a deal has stood in, for the rule `repetition`.

The positions lie in buckets by their checksum. Adding one copies a single bucket and shares the
rest, so the counts never change, and a deal of thousands of moves stays quick and small.
"""

from collections.abc import Sequence
from zlib import crc32

from pangames._engine.cards import Cards

Visited = tuple[tuple[bytes, ...], ...]
NONE_VISITED: Visited = ((),) * 64


def add_position(visited: Visited, hands: Sequence[Cards], turn: int) -> tuple[Visited, int]:
    """With this position added, and how many times it has now stood. Suits are left out."""
    key = bytes([turn]) + b"|".join([bytes([card.rank for card in hand]) for hand in hands])
    at = crc32(key) % len(visited)
    bucket = (*visited[at], key)
    return (*visited[:at], bucket, *visited[at + 1 :]), bucket.count(key)
