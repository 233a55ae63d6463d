"""The public widgets. Their libraries load on first use, so the engine alone needs none."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from .deals import Deal, load

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


def show(deal: Deal | str | PathLike[str]) -> "DOMWidget":
    """A deal, or a deal file, narrated. The widget's ``step`` can be read, set and observed."""
    from .._widgets.reading import StoryWidget

    return StoryWidget((deal if isinstance(deal, Deal) else load(deal))._as_record())


def quiz(folder: str | PathLike[str], title: str = "Check yourself") -> "DOMWidget":
    """The questions in a folder of deal files, in the order of their names."""
    from .._widgets.reading import quiz_widget

    return quiz_widget(Path(folder), title)
