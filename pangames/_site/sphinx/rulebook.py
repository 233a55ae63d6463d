"""The engine's rule book in chapters: a link to a rule, one rule in a box, and all in a list."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole

from pangames._dealfile.reading import read_rule
from pangames._engine.errors import PangamesError
from pangames._games import game_named
from pangames._language import current, tr
from pangames._teaching.frames import Text
from pangames._teaching.game import AnyGame
from pangames._teaching.text import parts, plain
from pangames._widgets.markup import sentence

from . import faults
from . import house_rules as house
from .english_links import page_link

_RANKS = re.compile(r"(\w+(?:-\w+)+)")  # "8-8-8" must not break across lines


def engine_text(text: Text) -> nodes.inline:
    """Words that come from the engine, and so may name cards."""
    pieces: list[nodes.Node] = []
    for part in text:
        if not isinstance(part, str):
            pieces.append(nodes.raw("", sentence([part]), format="html"))
            continue
        for index, words in enumerate(_RANKS.split(part)):
            ranks = nodes.inline("", words, classes=["pg-ranks"])
            pieces.append(ranks if index % 2 else nodes.Text(words))
    return nodes.inline("", "", *pieces, classes=["pg-checked"])


def _named(name: str) -> tuple[AnyGame, str]:
    game, _, rule = name.partition(".")
    return game_named(game), read_rule(game_named(game), rule)


def _link(docname: str, game: AnyGame, rule: str, words: str) -> nodes.reference:
    return page_link(docname, game.rule_address(rule), nodes.Text(words))


def _number(game: AnyGame, rule: str) -> str:
    return current().grammar.in_digits(game.rule_number(rule))


def _wording(game: AnyGame, rule: str) -> list[nodes.Node]:
    entry = game.rulebook[rule]
    body: list[nodes.Node] = [nodes.paragraph("", "", engine_text(parts(str(entry.text))))]
    if entry.standing:
        note = [
            nodes.strong("", entry.standing.label),
            nodes.Text(f" {plain(str(entry.standing.text))}"),
        ]
        body.append(nodes.paragraph("", "", *note, classes=["pg-standing"]))
    return body


class RuleRole(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            game, rule = _named(self.target)
        except PangamesError as error:
            faults.report(self.env, self.get_location(), error)
            return [], []
        numbered = tr("rule {number}", number=_number(game, rule))
        words = self.title if self.has_explicit_title else numbered
        return [_link(self.env.docname, game, rule, words)], []


class RuleBox(faults.CheckedDirective):
    required_arguments = 1

    def render(self) -> list[nodes.Node]:
        game, rule = _named(self.arguments[0])
        words = tr(
            "Rule {number}: {title}", number=_number(game, rule), title=game.rulebook[rule].title
        )
        title = nodes.paragraph(
            "", "", _link(self.env.docname, game, rule, words), classes=["pg-rule-title"]
        )
        box = nodes.container("", title, *_wording(game, rule), classes=["pg-rule"])
        box["rule"] = f"{game.id}.{rule}"
        return [box]


class RuleList(faults.CheckedDirective):
    """Every rule of a game. A line ``id: words`` of the content is printed under that rule."""

    required_arguments = 1
    has_content = True

    def render(self) -> list[nodes.Node]:
        game, notes = game_named(self.arguments[0]), dict[str, list[nodes.Node]]()
        for number, line in enumerate(self.content, self.lineno + self.content_offset + 1):
            if not line:
                continue
            name, _, words = line.partition(":")
            inline, _ = self.state.inline_text(words.strip(), number - 1)
            try:
                rule = read_rule(game, name)
            except PangamesError as error:
                faults.report(self.env, f"{self.get_source_info()[0]}:{number}", error)
                continue
            notes.setdefault(rule, []).append(
                nodes.paragraph("", "", *inline, classes=["pg-example"])
            )
        sections: list[nodes.Node] = []
        for rule, entry in game.rulebook.items():
            title = nodes.title("", f"{_number(game, rule)}. {entry.title}")
            credit = tr("Source: {source}.", source=entry.source)
            source = nodes.paragraph("", credit, classes=["pg-source"])
            body = [*_wording(game, rule), *notes.get(rule, []), source]
            section = nodes.section("", title, *body, ids=[rule], classes=["pg-numbered-rule"])
            section["rule"] = f"{game.id}.{rule}"
            sections.append(section)
        return sections


def setup(app: Sphinx) -> None:
    app.add_role("rule", RuleRole())
    app.add_directive("rule", RuleBox)
    app.add_directive("rules", RuleList)
    house.setup(app)
