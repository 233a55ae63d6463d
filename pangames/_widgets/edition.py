"""What a widget that offers several games may offer."""

from pangames._games import GAMES
from pangames._language import current
from pangames._teaching.game import AnyGame


def edition_games() -> list[AnyGame]:
    """Those that the current language's edition teaches."""
    taught = current().games
    return [game for game in GAMES.values() if taught is None or game.id in taught]
