"""Copies the site into the user's folder, whole or not at all, and touches no file but its own."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from .cache import cached_site
from .checksums import is_intact, remove
from .digests import file_digest
from .errors import BuildError, reporting_file_errors
from .file_list import FILE_LIST
from .processes import tidying_up_when_terminated
from .sources import BOOK, PACKAGE, resolved

LISTING = ".pangames-files.json"
_STAGING = ".pangames-staging"
_LOCK = ".pangames-lock"

Change = tuple[Path, Path | None]  # a file of the site, and what takes its place, if anything


def build(out: Path, *, need_runtime: bool = True, book: Path = BOOK) -> None:
    """Writes the site into ``out``, leaving alone any file that no build put there."""
    out = resolved(out)
    if out.is_relative_to(PACKAGE) or (out.is_relative_to(book) and "_build" not in out.parts):
        raise BuildError(f"{out} is among the book's own sources. Choose another folder.")
    failure = f"The book could not be written to {out}, which is left as it was."
    with tidying_up_when_terminated(), reporting_file_errors(failure):
        if out.exists() and not out.is_dir():
            raise BuildError(f"{out} is a file, not a folder.")
        site = cached_site(need_runtime=need_runtime, book=book)
        with ExitStack() as undo:
            _make_folder(out, undo)
            with _staging_folder(out) as staging:
                changes = _stage(site, out, staging / "new")
                _apply(changes, staging / "old")
            undo.pop_all()


@contextmanager
def _staging_folder(out: Path) -> Iterator[Path]:
    """Inside ``out``, since a rename needs no room only within one file system."""
    with FileLock(out / _LOCK):
        try:
            remove(out / _STAGING)  # from a build that was killed
            yield out / _STAGING
        finally:
            shutil.rmtree(out / _STAGING, ignore_errors=True)
            with suppress(OSError):
                (out / _LOCK).unlink()


def _written_before(out: Path) -> set[str]:
    try:
        listing = json.loads((out / LISTING).read_text(encoding="utf-8"))
        names = listing["files"] if listing["format"] == 1 else []
        return {name for name in names if Path(os.path.realpath(out / name)).is_relative_to(out)}
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return set()


def _stage(site: Path, out: Path, new: Path) -> list[Change]:
    """Does all the writing, in ``new``, and gives the changes to ``out`` in their order."""
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    before = _written_before(out)
    changed = [name for name in names if file_digest(out / name) != file_digest(site / name)]
    # A page comes after the files that it needs, and the list of them all comes last.
    changed.sort(key=lambda name: (name == FILE_LIST, name.endswith(".html"), name))
    new.mkdir(parents=True)

    def listing(written: set[str], name: str) -> Change:
        text = json.dumps({"format": 1, "files": sorted(written)}, indent=1)
        (new / name).write_text(text, encoding="utf-8")
        return out / LISTING, new / name

    changes = [listing(before | names, "first")]  # so that a killed build can be made again
    for number, name in enumerate(changed):
        if name not in before and os.path.lexists(out / name):
            raise BuildError(
                f"{out / name} is not from an earlier build, and would be overwritten. "
                "Move it, or choose another folder."
            )
        changes.append((out / name, shutil.copyfile(site / name, new / str(number))))
    if not is_intact(site):
        raise BuildError(f"The cache changed during the build, so {out} is left as it was.")
    return [*changes, *((out / name, None) for name in before - names), listing(names, "last")]


def _apply(changes: list[Change], old: Path) -> None:
    """Makes every change or, after an error or an interruption, none."""
    old.mkdir()
    with ExitStack() as undo:
        for number, (path, new) in enumerate(changes):
            if path.is_file():
                undo.callback(os.replace, _backup(path, old / str(number)), path)
                if new:
                    shutil.copymode(path, new)
            elif new:
                _make_folder(path.parent, undo)
                undo.callback(path.unlink, missing_ok=True)
            if new:
                new.replace(path)
            else:
                path.unlink(missing_ok=True)
        undo.pop_all()


def _backup(path: Path, copy: Path) -> Path:
    try:
        copy.hardlink_to(path)
    except OSError:  # some file systems have no links
        shutil.copy2(path, copy)
    return copy


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir(exist_ok=True)
        undo.callback(folder.rmdir)
