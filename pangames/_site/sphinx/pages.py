"""What goes around a chapter: the theme, its words, its menu and its notice of licences."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from pangames._language import current
from pangames._language.languages import ENGLISH
from pangames._widgets import bundle

from ..build.editions import SEARCH_PAGE
from ..build.pyodide import NOTICE
from ..catalogues.chapters import MENU, translated
from .front_end import compact
from .theme_words import frame_words, search_examples, search_words

THEME = Path(__file__).parent / "theme"

Context = dict[str, Any]  # what a page's template is given


def _add_notice(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    static.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(NOTICE, static / NOTICE.name)


def _describe_edition(_app: Sphinx, config: Config) -> None:
    config.html_context["edition"] = {
        "tag": current().grammar.tag,
        "direction": current().grammar.direction,
        "is_translated": current() is not ENGLISH,
    }


def _write_styles(app: Sphinx) -> None:
    """A language may have a style sheet of its own, for its script's typefaces and spacing."""

    def write(name: str, sheets: list[Path]) -> None:
        text = compact(bundle.joined_sheets(sheets))
        Path(app.outdir, "_static", name).write_text(text, encoding="utf-8")

    write("theme.css", [THEME / "css" / name for name in ("colours.css", "frame.css", "text.css")])
    if current() is not ENGLISH:
        sheets = [THEME / "css" / "translated.css", *current().folder.glob("style.css")]
        write("translated.css", sheets)
        app.add_css_file("translated.css", priority=950)  # after the widgets' own


def _add_words(_app: Sphinx, page: str, _template: str, context: Context, _tree: object) -> None:
    context["words"] = frame_words()
    if page == SEARCH_PAGE:
        context["words"] |= search_words(context["pathto"])
        context["examples"] = search_examples()


def _add_menu(app: Sphinx, page: str, _template: str, context: Context, _tree: object) -> None:
    """In ``_toc.yml``, the caption "Part / Group" is a group of chapters within a part."""
    parts: dict[str, dict[str, dict[str, str]]] = {}
    for tree in app.config.external_site_map.root.subtrees:
        part, _, group = (tree.caption or "").partition(" / ")
        part, group = translated(MENU, part), translated(MENU, group)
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
    if page == SEARCH_PAGE:  # it has no widgets, and a script of its own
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
    app.add_html_theme("pangames", str(THEME))
    app.connect("builder-inited", _add_notice)
    app.connect("config-inited", _describe_edition)
    app.connect("builder-inited", _write_styles)
    app.connect("html-page-context", _add_words)
    app.connect("html-page-context", _add_menu)
    app.connect("html-page-context", _leave_out_unused_assets, priority=900)
