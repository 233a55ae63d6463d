"""The shipped solution of two-player Pan."""

from dataclasses import asdict
from random import Random

import pytest

from pangames._engine.cards import ordered, pick, without
from pangames._games.pan import rules
from pangames._games.pan.computer import tablebase
from pangames._games.pan.computer.encoding import rank_counts
from pangames._games.pan.rules import OPENER, PACK
from tests.support.figures.pan import longest, opener_results


@pytest.mark.parametrize(
    ("name", "wins", "draws", "losses"),
    [
        ("three-or-more", 373_374, 361_774, 616_930),
        ("exactly-three", 380_338, 301_930, 669_810),
        ("nines-only-no-last-turn", 377_214, 306_022, 668_842),
    ],
)
def test_the_results_of_all_deals(name, wins, draws, losses):
    assert opener_results(name) == {"win": wins, "draw": draws, "loss": losses}


def test_the_longest_result():
    assert longest("three-or-more") == 328
    assert longest("nines-only-no-last-turn") == 529


def entry(read, state):
    return read(
        rank_counts(state.hands[state.turn]),
        rank_counts(state.hands[1 - state.turn]),
        state.house,
    )


def sample(house):
    """Positions of every size, from nearly finished to nearly undealt."""
    rng = Random(0)
    for _ in range(2500):
        places = [0, 1] * pick([1, 2, 6], rng) + [2] * pick([1, 4, 12], rng) + [pick([0, 1], rng)]
        groups = [], [], []
        for card in without(PACK, [OPENER]):
            groups[pick(places, rng)].append(card)
        if groups[0] and (groups[1] or house.last_turn):
            hands = ordered(groups[0]), ordered(groups[1])
            yield rules.start(hands, (OPENER, *groups[2]), 0, asdict(house))


@pytest.mark.parametrize("name", tablebase.SOLVED)
def test_entries_follow_from_their_successors_under_the_rules(name):
    house, met = tablebase.SOLVED[name], set()
    for state in sample(house):
        distances, steps = [], []
        for after in (rules.apply(state, move) for move in rules.moves(state)):
            if after.ended and not house.last_turn:
                distances.append(2)  # with the last turn that is not given
            elif after.ended:
                distances.append(int(after.ended.loser == 0))
                steps += [1] * (after.ended.loser is None)
            elif reply := entry(tablebase.distance, after):
                distances.append(reply + 1)
            else:
                distances.append(0)
                if further := house.last_turn and entry(tablebase.steps_to_tie, after):
                    steps.append(further + 1)
        wins = [distance for distance in distances if distance and distance % 2 == 0]
        expected = min(wins) if wins else 0 if 0 in distances else max(distances)
        assert entry(tablebase.distance, state) == expected
        if house.last_turn:
            to_tie = 0 if expected else min(steps, default=0)
            assert entry(tablebase.steps_to_tie, state) == to_tie
        met.add(expected)
    assert {0, 1 if house.last_turn else 3, 2} <= met
    assert max(met) > 255


def test_a_missing_file_is_reported_by_name():
    with pytest.raises(FileNotFoundError, match=r"absent\.xz"):
        tablebase.load("absent")
