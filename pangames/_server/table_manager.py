"""Loads shared tables, commits changes to them, moves for the computer, and removes idle ones."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from random import Random

from pangames._dealfile.record import MAX_MOVES
from pangames._engine.errors import PangamesError, RefusedError
from pangames._language import tr

from .limits import Limits, RateLimiter, too_many_tables
from .loaded_table import LoadedTable
from .shared_table import SYSTEM_RNG, Change, SharedTable
from .store import Store
from .workers import WorkerPool

COMPUTER_WORKERS = 4
RETRY_SECONDS = 2.0
log = logging.getLogger("pangames")


class TableManager:
    """A table is in memory only while it is in use. Change one only while holding its lock."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._workers = WorkerPool(COMPUTER_WORKERS)
        self._new_tables = RateLimiter(limits.new_tables)
        self._opened_from: dict[str, str] = {}  # each table's address, which is never stored
        self._loaded: dict[str, LoadedTable] = {}

    @asynccontextmanager
    async def using(self, id_: str) -> AsyncIterator[LoadedTable]:
        """The one `LoadedTable` for this id. It is empty until `load` or `add` fills it."""
        loaded = self._loaded.setdefault(id_, LoadedTable(id_))
        loaded.references += 1
        try:
            yield loaded
        finally:
            loaded.references -= 1
            if not loaded.references:
                del self._loaded[id_]

    async def load(self, loaded: LoadedTable) -> None:
        loaded.table = loaded.table or await self._store.load(loaded.id)

    async def add(self, loaded: LoadedTable, table: SharedTable, address: str) -> None:
        """Store a table that somebody at this address has opened."""
        if self._store.count >= self._limits.tables:
            why = tr("This server has as many tables as it can hold. Try again later.")
            raise RefusedError("server-full", why)
        if not self._new_tables.take_token(address):
            raise too_many_tables(self._new_tables.seconds_to_wait(address))
        try:
            await self._store.add(table)
        except RefusedError:
            self._new_tables.return_token(address)
            raise
        loaded.table, self._opened_from[table.id] = table, address

    async def commit(self, loaded: LoadedTable, change: Change) -> None:
        """Store a change, and only then tell anyone of it."""
        assert loaded.table and loaded.lock.locked()
        before = loaded.table
        await self._store.save(before, change)
        loaded.table = change.table
        loaded.broadcast_change(before, change)
        self.start_computer(loaded)

    async def remove(self, loaded: LoadedTable) -> None:
        """Close a table, which then does not count against the address that opened it."""
        await self._store.remove(loaded.id)
        if (address := self._opened_from.pop(loaded.id, None)) is not None:
            self._new_tables.return_token(address)
        loaded.table = None
        loaded.broadcast_table()

    def start_computer(self, loaded: LoadedTable) -> None:
        """If it is to move, and is not already at work."""
        running = loaded.computer_task and not loaded.computer_task.done()
        if loaded.table and loaded.table.computer_to_move and not running:
            turns = self._play_computer_turns(loaded.id)
            # In a context of its own, or it would log in the language of whoever moved last.
            loaded.computer_task = asyncio.create_task(turns, context=Context())

    async def _play_computer_turns(self, id_: str) -> None:
        async with self.using(id_) as loaded:
            while loaded.outboxes and (table := loaded.table) and table.computer_to_move:
                try:
                    pause = asyncio.sleep(self._limits.computer_pause)
                    change, _ = await asyncio.gather(self._computer_move(table), pause)
                    async with loaded.lock:
                        if loaded.table is table:  # nobody gave up meanwhile
                            await self.commit(loaded, change)
                except PangamesError as error:
                    log.error("The computer could not move, and will try again: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)

    async def _computer_move(self, table: SharedTable) -> Change:
        match = table.require_match()
        seat = match.turn or 0
        if len(match.record.entries) >= MAX_MOVES:
            return table.give_up(seat, table.serial)
        memory, level = match.game.knowledge.memory(match.state, seat), table.seats[seat].level
        rng = Random(SYSTEM_RNG.random())
        advice = await self._workers.run(match.game.computer.advise, memory, level, rng)
        return table.play(advice.move)

    async def expire_idle_tables(self) -> None:
        """Now and from time to time, until cancelled."""
        while True:
            with suppress(RefusedError, sqlite3.Error):  # the next look may fare better
                idle = await self._store.idle(self._limits.idle_unstarted, self._limits.idle)
                await asyncio.gather(*map(self._expire, idle))
            await asyncio.sleep(self._limits.expiry_interval)

    async def _expire(self, id_: str) -> None:
        async with self.using(id_) as loaded, loaded.lock:
            # Someone may have moved at it, or closed it, since it was listed.
            if await self._store.is_idle(id_, self._limits.idle_unstarted, self._limits.idle):
                self._opened_from.pop(id_, None)  # abandoning a table earns no other
                await self.remove(loaded)

    async def close(self) -> None:
        tasks = [loaded.computer_task for loaded in self._loaded.values() if loaded.computer_task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._workers.close()
        self._store.close()
