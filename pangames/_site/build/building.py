"""Builds the site in the user's cache, and copies it to where it is wanted."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from .runtime import fetch_pyodide, write_runtime
from .sources import BOOK, PACKAGE, BuildError, cache_folder, content_digest, digest, site_digest

__all__ = ["BuildError", "build", "cached_site"]

LISTING = ".pangames-files.json"
_SITES_KEPT = 3  # a server that is still running may be reading an older one


def build(out: Path, *, need_runtime: bool = True, book: Path = BOOK) -> None:
    """Writes the site into ``out``, leaving alone any file that no build put there."""
    out = out.resolve()
    if out.is_relative_to(PACKAGE) or (out.is_relative_to(book) and "_build" not in out.parts):
        raise BuildError(f"{out} is among the book's own sources. Choose another folder.")
    with _file_errors():
        if out.exists() and not out.is_dir():
            raise BuildError(f"{out} is a file, not a folder.")
        _copy(cached_site(need_runtime=need_runtime, book=book), out)


def cached_site(*, need_runtime: bool, book: Path = BOOK) -> Path:
    """A folder in the cache with the site as it should be now, built only if it is not there."""
    with _file_errors():
        pyodide = _pyodide(need_runtime)
        work = cache_folder() / f"book-{digest(str(book), sys.prefix)}"
        (work / "sites").mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock"):
            sources = site_digest(book)
            site = work / "sites" / digest(sources, bool(pyodide))
            if not site.is_dir():
                print("Building the book…", file=sys.stderr, flush=True)
                pages = _run_sphinx(book, work)
                write_runtime(pages / "runtime", pyodide)
                (pages / ".nojekyll").touch()  # or GitHub Pages would hide _static
                if site_digest(book) != sources:  # edited meanwhile, so never to be used again
                    site = site.with_name(uuid4().hex)
                pages.rename(site)
            os.utime(site)
            by_age = sorted(site.parent.iterdir(), key=lambda path: path.stat().st_mtime)
            for old in by_age[:-_SITES_KEPT]:
                shutil.rmtree(old, ignore_errors=True)
        return site


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"The book could not be written: {error}") from None


def _pyodide(needed: bool) -> Path | None:
    try:
        return fetch_pyodide()
    except BuildError as error:
        if needed:
            raise
        print(f"{error}\nThe server will run the games instead.", file=sys.stderr, flush=True)
        return None


def _run_sphinx(book: Path, work: Path) -> Path:
    pages = work / "_build" / "html"
    shutil.rmtree(pages, ignore_errors=True)
    program = [sys.executable, "-P", "-c", "from jupyter_book.cli.main import main; main()"]
    done = subprocess.run(
        [*program, "build", "-q", "-W", "--keep-going", "--path-output", str(work), str(book)],
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        log = work / "build.log"
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        raise BuildError(f"The book did not build.\n{_cause(done.stderr)}\nThe log is {log}")
    return pages


def _cause(errors: str) -> str:
    """Sphinx's own report, without the traceback that Jupyter Book adds after it."""
    plain = re.sub(r"\x1b\[[\d;]*m", "", errors).strip()
    report = re.split(r"^Traceback \(most recent call last\):$", plain, flags=re.MULTILINE)[0]
    return report.strip() or plain[-2000:]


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
        if (out / name).exists() and content_digest(out / name) != content_digest(site / name):
            raise BuildError(
                f"{out / name} is not from an earlier build, and would be overwritten. "
                "Move it, or choose another folder."
            )

    def note(written: set[str]) -> None:
        listing = json.dumps({"format": 1, "files": sorted(written)}, indent=1)
        (out / LISTING).write_text(listing, encoding="utf-8")

    out.mkdir(parents=True, exist_ok=True)
    note(before | names)  # first, so that an interrupted copy can be made again
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    for name in before - names:
        (out / name).unlink(missing_ok=True)
    note(names)
