"""What each move is worth: proved where the hard level proves the position, or else estimated."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from pangames._teaching.advice import CHANCES, MoveValue, MoveValues, best_first

from ..knowledge import Memory
from ..rules import CALLS, Guess, Move
from . import grouping, sampling
from .encoding import MaskMemory, decode_move, encode_memory
from .endgame import DRAW, LOSS, VALUES, WIN, WorkLimitError
from .hand_model import CERTAIN
from .levels import MOST_SEARCHED_CARDS, HardLevel
from .masks import unmask
from .playout import Playout
from .reasons import GUESS, describe
from .tiebreak import TieBreaker

LISTED = 400  # moves, after which a large hand's dearer cards are not tried
PROOF_WORK, LENGTH_WORK = 100_000, 100_000  # for the results of all the moves, and for their turns
EVERY_EFFORT = 25  # how many times more of each is allowed when every move is asked for
SPARE = 6  # moves that are estimated with care, beyond those asked for
PLAYOUTS = 24  # sampled deals, at most
CLOSEST = 0.01  # an estimate comes no nearer than this to a proved result


def rate(memory: Memory, most: int, every: bool, /) -> MoveValues[Move]:
    if memory.guessing:
        calls = [MoveValue[Move](Guess(colour), None, 0.5, GUESS) for colour in CALLS]
        return MoveValues(tuple(calls[:most]), most < len(calls))
    masked, effort = encode_memory(memory), EVERY_EFFORT if every else 1
    hard = HardLevel(masked)
    listed, whole = grouping.groups(masked, LISTED * effort, hard.first)
    groups = {group[0]: group for group in listed}
    moves = _likeliest_first(masked, list(groups))
    results = _results(masked, hard, moves, PROOF_WORK * effort)
    moves.sort(key=lambda move: -results.get(move, DRAW - 0.5))
    moves = moves[: most + SPARE]
    chances = _estimates(masked, [move for move in moves if move not in results])
    proved = {move: results[move] for move in moves if move in results}
    turns, replies = _endings(masked, hard, proved, LENGTH_WORK * effort)
    ceiling = CHANCES[VALUES.get(hard.result, "win")] - CLOSEST

    found: list[MoveValue[Move]] = []
    for move in moves:
        value = VALUES.get(results.get(move))
        chance = CHANCES[value] if value else max(CLOSEST, min(chances[move], ceiling))
        reply = None
        if move in replies:  # all that it takes to decode a move is the attack, and the trump
            attack = () if masked.attack else unmask(move, memory.trump)
            reply = decode_move(replies[move], replace(memory, attack=attack))
        for real, *alike in grouping.real_moves(memory, groups[move], every):
            why = describe(memory, real)
            found.append(MoveValue(real, value, chance, why, turns.get(move), reply, (*alike,)))
    more = not whole or len(moves) < len(groups) or len(found) > most
    return MoveValues(best_first(found)[:most], more)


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
    memory: MaskMemory, hard: HardLevel, results: dict[int, int], work: int
) -> tuple[dict[int, int], dict[int, int]]:
    """The turns that proved moves take and their best replies, as far as the work allows."""
    turns, replies, search = {}, {}, hard.search
    search.limit, lengths = search.work + work, TieBreaker(search)
    with suppress(WorkLimitError):
        for move, result in results.items():
            hand, other, attack, theirs = (
                (memory.hand | memory.attack) ^ move,
                memory.known,
                0,
                True,
            )
            if not memory.attack:
                attack = move
            elif not hand & memory.attack:  # a complete defence, so the same player moves again
                theirs = False
            if not hand or not other:
                if result != DRAW:
                    turns[move] = 1
                continue
            cards = (other, hand, attack) if theirs else (hand, other, attack)
            replies[move] = lengths.quickest(*cards, -result if theirs else result)
            if result != DRAW:
                before = (memory.hand, memory.known, memory.attack)
                turns[move] = lengths.length_after(*before, move, result == WIN)
    return turns, replies


def _estimates(memory: MaskMemory, moves: list[int]) -> dict[int, float]:
    """As the hard level makes them: the score of one battle and, late in the deal, playouts."""
    rng = Random(0)
    samples = sampling.ESTIMATE_SAMPLES if memory.unseen else 1
    others = [sampling.sample(memory, rng)[0] for _ in range(samples)]
    rows = []
    if moves and memory.stock <= sampling.PLAYOUT_STOCK:
        rows = sampling.play_out_samples(Playout(), memory, moves, PLAYOUTS, rng)
    weight, found = sampling.ESTIMATE_WEIGHT, {}
    for at, move in enumerate(moves):
        score = sum(sampling.estimate(memory, move, other) for other in others) // samples
        points = weight * score + sum(row[at] for row in rows)
        found[move] = points / (CERTAIN * (weight + len(rows)))
    return found
