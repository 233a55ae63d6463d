"""Stalled requests, dropped sockets, a failing disk and crowded networks."""

import asyncio
import json
import logging
import re
import socket
import sqlite3
import struct
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from http.client import HTTPResponse

import httpx
import pytest
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.testclient import TestClient

from pangames._server import create_app, database, limits
from pangames._server.clients import address_of
from pangames._server.limits import LIMITS, Rate
from pangames._server.live_endpoint import MOST_WAITING_PER_ADDRESS, LiveEndpoint
from pangames._server.log import FloodFilter
from pangames._server.shared_table import SharedTable
from pangames._server.store import Store
from pangames._server.table_manager import TableManager
from tests.support.shared_tables import SECRETS, Client, run_async, seated, server_in

OPENING = {"settings": {"game": "pan"}, "players": 2, "secret": SECRETS[0]}
HANDSHAKE = (
    b"GET /api/tables HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
HALF_A_POST = b"POST /api/engine HTTP/1.1\r\nHost: here\r\nContent-Length: 100\r\n\r\n{"


def sent(server, data):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(data)
    return connection


def drop(connection):
    """With a reset, and no goodbye."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def socket_message(**message):
    text = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


def test_half_sent_requests_are_given_up_on(tmp_path):
    with server_in(tmp_path, request_seconds=0.3) as server, ExitStack() as stack:
        stalled = [sent(server, HALF_A_POST) for _ in range(MOST_WAITING_PER_ADDRESS)]
        for connection in map(stack.enter_context, stalled):
            reply = HTTPResponse(connection)
            reply.begin()
            assert (reply.status, json.load(reply)["id"]) == (408, "too-slow")
            assert connection.recv(1) == b""
        reply = httpx.post(server.url + "api/engine", json={}, timeout=60, trust_env=False)
        assert reply.status_code == 200


@pytest.mark.parametrize(("chunk", "status"), [(1, 408), (10_000, 413)])
def test_a_trickle_is_given_up_on_and_a_slow_upload_is_read(chunk, status):
    class SlowRequest:
        client, headers = None, Headers()

        async def stream(self):
            for _ in range(20):
                yield bytes(chunk)
                await asyncio.sleep(0.04)

    endpoint = LiveEndpoint(replace(LIMITS, request_seconds=0.5, request_bytes=19 * chunk))
    assert run_async(endpoint.handle(SlowRequest())).status_code == status


def test_a_closed_table_does_not_count_and_a_refusal_says_how_long_to_wait(tmp_path):
    with server_in(tmp_path, new_tables=replace(LIMITS.new_tables, burst=2)) as server:
        Client(server).open()
        for _ in range(3):
            host = Client(server).open()
            assert "try again in 6 minutes" in Client(server).refusal("open", **OPENING)["why"]
            host.send("leave")
            host.receive("gone")
    assert "try again in a minute" in str(limits.too_many_tables(0.2))


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("fe80::1%eth0", "fe80::2", True),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("192.0.2.1", "unknown", False),
    ],
)
def test_an_ipv6_network_is_one_address(one, other, same):
    found = {address_of(HTTPConnection({"type": "http", "client": (h, 1)})) for h in (one, other)}
    assert (len(found) == 1) == same


def test_a_table_used_or_closed_while_its_expiry_waits_for_the_lock_is_left_alone(tmp_path):
    async def race(store, db):
        manager = TableManager(store, LIMITS)
        used, closed, idle = (SharedTable.open({"game": "pan"}, 3, "", key) for key in "abc")
        for table in (used, closed, idle):
            await store.add(table)
        db.execute("UPDATE tables SET touched = 0")
        async with manager.using(used.id) as one, manager.using(closed.id) as other:
            async with one.lock, other.lock:
                expiry = asyncio.create_task(manager.expire_idle_tables())
                while store.count == 3:
                    await asyncio.sleep(0.01)
                await manager.load(one)
                await manager.commit(one, used.sit("", "guest"))
                await manager.remove(other)
            async with one.lock, other.lock:  # after the expiry, which asked first
                expiry.cancel()
        assert db.execute("SELECT id FROM tables").fetchall() == [(used.id,)]
        assert store.count == 1

    with closing(Store(tmp_path)) as store:
        db = sqlite3.connect(
            tmp_path / database.FILE, isolation_level=None, check_same_thread=False
        )
        with closing(db):
            run_async(asyncio.wait_for(race(store, db), 60))


def test_health_fails_while_nothing_can_be_saved_and_recovers_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    app = create_app(tmp_path, tmp_path, replace(LIMITS, new_tables=Rate(1, 1e-6)))
    with (
        TestClient(app) as client,
        client.websocket_connect("/api/tables") as host,
        closing(sqlite3.connect(tmp_path / database.FILE, isolation_level=None)) as other_program,
    ):
        healthy = client.get("/api/health")
        assert (healthy.status_code, healthy.json()) == (200, {"ok": True})
        assert healthy.headers["cache-control"] == "no-store"
        other_program.execute("BEGIN IMMEDIATE")
        host.send_json({"do": "open", **OPENING})
        assert host.receive_json()["id"] == "not-saved"
        failing = client.get("/api/health")
        assert (failing.status_code, failing.json()) == (503, {"ok": False})
        other_program.execute("ROLLBACK")
        assert client.head("/api/health").status_code == 200
        host.send_json({"do": "open", **OPENING})  # the failed try has not used up its one table
        assert host.receive_json()["kind"] == "table"


def test_dropped_sockets_are_not_logged_and_a_warning_has_its_time_and_level(tmp_path, capfd):
    with server_in(tmp_path) as server:
        host, _ = seated(server)
        joining = socket_message(do="join", table=host.id, secret=host.secret)
        joined = [sent(server, HANDSHAKE) for _ in range(100)]
        for connection in joined:
            connection.recv(4096)
            connection.sendall(joining + 20 * socket_message(do="ping"))
        for connection in joined:
            drop(connection)
        for data in (HANDSHAKE, HANDSHAKE.replace(b"tables", b"other"), HALF_A_POST) * 70:
            drop(sent(server, data))
        for _ in range(20):
            with sent(server, b"not HTTP\r\n\r\n") as connection, suppress(ConnectionError):
                connection.recv(4096)
        host.catch_up()
    lines = capfd.readouterr().err.splitlines()
    entry = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d{4} WARNING Invalid HTTP request received\."
    assert [line for line in lines if not re.fullmatch(entry, line)] == []
    assert len(lines) == 5


def test_entries_that_were_left_out_are_counted_and_hide_no_others(monkeypatch):
    def entry(line):
        return logging.LogRecord("", logging.ERROR, "a.py", line, "%s is full", ("100%",), None)

    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    flood = FloodFilter()
    assert sum(flood.filter(entry(1)) for _ in range(300)) == 5
    assert flood.filter(entry(2))
    monkeypatch.setattr(limits, "monotonic", lambda: 61)
    assert flood.filter(later := entry(1))
    assert later.getMessage() == "100% is full (295 more like it left out)"
