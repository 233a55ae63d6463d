"""Saves and loads shared tables. One thread does all the work, away from the event loop.

A move is one appended row. Writes that arrive while a commit is under way share the next one.
With the write-ahead log and ``synchronous = FULL``, a commit is on the disk when it returns.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from time import time
from typing import TypeVar

from pangames._engine.errors import RefusedError
from pangames._language import tr

from .database import APPLICATION_ID, open_database
from .shared_table import Change, SharedTable

T = TypeVar("T")
Statements = Sequence[tuple[str, Sequence[object]]]

COMMIT_PAUSE_SECONDS = 0.008  # a commit costs much the same for one move as for ten
_IDLE = """
SELECT id FROM (
    SELECT id, touched,
        (SELECT at FROM events WHERE table_id = id ORDER BY serial DESC LIMIT 1) AS moved
    FROM tables
) WHERE CASE WHEN moved IS NULL THEN touched < ? ELSE max(touched, moved) < ? END
"""
_EVENT = "(?, ?, ?, ?, ?)"
_ADD_EVENT = f"INSERT INTO events VALUES {_EVENT}"
_MOST_ROWS = 100  # in one statement; an old SQLite takes 999 values
log = logging.getLogger("pangames")


def _merged(statements: Statements) -> Statements:
    """Runs of events as single statements, since after each the thread waits for a busy loop."""
    merged: list[tuple[str, Sequence[object]]] = []
    for text, run in groupby(statements, key=itemgetter(0)):
        while rows := [row for _, row in islice(run, _MOST_ROWS if text == _ADD_EVENT else 1)]:
            merged.append((text + f", {_EVENT}" * (len(rows) - 1), [*chain(*rows)]))
    return merged


class Store:
    def __init__(self, folder: Path) -> None:
        with ExitStack() as stack:
            self._db = stack.enter_context(open_database(folder))
            self.count: int = self._db.execute("SELECT count(*) FROM tables").fetchone()[0]
            self._thread = stack.enter_context(ThreadPoolExecutor(1))
            self.close = stack.pop_all().close
        self._waiting: list[tuple[Statements, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_commit_failed = False

    async def add(self, table: SharedTable) -> None:
        self.count += 1  # first, so that the limit holds while this is on its way to the disk
        try:
            row = (table.id, time(), table.write())
            await self._write([("INSERT INTO tables VALUES (?, ?, ?)", row)])
        except RefusedError:
            self.count -= 1
            raise

    async def save(self, before: SharedTable, change: Change) -> None:
        (table, event), now = change, time()
        statements: list[tuple[str, Sequence[object]]] = []
        if table.seats != before.seats:
            update = "UPDATE tables SET touched = ?, seating = ? WHERE id = ?"
            statements.append((update, (now, table.write(), table.id)))
        if event and event.kind == "match":
            statements.append(("DELETE FROM events WHERE table_id = ?", [table.id]))
        if event:
            row = (table.id, table.serial, now, *event)
            statements.append((_ADD_EVENT, row))
        await self._write(statements)

    async def remove(self, id_: str) -> None:
        await self._write([("DELETE FROM tables WHERE id = ?", [id_])])
        self.count -= 1

    async def load(self, id_: str) -> SharedTable | None:
        def read() -> SharedTable | None:
            row = self._db.execute("SELECT seating FROM tables WHERE id = ?", [id_]).fetchone()
            query = "SELECT serial, kind, body FROM events WHERE table_id = ? ORDER BY serial"
            return row and SharedTable.read(id_, row[0], self._db.execute(query, [id_]).fetchall())

        try:
            return await self._run(read)
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            log.error("Table %s could not be read: %s", id_, error)
            why = tr("The server's copy of this table could not be read.")
            raise RefusedError("table-damaged", why) from None

    async def idle(self, unstarted: float, started: float) -> list[str]:
        """The tables at which nothing has happened for these many seconds."""
        before = (time() - unstarted, time() - started)
        return await self._run(lambda: [id_ for (id_,) in self._db.execute(_IDLE, before)])

    async def is_idle(self, id_: str, unstarted: float, started: float) -> bool:
        """Whether `idle` would list this table."""
        query, values = f"{_IDLE} AND id = ?", (time() - unstarted, time() - started, id_)
        return await self._run(lambda: bool(self._db.execute(query, values).fetchall()))

    async def is_working(self) -> bool:
        """After a failed commit it tries a write, so that recovery shows even if nobody moves."""
        try:
            if self._last_commit_failed:
                await self._write([(f"PRAGMA application_id = {APPLICATION_ID}", ())])
            await self._run(lambda: self._db.execute("SELECT 1 FROM tables LIMIT 1").fetchall())
        except (RefusedError, sqlite3.Error):
            return False
        return True

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    async def _write(self, statements: Statements) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        if not await done:
            why = tr("The server could not save that, so nothing has changed. Try again.")
            raise RefusedError("not-saved", why)

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            saved = await self._run(self._commit, [s for group, _ in batch for s in group])
            self._last_commit_failed = not saved
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(saved)
            await asyncio.sleep(COMMIT_PAUSE_SECONDS)

    def _commit(self, statements: Statements) -> bool:
        try:
            with self._db:
                for statement, values in _merged(statements):
                    self._db.execute(statement, values)
        except sqlite3.Error as error:
            log.error("The tables could not be saved: %s", error)
            return False
        return True
