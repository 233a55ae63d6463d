"""The tablebase: every position of two-player Pan, as `solver` solved and packed it.

There is one file for each set of rules in `SOLVED`. A distance (see `distances`) does not fit a
byte, so the file is the low byte of every position's distance, then the ninth bits, eight to a
byte, and then the tenth bits if any is set. Where a last turn can tie the deal, the file has a
small companion, with a byte a position for `steps_to_tie`.
"""

import lzma
from functools import cache
from math import prod
from pathlib import Path

from ..rules import HouseRules
from .counts import RANKS, WHOLE_PACK, CountState, count_of, moves

SOLVED = {
    "three-or-more": HouseRules(),
    "exactly-three": HouseRules(take="exactly-three"),
    "nines-only-no-last-turn": HouseRules("exactly-three", "nines-only", last_turn=False),
}
_NAMES = {(house.take, house.triples, house.last_turn): name for name, house in SOLVED.items()}
TIES = "-ties"

# The ways to share a rank between the player to move and the other. One nine is always on the pile.
SHARES = tuple(
    tuple((mine, both - mine) for both in range(cards + 1) for mine in range(both + 1))
    for cards in (3, 4, 4, 4, 4, 4)
)
STRIDES = tuple(prod(map(len, SHARES[:rank])) for rank in RANKS)
ENTRIES = prod(map(len, SHARES))
BIT_BYTES = (ENTRIES + 7) // 8  # for one more bit of every distance


@cache
def load(name: str) -> bytes:
    """A missing file raises FileNotFoundError, which tells the browser to fetch it."""
    return lzma.decompress(Path(__file__).with_name(f"{name}.xz").read_bytes())


def name_for(house: HouseRules) -> str:
    """Of the file for these rules, or "" if they are not solved."""
    return _NAMES.get((house.take, house.triples, house.last_turn), "")


def applies(house: HouseRules, cards: int) -> bool:
    """Whether the tablebase holds the endings of a deal that is played with these cards."""
    return bool(name_for(house)) and cards == WHOLE_PACK


def covers(state: CountState, house: HouseRules) -> bool:
    return len(state.hands) <= 2 and applies(house, sum(state.hands) + state.pile)


def index(mine: int, theirs: int) -> int:
    at = 0
    for rank in RANKS:
        own = count_of(mine, rank)
        both = own + count_of(theirs, rank)
        at += (both * (both + 1) // 2 + own) * STRIDES[rank]
    return at


def distance(mine: int, theirs: int, house: HouseRules) -> int:
    """For the player to move, who holds cards, once the pile is started."""
    return distance_at(load(name_for(house)), index(mine, theirs))


def distance_at(entries: bytes, at: int) -> int:
    found = entries[at]
    for bit, byte in enumerate(entries[ENTRIES + at // 8 :: BIT_BYTES], 8):
        found |= (byte >> at % 8 & 1) << bit
    return found


def distance_by(move: int, mine: int, theirs: int, house: HouseRules) -> int:
    """What the distance would be if this were the only move. The opening move is allowed."""
    if not theirs:
        return int(move != mine)
    reply = distance(theirs, mine - move, house)
    return reply and reply + 1


def steps_to_tie(mine: int, theirs: int, house: HouseRules) -> int:
    """From a draw, the fewest moves to a last-turn tie with no mistake; 0 if there is no way."""
    return load(name_for(house) + TIES)[index(mine, theirs)]


def move_distances(state: CountState, house: HouseRules) -> dict[int, int]:
    """The distance by each move, where the tablebase `covers` the position."""
    mine, theirs = (*state.hands, 0)[:2]
    return {m: distance_by(m, mine, theirs, house) for m in moves(state, house)}
