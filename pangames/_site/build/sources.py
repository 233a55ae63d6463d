"""Where a build finds its sources, and where it works."""

import errno
import os
import re
from collections.abc import Collection
from pathlib import Path

from platformdirs import user_cache_path

from .errors import BuildError

PACKAGE = Path(__file__).resolve().parents[2]
BOOK = PACKAGE / "_book" if (PACKAGE / "_book").is_dir() else PACKAGE.parent / "book"
_GENERATED = {"__pycache__", "node_modules", "_build"}


def cache_folder() -> Path:
    return resolved(Path(os.environ.get("PANGAMES_CACHE") or user_cache_path("pangames")))


def resolved(path: Path) -> Path:
    """As `Path.resolve`, whose answer to a loop of links depends on the version of Python."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise BuildError(f"{path} leads into a loop of symbolic links.") from None
    return Path(os.path.realpath(path))


def public_url() -> str:
    """Where the site will be published, with a final slash, or "" if that is not known."""
    url = os.environ.get("PANGAMES_URL", "").strip()
    if url and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", url):
        raise BuildError(
            f"PANGAMES_URL is {url!r}. Give the book's address, such as https://example.org/cards/"
        )
    return url and url.rstrip("/") + "/"


def files(top: Path, *, without: Collection[Path] = ()) -> list[Path]:
    """The files under ``top`` in order, but for hidden and generated ones."""
    found: list[Path] = []
    for path in sorted(top.iterdir()):
        if not (path.name.startswith(".") or path.name in _GENERATED or path in without):
            if path.is_symlink() and _leads_back(path):
                raise BuildError(f"{path} is a symbolic link to a folder that it lies in.")
            found += files(path, without=without) if path.is_dir() else [path]
    return found


def _leads_back(link: Path) -> bool:
    return resolved(link) in map(resolved, link.parents)


def package_files(*, without: Collection[str] = ()) -> list[Path]:
    """The package's files, but for the book and those at the paths ``without``."""
    return files(PACKAGE, without={PACKAGE / name for name in ("_book", *without)})
