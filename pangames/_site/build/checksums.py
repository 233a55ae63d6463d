"""A folder in the cache is trusted only while it matches the checksum written beside it."""

import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from .digests import digest, file_digest


def is_intact(folder: Path) -> bool:
    """Whether it has the files that it was made with, unchanged, and no others."""
    try:
        return folder.is_dir() and _checksum_file(folder).read_bytes() == _checksum(folder)
    except OSError:
        return False


def write_checksum(folder: Path) -> None:
    _checksum_file(folder).write_bytes(_checksum(folder))


def move_into_cache(made: Path, folder: Path) -> None:
    """Puts ``made`` at ``folder``, unless another process has just made an intact one."""
    with FileLock(folder.parent / ".lock"):
        if not is_intact(folder):
            remove(folder)
            _checksum_file(folder).write_bytes(_checksum(made))
            made.rename(folder)


def remove(folder: Path) -> None:
    """The folder and its checksum, or whatever is in their place."""
    for path in (_checksum_file(folder), folder):
        with suppress(FileNotFoundError):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()


def _checksum_file(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.checksum")


def _checksum(folder: Path) -> bytes:
    paths = sorted(folder.rglob("*"))
    return digest([(p.relative_to(folder).as_posix(), file_digest(p)) for p in paths]).encode()
