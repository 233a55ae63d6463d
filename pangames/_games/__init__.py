"""The games that there are. No other module outside a game's folder imports one."""

from typing import cast

from pangames._engine.errors import quote
from pangames._engine.fields import choose
from pangames._engine.game import Memory, Move, State, View
from pangames._language import listed
from pangames._teaching.game import AnyGame, Game

from . import pan, panjpar

GAMES: dict[str, AnyGame] = {}


def register(game: Game[State, Move, View, Memory]) -> None:
    """From here on, its states, moves and views are only ever handed back to the game itself."""
    GAMES[game.id] = cast("AnyGame", game)


def game_named(name: str) -> AnyGame:
    if not isinstance(name, str):
        raise TypeError(f"game is {listed(map(quote, GAMES), 'or')}, not {type(name).__name__}.")
    return GAMES.get(name) or list(GAMES.values())[choose("game", name, list(GAMES))]


register(panjpar.GAME)
register(pan.GAME)
