"""The database of shared tables. One thread does all its work, away from the event loop.

A move is one appended row. Writes that arrive while a commit is under way share the next one.
With the write-ahead log and ``synchronous = FULL``, a commit is on the disk when it returns.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from time import time
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from pangames._engine.errors import PangamesError

from .shared_table import Change, Table

T = TypeVar("T")
Statements = Sequence[tuple[str, Sequence[object]]]

FILE = "tables.sqlite3"
FORMAT = 1  # kept as SQLite's user_version
APPLICATION = int.from_bytes(b"PANG")
BUSY_SECONDS = 2.0
REST_SECONDS = 0.008  # between commits, which cost much the same for one move as for ten
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, touched REAL NOT NULL, seating TEXT NOT NULL);
CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    serial INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, serial)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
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


class StoreError(PangamesError):
    """The database cannot be used."""


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    """Nothing is written to a file until it is known to be ours, whole, and of a known format."""

    def pragma(text: str) -> Any:
        return db.execute(f"PRAGMA {text}").fetchone()[0]

    new = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not new and pragma("application_id") != APPLICATION:
        raise StoreError(f"{path} belongs to another program. Choose another folder with --data.")
    if (found := pragma("user_version")) > FORMAT:
        raise StoreError(
            f"{path} is in format {found}, which is newer than this pangames can read "
            f"(format {FORMAT}). Upgrade pangames, or choose another folder with --data."
        )
    if (verdict := pragma("quick_check(1)")) != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    for setting in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        db.execute(f"PRAGMA {setting}")
    db.executescript(_SCHEMA if new else "BEGIN IMMEDIATE; COMMIT;")


def _explained(error: Exception, path: Path) -> StoreError:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return StoreError(f"{path} is locked by another program. Close that, and try again.")
    if type(error) is sqlite3.DatabaseError:
        return StoreError(
            f"{path} is damaged ({error}), and has been left as it is. "
            "Put back a copy, or move it away to start with no tables."
        )
    return StoreError(f"Tables cannot be kept in {path.parent}: {error}. Choose with --data.")


def _merged(statements: Statements) -> Statements:
    """Runs of events as single statements, since after each the thread waits for a busy loop."""
    merged: list[tuple[str, Sequence[object]]] = []
    for text, run in groupby(statements, key=itemgetter(0)):
        while rows := [row for _, row in islice(run, _MOST_ROWS if text == _ADD_EVENT else 1)]:
            merged.append((text + f", {_EVENT}" * (len(rows) - 1), [*chain(*rows)]))
    return merged


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE
        try:
            with ExitStack() as stack:
                folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(folder / "tables.lock", 0, thread_local=False))
                if not path.exists():
                    path.touch(0o600)  # it holds everyone's cards
                self._db = sqlite3.connect(path, BUSY_SECONDS, check_same_thread=False)
                stack.enter_context(closing(self._db))
                _prepare(self._db, path)
                self.count: int = self._db.execute("SELECT count(*) FROM tables").fetchone()[0]
                self._thread = stack.enter_context(ThreadPoolExecutor(1))
                self.close = stack.pop_all().close
        except Timeout:
            raise StoreError(
                f"Another pangames server is keeping its tables in {folder}. "
                "Stop that one, or choose another folder with --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise _explained(error, path) from None
        self._waiting: list[tuple[Statements, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, table: Table) -> None:
        self.count += 1  # first, so that the limit holds while this is on its way to the disk
        try:
            row = (table.id, time(), table.write())
            await self._write([("INSERT INTO tables VALUES (?, ?, ?)", row)])
        except StoreError:
            self.count -= 1
            raise

    async def save(self, before: Table, change: Change) -> None:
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

    async def load(self, id_: str) -> Table | None:
        def read() -> Table | None:
            row = self._db.execute("SELECT seating FROM tables WHERE id = ?", [id_]).fetchone()
            query = "SELECT serial, kind, body FROM events WHERE table_id = ? ORDER BY serial"
            return row and Table.read(id_, row[0], self._db.execute(query, [id_]).fetchall())

        try:
            return await self._run(read)
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            log.error("Table %s could not be read: %s", id_, error)
            raise StoreError("The server's copy of this table could not be read.") from None

    async def idle(self, unstarted: float, started: float) -> list[str]:
        """The tables at which nothing has happened for these many seconds."""
        before = (time() - unstarted, time() - started)
        return await self._run(lambda: [id_ for (id_,) in self._db.execute(_IDLE, before)])

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    async def _write(self, statements: Statements) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        if not await done:
            raise StoreError("The server could not save that, so nothing has changed. Try again.")

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            saved = await self._run(self._commit, [s for group, _ in batch for s in group])
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(saved)
            await asyncio.sleep(REST_SECONDS)

    def _commit(self, statements: Statements) -> bool:
        try:
            with self._db:
                for statement, values in _merged(statements):
                    self._db.execute(statement, values)
        except sqlite3.Error as error:
            log.error("The tables could not be saved: %s", error)
            return False
        return True
