"""Shared tables, through the messages of a real server."""

import json
from random import Random

import pytest

from pangames._dealfile import loads
from pangames._live.match_frame import LOG
from tests.support.server_process import simple_move
from tests.support.shared_tables import Client, agree, move, seated, server_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in(tmp_path_factory.mktemp("tables")) as running:
        yield running


def test_opening_the_link_takes_no_seat_and_shows_no_cards(server):
    host = Client(server).open(name="Amir")
    onlooker = Client(server).join(host.id)
    assert onlooker.seat is None and [seat["empty"] for seat in onlooker.seats] == [False, True]
    assert onlooker.settings["length"] == 3
    guest = Client(server).join(host.id).sit()
    move([host.catch_up(), guest])
    assert onlooker.catch_up().frame is None
    assert onlooker.refusal("move", serial=2, text="pick up")["id"] == "no-seat"
    assert host.secret not in "".join(host.received + guest.received + onlooker.received)


def test_of_guests_who_race_for_a_seat_one_sits_and_the_rest_are_told(server):
    host = Client(server).open()
    guests = [Client(server).join(host.id) for _ in range(6)]
    for guest in guests:
        guest.send("sit", secret=guest.secret)
    for guest in guests:
        guest.receive("table")
    losers = [guest for guest in guests if guest.seat is None]
    assert len(losers) == 5
    assert all(guest.receive("refused")["id"] == "table-full" for guest in losers)


def test_opening_or_sitting_again_after_a_lost_reply_changes_nothing(server):
    host = Client(server).open("pan", 3)
    assert Client(server, host.secret).open("pan", 3).id == host.id
    guest = Client(server).join(host.id)
    tab = Client(server, guest.secret).join(host.id)
    assert guest.sit().seat == tab.catch_up().seat == 1
    assert tab.refusal("sit", secret=tab.secret)["id"] == "already-seated"
    assert host.catch_up().seats[2]["empty"]


def test_a_guest_may_leave_and_the_host_may_close_but_only_before_the_start(server):
    host = Client(server).open("pan", 3)
    guest = Client(server).join(host.id).sit("Jan")
    assert guest.refusal("start", level="easy")["id"] == "not-host"
    guest.send("leave")
    assert guest.receive("table")["seat"] is None and guest.seats[1]["empty"]
    host.send("leave")
    assert guest.receive("gone") == {"kind": "gone"}
    assert guest.refusal("sit", secret=guest.secret)["id"] == "table-gone"
    for player in seated(server):
        assert player.refusal("leave")["id"] == "already-started"


def test_a_message_that_comes_too_early_or_twice_is_refused(server):
    host = Client(server)
    assert host.refusal("leave")["id"] == "no-table"
    assert host.open().refusal("give-up", serial=0)["id"] == "not-started"
    assert host.refusal("join", table=host.id)["id"] == "already-at-table"


@pytest.mark.parametrize(
    ("message", "key"),
    [({"do": "join"}, "table"), ({"do": "agree", "serial": True}, "serial")],
)
def test_a_message_of_the_wrong_shape_is_refused_with_the_key_at_fault(server, message, key):
    refusal = Client(server).refusal(**message)
    assert refusal["id"] == "unreadable" and key in refusal["why"]


def test_who_is_connected(server):
    host, guest = seated(server)
    tab = Client(server, guest.secret).join(host.id)
    host.catch_up()
    for leaving, connected in ((guest, True), (tab, False)):
        leaving.socket.close()
        assert [seat["connected"] for seat in host.receive("seats")["seats"]] == [True, connected]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_repeated_stale_or_out_of_turn_move_changes_nothing(server, game):
    players = seated(server, game)
    first, repeated = players[players[0].frame["turn"]], move(players)
    move(players)
    mover = players[players[0].frame["turn"]]
    other, before = players[1 - mover.seat], mover.snapshot
    legal = simple_move(mover.frame)
    assert first.refusal(**repeated)["id"] == "out-of-date"
    assert mover.refusal(**legal | {"serial": mover.serial + 1})["id"] == "out-of-date"
    assert other.refusal(**legal)["id"] == "not-your-turn"
    assert mover.refusal("agree", serial=mover.serial)["id"] == "deal-not-over"
    for aid in ("undo", "hint"):
        assert mover.refusal(aid)["id"] == "unreadable"
    assert Client(server, mover.secret).join(mover.id).snapshot == before


def test_an_illegal_move_is_explained_to_its_player_alone(server):
    players = seated(server)
    move(players)
    mover = players[players[0].frame["turn"]]
    other = players[1 - mover.seat]
    received = len(other.received)
    mover.send(
        "move", serial=mover.serial, button="play", cards=mover.frame["controls"]["cards"][:2]
    )
    refusal = mover.receive("refused")
    assert refusal["id"] == "illegal-move" and "attack-size" in refusal["notice"]["rules"]
    assert len(other.catch_up().received) == received


def test_every_malformed_message_gets_a_reply_and_changes_nothing(server):
    players = seated(server)
    mover = players[players[0].frame["turn"]]
    before, rng = mover.snapshot, Random(1)
    odd = [None, True, -1, 1e99, "", "\ud800", "x" * 500, [], [[]], {}, {"game": 3}, ["7h", 2]]
    keys = ["settings", "players", "secret", "name", "table", "level", "text", "button", "cards"]
    actions = ["open", "sit", "start", "move", "move", *odd]
    texts = ["", "{", "[]", "null", "[" * 4000, b"\xff", "9" * 4000]
    texts += ['{"do": "join", "table": ' + "[" * n + "]" * n + "}" for n in range(900, 1000)]
    for _ in range(400):
        fields = {key: rng.choice(odd) for key in rng.sample([*keys, "targets", "serial"], 4)}
        texts.append(json.dumps({"do": rng.choice(actions), "serial": mover.serial} | fields))
    for client in (mover, Client(server)):
        for text in texts:
            client.socket.send(text)
            reply = json.loads(client.socket.recv(60))
            assert reply["kind"] == "refused" and reply["id"] and reply["why"], text
    assert Client(server, mover.secret).join(mover.id).snapshot == before


def test_the_next_deal_and_the_rematch_wait_for_everyone(server):
    host, guest = players = seated(server)
    for lost in (1, 2, 3):
        giving_up = {"do": "give-up", "serial": guest.serial}
        guest.send(**giving_up)
        frame = host.receive("frame")["frame"]
        guest.receive("frame")
        assert frame["phase"] == ("match-over" if lost == 3 else "deal-over")
        assert loads(frame["file"]).players == ("Player 1", "Player 2")
        assert host.refusal("move", serial=host.serial, text="pick up")["id"] == "deal-over"
        host.send("agree", serial=host.serial)
        assert [seat["ready"] for seat in guest.receive("seats")["seats"]] == [True, False]
        assert host.refusal("agree", serial=host.serial)["id"] == "already-agreed"
        guest.send("agree", serial=guest.serial)
        assert [player.receive("table")["frame"]["file"] for player in players] == [None, None]
        assert guest.refusal(**giving_up)["id"] == "deal-over"
    assert [hand["score"] for hand in host.snapshot[1]] == ["0", "0"]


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
    assert log == Client(server, host.secret).join(host.id).frame["log"]


def test_the_computer_takes_the_empty_seats_and_needs_no_asking(server):
    host = Client(server).open("pan", 4, house_rules={"take": "exactly-three"})
    host.send("start", level="medium")
    host.receive("table")
    while host.frame["turn"] is not None:
        if host.frame["phase"] == "move":
            host.send(**simple_move(host.frame))
        host.receive("frame")
    record = loads(host.frame["file"])
    assert record.result and record.start.house.take == "exactly-three"
    agree([host])
    assert host.frame["file"] is None


def test_no_two_tables_get_the_same_cards(server):
    hands = {tuple(seated(server, "pan")[0].snapshot[1][0]["cards"]) for _ in range(4)}
    assert len(hands) == 4
