"""Clients of a real server's shared tables, which send what the front end sends."""

import asyncio
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from websockets.sync.client import connect

from pangames._live.match import Match, MatchDeal
from pangames._server.limits import LIMITS, Rate
from pangames._server.seat import Seat, seat_key
from pangames._server.shared_table import Change, SharedTable, match_event
from pangames._server.store import Store
from tests.support.server_process import Server, simple_move

TIMEOUT_SECONDS = 60
UNHURRIED = replace(LIMITS, messages=Rate(1e6, 1e6), new_tables=Rate(1e6, 1e6), computer_pause=0)
SECRETS = [str(n) * 32 for n in range(6)]


def server_in(folder, **limits):
    (folder / "site").mkdir(exist_ok=True)
    return Server(folder / "site", folder / "data", replace(UNHURRIED, **limits))


def run_async(coroutine):
    """In a thread of its own, since Playwright may own this thread's loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Client:
    def __init__(self, server, secret=None, **options):
        self.socket = connect(server.socket_url, proxy=None, **options).__enter__()
        self.secret = secret or secrets.token_hex(16)
        self.received, self.frame = [], None

    def send(self, do, **more):
        self.socket.send(json.dumps({"do": do, **more}))

    def receive(self, *kinds):
        """The next message of one of these kinds. A refusal is never passed over."""
        while True:
            self.received.append(self.socket.recv(TIMEOUT_SECONDS))
            message = json.loads(self.received[-1])
            if message["kind"] in ("table", "seats", "frame"):
                vars(self).update(message)
            if message["kind"] in kinds:
                return message
            assert message["kind"] != "refused", message

    def until(self, holds):
        """Receive until this holds of the client."""
        while not holds(self):
            self.receive("table", "seats", "frame")

    def catch_up(self):
        """Receive all that has been sent so far."""
        self.send("ping")
        self.receive("pong")
        self.received.pop()
        return self

    def refusal(self, do, **more):
        """Send a message that is to be refused, and give the refusal."""
        self.send(do, **more)
        return self.receive("refused")

    def open(self, game="panjpar", players=2, name="", **settings):
        chosen = {"game": game, **settings}
        self.send("open", settings=chosen, players=players, name=name, secret=self.secret)
        self.receive("table")
        return self

    def join(self, table):
        self.send("join", table=table, secret=self.secret)
        self.receive("table")
        return self

    def sit(self, name=""):
        self.send("sit", name=name, secret=self.secret)
        self.receive("table")
        return self

    @property
    def serial(self):
        return self.frame["serial"]

    @property
    def snapshot(self):
        scene = self.frame["steps"][-1]["scene"]
        return self.serial, scene["hands"], scene["zones"], self.frame["controls"]


def seated(server, game="panjpar", players=2, **settings):
    host = Client(server).open(game, players, **settings)
    guests = [Client(server).join(host.id).sit() for _ in range(players - 1)]
    return [client.catch_up() for client in (host, *guests)]


def move(clients, **chosen):
    """The player to move makes a move, and everyone is told. Returns the message."""
    mover = clients[clients[0].frame["turn"]]
    message = (
        {"do": "move", "serial": mover.serial, **chosen} if chosen else simple_move(mover.frame)
    )
    mover.send(**message)
    for client in clients:
        client.receive("frame")
    return message


def agree(clients):
    for client in clients:
        client.send("agree", serial=client.serial)
    for client in clients:
        client.receive("table")


def store_deal(data, record, levels=None):
    """Store a table with this deal about to be played. Its seats are held by `SECRETS`."""
    many = len(record.players)
    empty = SharedTable.open({"game": record.game.id}, many, "", seat_key(SECRETS[0]))
    seats = tuple(
        Seat(name, level, seat_key(secret) if level == "person" else "")
        for name, level, secret in zip(
            record.players, levels or ["person"] * many, SECRETS, strict=False
        )
    )
    settings = replace(empty.settings, names=record.players, levels=tuple(s.level for s in seats))
    match = Match(settings, 0, (MatchDeal(record),))

    async def store_it(store):
        await store.add(empty)
        await store.save(
            empty, Change(SharedTable(empty.id, settings, seats, match, 1), match_event(match))
        )

    with closing(Store(data)) as store:
        run_async(store_it(store))
    return empty.id
