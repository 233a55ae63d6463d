"""Shared tables, through the messages of a real server."""

import json
from random import Random

import pytest

from pangames._dealfile import loads
from pangames._live.showing import LOG
from tests.support.server_process import simple_move
from tests.support.shared_tables import Visitor, agree, move, seated, server_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in(tmp_path_factory.mktemp("tables")) as running:
        yield running


def test_opening_the_link_takes_no_seat_and_shows_no_cards(server):
    host = Visitor(server).open(name="Amir")
    looker = Visitor(server).join(host.id)
    assert looker.seat is None and [seat["empty"] for seat in looker.seats] == [False, True]
    assert looker.settings["length"] == 3
    guest = Visitor(server).join(host.id).sit()
    move([host.settle(), guest])
    assert looker.settle().frame is None
    assert looker.refused("move", serial=2, text="pick up") == "You have no seat at this table."
    assert host.secret not in "".join(host.heard + guest.heard + looker.heard)


def test_of_guests_who_race_for_a_seat_one_sits_and_the_rest_are_told(server):
    host = Visitor(server).open()
    guests = [Visitor(server).join(host.id) for _ in range(6)]
    for guest in guests:
        guest.send("sit", secret=guest.secret)
    for guest in guests:
        guest.hear("table")
    losers = [guest for guest in guests if guest.seat is None]
    assert len(losers) == 5
    assert all("taken the last seat" in guest.hear("refused")["why"] for guest in losers)


def test_opening_or_sitting_again_after_a_lost_reply_changes_nothing(server):
    host = Visitor(server).open("pan", 3)
    assert Visitor(server, host.secret).open("pan", 3).id == host.id
    guest = Visitor(server).join(host.id)
    tab = Visitor(server, guest.secret).join(host.id)
    assert guest.sit().seat == tab.settle().seat == 1
    assert tab.refused("sit", secret=tab.secret) == "You already have a seat."
    assert host.settle().seats[2]["empty"]


def test_a_guest_may_leave_and_the_host_may_close_but_only_before_the_start(server):
    host = Visitor(server).open("pan", 3)
    guest = Visitor(server).join(host.id).sit("Jan")
    assert "Only whoever opened" in guest.refused("start", level="easy")
    guest.send("leave")
    assert guest.hear("table")["seat"] is None and guest.seats[1]["empty"]
    host.send("leave")
    assert guest.hear("gone")
    for player in seated(server):
        assert player.refused("leave") == "The game has already begun."


def test_who_is_connected(server):
    host, guest = seated(server)
    tab = Visitor(server, guest.secret).join(host.id)
    host.settle()
    for leaving, connected in ((guest, True), (tab, False)):
        leaving.socket.close()
        assert [seat["connected"] for seat in host.hear("seats")["seats"]] == [True, connected]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_repeated_stale_or_out_of_turn_move_changes_nothing(server, game):
    players = seated(server, game)
    first, repeated = players[players[0].frame["turn"]], move(players)
    move(players)
    mover = players[players[0].frame["turn"]]
    other, before = players[1 - mover.seat], mover.position
    legal = simple_move(mover.frame)
    assert "moved on" in first.refused(**repeated)
    assert "moved on" in mover.refused(**legal | {"serial": mover.serial + 1})
    assert other.refused(**legal) == "It is not your turn."
    assert mover.refused("agree", serial=mover.serial) == "A deal is already under way."
    for aid in ("undo", "hint"):
        assert "Unknown action" in mover.refused(aid)
    assert Visitor(server, mover.secret).join(mover.id).position == before


def test_an_illegal_move_is_explained_to_its_player_alone(server):
    players = seated(server)
    move(players)
    mover = players[players[0].frame["turn"]]
    other = players[1 - mover.seat]
    heard = len(other.heard)
    mover.send(
        "move", serial=mover.serial, button="play", cards=mover.frame["controls"]["cards"][:2]
    )
    assert "attack-size" in mover.hear("refused")["notice"]["rules"]
    assert len(other.settle().heard) == heard


def test_every_malformed_message_gets_a_reply_and_changes_nothing(server):
    players = seated(server)
    mover = players[players[0].frame["turn"]]
    before, rng = mover.position, Random(1)
    odd = [None, True, -1, 1e99, "", "\ud800", "x" * 500, [], [[]], {}, {"game": 3}, ["7h", 2]]
    keys = ["settings", "players", "secret", "name", "table", "level", "text", "button", "cards"]
    actions = ["open", "sit", "start", "move", "move", "qr", *odd]
    texts = ["", "{", "[]", "null", "[" * 4000, b"\xff", "9" * 4000]
    for _ in range(400):
        fields = {key: rng.choice(odd) for key in rng.sample([*keys, "targets", "serial"], 4)}
        texts.append(json.dumps({"do": rng.choice(actions), "serial": mover.serial} | fields))
    for visitor in (mover, Visitor(server)):
        for text in texts:
            visitor.socket.send(text)
            assert json.loads(visitor.socket.recv(60))["why"], text
    assert Visitor(server, mover.secret).join(mover.id).position == before


def test_the_next_deal_and_the_rematch_wait_for_everyone(server):
    host, guest = players = seated(server)
    for lost in (1, 2, 3):
        giving_up = {"do": "give-up", "serial": guest.serial}
        guest.send(**giving_up)
        frame = host.hear("frame")["frame"]
        guest.hear("frame")
        assert frame["phase"] == ("match-over" if lost == 3 else "deal-over")
        assert loads(frame["file"]).players == ("Player 1", "Player 2")
        host.send("agree", serial=host.serial)
        assert [seat["ready"] for seat in guest.hear("seats")["seats"]] == [True, False]
        assert "already asked" in host.refused("agree", serial=host.serial)
        guest.send("agree", serial=guest.serial)
        assert [player.hear("table")["frame"]["file"] for player in players] == [None, None]
        assert guest.refused(**giving_up) == "That deal is over."
    assert [hand["score"] for hand in host.position[1]] == ["0", "0"]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_the_frames_of_each_move_add_up_to_the_whole_log(server, game):
    players = seated(server, game)
    host = players[0]
    log = host.frame["log"]
    for _ in range(LOG + 5):
        if host.frame["turn"] is None:
            break
        move(players)
        new = host.frame["log"]
        assert len({line["move"] for line in new}) == 1
        log = [line for line in log if line["move"] >= host.frame["oldest"]] + new
    assert log == Visitor(server, host.secret).join(host.id).frame["log"]


def test_the_computer_takes_the_empty_seats_and_needs_no_asking(server):
    host = Visitor(server).open("pan", 4, house_rules={"take": "exactly-three"})
    host.send("start", level="medium")
    host.hear("table")
    while host.frame["turn"] is not None:
        if host.frame["phase"] == "move":
            host.send(**simple_move(host.frame))
        host.hear("frame")
    record = loads(host.frame["file"])
    assert record.result and record.start.house.take == "exactly-three"
    agree([host])
    assert host.frame["file"] is None


def test_no_two_tables_get_the_same_cards(server):
    hands = {tuple(seated(server, "pan")[0].position[1][0]["cards"]) for _ in range(4)}
    assert len(hands) == 4
