"""Text that follows the reader's house rules, and the sets of them that one tap chooses.

Every wording is in the page, and the front end shows the ones that apply: ``data-pg-if`` lists
choices of which the reader must have made one, and ``data-pg-unless`` choices that they must not.
A link from a game carries that game's house rules, which then stand in for the reader's.
"""

from collections.abc import Iterable, Iterator
from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from pangames._engine.errors import PangamesError
from pangames._games import GAMES, game_named
from pangames._language import tr
from pangames._teaching.game import AnyGame
from pangames._teaching.rulebook import HouseOption, HouseRule
from pangames._teaching.text import parts
from pangames._widgets.base import opening_tag
from pangames._widgets.house_rules import house_sets_markup
from pangames._widgets.markup import sentence

from .english_links import link_tags
from .faults import CheckedDirective

Choices = Iterable[tuple[HouseRule, HouseOption]]
_LINK = "\ufffc"  # keeps the place of the link in a note's words


def raw_html(html: str, *classes: str) -> nodes.raw:
    return nodes.raw("", html, format="html", classes=list(classes))


def _written(option: HouseOption) -> str:
    return str(option.value).lower()


def _condition(game: AnyGame, test: str, choices: Choices) -> str:
    pairs = " ".join(f"{rule.key}={_written(option)}" for rule, option in choices)
    return f'data-pg-game="{game.id}" data-pg-{test}="{pairs}"'


def _changes(rules: Iterable[HouseRule]) -> Choices:
    return [(rule, option) for rule in rules for option in rule.options[1:]]


def _note(game: AnyGame, choices: Choices, words: str, docname: str) -> nodes.raw:
    # Translators: this and the next fill {link} in the notes on house rules, and are not declined.
    readers = escape(tr("your house rules"))
    games = escape(tr("your game’s house rules"))
    start, end = link_tags(docname, "house-rules.html", 'data-pg-whose="reader"')
    link = f'{start}{readers}{end}<span data-pg-whose="game" hidden>{games}</span>'
    return raw_html(
        f'<div class="pg-house-note" {_condition(game, "if", choices)} role="note" hidden>'
        f"<p>{words.replace(_LINK, link)}</p></div>",
        "pg-checked",  # the words are the engine's, and so may name cards
    )


def _rule_notes(name: str, docname: str) -> Iterator[nodes.raw]:
    """For each house rule that varies a rule, a note that only those who chose it will see."""
    for game in GAMES.values():
        for rule, option in _changes(game.house_rules):
            if name == f"{game.id}.{rule.rule}":
                lead = escape(tr("Here {link} differ.", link=_LINK))
                words = f"<b>{lead}</b> {sentence(parts(str(option.text)))}"
                yield _note(game, [(rule, option)], words, docname)


def _add_notes(_app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(nodes.Element)):
        if isinstance(node, nodes.raw):
            for game in GAMES.values():
                if game.house_rules and node.astext().startswith(opening_tag("quiz", game.id)):
                    words = tr(
                        "These questions use this book’s rules, unless one says otherwise."
                        " They do not change with {link}.",
                        link=_LINK,
                    )
                    note = _note(game, _changes(game.house_rules), escape(words), docname)
                    node.parent.insert(node.parent.index(node), note)
        elif "rule" in node:
            # Straight after the rule's title and wording, before any examples of the default.
            node[2:2] = list(_rule_notes(node["rule"], docname))


class HouseNote(CheckedDirective):
    """The notes on a rule, for text that leans on it without quoting it.

    With only a game named, it says that the page is written for the reader's house rules.
    """

    required_arguments = 1

    def render(self) -> list[nodes.Node]:
        name, docname = self.arguments[0], self.env.docname
        if game := GAMES.get(name):
            words = escape(tr("The marked lines follow {link}.", link=_LINK))
            return [_note(game, _changes(game.house_rules), words, docname)]
        if notes := list[nodes.Node](_rule_notes(name, docname)):
            return notes
        raise PangamesError(f"No house rule varies {name}.")


class ByHouse(CheckedDirective):
    """A line ``value: words`` for every way to play a house rule. The reader sees their own."""

    required_arguments = 1
    has_content = True

    def render(self) -> list[nodes.Node]:
        lines = dict(line.split(": ", 1) for line in self.content if ": " in line)
        known = {f"{g.id}.{rule.key}": (g, rule) for g in GAMES.values() for rule in g.house_rules}
        game, rule = known.get(self.arguments[0], (None, None))
        if not game or not rule or list(lines) != list(map(_written, rule.options)):
            raise PangamesError(
                "Name a house rule as GAME.KEY, then give a line for each of its values, in order."
            )
        found: list[nodes.Node] = []
        for option, words in zip(rule.options, lines.values(), strict=True):
            if option is rule.options[0]:
                opening = f"<div {_condition(game, 'unless', _changes([rule]))}>"
            else:
                opening = (
                    f'<div {_condition(game, "if", [(rule, option)])} class="pg-varied" hidden>'
                )
            inline, _ = self.state.inline_text(words, self.lineno)
            found += [raw_html(opening), nodes.paragraph("", "", *inline), raw_html("</div>")]
        return found


class HouseSets(CheckedDirective):
    required_arguments = 1

    def render(self) -> list[nodes.Node]:
        return [raw_html(house_sets_markup(game_named(self.arguments[0])), "pg-checked")]


def setup(app: Sphinx) -> None:
    app.add_directive("house-note", HouseNote)
    app.add_directive("by-house", ByHouse)
    app.add_directive("house-sets", HouseSets)
    app.connect("doctree-resolved", _add_notes)
