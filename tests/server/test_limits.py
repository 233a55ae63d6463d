"""The server's limits, for tables and for the engine, and its worker processes."""

import asyncio
import json
import os
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pangames._dealfile.decoding import MAX_BYTES
from pangames._live import answer
from pangames._server import create_app
from pangames._server.limits import LIMITS, Rate
from pangames._server.rooms import MOST_UNSENT, Link
from pangames._server.workers import WorkError, Workers
from tests.support.paths import DATA
from tests.support.shared_tables import SECRETS, Visitor, server_in

DEAL = (DATA / "deals/legal/panjpar-four-of-a-kind.toml").read_text("utf-8")
OPENING = {"settings": {"game": "pan"}, "players": 2, "secret": SECRETS[0]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_in(tmp_path_factory.mktemp("limits")) as running:
        yield running


def post(server, **options):
    return httpx.post(server.url + "api/engine", timeout=60, trust_env=False, **options)


def test_the_engine_answers_as_it_does_in_the_browser(server):
    message = {"to": "play", "do": "new", "seed": 3, "settings": {"game": "pan", "seats": [{}, {}]}}
    assert post(server, json=message).json() == json.loads(json.dumps(answer(message)))
    for nonsense in (b"{", b"\xff"):
        assert post(server, content=nonsense).json() == {"error": "The message is not JSON."}


def test_the_largest_deal_file_reaches_the_engine_and_a_larger_message_does_not(server):
    upload = b64encode(DEAL.encode().ljust(MAX_BYTES, b"\n")).decode()
    assert "story" in post(server, json={"to": "your-deal", "bytes": upload}).json()
    refused = post(server, content=b" " * (LIMITS.engine_bytes + 1))
    assert refused.status_code == 413 and "at most 3,000,000 bytes" in refused.json()["error"]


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
    assert post(server, json={}, headers=headers).status_code == (200 if allowed else 403)
    if allowed:
        Visitor(server, additional_headers=headers).open()
    else:
        with pytest.raises(InvalidStatus, match="403"):
            Visitor(server, additional_headers=headers)


def test_a_large_message_is_refused_and_a_huge_one_is_hung_up_on(server):
    visitor = Visitor(server)
    assert "at most 4,096 bytes" in visitor.refused("ping", padding="x" * 4096)
    with pytest.raises(ConnectionClosed, match="1009"):
        visitor.refused("ping", padding="x" * 70_000)


@pytest.mark.parametrize(
    ("chosen", "said"),
    [
        ({"name": "x" * 21}, "at most 20 characters"),
        ({"name": " YOU "}, "Choose another name"),
        ({"players": 5}, "two to 4 seats"),
        ({"players": 3, "settings": {"game": "panjpar"}}, "Panjpar is for 2 players"),
        ({"settings": {"game": "panjpar", "length": 2}}, "goes to 1, 3 or 5"),
        ({"settings": {"game": "pan", "house_rules": {"take": "all"}}}, "Unknown"),
        ({"secret": "guessable"}, "32 hexadecimal digits"),
    ],
)
def test_a_table_that_cannot_be_is_refused(server, chosen, said):
    assert said in Visitor(server).refused("open", **OPENING | chosen)


def test_a_name_is_one_line_of_text_in_any_script(server):
    host = Visitor(server).open(name=" <i>حسن</i>\u202e\n\x01Ł ")
    assert host.seats[0]["name"] == "<i>حسن</i> Ł"


def test_rates_and_connections_are_limited(tmp_path):
    limits = {"messages": Rate(3, 0.5), "openings": Rate(1, 1e-6), "connections_an_address": 3}
    with server_in(tmp_path, **limits) as server:
        host, second, hasty = Visitor(server).open(), Visitor(server), Visitor(server)
        assert "Too many tables" in second.refused("open", **OPENING)
        with pytest.raises(ConnectionClosed, match="too many connections"):
            Visitor(server).hear()
        for _ in range(8):
            hasty.send("ping")
        assert "too many messages" in hasty.hear("refused")["why"]
        host.settle()
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            replies = (client.post("api/engine", json={}) for _ in range(50))
            assert any(reply.status_code == 429 for reply in replies)


def test_a_connection_that_reads_nothing_is_dropped_and_not_queued_for():
    link = Link()
    for _ in range(2 * MOST_UNSENT):
        link.send("pong")
    waiting = [link.unsent.get_nowait() for _ in range(link.unsent.qsize())]
    assert waiting[MOST_UNSENT:] == [None]


def test_work_runs_beside_the_loop_and_a_failed_worker_is_replaced():
    async def work():
        workers, hurried = Workers(2), Workers(1, seconds=0.2)
        thinking = asyncio.create_task(workers.run(time.sleep, 600))
        assert await workers.run(os.getpid) != os.getpid() and not thinking.done()
        for failure in ((os._exit, 1), (int, "seven")):
            with pytest.raises(WorkError, match="failed to work that out"):
                await workers.run(*failure)
        assert await workers.run(int, "7") == 7
        with pytest.raises(WorkError, match="too long"):
            await hurried.run(time.sleep, 600)
        thinking.cancel()
        await asyncio.gather(thinking, workers.close(), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # Playwright may own this thread's loop
        thread.submit(asyncio.run, work()).result()


@pytest.mark.parametrize(
    ("host", "mark"), [("127.0.0.1:8000", "http://192.168.1.5:8000/"), ("cards.example", "here")]
)
def test_a_page_opened_on_the_servers_machine_is_told_the_address_to_share(tmp_path, host, mark):
    (tmp_path / "friends.html").write_text("<p>Pan</p>")
    app = create_app(tmp_path, tmp_path / "data", shared="http://192.168.1.5:8000/")
    with TestClient(app) as client:
        assert (
            client.get("/friends.html", headers={"host": host}).headers["pangames-tables"] == mark
        )
