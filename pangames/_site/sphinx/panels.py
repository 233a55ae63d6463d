"""The directives ``{offline-panel}`` and ``{record-panel}``, and the service worker.

A panel looks after what the reader's browser keeps. Only its own page loads its script.
"""

from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from pangames._language import current, tr
from pangames._language.languages import ENGLISH
from pangames._widgets import bundle

from ..build.file_list import SERVICE_WORKER
from .front_end import compact

PANELS = ("offline", "record")  # each has a folder in js/


class Panel(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        without_script = f"<noscript><p>{escape(tr('This needs JavaScript.'))}</p></noscript>"
        html = f'<div class="pg" id="{self.name}">{without_script}</div>'
        return [nodes.raw("", html, format="html")]


def _write_files(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    static.mkdir(parents=True, exist_ok=True)
    for name in PANELS:
        (static / f"{name}.js").write_text(bundle.script(entry=f"{name}/page.js"), encoding="utf-8")
    styles = compact(bundle.stylesheet(bundle.JS / "panel"))
    (static / "panels.css").write_text(styles, encoding="utf-8")
    # At the top of the site, since a service worker looks after only what is beside or below it.
    if current() is ENGLISH:
        worker = bundle.script(bundle.JS.parent, entry=SERVICE_WORKER)
        Path(app.outdir, SERVICE_WORKER).write_text(worker, encoding="utf-8")


def _link_files(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _: object
) -> None:
    for name in PANELS:
        if f'id="{name}-panel"' in context.get("body", ""):
            app.add_js_file(f"{name}.js", loading_method="defer")
            app.add_css_file("panels.css", priority=901)


def setup(app: Sphinx) -> None:
    for name in PANELS:
        app.add_directive(f"{name}-panel", Panel)
    app.connect("builder-inited", _write_files)
    app.connect("html-page-context", _link_files)
