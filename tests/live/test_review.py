"""The review of a deal: mistakes, luck, and what is called proved."""

import pytest

from pangames._dealfile import dumps, load
from pangames._teaching.text import plain
from tests.support.deals import written
from tests.support.local_games import ask
from tests.support.paths import ROOT

BOOK = ROOT / "book" / "deals"


def reviewed(record, **more):
    reply = {"again": {"to": "review", "file": dumps(record), **more}}
    while "again" in reply:
        reply = ask(**reply["again"])
    return reply


def evaluated(*moves):
    return [
        {"index": 2 * n, "chance": chance, "best_chance": best, "better": "Why."}
        | {"proved": False, "hinted": False}
        for n, (chance, best) in enumerate(moves)
    ]


def test_the_review_calls_a_mistake_proved_where_it_is():
    deal = load(BOOK / "pan/puzzles/01-first-things-first.toml")
    deal = deal.then(deal.game.notation.read_move("play As"))
    review = reviewed(deal)
    (note,) = review["notes"]
    assert (note["id"], note["title"]) == ("proved-mistake", "Turn 1: a proved mistake")
    assert "This turned a win into a loss: that is proved." in plain(note["say"])
    assert "better to play the K♦" in plain(note["say"])
    step = review["story"]["steps"][note["step"]]
    assert not step["remark"] and "A♠" in plain(step["say"])  # the list has the paragraph
    assert plain(note["say"]).startswith("You chose to play the A♠. This turned a win into a loss")
    assert "no move" in plain(reviewed(deal, player="Jan")["summary"])


@pytest.mark.parametrize(
    ("moves", "ids", "words"),
    [
        ([(0.3, 0.7), (0.3, 0.3)], ["likely-mistake"], "an estimate, not a proof"),
        ([(0.8, 0.8), (0.2, 0.2)], ["bad-luck"], "it was no mistake"),
        ([(0.5, 0.55), (0.5, 0.5)], [], "None of your moves"),
    ],
)
def test_the_review_tells_an_estimate_from_luck_and_calls_neither_proved(moves, ids, words):
    played = ["attack 7h", "pick up", "attack 2c"]
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", stock="6c 3d 8d 9d Kd Qd As", moves=played)
    review = reviewed(deal, evaluated=evaluated(*moves))
    said = " ".join(map(plain, [review["summary"], *(note["say"] for note in review["notes"])]))
    assert [note["id"] for note in review["notes"]] == ids
    assert words in said and "proved" not in said


@pytest.mark.parametrize(("last", "ebbed"), [(0.1, True), (0.4, False)])
def test_the_review_owns_up_to_a_slow_decline(last, ebbed):
    played = ["attack 7h", "pick up", "attack 2c", "pick up", "attack 3c"]
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", stock="6c 3d 8d 9d Kd Qd As", moves=played)
    review = reviewed(deal, evaluated=evaluated((0.5, 0.5), (0.3, 0.3), (last, last)))
    assert review["notes"] == []
    assert ("a little at a time" in plain(review["summary"])) == ebbed


def test_the_review_never_blames_luck_when_nothing_was_hidden():
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", moves=["attack 7h", "pick up", "attack 2c"])
    assert reviewed(deal, evaluated=evaluated((0.8, 0.8), (0.2, 0.2)))["notes"] == []
