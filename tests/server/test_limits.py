"""The server's limits, on its socket and on ``POST /api/engine``."""

import json
from base64 import b64encode
from unittest.mock import AsyncMock

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pangames._dealfile.decoding import MAX_BYTES
from pangames._live import answer
from pangames._server.limits import LIMITS, Rate
from pangames._server.outbox import MOST_UNSENT, Outbox
from tests.support.paths import DATA
from tests.support.shared_tables import SECRETS, Client, run_async, server_in

DEAL = (DATA / "deals/legal/panjpar-four-of-a-kind.toml").read_text("utf-8")
OPENING = {"settings": {"game": "pan"}, "players": 2, "secret": SECRETS[0]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in(tmp_path_factory.mktemp("limits")) as running:
        yield running


def post(server, **options):
    return httpx.post(server.url + "api/engine", timeout=60, trust_env=False, **options)


def test_a_request_is_answered_as_it_is_in_the_browser(server):
    message = {"to": "play", "do": "new", "seed": 3, "settings": {"game": "pan", "seats": [{}, {}]}}
    assert post(server, json=message).json() == json.loads(json.dumps(answer(message)))
    for nonsense in (b"{", b"\xff"):
        assert post(server, content=nonsense).json()["id"] == "unreadable"


def test_the_largest_deal_file_is_accepted_and_a_larger_message_is_not(server):
    upload = b64encode(DEAL.encode().ljust(MAX_BYTES, b"\n")).decode()
    assert "story" in post(server, json={"to": "your-deal", "bytes": upload}).json()
    refusal = post(server, content=b" " * (LIMITS.request_bytes + 1))
    assert (refusal.status_code, refusal.json()["id"]) == (413, "too-large")
    assert "at most 3,000,000 bytes" in refusal.json()["error"]


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"Origin": "http://HERE"}, True),
        ({"Origin": "https://cards.example", "X-Forwarded-Host": "cards.example"}, True),
        ({"Origin": "https://cards.example", "X-Forwarded-Host": "Cards.example:443, b"}, True),
        ({"Origin": "https://other.example", "X-Forwarded-Host": "cards.example"}, False),
        ({"Origin": "http://HERE.other.example"}, False),
        ({"Origin": "http://127.0.0.1"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "http://["}, False),
    ],
)
def test_only_the_books_own_pages_are_let_in(server, headers, allowed):
    headers = {k: v.replace("HERE", f"127.0.0.1:{server.port}") for k, v in headers.items()}
    reply = post(server, json={}, headers=headers)
    expected = (200, "unreadable") if allowed else (403, "wrong-origin")
    assert (reply.status_code, reply.json()["id"]) == expected
    if allowed:
        Client(server, additional_headers=headers).open()
    else:
        with pytest.raises(InvalidStatus, match="403"):
            Client(server, additional_headers=headers)


def test_a_large_message_is_refused_and_a_huge_one_is_hung_up_on(server):
    client = Client(server)
    refusal = client.refusal("ping", padding="x" * 4096)
    assert refusal["id"] == "too-large" and "at most 4,096 bytes" in refusal["why"]
    with pytest.raises(ConnectionClosed, match="1009"):
        client.refusal("ping", padding="x" * 70_000)


@pytest.mark.parametrize(
    ("chosen", "id_", "named"),
    [
        ({"name": "x" * 21}, "name-too-long", "at most 20 characters"),
        ({"name": " YOU "}, "name-reserved", '"you"'),
        ({"players": 7}, "too-many-seats", "at most 6 seats"),
        ({"players": 1}, "unreadable", "Pan is for 2 to 6 players"),
        ({"players": -1}, "unreadable", "Pan is for 2 to 6 players"),
        ({"players": 3, "settings": {"game": "panjpar"}}, "unreadable", "Panjpar is for 2 players"),
        ({"settings": {"game": "panjpar", "length": 2}}, "unreadable", "goes to 1, 3 or 5"),
        ({"settings": {"game": "pan", "house_rules": {"take": "all"}}}, "unreadable", '"all"'),
        ({"secret": "guessable"}, "bad-secret", "32 hexadecimal digits"),
    ],
)
def test_a_table_that_cannot_be_is_refused(server, chosen, id_, named):
    refusal = Client(server).refusal("open", **OPENING | chosen)
    assert refusal["id"] == id_ and named in refusal["why"]


def test_a_name_is_one_line_of_text_in_any_script(server):
    host = Client(server).open(name=" <i>حسن</i>\u202e\n\x01Ł ")
    assert host.seats[0]["name"] == "<i>حسن</i> Ł"


def test_rates_and_connections_are_limited(tmp_path):
    limits = {"messages": Rate(3, 0.5), "new_tables": Rate(1, 1e-6), "connections_per_address": 3}
    with server_in(tmp_path, **limits) as server:
        host, second, hasty = Client(server).open(), Client(server), Client(server)
        assert second.refusal("open", **OPENING)["id"] == "too-many-tables"
        with pytest.raises(ConnectionClosed, match="1013"):
            Client(server).receive()
        for _ in range(8):
            hasty.send("ping")
        assert hasty.receive("refused")["id"] == "too-fast"
        host.catch_up()
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            replies = (client.post("api/engine", json={}) for _ in range(50))
            refusal = next(reply for reply in replies if reply.status_code == 429)
            assert refusal.json()["id"] == "too-fast"


def test_a_connection_that_reads_nothing_is_dropped_and_not_queued_for():
    outbox, socket = Outbox(), AsyncMock()
    for _ in range(2 * MOST_UNSENT):
        outbox.send({"kind": "pong"})
    run_async(outbox.deliver(socket))
    assert socket.send_text.await_count == MOST_UNSENT
    assert socket.close.await_args.args[0] == 1013
