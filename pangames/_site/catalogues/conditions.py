"""Comments in a chapter that keep some of it out of the editions which lack a game or a page.

    <!-- if panjpar -->Shown where the edition has Panjpar.<!-- end -->
    <!-- if pan/crib -->Shown where it has that page.<!-- else Shown where it does not. -->

They are comments so that JupyterLab, which knows nothing of them, shows the English page.
"""

import re
from collections.abc import Collection
from pathlib import Path

from pangames._engine.errors import PangamesError, quote

_MARK = re.compile(r"<!-- (?:if (?P<name>\S+) |end |else\s(?P<instead>.*?)\s?)-->", re.DOTALL)


class ConditionError(PangamesError):
    def __init__(self, why: str, mark: re.Match[str]) -> None:
        super().__init__(why)
        self.line = mark.string.count("\n", 0, mark.start()) + 1


def shown_source(source: str, book: Path, pages: Collection[str] | None) -> str:
    """What the edition with these pages shows. With None it has them all, and no line moves."""
    pieces: list[str] = []
    opened: list[tuple[re.Match[str], int]] = []  # each with the number of pieces before it
    done = 0
    for mark in _MARK.finditer(source):
        pieces.append(source[done : mark.start()])
        done = mark.end()
        if mark["name"]:
            opened.append((mark, len(pieces)))
            continue
        if not opened:
            raise ConditionError("This comment closes no <!-- if ... -->.", mark)
        opening, before = opened.pop()
        page = _page_named(opening, book)
        if pages is not None and page not in pages:
            pieces[before:] = [mark["instead"] or ""]
        elif source[mark.start() - 1] == "\n":
            pieces.append("\n" * mark[0].count("\n"))
    if opened:
        raise ConditionError("No <!-- end --> or <!-- else ... --> closes this.", opened[-1][0])
    return "".join([*pieces, source[done:]])


def _page_named(mark: re.Match[str], book: Path) -> str:
    for page in (mark["name"], f"{mark['name']}/index"):
        if (book / f"{page}.md").is_file():
            return page
    raise ConditionError(f"The book has no game or page {quote(mark['name'])}.", mark)
