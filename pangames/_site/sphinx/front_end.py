"""Cuts the front end into files, and sends each page those that it uses.

Every page has ``pangames.js``, which holds what ``site.js`` imports. A *part* is a module with a
file of its own: one that is imported late, as every widget is, or a large one that several share.
Its file holds all that it imports, but for what ``pangames.js`` and its other parts bring.
A late import also fetches styles: the sheet of the same name beside its module, or else all of
``css/``.
"""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from pangames._widgets import bundle

from ..build.digests import digest

ENTRY, LOADER = "site.js", "page/late-files.js"
SHARED_PARTS = ("table/table.js", "story/stepper.js")
READING_WIDGETS = {"crib-line", "crib-picture", "house-sets", "position", "quiz", "story"}
# A page that has only reading widgets does without these, until a late import brings them all.
LIVE_SHEETS = (
    "61-practice.css",
    "63-worksheets.css",
    "71-live.css",
    "72-play.css",
    "73-puzzles.css",
    "74-board.css",
    "74-history.css",
    "75-editor.css",
    "75-swing-graph.css",
    "80-referee.css",
    "84-your-deal.css",
    "85-score-pad.css",
    "90-friends.css",
    "91-presence.css",
    "92-seats.css",
    "92-table-list.css",
)
ALL_STYLES, READING_STYLES = "pangames.css", "pangames-reading.css"

_WIDGET_IN_MOUNT = re.compile(r'([\w-]+)"?: async \(\) =>\s*\(await import\("\./(.*?)"\)\)')
_WIDGET_IN_PAGE = re.compile(r'<div class="pg" (?:data-pg|id)="([\w-]+)"')  # or a panel


def _classic_script(code: str) -> str:
    registry = "const $sources = (globalThis.pangamesSources ??= {});"
    return f'(() => {{\n"use strict";\n{registry}\n{code}}})();\n'


def compact(sheet: str) -> str:
    """CSS as Prettier lays it out, without the spaces and line ends that mean nothing."""
    sheet = re.sub(r"^([\w-]+): ", r"\1:", sheet, flags=re.MULTILINE)
    return re.sub(r" ?([{};,])\n+", r"\1", sheet).replace(";}", "}")


class FrontEnd:
    """``files`` has the text of each file, by its path in ``_static``."""

    def __init__(self, folder: Path = bundle.JS) -> None:
        self._modules = bundle.read_modules(folder, ENTRY, LOADER)
        self._widgets = dict(_WIDGET_IN_MOUNT.findall((folder / "mount.js").read_text("utf-8")))
        self._core = self._modules[ENTRY].needs | self._modules[LOADER].needs
        late = {name for module in self._modules.values() for name in module.late_imports}
        self._parts = (late | set(SHARED_PARTS)) - self._core
        self.files = {
            ALL_STYLES: compact(bundle.stylesheet()),
            READING_STYLES: compact(bundle.stylesheet(without=LIVE_SHEETS)),
        }
        self._paths = {part: self._add_part(part) for part in sorted(self._parts)}
        self._own_sheets = {
            name: self._add_file(name, sheet.read_text("utf-8"), ".css")
            for name in sorted(late)
            if (sheet := (folder / name).with_suffix(".css")).is_file()
        }
        self.files["pangames.js"] = self._core_script(late)

    def scripts_for(self, kinds: set[str]) -> list[str]:
        """What these widgets need beside ``pangames.js``."""
        modules = [self._widgets[kind] for kind in kinds & self._widgets.keys()]
        return sorted({self._paths[part] for name in modules for part in self._parts_of(name)})

    def _parts_of(self, name: str) -> list[str]:
        return sorted(self._modules[name].needs & self._parts)

    def _definitions(self, names: frozenset[str]) -> str:
        return bundle.definitions(self._modules[name] for name in sorted(names))

    def _add_part(self, part: str) -> str:
        others = [self._modules[other].needs for other in self._parts_of(part) if other != part]
        own = self._modules[part].needs.difference(self._core, *others)
        return self._add_file(part, _classic_script(self._definitions(own)), ".js")

    def _add_file(self, part: str, text: str, suffix: str) -> str:
        """Its name changes with its text, so that a page never gets another build's code."""
        path = f"parts/{Path(part).stem}.{digest(text)[:8]}{suffix}"
        self.files[path] = text
        return path

    def _core_script(self, late: set[str]) -> str:
        reading = {self._widgets[kind] for kind in READING_WIDGETS}
        styles = f"{ALL_STYLES}?v={digest(self.files[ALL_STYLES])[:8]}"
        sheets = {path: path for path in self._own_sheets.values()} | {ALL_STYLES: styles}
        needs = {
            name: self._parts_of(name)
            + [self._own_sheets.get(name, ALL_STYLES)] * (name not in reading)
            for name in sorted(late)
        }
        fetch = (
            "const missing = $needs[name].filter((part) => !$sources[part]); "
            f'await $require("{LOADER}").fetchFiles(missing.map((part) => $paths[part]));'
        )
        return _classic_script(
            f"const $needs = {json.dumps(needs)};\n"
            f"const $paths = {json.dumps(self._paths | sheets)};\n"
            f'{self._definitions(self._core)}{bundle.linker(fetch)}$require("{ENTRY}");\n'
        )


def _write_files(app: Sphinx) -> None:
    """Sphinx puts a checksum of each file's content in its address."""
    front_end = FrontEnd()
    for name, text in front_end.files.items():
        path = Path(app.outdir, "_static", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def add_to_page(
        _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
    ) -> None:
        kinds = set(_WIDGET_IN_PAGE.findall(context.get("body", "")))
        app.add_css_file(READING_STYLES if kinds <= READING_WIDGETS else ALL_STYLES, priority=900)
        # The first paint waits for the widgets, so that the page does not jump when they appear.
        for script in [*front_end.scripts_for(kinds), "pangames.js"]:
            app.add_js_file(script, loading_method="defer", blocking="render")

    app.connect("html-page-context", add_to_page)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _write_files)
