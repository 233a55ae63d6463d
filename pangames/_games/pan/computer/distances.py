"""Distances: how a proved result, and the way to it, is written as one number.

A distance is the number of moves that are left when the winner hurries and the loser holds on. It
is even if the player to move wins, odd if they lose, and 0 if neither can force a win. The loser's
last turn is counted even where the house gives none, so that this holds under all rules.
"""

from collections.abc import Callable

from pangames._teaching.advice import Value

from .counts import CountState

Distances = dict[int, int | None]  # by move; None where the result is not known
DistanceLookup = Callable[[CountState], Distances]


def value_of(distance: int) -> Value:
    return "draw" if not distance else "loss" if distance % 2 else "win"


def best_distance(distances: Distances) -> int | None:
    """The quickest win, or else a draw, or else the slowest loss; None if that is not known."""
    known = [distance for distance in distances.values() if distance is not None]
    if wins := [distance for distance in known if value_of(distance) == "win"]:
        return min(wins)
    if len(known) < len(distances):
        return None
    return 0 if 0 in known else max(known)
