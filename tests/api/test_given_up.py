"""A deal whose file says that a player gave up."""

import pickle

import pytest

import pangames

GOING = 'game = "pan"\nplayers = ["Ola", "Jan"]\nhands = ["10d Qc", "Kd Ks"]\npile = "9h 10c Jd"\n'
GIVEN_UP = GOING + 'moves = ["play Qc"]\ngiven_up_by = "Jan"'


def test_it_is_over_and_so_are_its_copies():
    loaded = pangames.loads(GIVEN_UP)
    for deal in (loaded, loaded.copy(), pickle.loads(pickle.dumps(loaded))):
        assert (deal.turn, deal.result, deal.winner, deal.loser) == (None, "Jan loses", 0, 1)
        assert deal.moves() == [] and "play Kd" not in deal.moves()
        assert (deal.view(1).turn, deal.view(1).moves()) == (None, ())
        assert repr(deal).endswith("Result: Jan gave up.")
        assert deal.why_not("play Kd").rule == "turn"


def test_undo_takes_back_the_giving_up_first():
    deal = pangames.loads(GIVEN_UP)
    other = deal.copy()
    deal.undo()
    assert (deal.turn, len(deal.history), "given_up_by" in deal.dumps()) == (1, 1, False)
    with pytest.raises(pangames.IllegalMoveError, match="gave up"):
        other.play(deal.moves()[0])
    deal.play("play Kd")


def test_a_table_shows_it_as_over_until_the_undo():
    def phase():
        return table._answer({"to": "play", "do": "resume", **table.state})["frame"]["phase"]

    deal = pangames.loads(GIVEN_UP)
    table = pangames.table(deal)
    assert (phase(), deal.turn) == ("match-over", None)
    deal.undo()
    assert phase() == "move"
