"""Copies the site into the user's folder, and touches no file there but its own."""

import json
import shutil
from pathlib import Path

from .cache import cached_site
from .digests import file_digest
from .errors import BuildError, reporting_file_errors
from .sources import BOOK, PACKAGE

LISTING = ".pangames-files.json"


def build(out: Path, *, need_runtime: bool = True, book: Path = BOOK) -> None:
    """Writes the site into ``out``, leaving alone any file that no build put there."""
    out = out.resolve()
    if out.is_relative_to(PACKAGE) or (out.is_relative_to(book) and "_build" not in out.parts):
        raise BuildError(f"{out} is among the book's own sources. Choose another folder.")
    with reporting_file_errors():
        if out.exists() and not out.is_dir():
            raise BuildError(f"{out} is a file, not a folder.")
        _copy(cached_site(need_runtime=need_runtime, book=book), out)


def _written_before(out: Path) -> set[str]:
    try:
        listing = json.loads((out / LISTING).read_text(encoding="utf-8"))
        names = listing["files"] if listing["format"] == 1 else []
        return {name for name in names if (out / name).resolve().is_relative_to(out)}
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return set()


def _copy(site: Path, out: Path) -> None:
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    before = _written_before(out)
    for name in sorted(names - before):
        if (out / name).exists() and file_digest(out / name) != file_digest(site / name):
            raise BuildError(
                f"{out / name} is not from an earlier build, and would be overwritten. "
                "Move it, or choose another folder."
            )

    def write_listing(written: set[str]) -> None:
        listing = json.dumps({"format": 1, "files": sorted(written)}, indent=1)
        (out / LISTING).write_text(listing, encoding="utf-8")

    out.mkdir(parents=True, exist_ok=True)
    write_listing(before | names)  # first, so that an interrupted copy can be made again
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    for name in before - names:
        (out / name).unlink(missing_ok=True)
    write_listing(names)
