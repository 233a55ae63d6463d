"""Writes the search page, with the files that only it loads."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from pangames._language import current
from pangames._widgets import bundle

from ...build.digests import digest
from .data import SearchEntry
from .entries import page_entries
from .vocabulary import search_data

LIBRARY = bundle.JS.with_name("vendor") / "minisearch"


def _turn_off_sphinx_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def _vocabulary(app: Sphinx) -> Path:
    language = current()
    is_english = language.pages is None
    return Path(app.srcdir, "search", language.code) if is_english else language.folder / "search"


def _files(entries: list[SearchEntry], vocabulary: Path) -> dict[str, str]:
    data = json.dumps(search_data(entries, vocabulary), ensure_ascii=False, separators=(",", ":"))
    return {
        "minisearch.js": (LIBRARY / "index.js").read_text(encoding="utf-8"),
        "minisearch-LICENSE.txt": (LIBRARY / "LICENSE.txt").read_text(encoding="utf-8"),
        # A script, since a page that is opened as a file may not fetch JSON.
        "search-data.js": f"globalThis.searchData = {data};\n",
        "search.js": bundle.script(entry="search/page.js"),
        "search.css": bundle.stylesheet(bundle.JS / "search"),
    }


def setup(app: Sphinx) -> None:
    pages: dict[str, list[SearchEntry]] = {}  # every build writes every page, and so fills this

    def collect(_app: Sphinx, doctree: nodes.document, page: str) -> None:
        pages[page] = list(page_entries(page, doctree))

    def write(_app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        entries = [entry for page in sorted(pages) for entry in pages[page]]
        files = _files(entries, _vocabulary(app))
        for name, content in files.items():
            Path(app.outdir, "_static", name).write_text(content, encoding="utf-8")
        assets = {name: f"_static/{name}?v={digest(content)}" for name, content in files.items()}
        yield "search", {"assets": assets, "pages": pages}, "search.html"

    app.connect("builder-inited", _turn_off_sphinx_search)
    app.connect("doctree-resolved", collect, priority=900)
    app.connect("html-collect-pages", write)
