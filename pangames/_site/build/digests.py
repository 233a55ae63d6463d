"""Short strings that change when the sources do, whatever the files' dates say."""

import re
import sys
from collections.abc import Collection, Iterable
from hashlib import sha256
from importlib.metadata import Distribution, distributions
from pathlib import Path

from pangames._language import current

from .editions import translations
from .sources import PACKAGE, files, package_files, public_url

_NO_EFFECT_ON_CELLS = ("_cli.py", "_frontend", "_server", "_site/sphinx/theme", "locales")


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def file_digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else "missing"


def site_digest(book: Path) -> str:
    """Changes with anything that could change the built site."""
    added = [each.folder for each in translations() if not each.folder.is_relative_to(PACKAGE)]
    words = [(str(path), file_digest(path)) for folder in added for path in files(folder)]
    return digest(public_url(), words, _sources_digest(package_files(), book, files(book)))


def shared_inputs_digest(book: Path, pages: Collection[Path]) -> str:
    """Changes with anything, other than the ``pages`` themselves, that a page might be made from.

    Scripts and style sheets do not count, since a page only links to them. Nor do other
    languages than the current one.
    """
    data = [path for path in files(book, without=pages) if path.suffix not in {".css", ".js"}]
    shared = _sources_digest(package_files(without=_NO_EFFECT_ON_CELLS), book, data)
    if current().pages is None:
        return shared
    folder = current().folder
    words = files(folder, without={folder / "javascript", folder / "style.css"})
    return digest(
        shared, [(path.relative_to(folder).as_posix(), file_digest(path)) for path in words]
    )


def _sources_digest(in_package: Iterable[Path], book: Path, in_book: Iterable[Path]) -> str:
    return digest(
        sys.version,
        sorted(map(_release, distributions())),
        [(path.relative_to(PACKAGE).as_posix(), file_digest(path)) for path in in_package],
        [(path.relative_to(book).as_posix(), file_digest(path)) for path in in_book],
    )


def _release(installed: Distribution) -> list[str]:
    """Its name and version. Parsing all its metadata for them would take ten times as long."""
    text = installed.read_text("METADATA") or installed.read_text("PKG-INFO") or ""
    return re.findall(r"^(?:Name|Version): .*", text, re.MULTILINE)[:2]
