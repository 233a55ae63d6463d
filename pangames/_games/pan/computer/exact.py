"""Exact play between the last two holders, from the tablebase or from a solved endgame."""

from random import Random

from ..rules import HouseRules
from . import heuristics, tablebase
from .counts import CountState, after, size
from .distances import DistanceLookup, best_distance, value_of
from .endgame import solve_nearby

MOST_POSITIONS = 1500  # in an endgame that is solved on the spot
# The risk to the other player, in per cent, that is worth one more move in a draw.
RISK_PER_MOVE = 8


def distance_lookup(
    state: CountState, house: HouseRules, most: int = MOST_POSITIONS
) -> DistanceLookup | None:
    """It serves this position and those one move on. None with over two holders."""
    if len(state.hands) > 2:
        return None
    if not tablebase.covers(state, house):
        return solve_nearby(state, house, most)
    return lambda nearby: dict(tablebase.move_distances(nearby, house))


def best_move(state: CountState, house: HouseRules, lookup: DistanceLookup, rng: Random) -> int:
    """A move that keeps the proved result, chosen to give the other player trouble."""
    distances = lookup(state)
    best = best_distance(distances)
    good = [move for move, distance in distances.items() if distance == best]
    if len(good) == 1 or len(state.hands) == 1 or (best and value_of(best) == "win"):
        return good[0]
    if state.hands[0] in good:
        return state.hands[0]
    risks = {move: _mistake_risk(after(state, move), house, lookup) for move in good}
    if best:
        return max(good, key=risks.__getitem__)
    # A draw has no distance to run down, and two perfect players could circle in it for ever. So
    # a problem is worth only a short detour from the way to a tie, and chance varies the choice.
    costs = {move: RISK_PER_MOVE * _steps_to_tie(after(state, move), house) for move in good}
    gains = {move: int(rng.random() * (risks[move] + 2 * RISK_PER_MOVE)) for move in good}
    return max(good, key=lambda move: gains[move] - costs[move])


def _steps_to_tie(state: CountState, house: HouseRules) -> int:
    if not (house.last_turn and tablebase.covers(state, house)):
        return size(sum(state.hands)) // 2  # a guess
    mine, theirs = state.hands
    return tablebase.steps_to_tie(mine, theirs, house) or 255


def _mistake_risk(state: CountState, house: HouseRules, lookup: DistanceLookup) -> int:
    """The percentage chance that a player who follows the heuristics throws their result away."""
    distances = lookup(state)
    best = best_distance(distances)
    if best is None:
        return 0
    weights = {move: 3 if move > 0 else 1 for move in distances}
    weights[heuristics.choices(state.hands[0], state.pile, house)[0]] += 12
    mistakes = [m for m, d in distances.items() if d is not None and value_of(d) != value_of(best)]
    return 100 * sum([weights[move] for move in mistakes]) // sum(weights.values())
