"""What goes around a chapter: the theme, its menu and its notice of licences."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ..build.pyodide import NOTICE

Context = dict[str, Any]  # what a page's template is given


def _add_notice(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    static.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(NOTICE, static / NOTICE.name)


def _add_menu(app: Sphinx, page: str, _template: str, context: Context, _tree: object) -> None:
    """In ``_toc.yml``, the caption "Part / Group" is a group of chapters within a part."""
    parts: dict[str, dict[str, dict[str, str]]] = {}
    for tree in app.config.external_site_map.root.subtrees:
        part, _, group = (tree.caption or "").partition(" / ")
        titles = {name: app.env.titles[name].astext() for name in tree.files()}
        parts.setdefault(part, {}).setdefault(group, {}).update(titles)
        if page in titles:
            context["this_part"] = part
    context["parts"] = parts


def _leave_out_unused_assets(
    _app: Sphinx, page: str, _template: str, context: Context, _tree: object
) -> None:
    """The theme styles cells itself, and needs none of Sphinx's own scripts."""
    unused = ["mystnb", "design-tabs"]
    unused += ["documentation_options", "doctools", "sphinx_highlight", "translations"]
    if page == "search":  # it has no widgets, and a script of its own
        unused.append("pangames.js")
    if "highlight" not in context.get("body", ""):
        unused.append("pygments")
    if "sd-" not in context.get("body", ""):
        unused.append("sphinx-design")
    for key in ("css_files", "script_files"):
        context[key] = [
            asset
            for asset in context[key]
            if not any(name in (asset.filename or "") for name in unused)  # or it is inline
        ]


def setup(app: Sphinx) -> None:
    app.add_html_theme("pangames", str(Path(__file__).parent / "theme"))
    app.connect("builder-inited", _add_notice)
    app.connect("html-page-context", _add_menu)
    app.connect("html-page-context", _leave_out_unused_assets, priority=900)
