"""Worksheets to print."""

from pangames._language import tr

from .base import Widget
from .data import WorksheetsData
from .edition import edition_games
from .markup import needs_script
from .practice import practice_data


def worksheets() -> Widget:
    """Makes a sheet of questions on the chosen rules of any game, and its answer key."""
    data: WorksheetsData = {"games": [practice_data(game) for game in edition_games()]}
    html = needs_script(
        tr("Making a worksheet"), tr("The quizzes can be read and printed without it.")
    )
    names = ", ".join(game["name"] for game in data["games"])
    return Widget("worksheets", data, html=html, transcript=tr("Worksheets: {games}", games=names))
