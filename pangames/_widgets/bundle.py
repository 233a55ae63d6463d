"""Joins the front end's small files, so that no bundler is needed.

The files in ``js/`` are ES modules that keep to two forms, each at the start of a line:
``import { a, b as c } from "./x.js";`` and ``export function|async function|const|class``.
Each is run once, in its own function, after the files that it imports. Comments that have lines
to themselves, and so the types, are left out.
"""

import json
import posixpath
import re
from pathlib import Path

JS = Path(__file__).parents[1] / "_frontend" / "js"
CSS = JS.with_name("css")

_IMPORT = re.compile(r'^import\s*\{([^}]*)\}\s*from\s*"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export\s+((?:async\s+)?function\*?|const|class)\s+([\w$]+)", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_OWN_LINE_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/[ \t]*)\n", re.MULTILINE)
_INNERMOST_TEMPLATE = re.compile(r"`(?:[^`\\$]|\\.|\$(?!\{)|\$\{[^`{}]*\})*`")


class BundleError(ValueError):
    """The JavaScript cannot be joined."""


def script(folder: Path = JS, entry: str = "site.js") -> str:
    """The built site's front end, as a classic script, which also runs from ``file://``."""
    return f'(() => {{\n"use strict";\n{_join(folder, entry)}}})();\n'


def module(folder: Path = JS) -> str:
    """The front end as anywidget's module."""
    joined = _join(folder, "jupyter.js")
    return f'{joined}export default {{ render: $modules["jupyter.js"].render }};\n'


def stylesheet(folder: Path = CSS) -> str:
    """Every style sheet, in the order of their names."""
    return "\n".join(_read_without_comments(path) for path in sorted(folder.glob("*.css")))


def _read_without_comments(path: Path) -> str:
    """A file is left whole if what looks like a comment could be part of something else."""
    source = path.read_text(encoding="utf-8")
    code = _OWN_LINE_COMMENT.sub("", source)
    return source if any(_may_run_on(line) for line in code.split("\n")) else code


def _may_run_on(line: str) -> bool:
    """Whether a string, a template or a comment may begin on this line and end on another."""
    if line.endswith("\\") or line.rfind("/*") > line.rfind("*/"):
        return True
    while _INNERMOST_TEMPLATE.search(line):
        line = _INNERMOST_TEMPLATE.sub("", line)
    return "`" in line


def _join(folder: Path, entry: str) -> str:
    exports: dict[str, list[str]] = {}
    parts = ["const $modules = {};\n"]

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise BundleError(f"imports run in a circle: {' -> '.join((*importers, name))}")
        if name in exports:
            return
        if not (folder / name).is_file():
            wanted = f", which {importers[-1]} imports" if importers else ""
            raise BundleError(f"there is no {name} in {folder}{wanted}")

        def bind(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            add(other, (*importers, name))
            names = [re.split(r"\s+as\s+", n.strip()) for n in match[1].split(",") if n.strip()]
            for imported, *_ in names:
                if imported not in exports[other]:
                    raise BundleError(f"{name} imports {imported}, which {other} does not export")
            pattern = ", ".join(": ".join(pair) for pair in names)
            return f"const {{ {pattern} }} = $modules[{json.dumps(other)}];"

        source = _IMPORT.sub(bind, _read_without_comments(folder / name))
        exports[name] = [match[2] for match in _EXPORT.finditer(source)]
        source = _EXPORT.sub(r"\1 \2", source)
        if other_form := _OTHER_FORM.search(source):
            raise BundleError(f"{name}: this form cannot be joined: {other_form[0]}")
        returned = f"return {{ {', '.join(exports[name])} }};"
        parts.append(f"$modules[{json.dumps(name)}] = (() => {{\n{source}\n{returned}\n}})();\n")

    add(entry, ())
    return "".join(parts)
