"""``pangames backup`` and ``pangames restore``: whole copies of the shared tables' database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import strftime, time

from filelock import Timeout

from .database import (
    BUSY_SECONDS,
    FILE,
    DataFolderError,
    check_contents,
    check_log,
    folder_lock,
    log_of,
)


def back_up(folder: Path, copy: Path) -> int:
    """Whether or not a server is using the folder. Gives the number of tables."""
    source = folder / FILE
    with _explained(source, copy):
        if not source.is_file():
            raise DataFolderError(f"No tables are kept in {folder}. Name the folder with --data.")
        if taken := next(filter(os.path.lexists, (copy, log_of(copy))), None):
            raise DataFolderError(f"{taken} exists already. Choose another name for the backup.")
        with _checked_copy(source, "mode=ro", copy.parent) as (db, draft):
            tables = _count(db)
            db.close()
            draft.replace(copy)
        _flush(copy.parent)
    return tables


def restore(folder: Path, copy: Path) -> tuple[int, Path | None]:
    """Gives the number of tables, and the folder that has the former database if there was one."""
    with _explained(copy, folder):
        if not copy.is_file():
            raise DataFolderError(f"There is no file {copy}.")
        # SQLite makes files beside one that is not "immutable", and a backup's disk may refuse.
        access = "mode=ro" if log_of(copy).exists() else "immutable=1"
        with folder_lock(folder), _checked_copy(copy, access, folder) as (db, draft):
            with db:  # or the tables of an old backup would be deleted at once, as idle
                db.execute("UPDATE tables SET touched = ?", [time()])
            tables = _count(db)
            db.close()
            former = _set_aside(folder)
            draft.replace(folder / FILE)
            _flush(folder)
    return tables, former


@contextmanager
def _checked_copy(
    source: Path, access: str, folder: Path
) -> Iterator[tuple[sqlite3.Connection, Path]]:
    """A temporary file in ``folder``, needing no log, with all that ``source`` has committed."""
    check_log(source)
    with TemporaryDirectory(prefix=".pangames-", dir=folder) as temporary:
        draft = Path(temporary, FILE)
        draft.touch(0o600)  # it holds everyone's cards
        address = f"{source.resolve().as_uri()}?{access}"
        with closing(sqlite3.connect(draft)) as db:
            with closing(sqlite3.connect(address, BUSY_SECONDS, uri=True)) as original:
                original.execute("BEGIN")  # so that what is checked is what is copied
                if not check_contents(original, source):
                    raise DataFolderError(f"{source} is empty.")
                original.backup(db)
            db.execute("PRAGMA journal_mode=DELETE")
            yield db, draft


def _count(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def _set_aside(folder: Path) -> Path | None:
    """Moves the database and its logs, all of which must be gone before another takes its name."""
    files = [folder / (FILE + ending) for ending in ("", "-wal", "-shm", "-journal")]
    if not (present := [file for file in files if file.exists()]):
        return None
    former = Path(mkdtemp(prefix=strftime("before-restore-%Y-%m-%d-"), dir=folder))
    for file in present:
        file.replace(former / file.name)
    _flush(former)
    _flush(folder)
    return former


def _flush(folder: Path) -> None:
    """Waits until the names in a folder are on the disk. Windows has no way to ask."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explained(source: Path, target: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        why = f"A pangames server is keeping its tables in {target}. Stop it, and restore again."
        raise DataFolderError(why) from None
    except (OSError, sqlite3.Error) as error:
        if type(error) is sqlite3.DatabaseError:
            why = f"{source} is damaged, or is not a database ({error}). Nothing has changed."
        else:
            why = f"{source} cannot be copied to {target}: {getattr(error, 'strerror', error)}."
        raise DataFolderError(why) from None
