"""The Play page: a match on one device."""

from html import escape

from pangames._games import game_named
from pangames._language import tr
from pangames._live.match_settings import MOST_SEATS, PERSON
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import AnyGame
from pangames._teaching.scenes import codes
from pangames._teaching.text import sentences

from .base import Widget
from .data import PlayData
from .house_rules import game_data


def play_data(game: AnyGame) -> PlayData:
    return {
        **game_data(game),
        "lengths": list(game.match_lengths),
        "seats": [n for n in game.players if n <= MOST_SEATS],
        "levels": [PERSON, *LEVELS],
        "cover": codes(game.cover),
        "word": game.scoring.WORD or None,
    }


def play(game: str) -> Widget:
    """A match against the computer, or between people who share a device."""
    chosen = game_named(game)
    text = tr(
        "Play {game} against the computer, or with friends on one device.", game=chosen.shown_name
    )
    needs = tr("The table needs JavaScript.")
    html = f"<p>{escape(sentences(text, needs))}</p>"
    return Widget("play", play_data(chosen), html=html, transcript=text)
