"""An interactive rules book for Panjpar and Pan, and the engine behind it.

The names in ``__all__`` and in `pangames.widgets` are the public API, as docs/api.md describes it.
"""

from ._api.bots import compete, computer
from ._api.deals import Deal, deal, load, loads
from ._api.moves import Move
from ._api.notebook import quiz, show, table
from ._api.pickles import give_lasting_names as _give_lasting_names
from ._api.standings import Standings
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

_give_lasting_names([globals()[name] for name in __all__])
