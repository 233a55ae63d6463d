"""An interactive rules book for Panjpar and Pan, and the engine behind it.

The names in ``__all__`` are the public API. Every module is private.
"""

from ._errors import DealFileError, IllegalMoveError, PangamesError, UnreadableError
from ._notebook import quiz, show

__all__ = [
    "DealFileError",
    "IllegalMoveError",
    "PangamesError",
    "UnreadableError",
    "quiz",
    "show",
]
