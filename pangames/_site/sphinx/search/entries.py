"""Cuts a page into what can be found: short answers, rules, glossary terms and sections."""

import re
from collections.abc import Iterable, Iterator
from html import unescape

from docutils import nodes

from pangames._games import GAMES
from pangames._teaching.frames import Text
from pangames._teaching.text import plain
from pangames._widgets import markup

from .data import SearchEntry, SearchKind

ANSWERS, GLOSSARY = "answers", "glossary"
_RULE_ADDRESSES = {game.rule_address(rule) for game in GAMES.values() for rule in game.rulebook}
# What repeats a rule, or makes no sense away from its page.
_LEFT_OUT = {"pg-rule", "pg-crib", "pg-example", "pg-source", "cell", "links", "lone-link"}


def page_entries(page: str, doctree: nodes.document) -> Iterator[SearchEntry]:
    """Also gives each term of the glossary an anchor, if it has none."""
    sections = list(doctree.findall(nodes.section))

    def entry(
        kind: SearchKind, anchor: str, game: str, title: Text, body: list[Text], cites: str = ""
    ) -> SearchEntry:
        return {
            "kind": kind,
            "address": f"{page}.html#{anchor}".removesuffix("#"),
            "game": game,
            "chapter": plain(_text(sections[0][0].children)),
            "title": title,
            "paragraphs": body,
            "cites": cites,
            "wordings": [],
        }

    for section in sections:
        anchor = "" if section is sections[0] else section["ids"][0]
        game, title = _game_of(page, section), _text(section[0].children)
        paragraphs = list(_paragraphs(section, with_definitions=page != GLOSSARY))
        body = [_text(paragraph.children) for paragraph in paragraphs]
        if "rule" in section:
            yield entry("rule", anchor, game, title, body)
        elif page == ANSWERS and _is_short_answer(section):
            *words, last = paragraphs[-1].children
            cites = last.get("refuri", "") if isinstance(last, nodes.reference) else ""
            if cites in _RULE_ADDRESSES:
                body[-1] = _text(words)
            yield entry("answer", anchor, game, title, body, cites)
        elif page != ANSWERS or not anchor:
            yield entry("section", anchor, game, title, body)

    for term in doctree.findall(nodes.term) if page == GLOSSARY else ():
        labels = [label.astext().strip("()") for label in term.findall(nodes.emphasis)]
        game = next((game.id for game in GAMES.values() if game.name in labels), "")
        title = _text(word for word in term.children if not isinstance(word, nodes.emphasis))
        term["ids"] = term["ids"] or [nodes.make_id(f"term-{plain(title)}")]
        body = [_text(paragraph.children) for paragraph in _paragraphs(term.parent)]
        yield entry("term", term["ids"][0], game, title, body)


def _is_short_answer(section: nodes.section) -> bool:
    """It stands under a game's heading, and has no headings of its own."""
    under_a_game = isinstance(section.parent.parent, nodes.section)
    return under_a_game and not section.next_node(nodes.section) and any(_paragraphs(section))


def _game_of(page: str, section: nodes.Element) -> str:
    """The game whose folder the page is in, or whose heading the section stands under."""
    names = [page.partition("/")[0]]
    while section.parent:
        names += section["ids"]
        section = section.parent
    return next((name for name in names if name in GAMES), "")


def _paragraphs(node: nodes.Element, *, with_definitions: bool = True) -> Iterator[nodes.Element]:
    """Those of one section, without its subsections'."""
    for child in node.children:
        if not isinstance(child, nodes.Element) or _LEFT_OUT.intersection(child["classes"]):
            continue
        if isinstance(child, nodes.paragraph):
            yield child
        elif isinstance(child, nodes.definition_list):
            yield from _paragraphs(child) if with_definitions else ()
        elif not isinstance(child, nodes.section | nodes.table):
            yield from _paragraphs(child)


def _text(inline: Iterable[nodes.Node]) -> Text:
    text: Text = []
    for piece in (piece for node in inline for piece in _pieces(node)):
        if isinstance(piece, str) and text and isinstance(text[-1], str):
            text[-1] += piece
        else:
            text.append(piece)
    if text and isinstance(text[-1], str):
        text[-1] = text[-1].rstrip()
    return text


def _pieces(node: nodes.Node) -> Text:
    if isinstance(node, nodes.raw):
        html = node.astext()
        card = markup.card_drawn_by(html)
        return [{"card": card} if card else unescape(re.sub(r"<[^>]*>", "", html))]
    if isinstance(node, nodes.Text):
        return [node.astext().replace("\n", " ")]
    return [piece for child in node.children for piece in _pieces(child)]
