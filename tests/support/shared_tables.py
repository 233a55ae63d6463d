"""Visitors to a real server's shared tables, who send what the front end sends."""

import asyncio
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from websockets.sync.client import connect

from pangames._live.match import Match, MatchDeal
from pangames._server.limits import LIMITS, Rate
from pangames._server.shared_table import Change, Seat, Table, first_event, key_of
from pangames._server.store import Store
from tests.support.server_process import Server, simple_move

PATIENCE = 60
UNHURRIED = replace(LIMITS, messages=Rate(1e6, 1e6), openings=Rate(1e6, 1e6), bot_pause=0)
SECRETS = [str(n) * 32 for n in range(4)]


def server_in(folder, **limits):
    (folder / "site").mkdir(exist_ok=True)
    return Server(folder / "site", folder / "data", replace(UNHURRIED, **limits))


class Visitor:
    def __init__(self, server, secret=None, **options):
        self.socket = connect(server.tables, proxy=None, **options).__enter__()
        self.secret = secret or secrets.token_hex(16)
        self.heard, self.frame = [], None

    def send(self, do, **more):
        self.socket.send(json.dumps({"do": do, **more}))

    def hear(self, *kinds):
        """The next message of one of these kinds. A refusal is never passed over."""
        while True:
            self.heard.append(self.socket.recv(PATIENCE))
            message = json.loads(self.heard[-1])
            for key in ("frame", "seats", "seat", "id", "settings"):
                if key in message:
                    setattr(self, key, message[key])
            if message["kind"] in kinds:
                return message
            assert message["kind"] != "refused", message

    def settle(self):
        """Hear all that has been sent so far."""
        self.send("ping")
        self.hear("pong")
        self.heard.pop()
        return self

    def refused(self, do, **more):
        self.send(do, **more)
        return self.hear("refused")["why"]

    def open(self, game="panjpar", players=2, name="", **settings):
        chosen = {"game": game, **settings}
        self.send("open", settings=chosen, players=players, name=name, secret=self.secret)
        self.hear("table")
        return self

    def join(self, table):
        self.send("join", table=table, secret=self.secret)
        self.hear("table")
        return self

    def sit(self, name=""):
        self.send("sit", name=name, secret=self.secret)
        self.hear("table")
        return self

    @property
    def serial(self):
        return self.frame["serial"]

    @property
    def position(self):
        scene = self.frame["steps"][-1]["scene"]
        return self.serial, scene["hands"], scene["zones"], self.frame["controls"]


def seated(server, game="panjpar", players=2, **settings):
    host = Visitor(server).open(game, players, **settings)
    guests = [Visitor(server).join(host.id).sit() for _ in range(players - 1)]
    return [visitor.settle() for visitor in (host, *guests)]


def move(visitors, **chosen):
    """The player to move makes a move, and everyone hears of it. Returns the message."""
    mover = visitors[visitors[0].frame["turn"]]
    message = (
        {"do": "move", "serial": mover.serial, **chosen} if chosen else simple_move(mover.frame)
    )
    mover.send(**message)
    for visitor in visitors:
        visitor.hear("frame")
    return message


def agree(visitors):
    for visitor in visitors:
        visitor.send("agree", serial=visitor.serial)
    for visitor in visitors:
        visitor.hear("table")


def lay(data, record, levels=None):
    """Store a table with this deal about to be played. Its seats are held by `SECRETS`."""
    many = len(record.players)
    empty = Table.open({"game": record.game.id}, many, "", key_of(SECRETS[0]))
    seats = tuple(
        Seat(name, level, key_of(secret) if level == "person" else "")
        for name, level, secret in zip(
            record.players, levels or ["person"] * many, SECRETS, strict=False
        )
    )
    settings = replace(empty.settings, names=record.players, levels=tuple(s.level for s in seats))
    match = Match(settings, 0, (MatchDeal(record),))

    async def store_it(store):
        await store.add(empty)
        await store.save(
            empty, Change(Table(empty.id, settings, seats, match, 1), first_event(match))
        )

    with closing(Store(data)) as store, ThreadPoolExecutor(1) as thread:
        thread.submit(
            asyncio.run, store_it(store)
        ).result()  # Playwright may own this thread's loop
    return empty.id
