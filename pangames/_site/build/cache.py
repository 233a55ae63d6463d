"""Keeps built sites in the user's cache folder, each under the digest of its sources."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from .bytecode import compile_python
from .checksums import is_intact, move_into_cache, remove
from .digests import digest, site_digest
from .errors import BuildError, reporting_file_errors
from .file_list import write_file_list
from .jupyter_book import run_jupyter_book
from .processes import tidying_up_when_terminated
from .progress import say
from .pyodide import fetch_pyodide
from .runtime import write_runtime
from .sources import BOOK, cache_folder

_SITES_KEPT = 3  # a server that is still running may be reading an older one
_SERVE_FETCH_SECONDS = 20  # the server can do without Pyodide, so its reader is not kept waiting


def cached_site(*, need_runtime: bool, book: Path = BOOK) -> Path:
    """A folder in the cache with the site as it should be now, built only if it is not intact."""
    with reporting_file_errors("The book's sources could not be read."):
        sources = site_digest(book)
    failure = f"The cache in {cache_folder()} could not be used."
    advice = "Mend or delete it, or name another folder in PANGAMES_CACHE."
    with tidying_up_when_terminated(), reporting_file_errors(failure, advice):
        work = cache_folder() / f"book-{digest(str(book), sys.prefix)}"
        site = work / "sites" / digest(sources, True)
        if not is_intact(site):
            pyodide = _pyodide() if need_runtime else _pyodide_if_possible()
            site = site.with_name(digest(sources, bool(pyodide)))
            if pyodide or not is_intact(site):
                with _one_build_at_a_time(work):
                    if not is_intact(site):
                        site = _build(book, sources, pyodide, site)
        with suppress(OSError):  # a read-only cache will do, if it has the site
            os.utime(site)
        return site


def _build(book: Path, sources: str, pyodide: Path | None, site: Path) -> Path:
    if site.exists():
        say("The book in the cache is damaged, so it will be built again.")
    built = run_jupyter_book(book, site.parents[1])
    write_runtime(built / "runtime", pyodide)
    (built / ".nojekyll").touch()  # or GitHub Pages would hide _static
    write_file_list(built, needs_server=not pyodide)
    if site_digest(book) != sources:  # edited meanwhile, so never to be used again
        site = site.with_name(uuid4().hex)
    move_into_cache(built, site)
    os.utime(site)
    _remove_oldest(site.parent)
    return site


@contextmanager
def _one_build_at_a_time(work: Path) -> Iterator[None]:
    (work / "sites").mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        say("Waiting for another build of the book to finish…")
        held = lock.acquire()
    with held:
        yield


def _pyodide(seconds: float | None = None) -> Path:
    pyodide = fetch_pyodide(seconds)
    compile_python(pyodide)  # so that a failure comes before the pages are built
    return pyodide


def _pyodide_if_possible() -> Path | None:
    try:
        with reporting_file_errors("Pyodide could not be put in the cache."):
            return _pyodide(_SERVE_FETCH_SECONDS)
    except BuildError as error:
        say(f"{error}\nThe server will run the games instead.")
        return None


def _remove_oldest(sites: Path) -> None:
    by_age = sorted(filter(Path.is_dir, sites.iterdir()), key=lambda site: site.stat().st_mtime)
    for site in by_age[:-_SITES_KEPT]:
        with suppress(OSError):
            remove(site)
