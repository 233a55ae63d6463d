"""What each move is worth: proved where the hard level proves the position, or else estimated."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from pangames._teaching.advice import CHANCES, MoveValue, MoveValues, best_first

from ..knowledge import Memory
from ..rules import CALLS, Guess, Move
from . import grouping, sampling
from .encoding import MaskMemory, decode_move, encode_memory
from .endgame import DRAW, LOSS, VALUES, WIN, Endgame, WorkLimitError
from .hand_model import CERTAIN
from .levels import MOST_SEARCHED_CARDS, HardLevel
from .masks import unmask
from .playout import Playout
from .reasons import GUESS, describe
from .win_length import WinLength

LISTED = 400  # moves, after which a large hand's dearer cards are not tried
PROOF_WORK, LENGTH_WORK = 100_000, 150_000  # for the results of all the moves, and for their turns
EVERY_EFFORT = 25  # how many times more is listed and proved when every move is asked for
SPARE = 6  # moves that are estimated with care, beyond those asked for
PLAYOUTS = 24  # sampled deals, at most
CLOSEST = 0.01  # an estimate comes no nearer than this to a proved result


def rate(memory: Memory, most: int, every: bool, /) -> MoveValues[Move]:
    if memory.guessing:
        calls = [MoveValue[Move](Guess(colour), None, 0.5, str(GUESS)) for colour in CALLS]
        return MoveValues(tuple(calls[:most]), most < len(calls))
    masked, effort = encode_memory(memory), EVERY_EFFORT if every else 1
    hard = HardLevel(masked)
    listed, whole = grouping.groups(masked, LISTED * effort, hard.first)
    groups = {group[0]: group for group in listed}
    moves = _likeliest_first(masked, list(groups))
    results = _results(masked, hard, moves, PROOF_WORK * effort)
    moves.sort(key=lambda move: -results.get(move, DRAW - 0.5))
    moves = moves[: max(most + SPARE, list(results.values()).count(WIN))]  # any may be quickest
    chances = _estimates(masked, [move for move in moves if move not in results])
    proved = {move: results[move] for move in moves if move in results}
    turns, replies = _endings(masked, hard.search, proved, LENGTH_WORK)
    ceiling = CHANCES[VALUES.get(hard.result, "win")] - CLOSEST

    rated: dict[MoveValue[Move], list[int]] = {}
    for move in moves:
        value = VALUES.get(results.get(move))
        chance = CHANCES[value] if value else max(CLOSEST, min(chances[move], ceiling))
        reply = _decode_reply(memory, move, replies[move]) if move in replies else None
        one = MoveValue[Move](decode_move(move, memory), value, chance, "", turns.get(move), reply)
        rated[one] = groups[move]
    # Words are found only for the moves that are given, since a defence can have 120 pairings.
    described = (
        replace(
            one, move=real, reason=describe(memory, real, answered=bool(one.reply)), alike=(*alike,)
        )
        for one in best_first(rated)
        for real, *alike in grouping.real_moves(memory, rated[one], every)
    )
    found = tuple(islice(described, most + 1))
    return MoveValues(found[:most], not whole or len(found) > most)


def _decode_reply(memory: Memory, move: int, reply: int) -> Move:
    attack = () if memory.attack else unmask(move, memory.trump)
    return decode_move(reply, replace(memory, attack=attack))


def _likeliest_first(memory: MaskMemory, moves: list[int]) -> list[int]:
    """By a first rough score."""
    rng = Random(0)
    others = [sampling.sample(memory, rng)[0] for _ in range(2 if memory.unseen else 1)]
    return sorted(moves, key=lambda m: -sum(sampling.estimate(memory, m, o) for o in others))


def _results(memory: MaskMemory, hard: HardLevel, moves: list[int], work: int) -> dict[int, int]:
    """Of as many of the moves as can be proved with this much work."""
    if hard.result is None:
        return {}
    if hard.result == LOSS:
        return dict.fromkeys(moves, LOSS)
    found, search = {hard.first: hard.result}, hard.search
    search.limit = search.work + work
    with suppress(WorkLimitError):
        for move in moves if not memory.stock and memory.in_play <= MOST_SEARCHED_CARDS else ():
            found[move] = search.result_of(memory.hand, memory.known, memory.attack, move)
    return found


def _endings(
    memory: MaskMemory, search: Endgame, results: dict[int, int], work: int
) -> tuple[dict[int, int], dict[int, int]]:
    """The turns that won and lost moves take, and the best replies, as far as the work allows."""
    turns: dict[int, int] = {}
    replies: dict[int, int] = {}
    search.limit, length = search.work + work, WinLength(search)
    before = memory.hand, memory.known, memory.attack
    following = {}
    for move, result in results.items():
        hand, other = (memory.hand | memory.attack) ^ move, memory.known
        if not hand or not other:
            turns |= {} if result == DRAW else {move: 1}
        elif memory.attack and not hand & memory.attack:  # a complete defence: the same player
            following[move] = (hand, other, 0), result
        else:
            following[move] = (other, hand, 0 if memory.attack else move), -result
    with suppress(WorkLimitError):
        for move, (cards, goal) in following.items():
            if goal != LOSS:
                replies[move] = next(
                    m for m in search.moves(*cards) if search.achieves(*cards, m, goal)
                )
        waiting, battles = [move for move in following if results[move] != DRAW], 0
        while waiting := [move for move in waiting if move not in turns]:
            battles += 1
            for move in waiting:
                if length.within(*before, move, results[move] == WIN, battles):
                    turns[move] = battles
                    cards, goal = following[move]
                    left = battles - bool(memory.attack)
                    replies[move] = length.best(*cards, goal == WIN, left)
    return turns, replies


def _estimates(memory: MaskMemory, moves: list[int]) -> dict[int, float]:
    """As the hard level makes them: the score of one battle and, late in the deal, playouts."""
    rng = Random(0)
    samples = sampling.ESTIMATE_SAMPLES if memory.unseen else 1
    others = [sampling.sample(memory, rng)[0] for _ in range(samples)]
    rows = []
    if moves and memory.stock <= sampling.PLAYOUT_STOCK:
        # With nothing hidden all playouts are alike, so they weigh only as much as the score.
        deals = PLAYOUTS if memory.stock > 1 else sampling.ESTIMATE_WEIGHT
        rows = sampling.play_out_samples(Playout(), memory, moves, deals, rng)
    weight, found = sampling.ESTIMATE_WEIGHT, {}
    for at, move in enumerate(moves):
        score = sum(sampling.estimate(memory, move, other) for other in others) // samples
        points = weight * score + sum(row[at] for row in rows)
        found[move] = points / (CERTAIN * (weight + len(rows)))
    return found
