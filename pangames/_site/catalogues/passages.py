"""Finds the passages in a chapter's Markdown that a translation replaces.

Sphinx's own gettext support works on the parsed page, after its cells have run. It would miss a
quiz's title and the lines of ``{rules}`` and ``{by-house}``, and could list no page's messages
without running that page.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Literal

import yaml
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

from pangames._lessons.remarks import claim_markup

from ..build.sources import BOOK

Kind = Literal["text", "heading", "table cell", "string"]  # a string is in a code cell
_Found = tuple[Kind, int, str]  # with the number of its first line, and its source

_KINDS: dict[str, Kind] = {
    "heading_open": "heading",
    "th_open": "table cell",
    "td_open": "table cell",
}
_DIRECTIVE = re.compile(r"\{([\w-]+)\}(.*)")
_OPTIONS = re.compile(r"^(?::[\w-]+:.*\n)*")
_WITH_KEYED_LINES = {"rules", "by-house"}
_WITH_TITLES = {"admonition", "card", "dropdown", "grid-item-card"}
_WITH_CODE = {"code", "code-block", "raw", "raw-cell"}


@dataclass(frozen=True)
class Passage:
    kind: Kind
    start: int
    end: int
    message: str  # on one line


@cache
def markdown() -> MarkdownIt:
    """The parser that the book is read with."""
    config = yaml.safe_load((BOOK / "_config.yml").read_text("utf-8"))
    extensions = set(config["parse"]["myst_enable_extensions"])
    return create_md_parser(MdParserConfig(enable_extensions=extensions), RendererHTML)


def passages(source: str) -> Iterator[Passage]:
    """In order. One that is nothing but a claim is left out, since the engine prints it."""
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    end = 0
    for kind, line, text in _in_markdown(source, 0):
        parts = [part.strip() for part in text.strip().split("\n")]
        start = end = source.index(parts[0], max(end, line_starts[line]))
        for part in parts:  # each may follow an indent, or the sign of a list or a quotation
            end = source.index(part, end) + len(part)
        message = " ".join("\n".join(parts).replace("\\\n", "<br> ").split())
        if claim_markup().sub("", message).strip(" ."):
            yield Passage(kind, start, end, ast.literal_eval(text) if kind == "string" else message)


def _in_markdown(text: str, first_line: int) -> Iterator[_Found]:
    kind: Kind = "text"
    for token in markdown().parse(text):
        line = first_line + (token.map[0] if token.map else 0)
        if token.type == "inline":
            escaped = token.content.replace("|", r"\|")
            yield kind, line, escaped if kind == "table cell" else token.content
        elif token.type.endswith("fence") and (found := _DIRECTIVE.match(token.info.strip())):
            yield from _in_directive(found[1], found[2], token.content, line)
        kind = _KINDS.get(token.type, "text")


def _in_directive(name: str, argument: str, content: str, line: int) -> Iterator[_Found]:
    body = _OPTIONS.sub(lambda options: "\n" * options[0].count("\n"), content)
    if name in _WITH_TITLES:
        yield "text", line, argument
    if name == "code-cell":
        yield from _quiz_titles(body, line + 1)
    elif name in _WITH_KEYED_LINES:
        for number, keyed in enumerate(body.split("\n"), line + 1):
            yield "text", number, keyed.partition(":")[2]
    elif name not in _WITH_CODE:
        yield from _in_markdown(body, line + 1)


def _quiz_titles(code: str, first_line: int) -> Iterator[_Found]:
    try:
        tree = ast.parse(code)
    except SyntaxError:  # IPython's own syntax, or a cell that is meant to fail
        return
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "quiz":
            named = [keyword.value for keyword in call.keywords if keyword.arg == "title"]
            for title in [*call.args[1:], *named]:
                if isinstance(title, ast.Constant):
                    written = ast.get_source_segment(code, title) or ""
                    yield "string", first_line + title.lineno - 1, written
