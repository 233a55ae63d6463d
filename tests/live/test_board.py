"""The board: lines, remarks, and what each move is worth."""

import pytest

from pangames._dealfile import loads
from pangames._games import GAMES
from pangames._lessons.checking import checked
from pangames._live import answer, board_lines
from pangames._teaching.text import plain
from tests.support.local_games import new, until
from tests.support.paths import BOOK

PAN = (BOOK / "deals/pan/board.toml").read_text("utf-8")


def opened(file=PAN, game="pan", **more):
    return answer({"to": "board", "do": "open", "game": game, "file": file, **more})


def do(reply, action, **more):
    return answer({"to": "board", "do": action, "save": reply["save"], **more})


def play(reply, *moves):
    for move in moves:
        reply = do(reply, "move", text=move)
        assert not {"error", "notice"} & reply.keys()
    return reply


def go(reply, **place):
    return do({"save": reply["save"] | place}, "show")


def lines(reply):
    records = [checked(loads(file)) for file in reply["save"]["lines"]]
    return [[r.game.notation.write_move(move) for move in r.moves] for r in records]


def place(reply):
    return reply["save"]["line"], reply["save"]["made"]


def two_lines():
    return play(go(play(opened(), "Kc", "Ks", "Kh"), made=1), "Ad")


def test_the_player_to_move_sits_nearest_and_every_hand_is_open():
    hands = play(opened(), "Kc")["frame"]["steps"][-1]["scene"]["hands"]
    assert [(hand["name"], hand["hidden"]) for hand in hands] == [("Jan", 0), ("Ola", 0)]


def test_another_move_starts_a_line_and_the_first_is_kept():
    reply = two_lines()
    assert lines(reply) == [["play Kc", "play Ks", "play Kh"], ["play Kc", "play Ad"]]
    assert [plain(move["say"]) for move in reply["branches"]] == [
        "Jan plays the K♠",
        "Jan plays the A♦",
    ]


def test_a_move_that_has_been_tried_leads_into_its_line():
    reply = play(go(two_lines(), made=0), "Kc")
    assert place(reply) == (1, 1)
    reply = play(reply, "Ks")
    assert (place(reply), lines(reply)) == ((0, 2), lines(two_lines()))


def test_a_refused_move_says_why_and_changes_nothing():
    before = play(opened(), "Kc")
    after = do(before, "move", text="Qd")
    assert (after["notice"]["rules"], after["save"]) == (["rank"], before["save"])


def test_a_remark_is_in_every_line_that_passes_its_position():
    reply = do(two_lines(), "remark", text="Only here")
    for made, text in ((1, 'A "king",\nfirst'), (0, "The start")):
        reply = do(go(reply, made=made), "remark", text=text)
    records = [checked(loads(file)) for file in reply["save"]["lines"]]
    assert [[r.about, *(entry.remark for entry in r.entries)] for r in records] == [
        ["The start", 'A "king", first', "", ""],
        ["The start", 'A "king", first', "Only here"],
    ]


def test_a_false_claim_in_a_remark_is_refused():
    assert "is false" in do(opened(), "remark", text="{pan}`Jan holds 9 cards`")["error"]


def test_a_position_leaves_out_the_later_moves():
    assert len(loads(go(two_lines(), line=0, made=1)["position"]).entries) == 1


def test_deleting():
    reply = do(two_lines(), "delete-line")
    assert (lines(reply), place(reply)) == ([["play Kc", "play Ks", "play Kh"]], (0, 1))
    assert do(reply, "delete-line")["id"] == "only-line"
    assert lines(do(reply, "delete-moves")) == [["play Kc"]]
    reply = do(go(two_lines(), line=0, made=1), "delete-moves")
    assert (lines(reply), place(reply)) == ([["play Kc", "play Ad"]], (0, 1))


def test_a_full_board_refuses_another_line(monkeypatch):
    monkeypatch.setattr(board_lines, "MOST_LINES", 2)
    assert do(go(two_lines(), made=0), "move", text="Ac")["id"] == "too-many-lines"


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"game": "panjpar"}, "This is a deal of Pan"),
        ({"moves": 1}, "does not have so many moves"),
        ({"moves": -1}, "does not have so many moves"),
        ({"file": "game ="}, "The deal"),
    ],
)
def test_what_cannot_be_opened_says_why(more, words):
    assert words in opened(**more)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_every_deal_of_the_book_opens_and_a_new_move_makes_a_true_file(game):
    paths = sorted((BOOK / "deals" / game).rglob("*.toml"))
    assert paths
    for path in paths:
        reply = opened(path.read_text("utf-8"), game, moves=0)
        record = loads(reply["position"])
        if record.turn is not None:
            move = record.game.rules.moves(record.states[-1])[-1]
            assert lines(play(reply, record.game.notation.write_move(move)))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_deal_can_be_written_on_the_board(game):
    file = until(new(game, "person", "easy"), "deal-over", "match-over")[-1]["frame"]["file"]
    [moves] = lines(opened(file, game))
    reply = do(opened(file, game, moves=0), "delete-moves")
    reply = play(reply, *moves[reply["first"] :])
    assert reply["save"]["lines"] == [file]
    assert do(reply, "move", text=moves[-1])["id"] == "deal-over"
    assert answer({"to": "worth", "file": file})["moves"] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_example_has_one_winning_move_and_each_listed_move_can_be_played(game):
    file = (BOOK / "deals" / game / "board.toml").read_text("utf-8")
    moves = answer({"to": "worth", "file": file})["moves"]
    assert [move["value"] for move in moves[:2]] == ["win", "draw"]
    for move in moves:
        assert move["reason"]
        assert lines(play(opened(file, game), move["move"])) == [[move["move"]]]
