"""Keeps built sites in the user's cache folder, each under the digest of its sources."""

import os
import shutil
import sys
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from .bytecode import compile_python
from .digests import digest, site_digest
from .edition import write_edition
from .errors import BuildError, reporting_file_errors
from .jupyter_book import run_jupyter_book
from .pyodide import fetch_pyodide
from .runtime import write_runtime
from .sources import BOOK, cache_folder

_SITES_KEPT = 3  # a server that is still running may be reading an older one


def cached_site(*, need_runtime: bool, book: Path = BOOK) -> Path:
    """A folder in the cache with the site as it should be now, built only if it is not there."""
    with reporting_file_errors():
        pyodide = _pyodide() if need_runtime else _pyodide_if_possible()
        work = cache_folder() / f"book-{digest(str(book), sys.prefix)}"
        (work / "sites").mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock"):
            sources = site_digest(book)
            site = work / "sites" / digest(sources, bool(pyodide))
            if not site.is_dir():
                built = run_jupyter_book(book, work)
                write_runtime(built / "runtime", pyodide)
                (built / ".nojekyll").touch()  # or GitHub Pages would hide _static
                write_edition(built, needs_server=not pyodide)
                if site_digest(book) != sources:  # edited meanwhile, so never to be used again
                    site = site.with_name(uuid4().hex)
                built.rename(site)
            os.utime(site)
            _remove_oldest(work / "sites")
        return site


def _pyodide() -> Path:
    pyodide = fetch_pyodide()
    compile_python(pyodide)  # so that a failure comes before the pages are built
    return pyodide


def _pyodide_if_possible() -> Path | None:
    try:
        return _pyodide()
    except BuildError as error:
        print(f"{error}\nThe server will run the games instead.", file=sys.stderr, flush=True)
        return None


def _remove_oldest(sites: Path) -> None:
    by_age = sorted(sites.iterdir(), key=lambda site: site.stat().st_mtime)
    for site in by_age[:-_SITES_KEPT]:
        shutil.rmtree(site, ignore_errors=True)
