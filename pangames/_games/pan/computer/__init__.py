"""The computer player for Pan. It implements `pangames._advice.Computer`."""

from random import Random

from pangames._engine.cards import pick
from pangames._engine.errors import unknown
from pangames._teaching.advice import LEVELS, Advice, Evaluation, Value

from ..knowledge import Memory
from ..rules import HouseRules, Move
from . import exact, habits, reasons, search
from .counts import Position, from_move, moves, to_move

CHANCES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
DARING = 0.1  # how often the hard level moves as medium would, if nothing can tie the deal
GLANCE = 150  # the positions that the medium level looks at
NOISE = 3  # standard errors by which a move must trail before it is called worse


def advise(memory: Memory, level: str, rng: Random, /) -> Advice:
    if level not in LEVELS:
        raise unknown("level", level, LEVELS)
    position, house = search.known_position(memory), memory.house
    if level == "easy":
        return _advice(memory, habits.easy(position.hands[0], position.pile, house, rng))
    # Where no rule can tie a deal, two careful players could keep it going for ever.
    endless = len(position.hands) == 2 and not (house.last_turn or house.repetition)
    if level == "medium" or (endless and rng.random() < DARING and prove(memory) != "win"):
        return _advice(memory, _medium(position, house, rng))
    return _strongest(memory, _oracle(memory), rng, search.WORK)[1]


def prove(memory: Memory, /) -> Value | None:
    results = _oracle(memory)
    distance = results and exact.best_distance(results(search.known_position(memory)))
    return None if distance is None else exact.value(distance)


def evaluate(memory: Memory, move: Move, rng: Random, /) -> Evaluation:
    made, results = from_move(move, memory.pile), _oracle(memory)
    best, advice = _strongest(memory, results, rng, search.WORK // 2)
    distances = results(search.known_position(memory)) if results else {}
    known = [distances.get(made), distances.get(best)]
    exactly = [None if distance is None else CHANCES[exact.value(distance)] for distance in known]
    if exactly[0] is not None and exactly[1] is not None:
        proved = exact.best_distance(distances) is not None
        return Evaluation(advice, exactly[0], max(exactly[0], exactly[1]), proved)
    # Fresh trials, since those that picked the best move flatter it.
    ours, theirs = search.Trials(memory, rng).run([made, best], search.WORK // 2)
    chance, best_chance = (sum(scores) / (search.SAFE * len(scores)) for scores in (ours, theirs))
    leads = [better - score for score, better in zip(ours, theirs, strict=True)]
    worse = made != best and search.clear(leads, NOISE)
    return Evaluation(advice, chance, best_chance if worse else chance, False)


def _medium(position: Position, house: HouseRules, rng: Random) -> int:
    """Habit, with a glance ahead between two holders for a quick win or a quick loss."""
    move = habits.choices(position.hands[0], position.pile, house)[rng.random() < habits.VARIETY]
    if len(position.hands) != 2:
        return move
    distances = exact.solve_nearby(position, house, GLANCE)(position)
    best = exact.best_distance(distances)
    if best and exact.value(best) == "win":
        return next(quickest for quickest in distances if distances[quickest] == best)
    safe = [other for other in distances if not distances[other]]
    return pick(safe[:3], rng) if safe and move not in safe else move


def _oracle(memory: Memory) -> exact.Oracle | None:
    return exact.oracle(search.known_position(memory), memory.house)


def _strongest(
    memory: Memory, results: exact.Oracle | None, rng: Random, work: int
) -> tuple[int, Advice]:
    position = search.known_position(memory)
    allowed = moves(position, memory.house)
    if results:
        distances = results(position)
        if (distance := exact.best_distance(distances)) is not None:
            move = exact.best_move(position, memory.house, results, rng)
            return move, _advice(
                memory, move, reasons.proof(distance, out=move == position.hands[0])
            )
        allowed = [move for move in allowed if not distances[move]]  # not proved to lose
    move = search.best_move(search.Trials(memory, rng), allowed, work)
    searched = len(allowed) > 1 and move != position.hands[0]
    return move, _advice(memory, move, reasons.tried(memory) if searched else "")


def _advice(memory: Memory, move: int, verdict: str = "") -> Advice:
    real = to_move(move, memory.hand, memory.pile)
    return Advice(real, reasons.explain(memory, real, verdict))
