"""The widgets of endless practice, and of the reader's progress."""

from typing import Any

from pangames._games import game_named
from pangames._lessons.practice import topics
from pangames._lessons.story import rule_notes
from pangames._teaching.game import Game

from .base import Widget
from .tabletop import house_options


def _widget(kind: str, game: Game, what: str, **more: Any) -> Widget:
    data = {"game": game.id, "name": game.name, "topics": topics(game), "rules": rule_notes(game)}
    html = f"<p>{what} needs JavaScript. The quizzes can be read and printed without it.</p>"
    return Widget(kind, data | more, html=html, transcript=f"{what}: {', '.join(topics(game))}")


def practice(name: str) -> Widget:
    game = game_named(name)
    house = house_options() if game.notation.write_house(game.notation.read_house({})) else []
    return _widget("practice", game, f"Practising {game.name}", house=house)


def progress(name: str) -> Widget:
    game = game_named(name)
    return _widget("progress", game, f"Your progress in {game.name}")
