"""Load on shared tables, beside a bare WebSocket echo, on loopback.

    python -m bench.server_load

Half the tables play Panjpar and half Pan, two people at each, one move a second. A move's time runs
from when it was due, not from when it was sent, until both players have its frame, so a server
that falls behind cannot hide it. At the end the server is killed and started again, and every
table must stand where its players last saw it. The echo has as many connections and messages.
"""

import argparse
import asyncio
import gc
import json
import os
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from pangames._server.limits import LIMITS, Rate
from pangames._server.run import allow_open_files
from tests.support.server_process import Server, simple_move

GRACE_SECONDS = 120  # beyond the playing time, after which a run is abandoned
ECHOED = json.dumps({"do": "move", "serial": 10, "button": "play", "cards": ["10h"]})


async def _connect(server: Server) -> ClientConnection:
    return await connect(server.socket_url, compression=None, proxy=None, ping_interval=None)


async def _next_of_kind(connection: ClientConnection, kind: str) -> Any:
    while (message := json.loads(await connection.recv()))["kind"] != kind:
        if message["kind"] != "seats":
            raise RuntimeError(f"The server sent {message}")
    return message


class EchoPair:
    """Two connections to the echo."""

    async def connect(self, server: Server, number: int) -> None:
        self.players = [await _connect(server), await _connect(server)]

    async def move(self) -> None:
        self.players.reverse()
        await self.players[0].send(ECHOED)
        await self.players[0].recv()

    async def between_moves(self) -> None:
        """What is done here is not timed."""


class PlayerPair(EchoPair):
    """Two people at a table."""

    async def connect(self, server: Server, number: int) -> None:
        await super().connect(server, number)
        host, guest = self.players
        self.secret, settings = secrets.token_hex(16), {"game": ("panjpar", "pan")[number % 2]}
        opening = {"do": "open", "settings": settings, "players": 2, "secret": self.secret}
        await host.send(json.dumps(opening))
        self.id = (await _next_of_kind(host, "table"))["id"]
        await guest.send(json.dumps({"do": "join", "table": self.id}))
        await _next_of_kind(guest, "table")
        await guest.send(json.dumps({"do": "sit", "secret": secrets.token_hex(16)}))
        await self._receive("table")

    async def _receive(self, kind: str) -> None:
        self.frames = [(await _next_of_kind(player, kind))["frame"] for player in self.players]

    async def move(self) -> None:
        turn, serial = self.frames[0]["turn"], self.frames[0]["serial"]
        await self.players[turn].send(json.dumps(simple_move(self.frames[turn])))
        await self._receive("frame")
        assert [frame["serial"] for frame in self.frames] == [serial + 1] * 2

    async def between_moves(self) -> None:
        if self.frames[0]["turn"] is None:
            for player in self.players:
                await player.send(json.dumps({"do": "agree", "serial": self.frames[0]["serial"]}))
            await self._receive("table")

    async def moves_lost(self, server: Server) -> int:
        async with await _connect(server) as host:
            await host.send(json.dumps({"do": "join", "table": self.id, "secret": self.secret}))
            frame, seen = (await _next_of_kind(host, "table"))["frame"], self.frames[0]
        same = frame["steps"][-1]["scene"]["hands"] == seen["steps"][-1]["scene"]["hands"]
        return max(int(seen["serial"] - frame["serial"]), not same)


@dataclass
class Result:
    times: list[float]
    memory: float  # MB
    busy: float  # the server's share of one core
    moves_lost: int = 0


async def _paced(pair: EchoPair, first: float, seconds: int) -> list[float]:
    times = []
    for due in (first + n for n in range(seconds)):
        await asyncio.sleep(due - perf_counter())
        await pair.move()
        times.append(perf_counter() - due)
        await pair.between_moves()
    return times


async def _load(server: Server, pairs: list[Any], seconds: int) -> Result:
    for number, pair in enumerate(pairs):
        await pair.connect(server, number)
    gc.disable()  # the players' pauses are not the server's
    process, start = psutil.Process(server.process.pid), perf_counter() + 0.1
    process.cpu_percent()
    paced = [_paced(pair, start + n / len(pairs), seconds) for n, pair in enumerate(pairs)]
    times = [time for table in await asyncio.gather(*paced) for time in table]
    gc.enable()
    return Result(times, process.memory_info().rss / 1e6, process.cpu_percent() / 100)


async def echo(folder: Path, tables: int, seconds: int) -> Result:
    with Server(None, folder) as server:
        return await _load(server, [EchoPair() for _ in range(tables)], seconds)


async def play(folder: Path, tables: int, seconds: int) -> Result:
    # All these players share one address, so only the limits for an address are lifted.
    limits = replace(LIMITS, new_tables=Rate(tables + 1, 1), connections_per_address=2 * tables)
    pairs = [PlayerPair() for _ in range(tables)]
    with Server(folder, folder / "data", limits) as server:
        result = await _load(server, pairs, seconds)
        server.kill()
        server.start()
        result.moves_lost = sum([await pair.moves_lost(server) for pair in pairs])
    return result


def measure(
    run: Callable[[Path, int, int], Awaitable[Result]], tables: int, seconds: int
) -> Result:
    with TemporaryDirectory() as folder:
        return asyncio.run(
            asyncio.wait_for(run(Path(folder), tables, seconds), seconds + GRACE_SECONDS)
        )


def main() -> int:
    parser = argparse.ArgumentParser(description="Load on shared tables, on loopback.")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60, help="of play, in each of three runs")
    args = parser.parse_args()
    allow_open_files(4 * args.tables + 100)
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f} at the start")
    print(f"{'':8}tables   moves  lost  p50 ms  p99 ms  max ms  memory MB  core")
    moves_lost = 0
    for run, tables in (
        (echo, args.tables),
        (play, max(1, args.tables // 10)),
        (play, args.tables),
    ):
        result = measure(run, tables, args.seconds)
        cuts, moves_lost = (
            quantiles(result.times, n=100, method="inclusive"),
            moves_lost + result.moves_lost,
        )
        print(
            f"{run.__name__:8}{tables:6}{len(result.times):8}{result.moves_lost:6}"
            f"{cuts[49] * 1000:8.1f}{cuts[98] * 1000:8.1f}{max(result.times) * 1000:8.1f}"
            f"{result.memory:11.0f}{result.busy:6.0%}",
            flush=True,
        )
    return int(moves_lost > 0)


if __name__ == "__main__":
    raise SystemExit(main())
