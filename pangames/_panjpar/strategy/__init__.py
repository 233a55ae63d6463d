"""The computer player of Panjpar."""

from random import Random

from ..._advice import Advice, Judgement, Value
from ..._cards import pick
from ..knowledge import Memory
from ..rules import Guess, Move
from . import habits
from .endgame import DRAW, EXACT, LOSS, WIN, Endgame
from .position import Position, from_move, position, to_move
from .reasons import GUESS, reason

_VALUES: dict[int, Value] = {WIN: "win", DRAW: "draw", LOSS: "loss"}


def _exact(at: Position) -> bool:
    return not at.stock and (at.hand | at.known | at.attack).bit_count() <= EXACT


def advise(memory: Memory, level: str, rng: Random, /) -> Advice:
    if memory.guessing:
        return Advice(Guess(pick(("red", "black"), rng)), GUESS)
    at, proved = position(memory), None
    if level == "hard" and _exact(at):
        proved, chosen = Endgame().best(at.hand, at.known, at.attack)
    elif level == "easy" and at.attack:
        chosen = habits.beat_in_turn(at.attack, at.hand)
    elif level == "easy":
        chosen = habits.beginner_attack(at.hand, at.other_size, bool(at.stock), rng)
    elif at.attack:
        chosen = habits.steady_defence(at.attack, at.hand, bool(at.stock))
    else:
        chosen = habits.steady_attack(at.hand, at.other_size, bool(at.stock))
    move = to_move(chosen, memory)
    return Advice(move, reason(memory, move, proved))


def prove(memory: Memory, /) -> Value | None:
    if memory.guessing or not _exact(at := position(memory)):
        return None
    return _VALUES[Endgame().best(at.hand, at.known, at.attack)[0]]


def judge(memory: Memory, move: Move, rng: Random, /) -> Judgement:
    best = advise(memory, "hard", rng)
    if isinstance(move, Guess) or not _exact(at := position(memory)):
        return Judgement(best, 0.5, 0.5, False)
    search, cards = Endgame(), (at.hand, at.known, at.attack)
    made = search.worth(*cards, from_move(move, memory.trump))
    return Judgement(best, (made + 1) / 2, (search.best(*cards)[0] + 1) / 2, True)
