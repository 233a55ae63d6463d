"""A crib: a game's rules on one page, with a family's line, a picture and a score grid."""

from html import escape
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from pangames._engine.errors import PangamesError
from pangames._games import game_named
from pangames._language import current, tr
from pangames._lessons.book_text import find_position
from pangames._lessons.story import story
from pangames._teaching.frames import CribLine
from pangames._teaching.game import AnyGame
from pangames._widgets.base import markup
from pangames._widgets.markup import sentence, table_text

from .faults import CheckedDirective
from .house_rules import raw_html

GRID_ROWS = 4


def _score_grid(game: AnyGame) -> str:
    """A column for each player, and a row for each match."""
    numbers = range(1, GRID_ROWS + 1)
    if word := game.scoring.WORD:
        marks, caption = list(word), tr("Circle a letter for each deal lost.")
        matches = [tr("Game {number}", number=number) for number in numbers]
    else:
        marks = [current().grammar.in_digits(won + 1) for won in range(max(game.match_lengths))]
        caption = tr("Circle a number for each deal won.")
        matches = [tr("Match {number}", number=number) for number in numbers]
    seats = max(game.players)
    names = f'<tr><th scope="row">{escape(tr("Name"))}</th>{"<td></td>" * seats}</tr>'
    cells = f"<td>{escape(' '.join(marks))}</td>" * seats
    rows = "".join(f'<tr><th scope="row">{escape(match)}</th>{cells}</tr>' for match in matches)
    return f'<table class="pg-crib-grid"><caption>{escape(caption)}</caption>{names}{rows}</table>'


class Crib(CheckedDirective):
    """``:table: file after N`` names the position in the picture."""

    optional_arguments = 1
    has_content = True
    option_spec = {"table": directives.unchanged_required}  # noqa: RUF012 (docutils declares it)

    def render(self) -> list[nodes.Node]:
        crib = nodes.container("", *self.parse_content_to_nodes(), classes=["pg-crib"])
        if self.arguments:
            game = game_named(self.arguments[0])
            line: CribLine = {"game": game.id}
            foot = f'<div class="pg-crib-foot">{self._picture(game)}{_score_grid(game)}</div>'
            crib += raw_html(markup("crib-line", line, "") + foot, "pg-checked")
        elif self.options:
            raise PangamesError("A crib with a picture names its game, as in {crib} pan.")
        label = escape(tr("Print this page"))
        button = f'<button class="pg-print" type="button" hidden>{label}</button>'
        return [crib, raw_html(button)]

    def _picture(self, game: AnyGame) -> str:
        if "table" not in self.options:
            return ""
        record, made, path = find_position(game, self.options["table"], Path(self.env.srcdir))
        self.env.note_dependency(str(path))
        made = len(record.entries) if made is None else made
        scene = story(record, range(made, made + 1))["steps"][0]["scene"]
        return markup("crib-picture", {**scene, "lit": []}, f"<p>{sentence(table_text(scene))}</p>")


def setup(app: Sphinx) -> None:
    app.add_directive("crib", Crib)
