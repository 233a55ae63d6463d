"""Checked claims in chapters, and the guard against cards named outside one."""

from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxRole

from pangames._engine.errors import PangamesError
from pangames._games import GAMES
from pangames._language import current
from pangames._lessons.book_text import check_deal, check_role
from pangames._lessons.loose_cards import CHECKED, loose_cards
from pangames._teaching.text import parts

from ..catalogues.deals import catalogue_faults
from . import crib, faults, figures, rulebook


class ClaimRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            claim, path = check_role(GAMES[self.name], self.text, Path(self.env.srcdir))
        except PangamesError as error:
            faults.report(self.env, self.get_location(), error)
            return [nodes.inline(classes=["pg-checked"])], []
        if path:
            self.env.note_dependency(str(path))
        return [rulebook.engine_text(parts(claim))], []


def _check_deals(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    if current().pages is not None:  # the English build checks the files themselves
        for catalogue, line, why in catalogue_faults(current()):
            faults.report(env, f"{catalogue}:{line}", why)
        return
    for path in sorted(Path(app.srcdir).glob("deals/**/*.toml")):
        found = check_deal(str(path))
        for fault in found.false + found.loose:
            why = str(fault).removeprefix(str(path)).lstrip(",: ")
            faults.report(env, f"{path}:{found.line(fault)}", why)


def _check_prose(app: Sphinx, doctree: nodes.document) -> None:
    if current().pages is not None:  # `translation` checks each message, and names its catalogue
        return
    # A page that teaches how to type moves says so in its front matter, and may quote them as code.
    quotes_moves = str(app.env.metadata[app.env.docname].get("quotes_moves")).lower() == "true"
    for block in _blocks(doctree):
        for why in loose_cards("".join(_unchecked(block, quotes_moves))):
            faults.report(app.env, f"{app.env.doc2path(app.env.docname)}:{_line(block)}", why)


def _line(node: nodes.Element) -> int:
    """The cells of a table have the line of whatever came before it."""
    return max(node.line or 1, _line(node.parent) if node.parent else 1)


def _blocks(node: nodes.Element) -> Iterator[nodes.Element]:
    """Paragraphs, headings and the like, outside code cells."""
    if isinstance(node, nodes.TextElement | nodes.image):
        yield node
    elif node.get("nb_element") != "cell_code":
        for child in node.children:
            if isinstance(child, nodes.Element):
                yield from _blocks(child)


def _unchecked(node: nodes.Node, quotes_moves: bool) -> Iterator[str]:
    if not isinstance(node, nodes.Element):
        yield node.astext()
    elif "pg-checked" in node["classes"] or (
        quotes_moves and isinstance(node, nodes.literal | nodes.literal_block)
    ):
        yield CHECKED
    else:
        yield node.get("alt", "")
        for child in node.children:
            yield from _unchecked(child, quotes_moves)


def setup(app: Sphinx) -> None:
    for game in GAMES:
        app.add_role(game, ClaimRole())
    app.connect("env-before-read-docs", _check_deals)
    app.connect("doctree-read", _check_prose, priority=900)  # once the front matter has been read
    rulebook.setup(app)
    crib.setup(app)
    figures.setup(app)
