"""The Play page: a match on one device."""

from pangames._games import game_named
from pangames._live.match_settings import MOST_SEATS, PERSON
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import AnyGame
from pangames._teaching.scenes import codes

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
    text = f"Play {chosen.name} against the computer, or with friends on one device."
    html = f"<p>{text} The table needs JavaScript.</p>"
    return Widget("play", play_data(chosen), html=html, transcript=text)
