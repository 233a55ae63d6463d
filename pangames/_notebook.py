"""The public widgets. Their libraries load on first use, so the engine alone needs none."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ._checking import check_file

if TYPE_CHECKING:
    from ._widgets.base import Widget


def show(deal: str | PathLike[str]) -> "Widget":
    """A deal file as a narrated deal to step through."""
    from ._widgets.reading import story_widget

    return story_widget(check_file(deal))


def quiz(folder: str | PathLike[str], title: str = "Check yourself") -> "Widget":
    """The questions in a folder of deal files, in the order of their names."""
    from ._widgets.reading import quiz_widget

    return quiz_widget(Path(folder), title)
