"""The games that there are."""

from . import _pan, _panjpar
from ._fields import choose
from ._game import Game

GAMES = {game.id: game for game in (_panjpar.GAME, _pan.GAME)}


def game_named(name: str) -> Game:
    return list(GAMES.values())[choose("game", name, list(GAMES))]
