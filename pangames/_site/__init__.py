"""The Sphinx extension that makes the book, and the commands that build it."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx


def setup(app: "Sphinx") -> dict[str, Any]:
    # Imported here, so that serving a book that is already built never loads Sphinx.
    from .sphinx import cells, freshness, notebooks, pages, prose

    for part in (cells, freshness, notebooks, pages, prose):
        part.setup(app)
    return {"parallel_read_safe": False, "parallel_write_safe": True}
