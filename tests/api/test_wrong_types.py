"""Every argument of every public function and method, with values of every other type."""

import inspect
import random

import pytest

import pangames
from pangames import widgets
from tests.support.paths import BOOK

DEAL = pangames.deal("pan", seed=1)
BOT = pangames.computer("easy")
FILE = BOOK / "deals/pan/opening.toml"
OTHERS = [None, 3, 2.5, "text", b"bytes", [3], {3: 3}, {3}, object()]
# For each argument: a good value, and the types among OTHERS that it takes.
ARGUMENTS = {
    "bot": (BOT, None),
    "bots": ([BOT, BOT], ()),
    "deal": (DEAL, ()),
    "show.deal": (DEAL, str),
    "deals": (1, int),
    "example": (FILE, str),
    "folder": (BOOK / "deals/pan/puzzles", str),
    "game": ("pan", str),
    "house_rules": ({}, dict | None),
    "level": ("easy", str),
    "move": ("play 9h", str),
    "path": (FILE, str),
    "players": (2, int),
    "progress": (False, int | None),
    "puzzles": (BOOK / "deals/pan/puzzles", str | None),
    "rng": (random.Random(1), ()),
    "seat": (0, int),
    "seed": (1, int | float | str | bytes | None),
    "text": (DEAL.dumps(), str | bytes),
    "Card.text": ("9h", str),
    "title": ("Title", str),
    "view": (DEAL.view(DEAL.turn), ()),
}
PUBLIC = [
    *filter(inspect.isfunction, (getattr(pangames, name) for name in pangames.__all__)),
    *(getattr(widgets, name) for name in widgets.__all__),
    *(
        method
        for owner in (DEAL, DEAL.view(0))
        for name, method in inspect.getmembers(owner, inspect.ismethod)
        if not name.startswith("_")
    ),
    pangames.Card,
    BOT,
]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        pytest.param(call, name, id=f"{call.__name__}.{name}")
        for call in PUBLIC
        for name in inspect.signature(call).parameters
    ],
)
def test_a_wrong_type_raises_a_type_error_of_our_own(call, name):
    about = {
        key: ARGUMENTS.get(f"{call.__name__}.{key}", ARGUMENTS[key])
        for key in inspect.signature(call).parameters
    }
    good, taken = {key: value for key, (value, _) in about.items()}, about[name][1]
    for wrong in OTHERS:
        if not isinstance(wrong, type(None) if taken is None else taken):
            with pytest.raises(TypeError, match=r", not .+\.$"):
                call(**good | {name: wrong})


def test_a_step_and_an_index_are_whole_numbers():
    story = pangames.show(FILE)
    for wrong in ("1", None, 1.5):
        with pytest.raises(TypeError, match="step is a whole number"):
            story.step = wrong
        with pytest.raises(TypeError):
            DEAL.moves()[wrong]


def test_the_computer_takes_any_generator():
    assert BOT(DEAL.view(DEAL.turn), random) in DEAL.moves()
