"""The shipped solution of two-player Pan, and the figures that are made from it."""

import json
from random import Random

import pytest

from bench import pan_figures, strength
from pangames._engine.cards import ordered, pick, without
from pangames._games import GAMES
from pangames._games.pan import rules
from pangames._games.pan.computer import tables
from pangames._games.pan.computer.counts import heap
from pangames._games.pan.rules import OPENER, PACK, HouseRules


@pytest.mark.parametrize(
    ("take", "wins", "draws", "losses"),
    [("three-or-more", 373_374, 361_774, 616_930), ("exactly-three", 380_338, 301_930, 669_810)],
)
def test_the_results_of_all_deals(take, wins, draws, losses):
    assert pan_figures.opener_results(take) == {"win": wins, "draw": draws, "loss": losses}


def test_the_longest_result():
    assert pan_figures.longest("three-or-more") == 328


def entry(read, state):
    return read(heap(state.hands[state.turn]), heap(state.hands[1 - state.turn]), state.house.take)


def sample(take):
    """Positions of every size, from nearly finished to nearly undealt."""
    rng = Random(0)
    for _ in range(2500):
        places = [0, 1] * pick([1, 2, 6], rng) + [2] * pick([1, 4, 12], rng) + [pick([0, 1], rng)]
        heaps = [], [], []
        for card in without(PACK, [OPENER]):
            heaps[pick(places, rng)].append(card)
        if heaps[0]:
            hands = ordered(heaps[0]), ordered(heaps[1])
            yield rules.start(hands, (OPENER, *heaps[2]), 0, HouseRules(take=take))


@pytest.mark.parametrize("take", tables.TAKES)
def test_entries_follow_from_their_successors_under_the_rules(take):
    met = set()
    for state in sample(take):
        distances, steps = [], []
        for after in (rules.apply(state, move) for move in rules.moves(state)):
            if after.ended:
                distances.append(int(after.ended.loser == 0))
                steps += [1] * (after.ended.loser is None)
            elif reply := entry(tables.distance, after):
                distances.append(reply + 1)
            else:
                distances.append(0)
                if further := entry(tables.steps_to_tie, after):
                    steps.append(further + 1)
        wins = [distance for distance in distances if distance and distance % 2 == 0]
        expected = min(wins) if wins else 0 if 0 in distances else max(distances)
        assert entry(tables.distance, state) == expected
        assert entry(tables.steps_to_tie, state) == (0 if expected else min(steps, default=0))
        met.add(expected)
    assert {0, 1, 2} <= met
    assert max(met) > 255


def test_a_missing_table_is_reported_by_its_file():
    with pytest.raises(FileNotFoundError, match=r"absent\.xz"):
        tables.table("absent")


def test_the_exact_figures_in_the_book_are_current():
    printed = json.loads(pan_figures.FILE.read_text(encoding="utf-8"))
    made = pan_figures.exact_figures()
    assert {key: printed[key] for key in made} == made


def test_the_wilson_interval():
    assert strength.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_strength_is_counted_for_the_first_player_named():
    def results(*table):
        return strength.measure(GAMES["pan"], table, 6, 0, HouseRules()).results

    assert results("hard", "random") == {"won": 6}
    assert results("random", "hard") == {"lost": 6}
