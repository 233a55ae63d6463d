"""Solves two-player Pan backwards from its endings, and writes the tables that `tables` reads.

    python -m pangames._pan.strategy.solver

This needs numpy and about 2 GB of memory. Nothing imports it at play time.
"""

import lzma
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .counts import RANKS
from .tables import ENTRIES, SHARES, STRIDES, TAKES, file_name

Numbers = NDArray[np.signedinteger]
_SHIFT = ENTRIES.bit_length()


def positions() -> tuple[Numbers, Numbers, Numbers]:
    """The mover's hand, the other hand and the pile above the nine of hearts, by rank and entry."""
    entries = np.arange(ENTRIES, dtype=np.int32)
    shares = [
        np.array(ways, np.int8)[entries // stride % len(ways)]
        for ways, stride in zip(SHARES, STRIDES, strict=True)
    ]
    mine, theirs = (np.stack([share[:, side] for share in shares]) for side in (0, 1))
    cards = np.array([[sum(ways[-1])] for ways in SHARES], np.int8)
    return mine, theirs, cards - mine - theirs


def _index(mine: Numbers, theirs: Numbers) -> Numbers:
    both = mine + theirs
    at = np.zeros(mine.shape[1], np.int64)
    for share, stride in zip(both * (both + 1) // 2 + mine, STRIDES, strict=True):
        at += share.astype(np.int64) * stride
    return at


def _moves(take: str) -> Iterator[tuple[Numbers, Numbers]]:
    """For each kind of move, the entries where it is legal and those that it leads to."""
    mine, theirs, pile = positions()
    cards = pile.sum(axis=0, dtype=np.int8)
    higher = cards - pile.cumsum(axis=0, dtype=np.int8)  # pile cards above each rank
    live = mine.any(axis=0)
    for rank in RANKS:
        fits = higher[rank] == 0
        own_rank = (pile[rank] > 0) | (rank == 0)
        for number in (1, 3, 4):
            at = np.flatnonzero(fits & (mine[rank] >= number) & (own_rank | (number != 3)))
            hand = mine[:, at]
            hand[rank] -= number
            yield at, _index(theirs[:, at], hand)
    for number in range(1, 4 if take == "exactly-three" else 24):
        at = np.flatnonzero(live & (cards >= number if number >= 3 else cards == number))
        taken = np.clip(number - higher[:, at], 0, pile[:, at])
        yield at, _index(theirs[:, at], mine[:, at] + taken)


def solve(take: str) -> Numbers:
    """Every entry. Each round settles the positions that are one move further from the end."""
    links = np.concatenate([to << _SHIFT | at for at, to in _moves(take)])
    links.sort()
    starts = np.searchsorted(links, np.arange(ENTRIES + 1) << _SHIFT)
    sources = (links & (1 << _SHIFT) - 1).astype(np.int32)
    del links
    untried = np.bincount(sources, minlength=ENTRIES)
    distances = np.zeros(ENTRIES, np.int16)
    mine, theirs, _ = positions()
    # A player who is out, and whose opponent has had the last turn and still holds cards, has won.
    settled = np.flatnonzero(~mine.any(axis=0) & theirs.any(axis=0))
    distance = 0
    while len(settled):
        distance += 1
        lengths = starts[settled + 1] - starts[settled]
        offsets = np.repeat(starts[settled] - lengths.cumsum() + lengths, lengths)
        before, ways = np.unique(sources[offsets + np.arange(len(offsets))], return_counts=True)
        if distance % 2:  # lost, once every move leads to a win for the other player
            untried[before] -= ways
            settled = before[untried[before] == 0]
        else:  # won, as soon as one move leads to a loss for the other player
            settled = before[distances[before] == 0]
        distances[settled] = distance
    return distances


def pack(distances: Numbers) -> bytes:
    if distances.max() >= 1 << 9:
        raise OverflowError(f"a distance of {distances.max()} does not fit nine bits")
    ninth = np.packbits(distances >> 8, bitorder="little")
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}]
    return lzma.compress(distances.astype(np.uint8).tobytes() + ninth.tobytes(), filters=filters)


def main() -> None:
    for take in TAKES:
        distances = solve(take)
        path = Path(__file__).with_name(file_name(take))
        path.write_bytes(pack(distances))
        print(f"{path.name}: {path.stat().st_size:,} bytes; longest result {distances.max()} moves")


if __name__ == "__main__":
    main()
