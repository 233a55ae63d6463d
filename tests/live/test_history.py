"""What Python tells the browser of a finished deal, and the points of the review's graph."""

from dataclasses import replace

import pytest

from pangames._dealfile import loads
from pangames._live.ending import deal_ending
from pangames._live.match import Match
from tests.live.test_review import blunder, evaluated, reviewed
from tests.live.test_your_deal import endless
from tests.support.local_games import do, match_of, new, until


def given_up(reply):
    return do(until(reply, "move")[-1], "give-up")


@pytest.mark.parametrize(
    ("game", "shuffle"), [("pan", "921e6fd11eba"), ("panjpar", "1a5ccfebd7a8")]
)
def test_a_deal_keeps_its_id_however_it_ends_and_whoever_plays(game, shuffle):
    *under_way, played = until(new(game, "person", "easy"), "deal-over", "match-over")
    assert not any("ending" in reply["frame"] for reply in under_way)
    ending, quit_ = played["frame"]["ending"], given_up(under_way[0])["frame"]["ending"]
    assert (ending["loser"], ending["given_up"]) == (match_of(played).record.outcome.loser, False)
    assert (quit_["loser"], quit_["given_up"], quit_["levels"]) == (0, True, ["person", "easy"])
    record = replace(match_of(played).record, players=("Ann", "Ben"))
    renamed = deal_ending(Match.of_one_deal(record, ("person", "person")), record.outcome)
    assert ending["shuffle"] == quit_["shuffle"] == renamed["shuffle"] == shuffle  # it is stored
    assert given_up(do(played, "next"))["frame"]["ending"]["shuffle"] != shuffle


def test_the_graph_drops_at_a_proved_mistake_and_ends_with_the_result():
    deal = blunder()
    while deal.turn is not None:
        deal = deal.then(next(iter(deal.game.rules.moves(deal.states[-1]))))
    reply = reviewed(deal)
    first, *_, end = reply["swing"]
    assert first["before"] == 1 > first["after"] and first["proved"] and first["mistake"]
    assert first["step"] == reply["notes"][0]["step"]
    assert end["step"] == len(reply["story"]["steps"]) - 1
    assert end["after"] == {0: 0, 1: 1, None: 0.5}[deal.outcome.loser]


def test_an_estimate_is_never_drawn_or_spoken_as_proved_and_giving_up_has_no_point():
    deal = loads(endless(4)).given_up(0)
    swing = reviewed(deal, evaluated=evaluated((1.0, 1.0), (0.2, 0.7)))["swing"]
    assert [(point["proved"], point["mistake"]) for point in swing] == [
        (False, False),
        (False, True),
    ]
    assert all("estimate" in point["say"] and "proved" not in point["say"] for point in swing)
    assert "about 95%" in swing[0]["say"]
    assert "from about 70% to about 20%" in swing[1]["say"]


def test_every_point_of_a_paged_review_has_its_step_in_one_part():
    deal, moves = loads(endless(104)), evaluated(*[(0.5, 0.5)] * 52)
    turns = []
    for part in range(2):
        reply = reviewed(deal, evaluated=moves, part=part)
        steps = reply["story"]["steps"]
        assert all((p["step"] is not None) == (p["part"] == part) for p in reply["swing"])
        turns += [steps[p["step"]]["moves"] for p in reply["swing"] if p["part"] == part]
    assert turns == list(range(1, 104, 2))
