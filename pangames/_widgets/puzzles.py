"""A graded list of puzzles."""

from os import PathLike

from pangames._api.arguments import as_path
from pangames._dealfile import Record, dumps, located
from pangames._engine.errors import PangamesError
from pangames._lessons.checking import load_folder
from pangames._lessons.deal_texts import deal_text
from pangames._lessons.ids import id_from_path
from pangames._lessons.puzzle import GRADES, read_puzzle, task
from pangames._lessons.rule_notes import rule_notes
from pangames._live import play
from pangames._teaching.frames import Text
from pangames._teaching.text import parts, plain

from .base import Widget
from .data import PuzzleData, PuzzlesData
from .markup import sentence, table_text


def puzzles(folder: str | PathLike[str]) -> Widget:
    """The puzzles in a folder of deal files, the easiest first."""
    records = sorted(load_folder(as_path("folder", folder)), key=_grade)
    found, game = [_puzzle(record) for record in records], records[0].game
    texts: list[Text] = [
        [
            f"{puzzle['title']} ({puzzle['grade'].lower()}). ",
            *table_text(puzzle["start"]["frame"]["steps"][-1]["scene"]),
            *puzzle["task"],
        ]
        for puzzle in found
    ]
    items = "".join(f"<li>{sentence(text)}</li>" for text in texts)
    return Widget(
        "puzzles",
        PuzzlesData(game=game.id, rules=rule_notes(game), puzzles=found),
        html=f'<ol class="pg-transcript">{items}</ol>',
        transcript="\n".join(f"{n}. {plain(text)}" for n, text in enumerate(texts, start=1)),
    )


def _grade(record: Record) -> int:
    with located(record.source):
        if "puzzle" not in record.extras:
            raise PangamesError("A file among puzzles needs a [puzzle] table.")
    return read_puzzle(record).grade


def _puzzle(record: Record) -> PuzzleData:
    puzzle = read_puzzle(record)
    start = play.answer({"to": "play", "do": "puzzle", "file": dumps(record), "seed": 0})
    start["rules"] = {}
    return {
        "id": id_from_path(record.source),
        "title": deal_text(record.title),
        "grade": str(GRADES[puzzle.grade]),
        "task": parts(task(record)),
        "start": start,
    }
