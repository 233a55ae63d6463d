"""The games that there are."""

from pangames._engine.fields import choose
from pangames._teaching.game import Game

from . import pan as _pan
from . import panjpar as _panjpar

GAMES = {game.id: game for game in (_panjpar.GAME, _pan.GAME)}


def game_named(name: str) -> Game:
    return list(GAMES.values())[choose("game", name, list(GAMES))]
