"""The hard level before it can be exact: try each likely move in many deals that fit its memory."""

from collections.abc import Sequence
from contextlib import suppress
from math import isqrt
from random import Random

from pangames._engine.cards import PACK, shuffled

from ..rules import HAND
from .endgame import OutOfWork
from .habits import SPARE, WORTH, steady_defence
from .masks import each, total
from .outlook import CERTAIN, OUTLOOKS, chance, stage
from .playout import SOLVED, Referee
from .position import Position
from .shortlist import shortlist

FULL_STOCK = len(PACK) - 2 * HAND
LATE = 12
"""From a stock of this size, sampled deals are played out; before it, one battle is scored."""
GLANCES = 16
"""Sampled deals in which every move of the shortlist is scored."""
HEATS = ((10, 12), (5, 24), (2, 48))
"""The playouts go in heats: so many of the leading moves, in at most so many sampled deals."""
WORK = 32_000  # for each heat
TRUST = 6  # the score of one battle counts for as much as this many playouts
JUDGED = 60  # sampled deals in which a player's move is set beside the best
MARGIN = CERTAIN * 3 // 100
"""A move is never faulted for less than this."""
LEAD, HOARD = 15, 30
"""What is taken off an early move's chance for leading good cards, and for a swollen hand."""


def sample(at: Position, rng: Random) -> tuple[int, list[int]]:
    """A hand for the opponent, and a stock, listed from the bottom."""
    if not at.stock:
        return at.known, []
    # Players keep their good cards, so as the deal goes on these gather in the other hand.
    drawn = max(0, FULL_STOCK - at.stock)
    cards = sorted(
        each(at.unseen),
        key=lambda card: rng.random() / (200 + drawn * max(0, WORTH[card.bit_length()] - 6)),
    )
    hidden = at.other_size - at.known.bit_count()
    return at.known + sum(cards[:hidden]), [at.face_up, *shuffled(cards[hidden:], rng)]


def glance(at: Position, move: int, other: int) -> int:
    """The player's chance, by the look of things after this battle."""
    outlook = OUTLOOKS[stage(at.stock)]
    if at.attack:
        return chance(-outlook.after(at.attack, move, other, at.hand))
    return chance(outlook.after(move, outlook.defence(move, other), at.hand ^ move, other))


def play_out(referee: Referee, at: Position, move: int, other: int, stock: list[int]) -> int:
    """The player's result in one sampled deal."""
    if at.attack:
        return CERTAIN - referee.battle(at.attack, move, other, at.hand, stock[:])
    replies = [OUTLOOKS[stage(at.stock)].defence(move, other)]
    if at.stock == 1:  # nothing is hidden from the opponent, who can be expected to see further
        replies.append(steady_defence(move, other, False))
    return min(
        referee.battle(move, reply, at.hand ^ move, other, stock[:])
        for reply in dict.fromkeys(replies)
    )


def trials(
    referee: Referee, at: Position, moves: Sequence[int], deals: int, rng: Random
) -> list[list[int]]:
    """For each sampled deal that there is time for, the result of every move."""
    referee.search.limit = referee.search.work + WORK
    found = []
    with suppress(OutOfWork):
        for _ in range(deals if at.stock > 1 else 1):
            other, stock = sample(at, rng)
            found.append([play_out(referee, at, move, other, stock) for move in moves])
    return found if at.stock > 1 else found * deals  # with nothing hidden, all samples are alike


def choose(at: Position, rng: Random) -> int:
    moves = shortlist(at)
    if len(moves) == 1:
        return moves[0]
    others = [sample(at, rng)[0] for _ in range(GLANCES)]
    points = {m: TRUST * sum(glance(at, m, other) for other in others) // GLANCES for m in moves}
    if at.stock > LATE:
        return max(moves, key=lambda move: points[move] - TRUST * _oddness(at, move))
    referee = Referee()
    for width, deals in HEATS:
        moves = sorted(moves, key=lambda move: -points[move])[:width]
        for results in trials(referee, at, moves, deals, rng):
            for move, result in zip(moves, results, strict=True):
                points[move] += result
    return max(moves, key=points.__getitem__)


def _oddness(at: Position, move: int) -> int:
    """Early moves score much alike, so lean to the plain ones: lead low, and do not hoard."""
    if not at.attack:
        return LEAD * (total(WORTH, move) - SPARE * move.bit_count())
    extra = max(0, ((at.hand | at.attack) ^ move).bit_count() - HAND)
    return HOARD * extra * extra


def compare(at: Position, made: int, best: int, rng: Random) -> tuple[int, int]:
    """The chances of two moves, in fresh samples: the same, unless the second is clearly better."""
    pair = (made, best)
    # With nothing hidden there is one playout, which means little unless its ending is solved.
    played = 1 < at.stock <= LATE or (at.stock == 1 and at.in_play < SOLVED)
    rows = trials(Referee(), at, pair, JUDGED, rng) if played else []
    if not rows:
        others = [sample(at, rng)[0] for _ in range(JUDGED)]
        looks = [[glance(at, move, other) for move in pair] for other in others]
        if at.stock <= LATE:  # so near the end, looks are no ground for blame
            return (sum(mine for mine, _ in looks) // JUDGED,) * 2
        return _clearly(looks, 0)
    return _clearly(rows, CERTAIN)


def _clearly(rows: list[list[int]], doubt: int) -> tuple[int, int]:
    """``doubt`` is one more deviation, so that a few agreeing samples convince no one."""
    n, gains = len(rows), [second - first for first, second in rows]
    mine, mean = sum(first for first, _ in rows) // n, sum(gains) // n
    error = isqrt(sum((gain - mean) ** 2 for gain in gains) + doubt**2) // n
    return mine, mine + (mean if mean > max(MARGIN, 5 * error // 2) else 0)
