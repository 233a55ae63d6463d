"""What the list of a player's tables is told, and what asking gives away."""

import pytest

from tests.support.shared_tables import Client, agree, move, seated, server_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in(tmp_path_factory.mktemp("tables")) as running:
        yield running


def ask(asker, table, secret):
    asker.send("summary", table=table, secret=secret)
    return asker.receive("summary")["progress"]


def test_it_follows_a_table_from_its_lobby_to_its_end(server):
    asker, host = Client(server), Client(server).open(name="Amir", length=3)

    def standing():
        progress = ask(asker, host.id, host.secret)
        return progress["stage"], progress["turn"], progress["loser"]

    def give_up():
        host.send("give-up", serial=host.serial)
        for player in players:
            player.receive("frame")

    assert standing() == ("lobby", None, None)
    players = [host, Client(server).join(host.id).sit("Hassan")]
    for _ in range(3):
        assert standing() == ("deal", host.catch_up().frame["turn"], None)
        move(players)
    assert ask(asker, host.id, players[1].secret)["seat"] == 1
    give_up()
    assert standing() == ("deal-over", None, None)
    for _ in range(2):
        agree(players)
        give_up()
    assert standing() == ("match-over", None, 0)


def test_asking_is_not_being_there(server):
    host, guest = seated(server)
    guest.socket.close()
    host.receive("seats")
    heard, asker = len(host.received), Client(server)
    progress = ask(asker, host.id, guest.secret)
    assert [seat["connected"] for seat in progress["seats"]] == [True, False]
    assert len(host.catch_up().received) == heard
    assert asker.refusal("give-up", serial=host.serial)["id"] == "no-table"


def test_without_a_seats_secret_a_table_looks_like_none(server):
    host, stranger = Client(server).open(), Client(server)
    for table in (host.id, "0" * 20, "not an id"):
        stranger.send("summary", table=table, secret=stranger.secret)
        assert stranger.receive("summary") == {"kind": "summary", "id": table, "progress": None}
    assert stranger.refusal("summary", table=host.id, secret="")["id"] == "bad-secret"
    host.send("leave")
    host.receive("gone")
    assert ask(stranger, host.id, host.secret) is None


def test_a_loser_keeps_their_name_when_their_seat_passes_to_the_computer(tmp_path):
    with server_in(tmp_path, absence=0) as server:
        host = Client(server).open("pan", 3, "Amir", length=0)
        loser, _ = (Client(server).join(host.id).sit(name) for name in ("Ola", "Jan"))
        loser.send("give-up", serial=loser.catch_up().serial)
        loser.receive("frame")
        loser.socket.close()
        host.until(lambda client: client.seats[1]["overdue"])
        host.send("free", seat=1)
        assert ask(host, host.id, host.secret)["stage"] == "seat-free"
        assert ask(host, host.id, loser.secret) is None
        host.send("start", level="easy")
        progress = ask(host, host.id, host.secret)
        assert (progress["seats"][1]["name"], progress["loser_name"]) == ("Computer", "Ola")
