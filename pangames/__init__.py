"""An interactive rules book for Panjpar and Pan, and the engine behind it.

The names in ``__all__`` are the public API, as docs/api.md describes it. Every module is private.
"""

from ._api.bots import Standings, compete, computer
from ._api.deals import Deal, deal, load, loads
from ._api.moves import Move
from ._api.notebook import quiz, show, table
from ._api.view import View
from ._engine.cards import Card
from ._engine.errors import DealFileError, IllegalMoveError, PangamesError, UnreadableError

__all__ = [
    "Card",
    "Deal",
    "DealFileError",
    "IllegalMoveError",
    "Move",
    "PangamesError",
    "Standings",
    "UnreadableError",
    "View",
    "compete",
    "computer",
    "deal",
    "load",
    "loads",
    "quiz",
    "show",
    "table",
]
