"""The box for a reader's own deal file."""

from os import PathLike

from pangames._api.arguments import as_path
from pangames._dealfile import dumps
from pangames._dealfile.decoding import MAX_BYTES
from pangames._language import tr
from pangames._lessons.checking import load_checked

from .base import Widget
from .data import YourDealData
from .markup import needs_script


def your_deal(example: str | PathLike[str]) -> Widget:
    """A box that narrates a deal file. ``example`` is one for a reader who has none."""
    record = load_checked(as_path("example", example))
    text = dumps(record.upto(len(record.entries)))
    return Widget(
        "your-deal",
        YourDealData(example=text, placeholder=f'game = "{record.game.id}"\n…', limit=MAX_BYTES),
        html=needs_script(
            tr("This page"), tr("In a terminal, “pangames show FILE” tells the same story.")
        ),
        transcript=f"{tr('Paste a deal file, such as:')}\n{text}",
    )
