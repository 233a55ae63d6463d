"""Endless practice, and the reader's progress."""

from pangames._games import game_named
from pangames._lessons.practice import topics
from pangames._lessons.story import rule_notes
from pangames._teaching.game import AnyGame

from .base import Widget
from .data import PracticeData
from .house_rules import game_data
from .markup import needs_script


def practice(game: str) -> Widget:
    """Fresh questions without end, which come back to the rules that the reader misses."""
    chosen = game_named(game)
    return _widget("practice", chosen, f"Practising {chosen.name}")


def progress(game: str) -> Widget:
    """How well the reader knows each of the game's rules."""
    chosen = game_named(game)
    return _widget("progress", chosen, f"Your progress in {chosen.name}")


def _widget(kind: str, game: AnyGame, what: str) -> Widget:
    data: PracticeData = {**game_data(game), "topics": topics(game), "rules": rule_notes(game)}
    html = needs_script(what, "The quizzes can be read and printed without it.")
    return Widget(kind, data, html=html, transcript=f"{what}: {', '.join(topics(game))}")
