"""The computer player for Pan. See docs/computer.md."""

from random import Random

from pangames._engine.cards import pick
from pangames._engine.errors import unknown
from pangames._teaching.advice import CHANCES, LEVELS, Advice, Evaluation, Value

from ..knowledge import Memory
from ..rules import HouseRules, Move
from . import endgame, exact, heuristics, reasons, sampling, spades
from .counts import CountState, moves
from .distances import DistanceLookup, best_distance, value_of
from .encoding import known_state
from .rating import rate as rate

MEDIUM_MOVE_RATE = 0.1  # of the hard level, if nothing can tie the deal
MEDIUM_POSITIONS = 150  # the positions that the medium level looks at
SIGNIFICANCE = 3  # standard errors by which a move must trail before it is called worse


def advise(memory: Memory, level: str, rng: Random, /) -> Advice[Move]:
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    state, house = known_state(memory), memory.house
    if level == "easy":
        return _advice(memory, heuristics.easy(state.hands[0], state.pile, house, rng))
    if level == "medium" or _plays_as_medium(memory, state, rng):
        return _advice(memory, _medium(state, house, rng))
    return hint(memory, rng)


def hint(memory: Memory, rng: Random, /) -> Advice[Move]:
    return _hard(memory, _lookup_for(memory), rng)[1]


def prove(memory: Memory, /) -> Value | None:
    lookup = _lookup_for(memory)
    distance = lookup and best_distance(lookup(known_state(memory)))
    return None if distance is None else value_of(distance)


def evaluate(memory: Memory, move: Move, rng: Random, /) -> Evaluation[Move]:
    made, lookup = spades.encode(memory, move), _lookup_for(memory)
    best, advice = _hard(memory, lookup, rng)
    distances = lookup(known_state(memory)) if lookup else {}
    known = [distances.get(made), distances.get(best)]
    exactly = [None if distance is None else CHANCES[value_of(distance)] for distance in known]
    if exactly[0] is not None and exactly[1] is not None:
        proved = best_distance(distances) is not None
        return Evaluation(advice, exactly[0], max(exactly[0], exactly[1]), proved)
    # Fresh samples, since those that picked the best move flatter it.
    ours, theirs = sampling.Playouts(memory, rng).run([made, best], sampling.WORK // 2)
    chance, best_chance = (sum(scores) / (sampling.SAFE * len(scores)) for scores in (ours, theirs))
    leads = [better - score for score, better in zip(ours, theirs, strict=True)]
    worse = made != best and sampling.is_significant(leads, SIGNIFICANCE)
    return Evaluation(advice, chance, best_chance if worse else chance, False)


def _plays_as_medium(memory: Memory, state: CountState, rng: Random) -> bool:
    """Where no rule can tie a deal, two hard players could otherwise keep it going for ever."""
    endless = len(state.hands) == 2 and not (memory.house.last_turn or memory.house.repetition)
    return endless and rng.random() < MEDIUM_MOVE_RATE and prove(memory) != "win"


def _medium(state: CountState, house: HouseRules, rng: Random) -> int:
    """The heuristics, and between two holders a short search for a quick win or loss."""
    first, second = heuristics.choices(state.hands[0], state.pile, house)
    move = second if rng.random() < heuristics.SECOND_CHOICE_RATE else first
    if len(state.hands) != 2:
        return move
    distances = endgame.solve_nearby(state, house, MEDIUM_POSITIONS)(state)
    best = best_distance(distances)
    if best and value_of(best) == "win":
        return next(quickest for quickest in distances if distances[quickest] == best)
    safe = [other for other in distances if not distances[other]]
    return pick(safe[:3], rng) if safe and move not in safe else move


def _lookup_for(memory: Memory) -> DistanceLookup | None:
    return exact.distance_lookup(known_state(memory), memory.house)


def _hard(memory: Memory, lookup: DistanceLookup | None, rng: Random) -> tuple[int, Advice[Move]]:
    state = known_state(memory)
    allowed = spades.with_contraries(memory, moves(state, memory.house))
    if lookup:
        distances = lookup(state)
        if (distance := best_distance(distances)) is not None:
            move = exact.best_move(state, memory.house, lookup, rng)
            return move, _advice(memory, move, reasons.proof(distance, out=move == state.hands[0]))
        allowed = [move for move in allowed if not distances[move]]  # not proved to lose
    move = sampling.best_move(sampling.Playouts(memory, rng), allowed)
    searched = len(allowed) > 1 and move != state.hands[0]
    return move, _advice(memory, move, reasons.estimate(memory) if searched else "")


def _advice(memory: Memory, move: int, basis: str = "") -> Advice[Move]:
    real = spades.decode(memory, move)
    return Advice(real, reasons.explain(memory, real, basis))
