"""Text that follows the reader's house rules, and the cribs that are made of it.

Every wording is in the page, and js/house/flags.js shows the ones that apply.
"""

from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import SphinxDirective

from pangames._games.pan import GAME
from pangames._games.pan.teaching.house_rules import HOUSE
from pangames._teaching.disputes import HouseRule, Setting
from pangames._teaching.text import parts
from pangames._widgets.markup import sentence


def _raw(html: str, *classes: str) -> nodes.raw:
    return nodes.raw("", html, format="html", classes=list(classes))


def _condition(rule: HouseRule, setting: Setting) -> str:
    return f"{rule.key}={str(setting.value).lower()}"


def _note(condition: str, words: str, docname: str) -> nodes.raw:
    link = f'<a href="{"../" * docname.count("/")}house-rules.html">your house rules</a>'
    return _raw(
        f'<div class="pg-house-note" data-pg-house="{condition}" role="note" hidden>'
        f"<p>{words.replace('{link}', link)}</p></div>",
        "pg-checked",  # the words are the engine's, and so may name cards
    )


def house_notes(rule_name: str, docname: str) -> Iterator[nodes.raw]:
    """For each house rule that varies a rule, a note that only those who chose it will see."""
    for rule in HOUSE:
        for setting in rule.settings[1:] if rule_name == f"{GAME.id}.{rule.rule}" else ():
            words = f"<b>Here {{link}} differ.</b> {sentence(parts(setting.text))}"
            yield _note(_condition(rule, setting), words, docname)


def _flag_differences(_app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for node in list(doctree.findall(nodes.Element)):
        if isinstance(node, nodes.raw):
            if 'data-pg="quiz"' in node.astext() and f'"game":"{GAME.id}"' in node.astext():
                words = "These questions use the usual rules, not {link}."
                node.parent.insert(node.parent.index(node), _note("unusual", words, docname))
        elif "rule" in node:
            # Straight after the rule's title and wording, before any examples of the usual rule.
            node[2:2] = list(house_notes(node["rule"], docname))


class HouseNote(SphinxDirective):
    """The notes alone, for text that leans on a rule without quoting it.

    With no rule named, it says that the page is written for the reader's table.
    """

    optional_arguments = 1

    def run(self) -> list[nodes.Node]:
        if not self.arguments:
            return [_note("unusual", "The marked lines follow {link}.", self.env.docname)]
        notes: list[nodes.Node] = [*house_notes(self.arguments[0], self.env.docname)]
        if not notes:
            raise SphinxError(f"{self.get_location()}: No house rule varies {self.arguments[0]}.")
        return notes


class ByHouse(SphinxDirective):
    """A line ``value: words`` for every way to play a house rule. The reader sees their own."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = dict(line.split(": ", 1) for line in self.content if ": " in line)
        rule = next((rule for rule in HOUSE if rule.key == self.arguments[0]), None)
        if not rule or list(lines) != [str(setting.value).lower() for setting in rule.settings]:
            raise SphinxError(
                f"{self.get_location()}: Name a house rule, then give a line for each of its "
                "values, in order."
            )
        found: list[nodes.Node] = []
        for setting, words in zip(rule.settings, lines.values(), strict=True):
            varied = "" if setting is rule.settings[0] else ' class="pg-varied" hidden'
            inline, _ = self.state.inline_text(words, self.lineno)
            opening = _raw(f'<div data-pg-house="{_condition(rule, setting)}"{varied}>')
            found += [opening, nodes.paragraph("", "", *inline), _raw("</div>")]
        return found


class Crib(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        crib = nodes.container("", *self.parse_content_to_nodes(), classes=["pg-crib"])
        return [
            crib,
            _raw('<button class="pg-print" type="button" hidden>Print this page</button>'),
        ]


def setup(app: Sphinx) -> None:
    app.add_directive("house-note", HouseNote)
    app.add_directive("by-house", ByHouse)
    app.add_directive("crib", Crib)
    app.connect("doctree-resolved", _flag_differences)
