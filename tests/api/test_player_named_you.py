"""A player named "You" is told apart from the reader, wherever a deal is put into words."""

import json
import re
from dataclasses import replace

import pytest

import pangames
from pangames._dealfile import dumps
from tests.support.deals import random_deal
from tests.support.local_games import ask, do, until

# A name as a sentence marks it or a plate shows it, or "you" with what follows only a name.
GARBLED = re.compile(
    r'"name": "you \(you\)"|\{"name": "you"\}|"handover": "you"'
    r"|(?<!player )\byou(?:['’]s| (?:has|is|holds|plays|takes|attacks|wins|loses|calls))\b",
    re.IGNORECASE,
)
every_seat = pytest.mark.parametrize("names", [("You", "Ola"), ("Ola", "YOU"), ("Ola", "you")])
every_game = pytest.mark.parametrize("game", ["pan", "panjpar"])


def words(data):
    """All that is shown, and none of what is stored."""
    if isinstance(data, dict):
        return {key: words(data[key]) for key in data.keys() - {"save", "file", "again"}}
    return list(map(words, data)) if isinstance(data, list) else data


def assert_clear(shown):
    text = json.dumps(words(shown), ensure_ascii=False)
    assert "Player You" in text
    assert GARBLED.findall(text) == []


@every_game
@every_seat
def test_in_a_file_and_the_api(game, names):
    record = replace(random_deal(game, 0, most=12), players=names)
    shown = []
    for seat in range(2):
        deal = pangames.loads(dumps(record.seated(seat)))
        refusal = deal.why_not("play 9h" if game == "pan" else "guess red")
        shown += [pangames.show(deal).data, repr(deal), repr(deal.view(seat)), str(refusal)]
        assert deal.players == names
    assert_clear(shown)


@every_game
@pytest.mark.parametrize(
    "seats",
    [[{"name": "You"}, {"name": "Ola"}], [{}, {"name": "you", "level": "easy"}]],
    ids=["sharing", "computer"],
)
def test_in_a_match_and_its_review(game, seats):
    start = ask(to="play", do="new", seed=1, settings={"game": game, "seats": seats})
    replies = until(start, "move")
    replies.append(do(replies[-1], "give-up"))
    review = {"again": {"to": "review", "file": replies[-1]["frame"]["file"]}}
    while "again" in review:
        review = ask(**review["again"])
    assert "error" not in review
    assert_clear([*replies, review])


def test_a_claim_tells_the_player_from_the_reader():
    deal = 'game = "pan"\nplayers = ["Ola", "You"]\nhands = ["Qc", "Kd"]\npile = "9h"\n'
    pangames.loads(deal + 'expect = ["you hold Qc", "Player You holds Kd"]')
    with pytest.raises(pangames.DealFileError, match="Player You holds the K♦"):
        pangames.loads(deal + 'expect = ["you hold Kd"]')
