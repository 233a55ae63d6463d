"""The board: any position, with what each move is worth."""

from os import PathLike

from pangames._api.arguments import as_path
from pangames._dealfile import dumps
from pangames._language import tr
from pangames._lessons.checking import load_checked
from pangames._live import board, worth
from pangames._live.board_lines import Board
from pangames._teaching.text import plain

from .base import Widget
from .data import AnalyseData
from .house_rules import game_data
from .markup import needs_script


def analyse(example: str | PathLike[str]) -> Widget:
    """A board for the game of the deal file ``example``, which a first visit finds laid out."""
    record = load_checked(as_path("example", example))
    reply = board.reply(Board.of_file(dumps(record), 0))
    values = worth.answer({"to": "worth", "file": reply["position"]})
    data: AnalyseData = {**game_data(record.game), "example": reply, "worth": values}
    verdicts = [f"{plain(move['say'])}: {move['verdict']}" for move in values["moves"]]
    return Widget(
        "analyse",
        data,
        html=needs_script(
            tr("The board"), tr("In a terminal, “pangames advise FILE” finds a good move.")
        ),
        transcript="\n".join([reply["title"], *verdicts]),
    )
