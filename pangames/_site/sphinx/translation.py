"""Turns a chapter's Markdown into that of the edition which is being built, before it is parsed."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole
from sphinx.writers.html5 import HTML5Translator

from pangames._engine.errors import quote
from pangames._language import current, using

from ..catalogues.chapters import catalogue_path, chapter_faults, page_messages, translations
from ..catalogues.conditions import ConditionError, shown_source
from ..catalogues.passages import Passage, passages
from . import faults


class Untranslated(nodes.inline):
    """English within a page in another language."""


def _visit(writer: HTML5Translator, _node: Untranslated) -> None:
    writer.body.append('<span class="untranslated" lang="en" dir="ltr">')


def _depart(writer: HTML5Translator, _node: Untranslated) -> None:
    writer.body.append("</span>")


class UntranslatedRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        inliner: Any = self.inliner  # MyST's, which needs no memo
        with using("en"):  # for its claims
            words, messages = inliner.parse(self.text.strip(), self.lineno, None, inliner.parent)
        return [Untranslated("", "", *words)], messages


class TranslatedHeading(SphinxDirective):
    """Rewords the heading above, which by then has its anchor, made from the English."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        section: Any = self.state_machine.node
        section[-1][:], _ = self.state.inline_text(self.content[0], self.lineno)
        return []


def _replacement(passage: Passage, written: str, translation: str | None) -> str:
    if passage.kind == "string":
        return repr(translation or passage.message)
    words = " ".join((translation or f"{{untranslated}}``` {passage.message} ```").split())
    if passage.kind == "heading":
        return f"{written}\n~~~{{translated-heading}}\n{words}\n~~~"
    return words.replace("|", r"\|") if passage.kind == "table cell" else words


def _checked_translations(app: Sphinx, page: str, source: str) -> dict[str, str]:
    """Those without a fault. The others are reported."""
    path, given, sound = catalogue_path(current(), page), translations(page), {}
    for english in page_messages(source, Path(app.srcdir)):
        if english in given:
            found = chapter_faults(english, given[english])
            for why in found:
                faults.report(app.env, str(path), f"{quote(english)}: {why}")
            if not found:
                sound[english] = given[english]
    return sound


def translated_source(source: str, by_english: dict[str, str]) -> str:
    for passage in reversed(list(passages(source))):
        written = source[passage.start : passage.end]
        words = _replacement(passage, written, by_english.get(passage.message))
        source = source[: passage.start] + words + source[passage.end :]
    return source


def _read(app: Sphinx, page: str, source: list[str]) -> None:
    try:
        source[0] = shown_source(source[0], Path(app.srcdir), current().pages)
    except ConditionError as error:
        faults.report(app.env, f"{app.env.doc2path(page)}:{error.line}", error)
    if current().pages is not None:
        source[0] = translated_source(source[0], _checked_translations(app, page, source[0]))


def setup(app: Sphinx) -> None:
    app.add_node(Untranslated, html=(_visit, _depart))
    app.add_role("untranslated", UntranslatedRole())
    app.add_directive("translated-heading", TranslatedHeading)
    app.connect("source-read", _read)
