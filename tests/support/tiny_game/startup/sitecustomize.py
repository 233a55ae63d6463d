"""On PYTHONPATH, this registers Climb in every process: the build, its kernels and the server."""

from pangames._games import register
from tests.support.tiny_game import GAME

register(GAME)
