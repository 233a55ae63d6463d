"""The widget for shared tables. It talks to `_server`, so it plays only in a served book."""

from pangames._games import GAMES
from pangames._lessons.story import rule_notes

from .base import Widget
from .playing import options


def friends() -> Widget:
    games = [options(game) | {"rules": rule_notes(game)} for game in GAMES.values()]
    text = "Open a table, and send its link to a friend."
    html = f"<p>{text} Shared tables need JavaScript, and the server: “pangames serve”.</p>"
    return Widget("friends", {"games": games}, html=html, transcript=text)
