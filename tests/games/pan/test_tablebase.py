"""The shipped solution of two-player Pan."""

from random import Random

import pytest

from pangames._engine.cards import ordered, pick, without
from pangames._games.pan import GAME, rules
from pangames._games.pan.computer import tablebase
from pangames._games.pan.computer.encoding import rank_counts
from pangames._games.pan.rules import OPENER, PACK
from tests.support.figures.pan import longest, opener_results


@pytest.mark.parametrize(
    ("take", "wins", "draws", "losses"),
    [("three-or-more", 373_374, 361_774, 616_930), ("exactly-three", 380_338, 301_930, 669_810)],
)
def test_the_results_of_all_deals(take, wins, draws, losses):
    assert opener_results(take) == {"win": wins, "draw": draws, "loss": losses}


def test_the_longest_result():
    assert longest("three-or-more") == 328


def entry(read, state):
    return read(
        rank_counts(state.hands[state.turn]),
        rank_counts(state.hands[1 - state.turn]),
        state.house.take,
    )


def sample(take):
    """Positions of every size, from nearly finished to nearly undealt."""
    rng = Random(0)
    for _ in range(2500):
        places = [0, 1] * pick([1, 2, 6], rng) + [2] * pick([1, 4, 12], rng) + [pick([0, 1], rng)]
        groups = [], [], []
        for card in without(PACK, [OPENER]):
            groups[pick(places, rng)].append(card)
        if groups[0]:
            hands = ordered(groups[0]), ordered(groups[1])
            yield rules.start(hands, (OPENER, *groups[2]), 0, GAME.read_house({"take": take}))


@pytest.mark.parametrize("take", tablebase.TAKES)
def test_entries_follow_from_their_successors_under_the_rules(take):
    met = set()
    for state in sample(take):
        distances, steps = [], []
        for after in (rules.apply(state, move) for move in rules.moves(state)):
            if after.ended:
                distances.append(int(after.ended.loser == 0))
                steps += [1] * (after.ended.loser is None)
            elif reply := entry(tablebase.distance, after):
                distances.append(reply + 1)
            else:
                distances.append(0)
                if further := entry(tablebase.steps_to_tie, after):
                    steps.append(further + 1)
        wins = [distance for distance in distances if distance and distance % 2 == 0]
        expected = min(wins) if wins else 0 if 0 in distances else max(distances)
        assert entry(tablebase.distance, state) == expected
        assert entry(tablebase.steps_to_tie, state) == (0 if expected else min(steps, default=0))
        met.add(expected)
    assert {0, 1, 2} <= met
    assert max(met) > 255


def test_a_missing_file_is_reported_by_name():
    with pytest.raises(FileNotFoundError, match=r"absent\.xz"):
        tablebase.load("absent")
