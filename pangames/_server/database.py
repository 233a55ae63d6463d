"""Opens the SQLite file of shared tables, or says why it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path

from pangames._engine.errors import PangamesError

FILE = "tables.sqlite3"
FORMAT = 2  # kept as SQLite's user_version; format 1 only lacks some keys of `seating`
APPLICATION_ID = int.from_bytes(b"PANG")
BUSY_SECONDS = 2.0
_USES_NO_LOG = b"\x01\x01"  # bytes 18 and 19 of an SQLite file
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


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("pangames")


def folder_lock(folder: Path) -> BaseFileLock:
    """Held by whatever changes the database. Entering it raises `Timeout` if it is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / "tables.lock", 0, thread_local=False)


def log_of(path: Path) -> Path:
    """A database's write-ahead log."""
    return Path(f"{path}-wal")


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    """The folder is locked against other servers for as long as it is open."""
    path = folder / FILE
    with ExitStack() as stack:
        try:
            stack.enter_context(folder_lock(folder))
            if not path.exists():
                path.touch(0o600)  # it holds everyone's cards
            check_log(path)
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


def check_log(path: Path) -> None:
    """A backup has no log, but SQLite would mix into it any that it found lying beside it."""
    with path.open("rb") as file:
        header = file.read(20)
    if header.endswith(_USES_NO_LOG) and log_of(path).exists() and log_of(path).stat().st_size:
        raise DataFolderError(
            f"{path} is a backup, but {log_of(path).name} beside it is from another database. "
            "Move the backup to another folder, and put it back with `pangames restore`."
        )


def check_contents(db: sqlite3.Connection, path: Path) -> bool:
    """False if the file is empty. Raises unless it is ours, whole, and of a known format."""

    def pragma(text: str) -> Any:
        return db.execute(f"PRAGMA {text}").fetchone()[0]

    new = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not new and pragma("application_id") != APPLICATION_ID:
        raise DataFolderError(f"{path} belongs to another program, and has been left as it is.")
    if (found := pragma("user_version")) > FORMAT:
        raise DataFolderError(
            f"{path} is in format {found}, which is newer than this pangames can read "
            f"(format {FORMAT}). Upgrade pangames to use it."
        )
    if (integrity := pragma("quick_check(1)")) != "ok":
        raise sqlite3.DatabaseError(" ".join(integrity.split()))
    return not new


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    new = not check_contents(db, path)  # before anything is written
    for setting in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        db.execute(f"PRAGMA {setting}")
    db.executescript(_SCHEMA if new else "BEGIN IMMEDIATE; COMMIT;")
    if db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
        db.execute(f"PRAGMA user_version = {FORMAT}")


def _explain(error: Exception, path: Path) -> DataFolderError:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return DataFolderError(f"{path} is locked by another program. Close that, and try again.")
    if type(error) is sqlite3.DatabaseError:
        return DataFolderError(
            f"{path} is damaged ({error}), and has been left as it is. "
            "Put back a backup with `pangames restore`, or move it away to start with no tables."
        )
    return DataFolderError(f"Tables cannot be kept in {path.parent}: {error}. Choose with --data.")
