"""Lending, freeing and moving a seat: nobody loses one while present, or sees another's hand."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import product

import pytest
from starlette.requests import HTTPConnection

from pangames._dealfile import loads
from pangames._server.database import FILE
from pangames._server.loopback import is_on_this_machine, loopback_name
from pangames._server.seat import code_key
from pangames._server.shared_table import SharedTable
from tests.support.paths import DATA
from tests.support.shared_tables import SECRETS, Client, agree, move, seated, server_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Whoever goes is overdue at once."""
    with server_in(tmp_path_factory.mktemp("seats"), absence=0) as running:
        yield running


@pytest.fixture(scope="module")
def patient_server(tmp_path_factory):
    """Nobody is ever overdue, and a seat's code has expired by the time it arrives."""
    with server_in(tmp_path_factory.mktemp("patient"), absence=1e6, seat_link=0) as running:
        yield running


def goes(absent, *watchers):
    absent.socket.close()
    for watcher in watchers:
        watcher.until(lambda client: client.seats[absent.seat]["overdue"])


def ends_deal(players):
    players[0].send("give-up", serial=players[0].serial)
    for player in players:
        player.until(lambda client: client.frame["file"])


def code_of(player):
    player.send("make-code")
    return player.receive("code")["code"]


def frames_sent(client):
    return [
        frame for text in client.catch_up().received if (frame := json.loads(text).get("frame"))
    ]


def hand(client):
    return client.snapshot[1][0]["cards"]


def test_a_present_player_cannot_be_lent_or_freed_even_with_one_tab_left(server):
    host, guest = players = seated(server)
    tab = Client(server, guest.secret).join(host.id)
    ends_deal(players)
    host.catch_up()
    guest.socket.close()
    host.receive("seats")
    for action in ("lend", "free"):
        for seat in (0, 1, 2, -1):
            assert host.refusal(action, seat=seat)["id"] == "not-overdue"
    goes(tab, host)
    onlooker = Client(server).join(host.id)
    for action in ("lend", "free", "make-code"):
        assert onlooker.refusal(action, seat=1)["id"] == "no-seat"
    Client(server, guest.secret).join(host.id)
    assert host.refusal("free", seat=1)["id"] == "not-overdue"


def test_nothing_can_be_done_before_the_wait_is_over(patient_server):
    host, guest = players = seated(patient_server)
    ends_deal(players)
    guest.socket.close()
    host.until(lambda client: not client.seats[1]["connected"])
    for action in ("lend", "free"):
        assert host.refusal(action, seat=1)["id"] == "not-overdue"


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_the_computer_plays_a_lent_seat_until_its_owner_returns(server, game):
    players = seated(server, game)
    move(players)
    absent = players.pop(players[0].frame["turn"])
    present, dealt = players[0], hand(players[0])
    goes(absent, present)
    assert present.refusal("free", seat=absent.seat)["id"] == "deal-not-over"
    present.send("lend", seat=absent.seat)
    present.until(lambda client: client.frame["phase"] == "move")
    assert present.seats[absent.seat]["lent"] and hand(present) == dealt
    assert present.refusal("lend", seat=absent.seat)["id"] == "already-lent"
    for frame in frames_sent(present):
        assert not any(step["scene"]["hands"][1]["cards"] for step in frame["steps"])
    stranger = Client(server).join(present.id)
    assert stranger.refusal("sit", secret=stranger.secret)["id"] == "table-full"
    assert not frames_sent(stranger)

    back = Client(server, absent.secret).join(present.id)
    assert [json.loads(text)["kind"] for text in back.received] == ["taken-back", "table"]
    assert back.seats[back.seat]["level"] == "person" and back.serial == present.serial
    players = sorted([present, back], key=lambda client: client.seat)
    while present.frame["turn"] == present.seat:
        move(players)
    move(players)


def test_a_lent_seat_holds_up_no_deal(server):
    host, guest = players = seated(server)
    ends_deal(players)
    host.send("agree", serial=host.serial)
    goes(guest, host)
    host.send("lend", seat=1)
    host.until(lambda client: not client.frame["file"])
    ends_deal([host])
    agree([host])
    assert not host.frame["file"] and host.seats[1]["name"] == "Player 2"


def test_an_owner_who_returns_as_the_seat_is_lent_or_freed_has_all_of_it_or_none(server):
    for action, order in product(["lend", "free"], [1, -1] * 2):
        host, guest = players = seated(server)
        ends_deal(players)
        goes(guest, host)
        back = Client(server, guest.secret)
        sends = [
            (back, "join", {"table": host.id, "secret": guest.secret}),
            (host, action, {"seat": 1}),
        ]
        for client, do, more in sends[::order]:
            client.send(do, **more)
        host.send("ping")
        if host.receive("refused", "pong")["kind"] == "refused":
            host.receive("pong")
        arrived = back.receive("table")["seat"]
        back.catch_up()
        assert back.seat == arrived and not back.seats[1]["lent"]
        assert back.seats[1]["empty"] == (arrived is None) == (not frames_sent(back))


def test_a_newcomer_takes_a_freed_seat_and_sees_only_the_deals_they_play(server):
    host, guest = players = seated(server)
    ends_deal(players)
    old_code, waiting = code_of(guest), Client(server).join(host.id)
    goes(guest, host)
    host.send("free", seat=1)
    assert waiting.receive("table")["seats"][1]["empty"]
    assert waiting.refusal("move-seat", code=old_code, secret=waiting.secret)["id"] == "code-spent"
    waiting.sit("Zosia")
    assert not frames_sent(waiting) and not frames_sent(
        Client(server, waiting.secret).join(host.id)
    )
    assert loads(host.catch_up().frame["file"]).players == ("Player 1", "Player 2")
    former = Client(server, guest.secret).join(host.id)
    host.send("agree", serial=host.serial)
    waiting.receive("table")
    assert [(h["name"], h["score"]) for h in waiting.snapshot[1]] == [
        ("Zosia (you)", "1"),
        ("Player 1", "0"),
    ]
    move([host.catch_up(), waiting])
    assert former.refusal("give-up", serial=host.serial)["id"] == "no-seat"
    assert not frames_sent(former)


def test_no_deal_begins_with_an_empty_seat_and_anyone_may_give_it_to_the_computer(server):
    host, guest = players = seated(server)
    ends_deal(players)
    goes(host, guest)
    guest.send("free", seat=0)
    guest.send("agree", serial=guest.serial)
    assert guest.catch_up().frame["file"]
    guest.send("start", level="easy")
    guest.until(lambda client: not client.frame["file"])
    assert [seat["name"] for seat in guest.seats] == ["Computer", "Player 2"]
    assert guest.refusal("free", seat=0)["id"] == "not-overdue"


def test_whoever_frees_the_hosts_seat_is_the_host(server):
    host = Client(server).open("pan", 4)
    guest = Client(server).join(host.id).sit()
    goes(host, guest)
    assert guest.refusal("lend", seat=0)["id"] == "not-started"
    guest.send("free", seat=0)
    assert guest.receive("table")["host"] == 1
    former = Client(server, host.secret).open("pan", 4)
    assert (former.id, former.seat) == (host.id, None)
    newcomer = Client(server).join(host.id).sit()
    assert newcomer.seat == 0 and newcomer.refusal("start", level="easy")["id"] == "not-host"
    newcomer.send("leave")  # which does not close the table
    assert newcomer.receive("table")["seat"] is None
    guest.send("start", level="easy")
    guest.until(lambda client: client.frame)


def test_a_moved_seat_is_lost_to_its_old_secret_and_every_old_tab(server):
    host, guest = seated(server)
    tab, cards, code = Client(server, guest.secret).join(host.id), hand(guest), code_of(guest)
    phone = Client(server).join(host.id)
    phone.send("move-seat", code=code, secret=phone.secret)
    assert phone.receive("table")["seat"] == 1 and hand(phone) == cards
    old = [guest.catch_up(), tab.catch_up(), Client(server, guest.secret).join(host.id)]
    for client in old:
        client.received.clear()
    move([host.catch_up(), phone])
    for client in old:
        assert client.refusal("make-code")["id"] == "no-seat"
        assert client.refusal("move-seat", code=code, secret=client.secret)["id"] == "code-spent"
        assert not frames_sent(client)
    assert code not in "".join(host.received + tab.received + phone.received)


def test_of_browsers_that_race_with_one_code_one_gets_the_seat(server):
    host, guest = seated(server)
    code, racers = code_of(guest), [Client(server).join(host.id) for _ in range(5)]
    for racer in racers:
        racer.send("move-seat", code=code, secret=racer.secret)
    assert sorted(racer.receive("table")["seat"] == 1 for racer in racers) == [False] * 4 + [True]


def test_only_the_latest_code_moves_a_seat_and_it_is_good_for_nothing_else(server):
    host, guest = seated(server)
    replaced, code, phone = code_of(guest), code_of(guest), Client(server).join(host.id)
    for wrong in (replaced, guest.secret, code_of(seated(server)[1])):
        assert phone.refusal("move-seat", code=wrong, secret=phone.secret)["id"] == "code-spent"
    assert phone.refusal("move-seat", code="", secret=phone.secret)["id"] == "bad-secret"
    assert Client(server, code).join(host.id).seat is None
    assert host.refusal("move-seat", code=code, secret=phone.secret)["id"] == "already-seated"
    guest.send("withdraw-code")
    guest.catch_up()
    assert phone.refusal("move-seat", code=code, secret=phone.secret)["id"] == "code-spent"


def test_a_code_expires(patient_server):
    host = Client(patient_server).open()
    code, phone = code_of(host), Client(patient_server).join(host.id)
    assert phone.refusal("move-seat", code=code, secret=phone.secret)["id"] == "code-spent"


def test_a_restart_keeps_every_change_of_seat_and_begins_each_wait_again(tmp_path, capfd):
    with server_in(tmp_path, absence=0) as server:
        host, lent, freed, moving = players = seated(server, "pan", 4)
        ends_deal(players)
        code = code_of(moving)
        for action, player in (("lend", lent), ("free", freed)):
            goes(player, host)
            host.send(action, seat=player.seat)
        newcomer = Client(server).join(host.catch_up().id).sit("Zosia")
        before = host.catch_up().frame
    with server_in(tmp_path, absence=1e6) as server:
        host = Client(server, host.secret).join(host.id)
        assert host.frame == before
        assert [seat["overdue"] for seat in host.seats] == [False, True, False, False]
        assert host.refusal("free", seat=3)["id"] == "not-overdue"
        assert Client(server, freed.secret).join(host.id).seat is None
        newcomer = Client(server, newcomer.secret).join(host.id)
        assert (newcomer.seat, newcomer.frame) == (2, None)
        phone = Client(server).join(host.id)
        phone.send("move-seat", code=code, secret=phone.secret)
        assert phone.receive("table")["seat"] == 3
        assert Client(server, lent.secret).join(host.id).seats[1]["level"] == "person"
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    printed = "".join(capfd.readouterr())
    assert code_key(code).encode() in stored
    for secret in (code, phone.secret, *(player.secret for player in players)):
        assert secret.encode() not in stored and secret not in printed


def test_a_seat_of_format_1_can_be_lent_and_moved(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(DATA / "saves/tables-1.sqlite3", tmp_path / "data" / FILE)
    with closing(sqlite3.connect(tmp_path / "data" / FILE)) as db:
        for id_, text in db.execute("SELECT id, seating FROM tables"):
            table = SharedTable.read(id_, text, [])
            assert table.host == 0 and not any(s.lent or s.newcomer for s in table.seats)
    with server_in(tmp_path, idle=1e12, idle_unstarted=1e12, absence=0) as server:
        amir = Client(server, SECRETS[0]).join("fbcaad61a3e9536ee336")
        phone = Client(server).join(amir.id)
        phone.send("move-seat", code=code_of(amir), secret=phone.secret)
        phone.until(lambda client: client.frame and client.seats[1]["overdue"])
        assert hand(phone) == ["7h", "8h", "10c", "Qc", "Kc"]
        phone.send("lend", seat=1)
        phone.until(lambda client: client.seats[1]["lent"])


def test_only_a_browser_on_the_servers_machine_is_told_where_the_table_was_opened(server):
    def at(name, **headers):
        headers["X-Forwarded-Host"] = name
        return Client(server, origin=f"http://{name}", additional_headers=headers)

    def told(client, host):
        client.send("join", table=host.id)
        return client.receive("table").get("opened_at")

    network = f"table.test:{server.port}"
    host = at(f"localhost:{server.port}").open()
    assert told(at(network), host) == "localhost"
    assert told(at(network, **{"X-Forwarded-For": "192.0.2.7"}), host) is None
    assert told(at("table.test"), host) is None  # a proxy that does not say whom it speaks for
    assert told(at(network), at(network).open()) is None
    assert told(at(network), at(f"[::1]:{server.port}").open()) == "[::1]"


@pytest.mark.parametrize(("client", "same"), [("192.0.2.1", True), ("192.0.2.7", False)])
def test_the_servers_machine_is_known_at_its_network_address(client, same):
    scope = {"type": "websocket", "client": (client, 50000), "server": ("192.0.2.1", 8000)}
    connection = HTTPConnection({**scope, "headers": [(b"origin", b"http://192.0.2.1:8000")]})
    assert (is_on_this_machine(connection), loopback_name(connection)) == (same, "")
