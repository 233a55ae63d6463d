"""Shared tables. The widget talks to `_server`, so it plays only in a served book."""

from pangames._language import tr
from pangames._lessons.rule_notes import rule_notes

from .base import Widget
from .data import FriendsData, FriendsGame
from .edition import edition_games
from .play import play_data


def friends() -> Widget:
    """Opens a table for any of the games, or joins the one that the page's link names."""
    games: list[FriendsGame] = [
        {**play_data(game), "rules": rule_notes(game)} for game in edition_games()
    ]
    text = tr("Open a table, and send its link to a friend.")
    needs = tr("Shared tables need JavaScript, and the server: “pangames serve”.")
    html = f"<p>{text} {needs}</p>"
    return Widget("friends", FriendsData(games=games), html=html, transcript=text)
