"""What goes around a chapter: the theme, its menu, and the widgets' script and style sheet."""

import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from pangames._widgets import bundle

from ..build.runtime import NOTICE


def _add_front_end(app: Sphinx) -> None:
    """Sphinx puts a checksum of each file's content in its address."""
    static = Path(app.outdir, "_static")
    static.mkdir(parents=True, exist_ok=True)
    (static / "pangames.js").write_text(bundle.script(), encoding="utf-8")
    (static / "pangames.css").write_text(bundle.stylesheet(), encoding="utf-8")
    shutil.copyfile(NOTICE, static / NOTICE.name)
    # The first paint waits for the widgets, so that the page does not jump when they appear.
    app.add_js_file("pangames.js", loading_method="defer", blocking="render")
    app.add_css_file("pangames.css", priority=900)


def _wrap_tables(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """A wide table scrolls in a box of its own, which the keyboard can reach."""
    for table in list(doctree.findall(nodes.table)):
        at = table.parent.index(table)
        table.parent.insert(at + 1, nodes.raw("", "</div>", format="html"))
        table.parent.insert(at, nodes.raw("", '<div class="scroller" tabindex="0">', format="html"))


def _mark_rows_of_links(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """Links that stand in no sentence are made fit for a finger: several become buttons."""
    for paragraph in (*doctree.findall(nodes.paragraph), *doctree.findall(nodes.term)):
        links = [child for child in paragraph.children if child.astext().strip(" \n·")]
        if links and all(any(child.findall(nodes.reference)) for child in links):
            paragraph.children = links
            paragraph["classes"].append("links" if len(links) > 1 else "lone-link")


def _fill_page(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: Any) -> None:
    site_map = app.config.external_site_map
    context["parts"] = [
        (part.caption, {name: app.env.titles[name].astext() for name in part.files()})
        for part in site_map.root.subtrees
    ]
    # The theme styles cells itself, and only the search page needs Sphinx's own scripts.
    unused = ["mystnb", "design-tabs"]
    if page != "search":
        unused += ["documentation_options", "doctools", "sphinx_highlight", "translations"]
    if "highlight" not in context.get("body", ""):
        unused.append("pygments")
    if "sd-" not in context.get("body", ""):
        unused.append("sphinx-design")
    for key in ("css_files", "script_files"):
        context[key] = [
            asset for asset in context[key] if not any(name in asset.filename for name in unused)
        ]


def setup(app: Sphinx) -> None:
    app.add_html_theme("pangames", str(Path(__file__).parent / "theme"))
    app.connect("builder-inited", _add_front_end)
    app.connect("doctree-resolved", _wrap_tables)
    app.connect("doctree-resolved", _mark_rows_of_links)
    app.connect("html-page-context", _fill_page, priority=900)
