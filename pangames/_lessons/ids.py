"""The id of a deal file or a quiz's folder. Links hold ids, and progress is stored under them."""

import os
import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path, PurePath

DEALS = "deals"


def id_from_path(source: str) -> str:
    """The same wherever the file is opened from, and shared with no other file of its book.

    It is the path below ``deals`` in small letters, digits and hyphens. Where several paths come
    to the same, the first keeps it, and each of the others adds a digest of its path.
    """
    if not os.path.exists(source):  # noqa: PTH110 - `Path.exists` raises on some names
        return _short_id(PurePath(source))
    path = _absolute(source)
    short, top = _short_id(path), book_of(path) or _deals_folder(path)
    if top is None:  # its namesakes could be anywhere
        return f"{short}--{_digest(path)}"
    namesakes = (other for other in _alike(path, top) if _short_id(other) == short)
    if _slug(path.stem) and min(namesakes, default=path) == path:
        return short
    return f"{short}--{_digest(path.relative_to(top))}"


def former_id(source: str) -> str:
    """The id that release 0.1.0 gave the file, under which a reader's answer may be stored."""
    return _short_id(PurePath(source))


def book_of(path: str | Path) -> Path | None:
    """The folder of the book that a file lies in."""
    return next((top for top in _absolute(path).parents if (top / "_toc.yml").is_file()), None)


def lies_in_book(source: str) -> bool:
    return os.path.isfile(source) and bool(book_of(source))  # noqa: PTH113 - it never raises


def _absolute(path: str | Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - `resolve` would see through a linked folder


def _deals_folder(path: Path) -> Path | None:
    return next((folder for folder in reversed(path.parents) if folder.name == DEALS), None)


def _short_id(path: PurePath) -> str:
    parts = path.with_suffix("").parts if path.name else ()
    below = parts[len(parts) - parts[::-1].index(DEALS) :] if DEALS in parts[:-1] else parts[-1:]
    return _slug("-".join(below)) or "deal"


def _slug(text: str) -> str:
    return re.sub("[^a-z0-9]+", "-", text.lower()).strip("-")


def _alike(path: Path, top: Path) -> Iterator[Path]:
    """The path itself, and the deal files under ``top``; for a folder, the folders of them."""
    yield path
    of_folders = path.is_dir()
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if not name.startswith((".", "_build"))]
        files = [Path(folder, name) for name in names if name.endswith(".toml")]
        yield from [Path(folder)] if files and of_folders else files


def _digest(path: PurePath) -> str:
    return sha256(os.fsencode(unicodedata.normalize("NFC", path.as_posix()))).hexdigest()[:10]
