"""Writes a file so that a failure, such as a full disk, leaves the earlier one as it was."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path


def save_safely(path: Path, content: bytes) -> None:
    """An earlier file keeps its permissions, its owner and its links."""
    try:
        earlier = _status(path)
        if earlier and not stat.S_ISREG(earlier.st_mode):  # such as a pipe, with nothing to lose
            path.write_bytes(content)
        elif earlier:
            _write_over(path, content, earlier)
        else:
            _replace(path, content, None)
    except OSError as error:  # which may name the temporary file, or none
        raise OSError(error.errno, error.strerror, str(path)) from None


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _write_over(path: Path, content: bytes, earlier: os.stat_result) -> None:
    path.open("ab").close()  # a rename would pay no heed to a read-only file
    if earlier.st_nlink == 1:
        with suppress(PermissionError):  # a read-only folder, or somebody else's file
            _replace(path, content, earlier)
            return
    _write_in_place(path, content)


def _replace(path: Path, content: bytes, earlier: os.stat_result | None) -> None:
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".pangames-{os.urandom(8).hex()}")
    try:
        temporary.touch(0o600 if earlier else 0o666, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if earlier:
            _copy_access(target, temporary, earlier)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_access(source: Path, target: Path, status: os.stat_result) -> None:
    made = target.stat()
    if sys.platform != "win32" and (made.st_uid, made.st_gid) != (status.st_uid, status.st_gid):
        os.chown(target, status.st_uid, status.st_gid)
    if sys.platform == "linux":
        with suppress(OSError):  # access control lists, where the file system has them
            for name in os.listxattr(source):
                os.setxattr(target, name, os.getxattr(source, name))
    target.chmod(stat.S_IMODE(status.st_mode))


def _write_in_place(path: Path, content: bytes) -> None:
    """The earlier content is put back after a failure, into the room that it still has."""
    before = path.read_bytes()
    try:
        _overwrite(path, content)
    except BaseException:
        _overwrite(path, before)
        raise


def _overwrite(path: Path, content: bytes) -> None:
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())
