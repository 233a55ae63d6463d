"""`moves()` does not list the moves of a large hand."""

import random
import tracemalloc

import pytest

import pangames
from pangames._engine.cards import PACK, write_cards


def large_hand(*, defending):
    small = ["2c", "2d", "2h", "3c", "3d"]
    hands = [" ".join(small), write_cards([card for card in PACK if str(card) not in small][-40:])]
    deal = pangames.loads(
        f'game = "panjpar"\nhands = {hands if defending else hands[::-1]}\ntrump = "spades"'
    )
    if defending:
        deal.play(f"attack {hands[0]}")
    return deal


@pytest.mark.parametrize(("defending", "least"), [(True, 1_000_000), (False, 50_000)])
def test_asking_about_them_takes_little_memory(defending, least):
    deal = large_hand(defending=defending)
    tracemalloc.start()
    try:
        moves = deal.moves()
        assert ("pick up" in moves) == defending
        assert len(moves) > least
        some = [moves[-1], next(iter(moves)), random.Random(1).choice(moves), *moves[7:9]]
        assert all(deal.why_not(move) is None and moves.count(move) == 1 for move in some)
        assert moves.index(moves[30]) == 30
        assert moves == deal.view(deal.turn).moves() and moves != []
        assert repr(moves).endswith(f"and {len(moves) - 20} more]")
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()
