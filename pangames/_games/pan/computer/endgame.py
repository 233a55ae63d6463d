"""Solves a small ending between the last two holders on the spot, with no tablebase."""

from ..rules import HouseRules
from .counts import CountState, after, moves, ties_on_last_turn
from .distances import DistanceLookup, Distances


def solve_nearby(root: CountState, house: HouseRules, most: int) -> DistanceLookup:
    """Lay out every position within some number of moves, and work backwards from the endings."""
    graph: dict[CountState, list[CountState]] = {}
    frontier, depth = [root], 0
    while frontier and len(graph) + len(frontier) <= most:
        for state in frontier:
            graph[state] = [after(state, move) for move in moves(state, house)]
        reached = dict.fromkeys(successor for state in frontier for successor in graph[state])
        frontier = [state for state in reached if state not in graph and len(state.hands) == 2]
        depth += 1
        if len(root.hands) == 1:
            frontier = []
    # With positions left out, only a result within the depth is sure to be found again next turn.
    known = _work_backwards(graph, house, depth if frontier else len(graph) + 1)

    def look_up(state: CountState) -> Distances:
        if len(state.hands) == 1:
            return {move: int(move != state.hands[0]) for move in moves(state, house)}
        replies = {
            move: known.get(after(state, move), None if frontier else 0)
            for move in moves(state, house)
        }
        return {move: reply and reply + 1 for move, reply in replies.items()}

    return look_up


def _work_backwards(
    graph: dict[CountState, list[CountState]], house: HouseRules, longest: int
) -> dict[CountState, int]:
    sources: dict[CountState, list[CountState]] = {}
    for state, reached in graph.items():
        for successor in reached:
            sources.setdefault(successor, []).append(state)
    known = {
        state: int(not ties_on_last_turn(state, house))
        for state in sources
        if len(state.hands) == 1
    }
    untried = {state: len(reached) for state, reached in graph.items()}
    settled = [state for state, distance in known.items() if distance]
    for successor in settled:  # which grows, in order of distance
        distance = known[successor]
        for state in sources.get(successor, ()):
            untried[state] -= 1
            if state not in known and distance < longest and (distance % 2 or not untried[state]):
                known[state] = distance + 1
                settled.append(state)
    return known
