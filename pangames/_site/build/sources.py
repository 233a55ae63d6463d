"""Where the book and its builds are kept, and digests that tell when they have changed."""

import os
import sys
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import distributions
from pathlib import Path

from platformdirs import user_cache_path

from pangames._engine.errors import PangamesError

PACKAGE = Path(__file__).resolve().parents[2]
BOOK = PACKAGE / "_book" if (PACKAGE / "_book").is_dir() else PACKAGE.parent / "book"


class BuildError(PangamesError):
    """The book could not be built."""


def cache_folder() -> Path:
    return Path(os.environ.get("PANGAMES_CACHE") or user_cache_path("pangames")).resolve()


def files(top: Path, *, without: Iterable[str] = ()) -> list[Path]:
    """The files under ``top`` in order, but for hidden ones and those named in ``without``."""
    skip = {"__pycache__", "node_modules", "_build", *without}
    found: list[Path] = []
    for path in sorted(top.iterdir()):
        if path.name not in skip and not path.name.startswith("."):
            found += files(path, without=skip) if path.is_dir() else [path]
    return found


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def content_digest(path: Path) -> str:
    """Changes with a file's bytes or with the names in a folder."""
    if path.is_dir():
        return digest(sorted(child.name for child in path.iterdir()))
    return sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else "missing"


def _tree_digest(top: Path, without: Iterable[str]) -> str:
    found = files(top, without=without)
    return digest([(path.relative_to(top).as_posix(), content_digest(path)) for path in found])


def engine_digest() -> str:
    """Changes with anything, outside the book, that could change a cell's output."""
    versions = sorted(f"{found.name} {found.version}" for found in distributions())
    front_end = ("_frontend", "theme")
    engine = _tree_digest(PACKAGE, (*front_end, "_book", "_server", "_cli.py"))
    return digest(engine, versions, sys.version)


def site_digest(book: Path) -> str:
    """Changes with anything that could change the built site."""
    return digest(engine_digest(), _tree_digest(PACKAGE, ["_book"]), _tree_digest(book, []))
