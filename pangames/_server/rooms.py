"""The tables in use. Each is in memory only while somebody is connected to it."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

from pangames._dealfile.record import MAX_MOVES
from pangames._engine.errors import PangamesError
from pangames._live.showing import frame

from .limits import Limits
from .shared_table import CHANCE, Change, Table
from .store import Store, StoreError
from .workers import Workers

BOT_WORKERS = 4
RETRY_SECONDS = 2.0
MOST_UNSENT = 500
GONE = "This table has closed, or was never here."
log = logging.getLogger("pangames")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Link:
    """One connection. Messages wait in its own queue, so a slow reader holds up nobody."""

    def __init__(self) -> None:
        self.key = ""
        self.unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None: hang up

    def send(self, kind: str, **fields: object) -> None:
        if (behind := self.unsent.qsize()) <= MOST_UNSENT:
            self.unsent.put_nowait(
                _encode({"kind": kind, **fields}) if behind < MOST_UNSENT else None
            )


class Room:
    """Hold ``lock`` from reading ``table`` until the change to it has been committed."""

    def __init__(self, id_: str) -> None:
        self.id = id_
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.links: list[Link] = []
        self.users = 0
        self.bot: asyncio.Task[None] | None = None

    def greet(self, link: Link) -> None:
        """Tell a connection everything that it may know."""
        if not (table := self.table):
            return link.send("gone", why=GONE)
        seat, settings = table.seat_of(link.key), table.settings.write()
        about = {"id": table.id, "seat": seat, "settings": settings, "seats": self._seats(table)}
        return link.send("table", **about, frame=_frame(table, seat, None))

    def tell_seats(self, but: Link | None = None) -> None:
        for link in self.links:
            if self.table and link is not but:
                link.send("seats", seats=self._seats(self.table))

    def tell(self, before: Table, change: Change) -> None:
        table, event = change
        if event and event.kind in ("move", "give-up"):
            since, frames = len(before.started.record.entries), {}
            for link in self.links:
                if (seat := table.seat_of(link.key)) is not None:
                    if seat not in frames:
                        frames[seat] = _frame(table, seat, since)
                    link.send("frame", frame=frames[seat])
        elif before.match and not event:
            self.tell_seats()
        else:
            for link in self.links:
                self.greet(link)

    def _seats(self, table: Table) -> list[dict[str, Any]]:
        present = {link.key for link in self.links if link.key}
        return [
            {
                "name": name,
                "level": seat.level,
                "empty": seat.empty,
                "connected": seat.key in present,
                "ready": seat.ready,
            }
            for name, seat in zip(table.settings.names, table.seats, strict=True)
        ]


def _frame(table: Table, seat: int | None, since: int | None) -> dict[str, Any] | None:
    if not table.match or seat is None:
        return None
    return {**frame(table.match, seat, since, whole_log=since is None), "serial": table.serial}


class Rooms:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.limits = store, limits
        self.workers = Workers(BOT_WORKERS)
        self._rooms: dict[str, Room] = {}

    @asynccontextmanager
    async def using(self, id_: str) -> AsyncIterator[Room]:
        """The one room for this id, whose ``table`` is None if there is no such table."""
        room = self._rooms.setdefault(id_, Room(id_))
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            if not room.users:
                del self._rooms[id_]

    async def commit(self, room: Room, change: Change) -> None:
        """Store a change, and only then let anyone hear of it."""
        assert room.table and room.lock.locked()
        before = room.table
        await self.store.save(before, change)
        room.table = change.table
        room.tell(before, change)
        self.wake_bot(room)

    async def remove(self, room: Room) -> None:
        await self.store.remove(room.id)
        room.table = None
        for link in room.links:
            room.greet(link)

    def wake_bot(self, room: Room) -> None:
        if room.table and room.table.computer_to_move and (not room.bot or room.bot.done()):
            room.bot = asyncio.create_task(self._play_bots(room.id))

    async def _play_bots(self, id_: str) -> None:
        async with self.using(id_) as room:
            while room.links and (table := room.table) and table.computer_to_move:
                try:
                    pause = asyncio.sleep(self.limits.bot_pause)
                    change, _ = await asyncio.gather(self._think(table), pause)
                    async with room.lock:
                        if room.table is table:  # nobody gave up meanwhile
                            await self.commit(room, change)
                except PangamesError as error:
                    log.error("The computer could not move, and will try again: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)

    async def _think(self, table: Table) -> Change:
        match, seat = table.started, table.started.turn or 0
        if len(match.record.entries) >= MAX_MOVES:
            return table.give_up(seat, table.serial)
        memory, rng = match.game.knowledge.memory(match.state, seat), Random(CHANCE.random())
        level = table.seats[seat].level
        advice = await self.workers.run(match.game.computer.advise, memory, level, rng)
        return table.play(advice.move)

    async def expire(self) -> None:
        """Remove idle tables, now and from time to time, until cancelled."""
        while True:
            with suppress(StoreError, sqlite3.Error):  # the next look may fare better
                idle = await self.store.idle(self.limits.idle_unstarted, self.limits.idle)
                await asyncio.gather(*map(self._expire, idle))
            await asyncio.sleep(self.limits.sweep)

    async def _expire(self, id_: str) -> None:
        async with self.using(id_) as room, room.lock:
            await self.remove(room)

    async def close(self) -> None:
        bots = [room.bot for room in self._rooms.values() if room.bot]
        for bot in bots:
            bot.cancel()
        await asyncio.gather(*bots, return_exceptions=True)
        await self.workers.close()
        self.store.close()
