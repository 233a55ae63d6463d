"""The computer player of Panjpar. See docs/computer.md."""

from random import Random

from pangames._engine.cards import pick
from pangames._teaching.advice import Advice, Evaluation, Value

from ..knowledge import Memory
from ..rules import Guess, Move
from . import levels, sampling
from .encoding import decode_move, encode_memory, encode_move
from .endgame import LOSS, VALUES
from .hand_model import CERTAIN
from .rating import rate as rate
from .reasons import GUESS, explain


def advise(memory: Memory, level: str, rng: Random, /) -> Advice[Move]:
    if memory.guessing:
        return Advice(Guess(pick(("red", "black"), rng)), str(GUESS))
    masked = encode_memory(memory)
    if level == "hard":
        hard = levels.HardLevel(masked)
        return _advice(memory, hard.move(rng), hard.result)
    return _advice(memory, levels.medium(masked) if level == "medium" else levels.easy(masked, rng))


def hint(memory: Memory, rng: Random, /) -> Advice[Move]:
    return advise(memory, "hard", rng)


def prove(memory: Memory, /) -> Value | None:
    return None if memory.guessing else VALUES.get(levels.HardLevel(encode_memory(memory)).result)


def evaluate(memory: Memory, move: Move, rng: Random, /) -> Evaluation[Move]:
    if isinstance(move, Guess):
        return Evaluation(hint(memory, rng), 0.5, 0.5, False)
    masked, made = encode_memory(memory), encode_move(move, memory.trump)
    hard = levels.HardLevel(masked)
    best = hard.move(rng)
    advice = _advice(memory, best, hard.result)
    if hard.result is None:
        chance, best_chance = sampling.compare(masked, made, best, rng)
        return Evaluation(advice, chance / CERTAIN, best_chance / CERTAIN, False)
    made_result = hard.result if made == best or hard.result == LOSS else hard.result_of(made)
    at_best = (hard.result + 1) / 2
    if made_result is None:  # too large to prove, so the move has the benefit of the doubt
        return Evaluation(advice, at_best, at_best, False)
    return Evaluation(advice, (made_result + 1) / 2, at_best, True)


def _advice(memory: Memory, chosen: int, proved: int | None = None) -> Advice[Move]:
    move = decode_move(chosen, memory)
    return Advice(move, explain(memory, move, proved))
