"""Frames as HTML that needs no script: for print, and for a browser without JavaScript."""

import re
from html import escape

from pangames._engine.cards import CARDS, INDICES, SYMBOLS
from pangames._language import current, tr, tr_plural
from pangames._teaching.frames import Question, Quiz, Scene, Story, Text
from pangames._teaching.steps import DEALT
from pangames._teaching.text import card_name, plain


def card(code: str, spoken: str = "") -> str:
    face = CARDS[code]
    label = escape(spoken or card_name(face))
    return (
        f'<span class="pg-inline" data-suit="{face.suit}" role="img" aria-label="{label}"'
        f' translate="no">{INDICES[face.rank]}'
        f'<span class="pg-pip">{SYMBOLS[face.suit]}</span></span>'
    )


def card_drawn_by(html: str) -> str:
    """The code of the card, if this is what `card` wrote, whatever it is spoken as."""
    found = re.fullmatch(r'<span class="pg-inline" data-suit="(\w)"[^>]*>(\w+)<span.*', html)
    return found[2] + found[1] if found else ""


def sentence(text: Text) -> str:
    html = []
    for part in text:
        if isinstance(part, dict) and "card" in part:
            html.append(card(str(part.get("card")), str(part.get("spoken", ""))))
        elif isinstance(part, dict) and "name" in part:
            tag = "bdi" if current().grammar.direction == "rtl" else "span"
            html.append(f'<{tag} translate="no">{escape(plain([part]))}</{tag}>')
        else:
            html.append(escape(plain([part])))
    return "".join(html)


def table_text(scene: Scene) -> Text:
    """What lies face up, for a reader who cannot see the table drawn."""
    hands = [hand for hand in scene["hands"] if hand["cards"] or hand["hidden"]]
    zones = [zone for zone in scene["zones"] if zone["cards"] or "note" in zone]
    rows = [(hand["name"], hand["cards"], hand["hidden"]) for hand in hands]
    rows += [(zone.get("note") or zone["label"], zone["cards"], 0) for zone in zones]
    text: Text = []
    for label, cards, hidden in rows:
        text.append(label + ":" * bool(cards or hidden))
        for code in cards:
            text += [" ", {"card": code}]
        text.append(f" {_face_down(hidden, also=bool(cards))} " if hidden else ". ")
    return text


def _face_down(n: int, *, also: bool) -> str:
    if also:
        # Translators: it follows a row of cards.
        return tr_plural("and {n} face down.", "and {n} face down.", n)
    return tr_plural("{n} face down.", "{n} face down.", n)


def story_html(story: Story) -> str:
    items = []
    for index, step in enumerate(story["steps"]):
        texts = [step["say"], step["remark"], step["ahead"]]
        if not index or step["kind"] == DEALT:
            texts.insert(1, table_text(step["scene"]))
        items.append(f"<li><b>{escape(step['heading'])}.</b> {' '.join(map(sentence, texts))}</li>")
    return _titled(story["title"], items)


def question_text(question: Question) -> Text:
    choice = question["choice"]
    text = [*table_text(question["scene"]), *choice["prompt"]]
    for letter, option in zip("abcdefghijkl", choice["options"], strict=False):
        text += [f" ({letter}) ", *option["label"]]
    return text


def quiz_html(quiz: Quiz) -> str:
    """Where the script runs, ``js/paper/`` prints a quiz, with pictures and a key."""
    return _titled(quiz["title"], list(map(_question_html, quiz["questions"])))


def _question_html(question: Question) -> str:
    choice = question["choice"]
    table, prompt = sentence(table_text(question["scene"])), sentence(choice["prompt"])
    options = "".join(f"<li>{sentence(option['label'])}</li>" for option in choice["options"])
    return (
        f"<li>{table}<br><b>{prompt}</b>" + f'<ol type="A">{options}</ol>' * bool(options) + "</li>"
    )


def needs_script(what: str, instead: str) -> str:
    """``what`` is a noun in the singular, and ``instead`` a sentence."""
    return f"<p>{escape(tr('{what} needs JavaScript.', what=what))} {escape(instead)}</p>"


def _titled(title: str, items: list[str]) -> str:
    return f'<p class="pg-title">{escape(title)}</p><ol class="pg-transcript">{"".join(items)}</ol>'
