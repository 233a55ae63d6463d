"""The ``puzzle`` of a deal file: an endgame whose solutions the engine proves."""

from dataclasses import dataclass

from pangames._dealfile import Record
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import Fields, as_text, place
from pangames._engine.game import GameMove
from pangames._language import tr, tr_lazy
from pangames._teaching.advice import WORST_FIRST, Value
from pangames._teaching.text import sentences

from .deal_texts import context_of
from .remarks import printed_at, remark

GOALS: tuple[Value, ...] = ("win", "draw")
GRADES = {
    1: tr_lazy("Easy", context="puzzle"),
    2: tr_lazy("Medium", context="puzzle"),
    3: tr_lazy("Hard", context="puzzle"),
}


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
            raise PangamesError(tr("Give 1, 2 or 3, not {value}.", value=quote(grade)))
    return Puzzle(
        grade,
        GOALS[fields.one_of("goal", "goal", GOALS)],
        fields.each("solutions", lambda move: record.read_move(as_text(move))),
        fields.read("lesson", printed_at(context_of(record)), ""),
    )


def task(record: Record) -> str:
    """What the reader is told before the first move."""
    to_win, tie = read_puzzle(record).goal == "win", record.game.scoring.TIE
    order = tr("Play and win.") if to_win else tr("Play and {tie}.", tie=tie)
    return sentences(order, remark(record.about, context_of(record)))


def reaches(value: Value | None, goal: Value) -> bool:
    return value is not None and WORST_FIRST.index(value) >= WORST_FIRST.index(goal)
