"""Opens the SQLite file of shared tables, or says why it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from pangames._engine.errors import PangamesError

FILE = "tables.sqlite3"
FORMAT = 1  # kept as SQLite's user_version
APPLICATION_ID = int.from_bytes(b"PANG")
BUSY_SECONDS = 2.0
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
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class DataFolderError(PangamesError):
    """The folder, or the database in it, cannot be used."""


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """The folder is locked against other servers for as long as it is open."""
    path = folder / FILE
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "tables.lock", 0, thread_local=False))
            if not path.exists():
                path.touch(0o600)  # it holds everyone's cards
            db = sqlite3.connect(path, BUSY_SECONDS, check_same_thread=False)
            stack.enter_context(closing(db))
            _prepare(db, path)
            yield db
        except Timeout:
            raise DataFolderError(
                f"Another pangames server is keeping its tables in {folder}. "
                "Stop that one, or choose another folder with --data."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise _explain(error, path) from None


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    """Nothing is written to a file until it is known to be ours, whole, and of a known format."""

    def pragma(text: str) -> Any:
        return db.execute(f"PRAGMA {text}").fetchone()[0]

    new = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not new and pragma("application_id") != APPLICATION_ID:
        raise DataFolderError(
            f"{path} belongs to another program. Choose another folder with --data."
        )
    if (found := pragma("user_version")) > FORMAT:
        raise DataFolderError(
            f"{path} is in format {found}, which is newer than this pangames can read "
            f"(format {FORMAT}). Upgrade pangames, or choose another folder with --data."
        )
    if (integrity := pragma("quick_check(1)")) != "ok":
        raise sqlite3.DatabaseError(" ".join(integrity.split()))
    for setting in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        db.execute(f"PRAGMA {setting}")
    db.executescript(_SCHEMA if new else "BEGIN IMMEDIATE; COMMIT;")


def _explain(error: Exception, path: Path) -> DataFolderError:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return DataFolderError(f"{path} is locked by another program. Close that, and try again.")
    if type(error) is sqlite3.DatabaseError:
        return DataFolderError(
            f"{path} is damaged ({error}), and has been left as it is. "
            "Put back a copy, or move it away to start with no tables."
        )
    return DataFolderError(f"Tables cannot be kept in {path.parent}: {error}. Choose with --data.")
