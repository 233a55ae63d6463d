"""The moves of a large hand, counted and indexed, against the rules' own list."""

from random import Random

import pytest

from pangames._engine.cards import PACK, ordered, shuffled
from pangames._games.panjpar.computer.lazy_moves import lazy_moves
from pangames._games.panjpar.rules import State, moves


@pytest.mark.parametrize("attack", [0, 1, 3, 5])
@pytest.mark.parametrize("seed", range(12))
def test_they_are_the_same_moves_in_the_same_order(seed, attack):
    rng = Random(seed)
    cards = shuffled(PACK, rng)
    hands = (ordered(cards[: 13 + seed // 2]), ordered(cards[20 : 21 + seed % 6]))
    state = State(hands, (), "s", attacker=int(attack > 0), attack=cards[30 : 30 + attack])
    listed, lazy = moves(state), lazy_moves(state)
    assert not isinstance(lazy, list)
    assert (len(lazy), list(lazy), lazy[-3:]) == (len(listed), listed, listed[-3:])
    for index in rng.choices(range(-len(listed), len(listed)), k=40):
        assert lazy[index] == listed[index]
    with pytest.raises(IndexError):
        lazy[len(listed)]
