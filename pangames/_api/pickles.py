"""Keeps pickles working, though private modules move."""

import sys
from collections.abc import Iterable

from pangames._engine import cards, errors

# Pickles from release 0.1.0 name these, and `_api.deals`, `_api.moves` and `_api.bots`.
_MOVED = {"pangames._cards": cards, "pangames._errors": errors}


def give_lasting_names(public: Iterable[object]) -> None:
    """New pickles then name only ``pangames`` itself."""
    sys.modules.update(_MOVED)
    for member in public:
        member.__module__ = "pangames"
