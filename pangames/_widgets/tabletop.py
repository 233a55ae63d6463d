"""The widgets for use at a real table: the referee, the house rules, and a reader's own deal."""

from dataclasses import asdict
from html import escape
from pathlib import Path
from typing import Any

from pangames._dealfile import dumps, load
from pangames._dealfile.decoding import MAX_BYTES
from pangames._games.pan.teaching.house_rules import HOUSE
from pangames._live.referee import forms
from pangames._teaching.text import parts, plain

from .base import Widget
from .markup import sentence


def house_options() -> list[dict[str, Any]]:
    return [
        asdict(rule) | {"settings": [asdict(s) | {"text": parts(s.text)} for s in rule.settings]}
        for rule in HOUSE
    ]


def _needs_script(what: str, instead: str) -> str:
    return f"<p>{escape(what)} needs JavaScript. {escape(instead)}</p>"


def referee() -> Widget:
    offered = forms()
    return Widget(
        "referee",
        {"forms": offered, "options": house_options()},
        html=_needs_script("The referee", "The short answers and the cribs do not."),
        transcript="\n".join(f"{form['game']}: {form['question']}" for form in offered),
    )


def house_rules() -> Widget:
    html, lines = [], []
    for rule in HOUSE:
        lines += [rule.question, *(f"  {s.label}: {plain(s.text)}" for s in rule.settings)]
        items = "".join(
            f"<li><b>{escape(s.label)}.</b> {sentence(parts(s.text))} ({escape(s.who)}.)</li>"
            for s in rule.settings
        )
        html.append(f'<p class="pg-title">{escape(rule.question)}</p><ul>{items}</ul>')
    html.append(_needs_script("The first of each is the usual rule. Choosing another", ""))
    return Widget(
        "house-rules", {"options": house_options()}, html="".join(html), transcript="\n".join(lines)
    )


def your_deal(example: str) -> Widget:
    """``example`` is a deal file for a reader who has none."""
    record = load(Path(example))
    text = dumps(record.upto(len(record.entries)))
    return Widget(
        "your-deal",
        {"example": text, "limit": MAX_BYTES},
        html=_needs_script(
            "This page", "In a terminal, “pangames show FILE” tells the same story."
        ),
        transcript=f"Paste a deal file, such as:\n{text}",
    )
