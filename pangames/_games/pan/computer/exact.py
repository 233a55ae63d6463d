"""Exact play between the last two holders: from a table, or by solving a small ending on the spot.

Distances are those of `tables`: even is a win for the player to move, odd a loss, and 0 a draw.
"""

from collections.abc import Callable
from random import Random

from pangames._teaching.advice import Value

from ..rules import HouseRules
from . import habits, tables
from .counts import Position, after, moves, plays, size

Distances = dict[int, int | None]  # by move; None where the result is not known
Oracle = Callable[[Position], Distances]

MOST_POSITIONS = 1500
DETOUR = 8  # the risk to the other player, in per cent, that is worth one more move in a draw


def oracle(position: Position, house: HouseRules) -> Oracle | None:
    """What tells the result of each move, here and one move on. None with over two holders."""
    if len(position.hands) > 2:
        return None
    if not tables.covers(position, house):
        return solve_nearby(position, house, MOST_POSITIONS)
    return lambda at: dict(from_table(at, house))


def from_table(position: Position, house: HouseRules) -> dict[int, int]:
    mine, theirs = (*position.hands, 0)[:2]
    return {m: tables.distance_by(m, mine, theirs, house.take) for m in moves(position, house)}


def value(distance: int) -> Value:
    return "draw" if not distance else "loss" if distance % 2 else "win"


def best_distance(distances: Distances) -> int | None:
    """The quickest win, or else a draw, or else the slowest loss; None if that is not known."""
    known = [distance for distance in distances.values() if distance is not None]
    if wins := [distance for distance in known if value(distance) == "win"]:
        return min(wins)
    if len(known) < len(distances):
        return None
    return 0 if 0 in known else max(known)


def best_move(position: Position, house: HouseRules, results: Oracle, rng: Random) -> int:
    """A move that keeps the proved result, chosen to give the other player trouble."""
    distances = results(position)
    best = best_distance(distances)
    good = [move for move, distance in distances.items() if distance == best]
    if len(good) == 1 or len(position.hands) == 1 or (best and value(best) == "win"):
        return good[0]
    if position.hands[0] in good:
        return position.hands[0]
    risks = {move: _risk(after(position, move), house, results) for move in good}
    if best:
        return max(good, key=risks.__getitem__)
    # A draw has no distance to run down, and two perfect players could circle in it for ever. So
    # a problem is worth only a short detour from the way to a tie, and chance varies the choice.
    costs = {move: DETOUR * _steps_to_tie(after(position, move), house) for move in good}
    return max(good, key=lambda move: int(rng.random() * (risks[move] + 2 * DETOUR)) - costs[move])


def _steps_to_tie(position: Position, house: HouseRules) -> int:
    if not tables.covers(position, house):
        return size(sum(position.hands)) // 2  # a guess
    mine, theirs = position.hands
    return tables.steps_to_tie(mine, theirs, house.take) or 255


def _risk(position: Position, house: HouseRules, results: Oracle) -> int:
    """The percentage chance that a player who goes by habit throws their result away here."""
    distances = results(position)
    best = best_distance(distances)
    if best is None:
        return 0
    weights = {move: 3 if move > 0 else 1 for move in distances}
    weights[habits.choices(position.hands[0], position.pile, house)[0]] += 12
    slips = [m for m, d in distances.items() if d is not None and value(d) != value(best)]
    return 100 * sum([weights[move] for move in slips]) // sum(weights.values())


def solve_nearby(root: Position, house: HouseRules, most: int) -> Oracle:
    """Lay out every position within some number of moves, and work backwards from the endings."""
    graph: dict[Position, list[Position]] = {}
    edge, depth = [root], 0
    while edge and len(graph) + len(edge) <= most:
        for at in edge:
            graph[at] = [after(at, move) for move in moves(at, house)]
        reached = dict.fromkeys(to for at in edge for to in graph[at])
        edge, depth = [to for to in reached if to not in graph and len(to.hands) == 2], depth + 1
        if len(root.hands) == 1:
            edge = []
    # With positions left out, only a result within the depth is sure to be found again next turn.
    known = _work_backwards(graph, house, depth if edge else len(graph) + 1)

    def look_up(at: Position) -> Distances:
        if len(at.hands) == 1:
            return {move: int(move != at.hands[0]) for move in moves(at, house)}
        replies = {
            move: known.get(after(at, move), None if edge else 0) for move in moves(at, house)
        }
        return {move: reply and reply + 1 for move, reply in replies.items()}

    return look_up


def _work_backwards(
    graph: dict[Position, list[Position]], house: HouseRules, longest: int
) -> dict[Position, int]:
    sources: dict[Position, list[Position]] = {}
    for at, reached in graph.items():
        for to in reached:
            sources.setdefault(to, []).append(at)
    known = {at: int(not ties(at, house)) for at in sources if len(at.hands) == 1}
    untried = {at: len(reached) for at, reached in graph.items()}
    settled = [at for at, distance in known.items() if distance]
    for to in settled:  # which grows, in order of distance
        for at in sources.get(to, ()):
            untried[at] -= 1
            if at not in known and known[to] < longest and (known[to] % 2 or not untried[at]):
                known[at] = known[to] + 1
                settled.append(at)
    return known


def ties(position: Position, house: HouseRules) -> bool:
    """Whether the last holder escapes, by emptying their hand on the last turn."""
    hand = position.hands[0]
    return house.last_turn and hand in plays(hand, position.pile, house)
