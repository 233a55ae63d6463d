"""The hard level before it can be exact: try each likely move in many deals that fit its memory."""

from collections.abc import Sequence
from contextlib import suppress
from math import isqrt
from random import Random

from pangames._engine.cards import PACK, shuffled

from ..rules import HAND
from .encoding import MaskMemory
from .endgame import WorkLimitError
from .hand_model import CERTAIN, MODELS, stage, win_chance
from .heuristics import WEAK_BELOW, WORTH, basic_defence
from .masks import single_cards, sum_over
from .playout import SOLVED_CARDS, Playout
from .shortlist import shortlist

FULL_STOCK = len(PACK) - 2 * HAND
PLAYOUT_STOCK = 12
"""From a stock of this size, sampled deals are played out; before it, one battle is scored."""
ESTIMATE_SAMPLES = 16
"""Sampled deals in which every move of the shortlist is scored."""
PLAYOUT_ROUNDS = ((10, 12), (5, 24), (2, 48))
"""The playouts go in rounds: so many of the leading moves, in at most so many sampled deals."""
WORK = 32_000  # for each round of playouts
ESTIMATE_WEIGHT = 6  # the score of one battle counts for as much as this many playouts
COMPARISON_SAMPLES = 60  # sampled deals in which a player's move is set beside the best
MARGIN = CERTAIN * 3 // 100
"""A move is never faulted for less than this."""
HIGH_LEAD_PENALTY, LARGE_HAND_PENALTY = 15, 30
"""What is taken off an early move's chance for leading good cards, and for a large hand."""


def sample(memory: MaskMemory, rng: Random) -> tuple[int, list[int]]:
    """A hand for the opponent, and a stock, listed from the bottom."""
    if not memory.stock:
        return memory.known, []
    # Players keep their good cards, so as the deal goes on these gather in the other hand.
    drawn = max(0, FULL_STOCK - memory.stock)
    cards = sorted(
        single_cards(memory.unseen),
        key=lambda card: rng.random() / (200 + drawn * max(0, WORTH[card.bit_length()] - 6)),
    )
    hidden = memory.other_size - memory.known.bit_count()
    return memory.known + sum(cards[:hidden]), [memory.face_up, *shuffled(cards[hidden:], rng)]


def estimate(memory: MaskMemory, move: int, other: int) -> int:
    """The player's chance by the hand model, once this battle is over."""
    model = MODELS[stage(memory.stock)]
    if memory.attack:
        return win_chance(-model.lead_after(memory.attack, move, other, memory.hand))
    reply = model.best_defence(move, other)
    return win_chance(model.lead_after(move, reply, memory.hand ^ move, other))


def play_out(playout: Playout, memory: MaskMemory, move: int, other: int, stock: list[int]) -> int:
    """The player's result in one sampled deal."""
    if memory.attack:
        return CERTAIN - playout.from_defence(memory.attack, move, other, memory.hand, stock[:])
    replies = [MODELS[stage(memory.stock)].best_defence(move, other)]
    if memory.stock == 1:  # nothing is hidden from the opponent, who can be expected to see further
        replies.append(basic_defence(move, other, False))
    return min(
        playout.from_defence(move, reply, memory.hand ^ move, other, stock[:])
        for reply in dict.fromkeys(replies)
    )


def play_out_samples(
    playout: Playout, memory: MaskMemory, moves: Sequence[int], deals: int, rng: Random
) -> list[list[int]]:
    """For each sampled deal that there is time for, the result of every move."""
    playout.search.limit = playout.search.work + WORK
    found = []
    with suppress(WorkLimitError):
        for _ in range(deals if memory.stock > 1 else 1):
            other, stock = sample(memory, rng)
            found.append([play_out(playout, memory, move, other, stock) for move in moves])
    # With nothing hidden, all samples are alike.
    return found if memory.stock > 1 else found * deals


def choose(memory: MaskMemory, rng: Random) -> int:
    moves = shortlist(memory)
    if len(moves) == 1:
        return moves[0]
    others = [sample(memory, rng)[0] for _ in range(ESTIMATE_SAMPLES)]
    points = {
        m: ESTIMATE_WEIGHT * sum(estimate(memory, m, other) for other in others) // ESTIMATE_SAMPLES
        for m in moves
    }
    if memory.stock > PLAYOUT_STOCK:
        return max(
            moves, key=lambda move: points[move] - ESTIMATE_WEIGHT * _style_penalty(memory, move)
        )
    playout = Playout()
    for width, deals in PLAYOUT_ROUNDS:
        moves = sorted(moves, key=lambda move: -points[move])[:width]
        for results in play_out_samples(playout, memory, moves, deals, rng):
            for move, result in zip(moves, results, strict=True):
                points[move] += result
    return max(moves, key=points.__getitem__)


def _style_penalty(memory: MaskMemory, move: int) -> int:
    """Early moves score much alike, so lean to the plain ones: lead low, and keep few cards."""
    if not memory.attack:
        return HIGH_LEAD_PENALTY * (sum_over(WORTH, move) - WEAK_BELOW * move.bit_count())
    extra = max(0, ((memory.hand | memory.attack) ^ move).bit_count() - HAND)
    return LARGE_HAND_PENALTY * extra * extra


def compare(memory: MaskMemory, made: int, best: int, rng: Random) -> tuple[int, int]:
    """The chances of two moves, in fresh samples: the same, unless the second is clearly better."""
    pair = (made, best)
    # With nothing hidden there is one playout, which means little unless its ending is solved.
    solved = memory.stock == 1 and memory.in_play < SOLVED_CARDS
    played = solved or 1 < memory.stock <= PLAYOUT_STOCK
    rows = play_out_samples(Playout(), memory, pair, COMPARISON_SAMPLES, rng) if played else []
    if not rows:
        others = [sample(memory, rng)[0] for _ in range(COMPARISON_SAMPLES)]
        estimates = [[estimate(memory, move, other) for move in pair] for other in others]
        if memory.stock <= PLAYOUT_STOCK:  # so near the end, an estimate cannot show a mistake
            return (sum(mine for mine, _ in estimates) // COMPARISON_SAMPLES,) * 2
        return _mean_chances(estimates, 0)
    return _mean_chances(rows, CERTAIN)


def _mean_chances(rows: list[list[int]], extra_deviation: int) -> tuple[int, int]:
    """``extra_deviation`` adds to the error, so that a few agreeing samples are not enough."""
    n, gains = len(rows), [second - first for first, second in rows]
    mine, mean = sum(first for first, _ in rows) // n, sum(gains) // n
    error = isqrt(sum((gain - mean) ** 2 for gain in gains) + extra_deviation**2) // n
    return mine, mine + (mean if mean > max(MARGIN, 5 * error // 2) else 0)
