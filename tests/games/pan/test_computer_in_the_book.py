"""Pan's strategy chapter and puzzles say what the computer finds."""

from random import Random

import pytest

from pangames._dealfile import load
from pangames._engine.cards import read_cards
from pangames._games.pan import computer, knowledge, rules
from pangames._games.pan.computer import tablebase
from pangames._games.pan.computer.distances import best_distance
from pangames._games.pan.computer.encoding import encode_move, known_state
from pangames._games.pan.rules import HouseRules, Play
from tests.support.figures.files import read_figures
from tests.support.figures.pan import exact_figures
from tests.support.paths import ROOT

DEALS = ROOT / "book" / "deals" / "pan"


def test_the_exact_figures_are_up_to_date():
    published, remade = read_figures("pan"), exact_figures()
    assert remade == {key: published[key] for key in remade}


@pytest.mark.parametrize("name", ["keep-the-ace", "shut-out", "make-a-set"])
def test_the_chapters_examples_are_perfectly_played(name):
    record = load(DEALS / "strategy" / f"{name}.toml")
    for state, move in zip(record.states, record.moves, strict=False):
        counted = known_state(knowledge.memory(state, state.turn))
        distances = tablebase.move_distances(counted, HouseRules())
        assert distances[encode_move(move, state.pile)] == best_distance(distances)


@pytest.mark.parametrize(
    ("name", "tempting", "for_opponent"),
    [("keep-the-ace", "As", "win"), ("shut-out", "Qh", "draw")],
)
def test_what_the_examples_say_of_the_tempting_move(name, tempting, for_opponent):
    state = rules.apply(load(DEALS / "strategy" / f"{name}.toml").start, Play(read_cards(tempting)))
    assert computer.prove(knowledge.memory(state, state.turn)) == for_opponent


def test_every_puzzle_is_over_in_a_few_moves():
    paths = sorted((DEALS / "puzzles").glob("*.toml"))
    assert len(paths) == 12
    for record in map(load, paths):
        loser = {"win": 1, "draw": None}[record.extras["puzzle"]["goal"]]
        for seed in range(5):
            state, rng = record.start, Random(seed)
            for _ in range(24):
                if not state.ended:
                    memory = knowledge.memory(state, state.turn)
                    state = rules.apply(state, computer.advise(memory, "hard", rng).move)
            assert state.ended.loser == loser
