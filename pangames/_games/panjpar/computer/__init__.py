"""The computer player of Panjpar. See docs/computer-panjpar.md."""

from random import Random

from pangames._engine.cards import pick
from pangames._teaching.advice import Advice, Evaluation, Value

from ..knowledge import Memory
from ..rules import Guess, Move
from . import levels, sampling
from .endgame import DRAW, LOSS, WIN
from .outlook import CERTAIN
from .position import from_move, position, to_move
from .reasons import GUESS, reason

_VALUES: dict[int | None, Value] = {WIN: "win", DRAW: "draw", LOSS: "loss"}


def advise(memory: Memory, level: str, rng: Random, /) -> Advice:
    if memory.guessing:
        return Advice(Guess(pick(("red", "black"), rng)), GUESS)
    at = position(memory)
    if level == "hard":
        hard = levels.Hard(at)
        return _advice(memory, hard.move(rng), hard.result)
    return _advice(memory, levels.medium(at) if level == "medium" else levels.easy(at, rng))


def prove(memory: Memory, /) -> Value | None:
    return None if memory.guessing else _VALUES.get(levels.Hard(position(memory)).result)


def evaluate(memory: Memory, move: Move, rng: Random, /) -> Evaluation:
    if isinstance(move, Guess):
        return Evaluation(Advice(move, GUESS), 0.5, 0.5, False)
    at, made = position(memory), from_move(move, memory.trump)
    hard = levels.Hard(at)
    best = hard.move(rng)
    advice = _advice(memory, best, hard.result)
    if hard.result is None:
        chance, best_chance = sampling.compare(at, made, best, rng)
        return Evaluation(advice, chance / CERTAIN, best_chance / CERTAIN, False)
    worth = hard.result if made == best or hard.result == LOSS else hard.worth(made)
    most = (hard.result + 1) / 2
    if worth is None:  # too large to prove, so the move has the benefit of the doubt
        return Evaluation(advice, most, most, False)
    return Evaluation(advice, (worth + 1) / 2, most, True)


def _advice(memory: Memory, chosen: int, proved: int | None = None) -> Advice:
    move = to_move(chosen, memory)
    return Advice(move, reason(memory, move, proved))
