"""Panjpar's strategy chapter says what the computer finds."""

from random import Random

import pytest

from pangames._dealfile import load
from pangames._games.panjpar import rules
from pangames._games.panjpar.computer import advise, prove
from pangames._games.panjpar.knowledge import memory
from pangames._games.panjpar.notation import move_key, write_move
from pangames._lessons.checking import load_folder
from pangames._lessons.puzzle import read_puzzle
from tests.support.figures.files import read_figures
from tests.support.figures.panjpar import dealt, trump_figures
from tests.support.paths import ROOT

DEALS = ROOT / "book" / "deals" / "panjpar"
PUBLISHED = read_figures("panjpar")


def test_the_cheap_figures_are_up_to_date():
    remade = trump_figures()
    assert remade == {key: PUBLISHED[key] for key in remade}


def test_the_figures_count_the_deals_that_the_rules_would():
    for seed in range(40):
        state = rules.apply(rules.deal(Random(seed), 2, 0, {}), rules.Guess("red"))
        if state.attacker:
            state = rules.apply(rules.deal(Random(seed), 2, 0, {}), rules.Guess("black"))
        while (seat := rules.to_move(state)) is not None:
            state = rules.apply(state, advise(memory(state, seat), "medium", Random(0)).move)
        assert dealt(seed).result(0) == {0: 1, None: 0, 1: -1}[rules.outcome(state).winner]


def least_gain(kind):
    gain, margin = map(float, PUBLISHED[f"gain-{kind}"].replace("−", "-").split("±"))
    return gain - margin


def test_the_advice_on_picking_up_follows_from_the_figures():
    for when in ("early", "late"):
        assert least_gain(f"high-trump-{when}") > 0
        assert least_gain(f"low-trump-{when}") > 0
        assert least_gain(f"ace-{when}") < 0
        assert least_gain(f"low-card-{when}") < 0


@pytest.mark.parametrize(
    ("name", "index"), [("shed-low", 0), ("take-the-trump", 1), ("count-backwards", 0)]
)
def test_the_hard_level_makes_the_recommended_move(name, index):
    record = load(DEALS / "strategy" / f"{name}.toml")
    seen = memory(record.states[index], record.seat)
    for seed in range(5):
        assert move_key(advise(seen, "hard", Random(seed)).move) == move_key(
            record.entries[index].move
        )


def test_only_the_recommended_attack_wins_the_endgame_example():
    record = load(DEALS / "strategy" / "count-backwards.toml")
    start = record.states[0]
    wins = [m for m in rules.moves(start) if prove(memory(rules.apply(start, m), 1)) == "loss"]
    assert wins == [record.entries[0].move]


def test_the_last_puzzle_meets_the_defence_that_its_lesson_describes():
    state, line = load(DEALS / "puzzles" / "12-return-to-sender.toml").states[0], []
    while (seat := rules.to_move(state)) is not None:
        move = advise(memory(state, seat), "hard", Random(0)).move
        state = rules.apply(state, move)
        line.append(write_move(move))
    assert line[:4] == ["attack Ad", "beat Ad with Kc", "attack 9h", "pick up"]
    assert "attack 9h" in line[4:]


def test_twelve_puzzles_are_proved_and_come_easiest_first():
    puzzles = [read_puzzle(record) for record in load_folder(DEALS / "puzzles")]
    assert [puzzle.grade for puzzle in puzzles] == [1] * 4 + [2] * 4 + [3] * 4
