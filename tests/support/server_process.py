"""A server in a process of its own, and a player who knows only what it is sent.

The load benchmark and the tests of shared tables use both.
"""

import gc
import json
import os
import re
import socket
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from random import Random
from threading import Thread
from time import perf_counter
from typing import Any, Self

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from pangames._engine.cards import CARDS
from pangames._games.panjpar.rules import beats
from pangames._server import shared_table, table_manager
from pangames._server.limits import LIMITS, Limits, Rate
from pangames._server.run import run, serve

PAUSES_FILE = "full-collections.txt"


class Server:
    """On loopback. Without a ``site`` it is a bare echo, run in the same way as the real one.

    A ``seeded`` one deals the same cards at every table and in every run.
    """

    def __init__(
        self, site: Path | None, data: Path, limits: Limits = LIMITS, *, seeded: bool = False
    ) -> None:
        self.site, self.data, self.limits, self.port = site, data, limits, 0
        self.seeded = seeded

    def start(self) -> None:
        """Again after `kill`, it has the same address."""
        site = self.site and str(self.site)
        arguments = [site, str(self.data), self.port, asdict(self.limits), self.seeded]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.support.server_process", json.dumps(arguments)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        found = re.search(r"http://127.0.0.1:(\d+)/", self.process.stdout.readline())
        assert found, "the server did not start"
        self.url, self.port = found[0], int(found[1])
        self.socket_url = f"ws://127.0.0.1:{self.port}/api/tables"

    def kill(self) -> None:
        """As ``kill -9`` does."""
        with self.process:
            self.process.kill()

    def full_collections(self) -> list[float]:
        """For how many seconds each full garbage collection so far has stopped it."""
        file = self.data.with_name(PAUSES_FILE)
        return [*map(float, file.read_text().split())] if file.exists() else []

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def simple_move(frame: dict[str, Any]) -> dict[str, Any]:
    """A legal move, from a seat's frame alone: the lowest card that will do, if there is one."""
    controls, zones = frame["controls"], frame["steps"][-1]["scene"]["zones"]
    hand = sorted(CARDS[code] for code in controls["cards"])
    if frame["game"] == "pan":
        pile, otherwise = controls["spread"], "take"
        fitting = [c for c in hand if (c.rank >= CARDS[pile[-1]].rank if pile else str(c) == "9h")]
    elif controls["targets"]:
        attack, otherwise = CARDS[controls["targets"][0]], "pick-up"
        fitting = [card for card in hand if beats(card, attack, zones[0]["suit"])]
    else:
        fitting, otherwise = hand, "red"
    pressed = {"button": "play", "cards": [str(fitting[0])]} if fitting else {"button": otherwise}
    return {"do": "move", "serial": frame["serial"], **pressed}


async def _echo(connection: WebSocket) -> None:
    await connection.accept()
    async for text in connection.iter_text():
        await connection.send_text(text)


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(0)


def _record_full_collections(file: Path) -> None:
    began = 0.0

    def record(phase: str, details: dict[str, int]) -> None:
        nonlocal began
        if phase == "start":
            began = perf_counter()
        elif details["generation"] == 2:
            with file.open("a") as pauses:
                pauses.write(f"{perf_counter() - began}\n")

    gc.callbacks.append(record)


def _seed_deals() -> None:
    """By a table's serial, so that its cards do not depend on which tests came before."""
    rng, deal = Random(0), shared_table.SharedTable._deal

    def seeded_deal(table: shared_table.SharedTable) -> shared_table.Change:
        rng.seed(table.serial)
        return deal(table)

    for module in (shared_table, table_manager):
        vars(module)["SYSTEM_RNG"] = rng
    shared_table.SharedTable._deal = seeded_deal  # type: ignore[method-assign, assignment]


def _main(site: str | None, data: str, port: int, limits: dict[str, Any], seeded: bool) -> None:
    if seeded:
        _seed_deals()
    Thread(target=_end_with_parent, daemon=True).start()
    _record_full_collections(Path(data).with_name(PAUSES_FILE))
    if site:
        limits |= {key: Rate(**value) for key, value in limits.items() if isinstance(value, dict)}
        chosen = Limits(**limits)
        serve("127.0.0.1", port, Path(data), False, site=Path(site), limits=chosen)
        return
    with socket.create_server(("127.0.0.1", port), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        run(Starlette(routes=[WebSocketRoute("/api/tables", _echo)]), listener)


if __name__ == "__main__":
    _main(*json.loads(sys.argv[1]))
