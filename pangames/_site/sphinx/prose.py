"""Checked claims in chapters, and the guard against cards named outside one."""

from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.docutils import SphinxRole

from pangames._engine.errors import PangamesError
from pangames._games import GAMES
from pangames._lessons.book_text import CHECKED, check_role, problems, refuse_loose_cards
from pangames._teaching.text import parts

from . import figures, rulebook


class TextError(SphinxError):
    category = "The book says something that the engine has not confirmed"


class ClaimRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            claim, path = check_role(GAMES[self.name], self.text, Path(self.env.srcdir))
        except PangamesError as error:
            raise TextError(f"{self.get_location()}: {error}") from None
        if path:
            self.env.note_dependency(str(path))
        return [rulebook.engine_text(parts(claim))], []


def _check_deals(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    book = Path(app.srcdir)
    if found := list(problems(sorted(book.glob("deals/**/*.toml")), book)):
        raise TextError("\n".join(found))


def _check_prose(app: Sphinx, doctree: nodes.document) -> None:
    # A page that teaches how to type moves says so in its front matter, and may quote them as code.
    quotes_moves = str(app.env.metadata[app.env.docname].get("quotes_moves")).lower() == "true"
    found = []
    for block in _blocks(doctree):
        try:
            refuse_loose_cards("".join(_unchecked(block, quotes_moves)))
        except PangamesError as error:
            found.append(f"{app.env.doc2path(app.env.docname)}:{block.line or 1}: {error}")
    if found:
        raise TextError("\n".join(found))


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
    figures.setup(app)
