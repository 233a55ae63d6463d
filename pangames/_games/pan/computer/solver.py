"""Solves two-player Pan backwards from its endings, and writes the files that `tablebase` reads.

    python -m pangames._games.pan.computer.solver

This needs numpy and about 2 GB of memory. Nothing imports it at play time.
"""

import lzma
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..rules import HouseRules
from .counts import RANKS
from .tablebase import ENTRIES, SHARES, SOLVED, STRIDES, TIES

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


def _moves(house: HouseRules) -> Iterator[tuple[Numbers, Numbers]]:
    """For each kind of move, the entries where it is legal and those that it leads to."""
    mine, theirs, pile = positions()
    cards = pile.sum(axis=0, dtype=np.int8)
    higher = cards - pile.cumsum(axis=0, dtype=np.int8)  # pile cards above each rank
    live = mine.any(axis=0)
    for rank in RANKS:
        fits = higher[rank] == 0
        triple = ((pile[rank] > 0) & (house.triples == "same-rank")) | (rank == 0)
        for number in (1, 3, 4):
            at = np.flatnonzero(fits & (mine[rank] >= number) & (triple | (number != 3)))
            hand = mine[:, at]
            hand[rank] -= number
            yield at, _index(theirs[:, at], hand)
    for number in range(1, 4 if house.take == "exactly-three" else 24):
        at = np.flatnonzero(live & (cards >= number if number >= 3 else cards == number))
        taken = np.clip(number - higher[:, at], 0, pile[:, at])
        yield at, _index(theirs[:, at], mine[:, at] + taken)


class _MoveGraph:
    """Every move of the game, filed under the position that it leads to."""

    def __init__(self, house: HouseRules) -> None:
        edges = np.concatenate([to << _SHIFT | at for at, to in _moves(house)])
        edges.sort()
        self._starts = np.searchsorted(edges, np.arange(ENTRIES + 1) << _SHIFT)
        self.sources = (edges & (1 << _SHIFT) - 1).astype(np.int32)

    def into(self, entries: Numbers) -> tuple[Numbers, Numbers]:
        """The positions one move before these, and how many of each one's moves lead to them."""
        starts = self._starts[entries]
        lengths = self._starts[entries + 1] - starts
        offsets = np.repeat(starts - lengths.cumsum() + lengths, lengths)
        return np.unique(self.sources[offsets + np.arange(len(offsets))], return_counts=True)


def _distances(graph: _MoveGraph, house: HouseRules) -> Numbers:
    """Each round settles the positions that are one move further from the end."""
    untried = np.bincount(graph.sources, minlength=ENTRIES)
    distances = np.zeros(ENTRIES, np.int16)
    mine, theirs, _ = positions()
    # A player who is out, and whose opponent has had the last turn and still holds cards, has won.
    # Where there is no last turn, emptying the hand with it does not help the opponent either.
    settled = np.flatnonzero(~mine.any(axis=0) & (theirs.any(axis=0) | (not house.last_turn)))
    distance = 0
    while len(settled):
        distance += 1
        before, ways = graph.into(settled)
        if distance % 2:  # lost, once every move leads to a win for the other player
            untried[before] -= ways
            settled = before[untried[before] == 0]
        else:  # won, as soon as one move leads to a loss for the other player
            settled = before[distances[before] == 0]
        distances[settled] = distance
    return distances


def _ways_to_tie(graph: _MoveGraph, distances: Numbers) -> Numbers:
    steps = np.zeros(ENTRIES, np.int16)
    settled: Numbers = np.array([0])  # both hands empty
    step = 0
    while len(settled):
        step += 1
        before, _ = graph.into(settled)
        settled = before[(distances[before] == 0) & (steps[before] == 0)]
        steps[settled] = step
    return steps


def solve(name: str) -> dict[str, bytes]:
    """The tablebase's files for one set of rules, by name and not yet compressed."""
    house = SOLVED[name]
    graph = _MoveGraph(house)
    distances = _distances(graph, house)
    high_bits = [
        np.packbits(distances >> bit & 1, bitorder="little").tobytes()
        for bit in range(8, int(distances.max()).bit_length())
    ]
    files = {name: distances.astype(np.uint8).tobytes() + b"".join(high_bits)}
    if house.last_turn:
        steps = _ways_to_tie(graph, distances)
        if steps.max() >= 1 << 8:
            raise OverflowError("the way to a tie does not fit the tablebase")
        files[name + TIES] = steps.astype(np.uint8).tobytes()
    return files


def main() -> None:
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}]
    for solved in SOLVED:
        for name, entries in solve(solved).items():
            path = Path(__file__).with_name(f"{name}.xz")
            path.write_bytes(lzma.compress(entries, filters=filters))
            print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
