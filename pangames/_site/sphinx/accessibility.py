"""Fits a page's tables to the keyboard, and its links to a finger."""

from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from pangames._language import tr

from .translation import Untranslated


def _wrap_tables(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """A wide table scrolls in a box of its own, which the keyboard can reach."""
    for table in list(doctree.findall(nodes.table)):
        at = table.parent.index(table)
        table.parent.insert(at + 1, nodes.raw("", "</div>", format="html"))
        table.parent.insert(at, nodes.raw("", '<div class="scroller" tabindex="0">', format="html"))


def _mark_rows_of_links(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """Links that stand in no sentence are made fit for a finger: several become buttons."""
    for paragraph in (*doctree.findall(nodes.paragraph), *doctree.findall(nodes.term)):
        english = paragraph.next_node(Untranslated)
        links = [child for child in (english or paragraph).children if child.astext().strip(" \n·")]
        if links and all(any(child.findall(nodes.reference)) for child in links):
            paragraph.children = [Untranslated("", "", one) for one in links] if english else links
            paragraph["classes"].append("links" if len(links) > 1 else "lone-link")


def _name_heading_links(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    """Sphinx names them in English, whatever the edition."""
    if "body" in context:
        title = f'title="{escape(tr("Link to this heading"))}"'
        context["body"] = context["body"].replace('title="Link to this heading"', title)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _name_heading_links)
    app.connect("doctree-resolved", _wrap_tables)
    app.connect("doctree-resolved", _mark_rows_of_links)
