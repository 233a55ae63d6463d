"""The widgets of the book's own pages, beyond `pangames.show` and `pangames.quiz`.

Each function is for the last line of a cell. What it returns is an ipywidget, of which nothing
else is public.
"""

from ._widgets.analyse import analyse
from ._widgets.friends import friends
from ._widgets.house_rules import house_rules
from ._widgets.play import play
from ._widgets.practice import practice, progress
from ._widgets.puzzles import puzzles
from ._widgets.referee import referee
from ._widgets.score_pad import score_pad
from ._widgets.worksheets import worksheets
from ._widgets.your_deal import your_deal

__all__ = [
    "analyse",
    "friends",
    "house_rules",
    "play",
    "practice",
    "progress",
    "puzzles",
    "referee",
    "score_pad",
    "worksheets",
    "your_deal",
]
