"""The public widgets. Their libraries load on first use, so the engine alone needs none."""

from os import PathLike
from typing import TYPE_CHECKING

from .arguments import as_path, require
from .bots import Bot, check_bot
from .deals import Deal, load

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


def show(deal: Deal | str | PathLike[str]) -> "DOMWidget":
    """A deal, or a deal file, narrated. The widget's ``step`` can be read, set and observed."""
    from pangames._widgets.story import StoryWidget

    require("deal", deal, Deal | str | PathLike, "a Deal or the path of a deal file")
    return StoryWidget((deal if isinstance(deal, Deal) else load(deal))._as_record())


def table(deal: Deal, bot: Bot | None = None, *, seat: int = 0) -> "DOMWidget":
    """A table to play on: a move made on it is made in ``deal``, and the other way round.

    With a ``bot``, you play ``seat`` and it plays the others. Without one, you play every seat.
    """
    from pangames._widgets.deal_table import TableWidget

    if not isinstance(deal, Deal):
        raise TypeError(f"A table needs a Deal, not {type(deal).__name__}.")
    if bot is not None:
        check_bot(bot)
    return TableWidget(deal, bot, deal.view(seat).seat)


def quiz(folder: str | PathLike[str], title: str = "Check yourself") -> "DOMWidget":
    """The questions in a folder of deal files, in the order of their names."""
    from pangames._widgets.quiz import quiz_widget

    require("title", title, str, "a str")
    return quiz_widget(as_path("folder", folder), title)
