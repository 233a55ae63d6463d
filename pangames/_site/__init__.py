"""The book as a site: ``sphinx`` is the extension that makes its pages, and ``build`` runs it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that serving a book that is already built never loads Sphinx.
    from .sphinx import (
        accessibility,
        anchors,
        cell_checks,
        cell_widgets,
        deal_page,
        edition,
        english_links,
        faults,
        freshness,
        front_end,
        kernel,
        metadata,
        notebooks,
        pages,
        panels,
        progress,
        prose,
        switch,
        translation,
    )
    from .sphinx.search import page as search

    edition.setup(app)  # first, since it sets the language
    running_cells = (kernel, cell_checks, cell_widgets, freshness, progress)
    around_chapters = (pages, switch, front_end, deal_page, metadata, panels, anchors)
    in_chapters = (translation, english_links, accessibility, prose)
    for part in (faults, *running_cells, notebooks, *around_chapters, *in_chapters, search):
        part.setup(app)
    return {"parallel_read_safe": False, "parallel_write_safe": True}
