"""Joins the front end's small files, so that no bundler is needed.

The files in ``js/`` are ES modules that keep to two forms, each at the start of a line:
``import { a, b as c } from "./x.js";`` and ``export function|async function|const|class``.
A vendored module may also end in ``export { a, b };``.
``import("./x.js")`` is a late import, whose code the site may fetch when it is reached.
Each is run once, in its own function, after the files that it imports. Comments, and so the types,
are left out where that is safe, as are indentation and most line ends. Messages are put in the
current language.
"""

import json
import posixpath
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from pangames._language import current

from .script_messages import translated

JS = Path(__file__).parents[1] / "_frontend" / "js"
CSS = JS.with_name("css")
RIGHT_TO_LEFT = "99-right-to-left.css"

_IMPORT = re.compile(r'^import\s*\{([^}]*)\}\s*from\s*"(\.[^"]+)";', re.MULTILINE)
_LATE_IMPORT = re.compile(r'(?<![\w$.])import\(\s*"(\.[^"]+)"\s*\)')
_EXPORT = re.compile(r"^export\s+((?:async\s+)?function\*?|const|class)\s+([\w$]+)", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{ ([\w$]+(?:, [\w$]+)*) \};$", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_OWN_LINE_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/[ \t]*)\n", re.MULTILINE)
_LINE_END_COMMENT = re.compile(r"""(?<=[;,{(]) // [^"'`*\n]*$""", re.MULTILINE)  # in no string
_INDENTATION = re.compile(r"^ +", re.MULTILINE)
_NEEDLESS_LINE_END = re.compile(r"^(?!.*//)(.*[;,{(])\n+", re.MULTILINE)
_INNERMOST_TEMPLATE = re.compile(r"`(?:[^`\\$]|\\.|\$(?!\{)|\$\{[^`{}]*\})*`")


class BundleError(ValueError):
    """The JavaScript cannot be joined."""


@dataclass(frozen=True)
class Module:
    name: str  # its path in the folder
    function: str  # JavaScript that runs it, and returns its exports
    exports: list[str]
    needs: frozenset[str]  # itself and all that it imports, however indirectly, but not late
    late_imports: list[str]


def script(folder: Path = JS, entry: str = "site.js") -> str:
    """All that ``entry`` can reach, as one classic script, which also runs from ``file://``."""
    return f'(() => {{\n"use strict";\n{_whole(folder, entry)}$require("{entry}");\n}})();\n'


def module(folder: Path = JS) -> str:
    """The front end as anywidget's module."""
    joined = _whole(folder, "jupyter.js")
    return f'{joined}export default {{ render: $require("jupyter.js").render }};\n'


def stylesheet(folder: Path = CSS, without: Collection[str] = ()) -> str:
    """The style sheets, in the order of their names."""
    if current().grammar.direction == "ltr":
        without = [*without, RIGHT_TO_LEFT]
    return joined_sheets(path for path in sorted(folder.glob("*.css")) if path.name not in without)


def joined_sheets(paths: Iterable[Path]) -> str:
    return "\n".join(_unindented(_read_without_comments(path)) for path in paths)


def definitions(modules: Iterable[Module]) -> str:
    """JavaScript that puts each module in ``$sources``, and runs none."""
    return "".join(f"$sources[{json.dumps(m.name)}] ??= {m.function};\n" for m in modules)


def linker(before_late_import: str = "") -> str:
    """JavaScript that defines ``$require``, which runs a module of ``$sources`` once."""
    return (
        "const $modules = {};\n"
        "const $require = (name) => ($modules[name] ??= $sources[name]($require, $import));\n"
        f"const $import = async (name) => {{ {before_late_import} return $require(name); }};\n"
    )


def _whole(folder: Path, entry: str) -> str:
    return f"const $sources = {{}};\n{definitions(read_modules(folder, entry).values())}{linker()}"


def _read_without_comments(path: Path) -> str:
    """A file is left whole if what looks like a comment could be part of something else."""
    source = path.read_text(encoding="utf-8")
    code = _OWN_LINE_COMMENT.sub("", source)
    return source if any(map(_may_run_on, code.split("\n"))) else _LINE_END_COMMENT.sub("", code)


def _unindented(code: str) -> str:
    return code if any(map(_may_run_on, code.split("\n"))) else _INDENTATION.sub("", code)


def _compacted(code: str) -> str:
    if any(map(_may_run_on, code.split("\n"))):
        return code
    return _NEEDLESS_LINE_END.sub(r"\1", _INDENTATION.sub("", code))


def _may_run_on(line: str) -> bool:
    """Whether a string, a template or a comment may begin on this line and end on another."""
    if line.endswith("\\") or line.rfind("/*") > line.rfind("*/"):
        return True
    while _INNERMOST_TEMPLATE.search(line):
        line = _INNERMOST_TEMPLATE.sub("", line)
    return "`" in line


def read_modules(folder: Path, *entries: str) -> dict[str, Module]:
    """Every module that the ``entries`` can reach, by name."""
    modules: dict[str, Module] = {}
    waiting: list[tuple[str, tuple[str, ...]]] = [(entry, ()) for entry in entries]

    def add(name: str, importers: tuple[str, ...]) -> Module:
        if name in modules:
            return modules[name]
        if name in importers:
            raise BundleError(f"imports run in a circle: {' -> '.join((*importers, name))}")
        if not (folder / name).is_file():
            wanted = f", which {importers[-1]} imports" if importers else ""
            raise BundleError(f"there is no {name} in {folder}{wanted}")
        needs, late_imports = {name}, []

        def resolve(path: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

        def bind(match: re.Match[str]) -> str:
            other = add(resolve(match[2]), (*importers, name))
            needs.update(other.needs)
            names = [re.split(r"\s+as\s+", n.strip()) for n in match[1].split(",") if n.strip()]
            for imported, *_ in names:
                if imported not in other.exports:
                    fault = f"{name} imports {imported}, which {other.name} does not export"
                    raise BundleError(fault)
            pattern = ", ".join(": ".join(pair) for pair in names)
            return f"const {{ {pattern} }} = $require({json.dumps(other.name)});"

        def bind_late(match: re.Match[str]) -> str:
            late_imports.append(resolve(match[1]))
            return f"$import({json.dumps(late_imports[-1])})"

        source = _IMPORT.sub(bind, translated(name, _read_without_comments(folder / name)))
        source = _LATE_IMPORT.sub(bind_late, source)
        exports = [match[2] for match in _EXPORT.finditer(source)]
        exports += [each for names in _EXPORT_LIST.findall(source) for each in names.split(", ")]
        source = _EXPORT_LIST.sub("", _EXPORT.sub(r"\1 \2", source))
        if other_form := _OTHER_FORM.search(source):
            raise BundleError(f"{name}: this form cannot be joined: {other_form[0]}")
        source = _compacted(source)
        function = f"($require, $import) => {{\n{source}\nreturn {{ {', '.join(exports)} }};\n}}"
        modules[name] = Module(name, function, exports, frozenset(needs), late_imports)
        waiting.extend((other, (name,)) for other in late_imports)
        return modules[name]

    while waiting:
        add(*waiting.pop())
    return modules
