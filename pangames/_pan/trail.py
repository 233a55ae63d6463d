"""The positions that a deal has stood in, as a value that never changes and is cheap to extend.

A trail is a two-level table of tuples. Adding a position copies one path through it and shares
the rest, so a long deal costs the same for each move, and any earlier state can be played on.
"""

from .._cards import PACK, Cards

_WIDTH = 17

Trail = tuple[tuple[tuple[int, ...], ...], ...]
EMPTY: Trail = (((),) * _WIDTH,) * _WIDTH

_WEIGHT = [5 ** max(0, card // 4 - 9) for card in range(max(PACK) + 1)]  # by card; 4 to a rank


def position(hands: tuple[Cards, ...], turn: int) -> int:
    """A number that is equal just when the player to move and the ranks in each hand are."""
    number = turn
    for hand in hands:
        number = number * 5**6 + sum(map(_WEIGHT.__getitem__, hand))
    return number


def visit(trail: Trail, number: int) -> tuple[Trail, int]:
    """The trail with a position added, and how many times it has now stood."""
    row, column = divmod(number % (_WIDTH * _WIDTH), _WIDTH)
    rows, cells = list(trail), list(trail[row])
    cells[column] += (number,)
    rows[row] = tuple(cells)
    return tuple(rows), cells[column].count(number)
