"""The computer player of Panjpar. See docs/computer-panjpar.md."""

from random import Random

from ..._advice import Advice, Judgement, Value
from ..._cards import pick
from ..knowledge import Memory
from ..rules import Guess, Move
from . import habits, sampling
from .endgame import DRAW, LOSS, WIN, Endgame, OutOfWork
from .finesse import Finesse
from .masks import cheapest_answers, is_attack
from .outlook import CERTAIN
from .position import Position, from_move, position, to_move
from .reasons import GUESS, reason

EXACT = 14
"""With the stock gone and no more cards than this in play, the search is never cut short."""
WORTH_TRYING, TRIAL_WORK = 18, 120_000
"""Up to this many cards, a proof is tried for with this much work."""
COUNTABLE = 8
"""The medium level works out endgames of this many cards."""
_VALUES: dict[int, Value] = {WIN: "win", DRAW: "draw", LOSS: "loss"}


def advise(memory: Memory, level: str, rng: Random, /) -> Advice:
    if memory.guessing:
        return Advice(Guess(pick(("red", "black"), rng)), GUESS)
    at = position(memory)
    if level == "hard":
        return _advice(memory, *_hard(at, _search(at), rng))
    return _advice(memory, _medium(at) if level == "medium" else _easy(at, rng))


def prove(memory: Memory, /) -> Value | None:
    if memory.guessing:
        return None
    at = position(memory)
    solved = _solve(at, _search(at))
    return _VALUES[solved[1]] if solved else None


def judge(memory: Memory, move: Move, rng: Random, /) -> Judgement:
    if isinstance(move, Guess):
        return Judgement(Advice(move, GUESS), 0.5, 0.5, False)
    at, made = position(memory), from_move(move, memory.trump)
    search = _search(at)
    best, result = _hard(at, search, rng)
    advice = _advice(memory, best, result)
    if result is not None:
        worth = result if made == best or result == LOSS else _worth(at, search, made)
        if worth is not None:
            return Judgement(advice, (worth + 1) / 2, (result + 1) / 2, True)
    chance, best_chance = sampling.compare(at, made, best, rng)
    return Judgement(advice, chance / CERTAIN, best_chance / CERTAIN, False)


def _advice(memory: Memory, chosen: int, proved: int | None = None) -> Advice:
    move = to_move(chosen, memory)
    return Advice(move, reason(memory, move, proved))


def _easy(at: Position, rng: Random) -> int:
    if at.attack:
        return habits.beat_in_turn(at.attack, at.hand)
    return habits.beginner_attack(at.hand, at.other_size, bool(at.stock), rng)


def _medium(at: Position) -> int:
    if not at.stock and at.in_play <= COUNTABLE:
        return Endgame().best(at.hand, at.known, at.attack)[0]
    if at.attack:
        return habits.thrifty_defence(at.attack, at.hand, bool(at.stock))
    return habits.steady_attack(at.hand, at.other_size, bool(at.stock))


def _search(at: Position) -> Endgame:
    return Endgame(None if at.in_play <= EXACT else TRIAL_WORK)


def _hard(at: Position, search: Endgame, rng: Random) -> tuple[int, int | None]:
    """A move, and the result of the position if it is proved."""
    solved = _solve(at, search)
    if not solved:
        return sampling.choose(at, rng), None
    move, result = solved
    if at.in_play <= WORTH_TRYING and not _going_out(at):
        move = Finesse(search).choose(at, result, move)
    return move, result


def _solve(at: Position, search: Endgame) -> tuple[int, int] | None:
    """A best move and its result."""
    if at.stock:
        return None
    if move := _going_out(at):
        return move, WIN
    if at.in_play > WORTH_TRYING:
        return None
    try:
        return search.best(at.hand, at.known, at.attack)
    except OutOfWork:
        return None


def _going_out(at: Position) -> int:
    """The move that wins on the spot, whatever the opponent holds, or 0."""
    if at.attack:
        wins = at.known and cheapest_answers(at.attack, at.hand) == at.hand
    else:
        wins = is_attack(at.hand, at.other_size - 1)
    return at.hand | at.attack if wins else 0


def _worth(at: Position, search: Endgame, move: int) -> int | None:
    if at.in_play > WORTH_TRYING:
        return None
    search.limit = None if at.in_play <= EXACT else search.work + TRIAL_WORK
    try:
        return search.worth(at.hand, at.known, at.attack, move)
    except OutOfWork:
        return None
