"""Load on shared tables, beside a bare WebSocket echo, on loopback.

    python -m bench.server_load

Half the tables play Panjpar and half Pan, two people at each, one move a second. A move's time runs
from when it was due, not from when it was sent, until both players have its frame, so a server
that falls behind cannot hide it. At the end the server is killed and started again, and every
table must stand where its players last saw it. The echo has as many connections and messages.

The last run goes on until the server has made a full garbage collection of its own accord, and has
had time to catch up. It fails if there is none.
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
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from pangames._server.limits import LIMITS, Rate
from pangames._server.run import allow_open_files
from tests.support.server_process import Server, simple_move

GRACE_SECONDS = 120  # beyond the playing time, after which a run is abandoned
CATCH_UP_SECONDS = 10  # of play after a full collection, so that the moves it delayed are counted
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
    busiest: float  # the same, in its busiest second
    pauses: list[float]  # of the full garbage collections during play
    moves_lost: int = 0


async def _paced(pair: EchoPair, first: float, stop: asyncio.Event) -> list[float]:
    times: list[float] = []
    while not stop.is_set():
        due = first + len(times)
        await asyncio.sleep(due - perf_counter())
        await pair.move()
        times.append(perf_counter() - due)
        await pair.between_moves()
    return times


async def _watch(server: Server, least: int, most: int, stop: asyncio.Event) -> Result:
    """Stops play once there has been a full collection, but after ``least`` to ``most`` seconds."""
    process, earlier = psutil.Process(server.process.pid), len(server.full_collections())
    process.cpu_percent()
    shares: list[float] = []
    pauses: list[float] = []
    end = most
    while len(shares) < end:
        await asyncio.sleep(1)
        shares.append(process.cpu_percent() / 100)
        if len(so_far := server.full_collections()[earlier:]) > len(pauses):
            pauses, end = so_far, min(most, max(least, len(shares) + CATCH_UP_SECONDS))
    stop.set()
    return Result([], process.memory_info().rss / 1e6, mean(shares), max(shares), pauses)


async def _load(server: Server, pairs: list[Any], least: int, most: int) -> Result:
    for number, pair in enumerate(pairs):
        await pair.connect(server, number)
    gc.disable()  # the players' pauses are not the server's
    start, stop = perf_counter() + 0.1, asyncio.Event()
    paced = [_paced(pair, start + n / len(pairs), stop) for n, pair in enumerate(pairs)]
    result, tables = await asyncio.gather(_watch(server, least, most, stop), asyncio.gather(*paced))
    gc.enable()
    return replace(result, times=[time for table in tables for time in table])


async def echo(folder: Path, tables: int, least: int, most: int) -> Result:
    with Server(None, folder / "data") as server:
        return await _load(server, [EchoPair() for _ in range(tables)], least, most)


async def play(folder: Path, tables: int, least: int, most: int) -> Result:
    # All these players share one address, so only the limits for an address are lifted.
    limits = replace(LIMITS, new_tables=Rate(tables + 1, 1), connections_per_address=2 * tables)
    pairs = [PlayerPair() for _ in range(tables)]
    with Server(folder, folder / "data", limits) as server:
        result = await _load(server, pairs, least, most)
        server.kill()
        server.start()
        result.moves_lost = sum([await pair.moves_lost(server) for pair in pairs])
    return result


def measure(
    run: Callable[[Path, int, int, int], Awaitable[Result]], tables: int, least: int, most: int
) -> Result:
    """Prints a row of the table."""
    with TemporaryDirectory() as folder:
        running = run(Path(folder), tables, least, most)
        result = asyncio.run(asyncio.wait_for(running, most + GRACE_SECONDS))
    cuts = quantiles(result.times, n=100, method="inclusive")
    print(
        f"{run.__name__:8}{tables:6}{len(result.times):8}{result.moves_lost:6}"
        f"{cuts[49] * 1000:8.1f}{cuts[98] * 1000:8.1f}{max(result.times) * 1000:8.1f}"
        f"{result.memory:11.0f}{result.busy:6.0%}{result.busiest:9.0%}"
        f"{len(result.pauses):10}{max(result.pauses, default=0) * 1000:12.0f}",
        flush=True,
    )
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description="Load on shared tables, on loopback.")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=15, help="of play, at least, in each run")
    parser.add_argument("--most-seconds", type=int, default=600, help="of play in the last run")
    args = parser.parse_args()
    allow_open_files(4 * args.tables + 100)
    print(f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f} at the start")
    print(
        f"{'':8}tables   moves  lost  p50 ms  p99 ms  max ms  memory MB  core  busiest"
        "  full GCs  longest ms"
    )
    measure(echo, args.tables, args.seconds, args.seconds)
    light = measure(play, max(1, args.tables // 10), args.seconds, args.seconds)
    heavy = measure(play, args.tables, args.seconds, max(args.seconds, args.most_seconds))
    if not heavy.pauses:
        print("The last run met no full garbage collection. Raise --most-seconds.")
    return int(bool(light.moves_lost or heavy.moves_lost or not heavy.pauses))


if __name__ == "__main__":
    raise SystemExit(main())
