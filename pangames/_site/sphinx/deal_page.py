"""Gives the site the head of a deal's own page, which ``js/your-deal/sharing.js`` fetches."""

from pathlib import Path

from sphinx.application import Sphinx

from pangames._widgets.deal_page import page_head


def _write_head(app: Sphinx) -> None:
    # Not ".html", to which some hosts add scripts of their own.
    path = Path(app.outdir, "_static", "deal-page-head.txt")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page_head().encode())


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write_head)
