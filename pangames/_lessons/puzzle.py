"""The ``puzzle`` of a deal file: an endgame whose solutions the engine proves."""

from dataclasses import dataclass

from pangames._dealfile import Record
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import Fields, as_text, place
from pangames._engine.game import GameMove
from pangames._teaching.advice import WORST_FIRST, Value
from pangames._teaching.text import sentences

from .remarks import printed_at, remark

GOALS: tuple[Value, ...] = ("win", "draw")
GRADES = {1: "Easy", 2: "Medium", 3: "Hard"}


@dataclass(frozen=True)
class Puzzle:
    grade: int
    goal: Value
    solutions: tuple[GameMove, ...]  # the author's list of the first moves that reach the goal
    lesson: str


def read_puzzle(record: Record) -> Puzzle:
    fields = Fields(record.extras.get("puzzle"), ("grade", "goal", "solutions", "lesson"))
    if (grade := fields.get("grade", int)) not in GRADES:
        with place("grade"):
            raise PangamesError(f"Give 1, 2 or 3, not {quote(grade)}.")
    return Puzzle(
        grade,
        GOALS[fields.one_of("goal", "goal", GOALS)],
        fields.each("solutions", lambda move: record.read_move(as_text(move))),
        fields.read("lesson", printed_at(record.context()), ""),
    )


def task(record: Record) -> str:
    """What the reader is told before the first move."""
    goal = record.game.name_of(read_puzzle(record).goal)
    return sentences(f"Play and {goal}.", remark(record.about, record.context()))


def reaches(value: Value | None, goal: Value) -> bool:
    return value is not None and WORST_FIRST.index(value) >= WORST_FIRST.index(goal)
