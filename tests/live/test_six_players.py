"""Pan for five and six, on one device."""

import pytest

from tests.support.local_games import ask, match_of, new, until


@pytest.mark.parametrize(("seats", "spades"), [(5, "plain"), (6, "back")])
def test_people_and_computers_finish_a_deal_and_review_it(seats, spades):
    levels = ("person", "easy", "person", "medium", "person", "easy")[:seats]
    start = new("pan", *levels, length=0, house_rules={"spades": spades})
    replies = until(start, "match-over")
    shown = set()
    for reply in replies[:-1]:
        own, *others = reply["frame"]["steps"][-1]["scene"]["hands"]
        assert len(others) == seats - 1
        assert not any(hand["cards"] for hand in others)
        if reply["handover"]:
            assert not own["cards"] or own["id"] != f"hand-{match_of(reply).turn}"
        elif reply["frame"]["phase"] == "move":
            assert own["id"] == f"hand-{match_of(reply).turn}"
            shown.add(own["id"])
    assert shown == {"hand-0", "hand-2", "hand-4"}

    review = {"again": {"to": "review", "file": replies[-1]["frame"]["file"], "player": "Player 5"}}
    while "again" in review:
        review = ask(**review["again"])
    assert len(review["story"]["steps"]) > len(match_of(replies[-1]).record.moves)
