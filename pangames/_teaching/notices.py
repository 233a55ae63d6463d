"""Notices: what the reader is told about something they did."""

from pangames._engine.cards import Cards

from .frames import Notice, Tone
from .scenes import codes
from .text import parts, rules_in


def notice(id_: str, tone: Tone, say: str, faulty: Cards = ()) -> Notice:
    made: Notice = {"id": id_, "tone": tone, "say": parts(say), "rules": rules_in(say)}
    if faulty:
        made["faulty"] = codes(faulty)
    return made
