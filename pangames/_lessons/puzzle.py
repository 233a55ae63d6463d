"""The ``puzzle`` table of a deal file: an endgame whose solutions the engine proves."""

from dataclasses import dataclass

from pangames._dealfile import Record, located
from pangames._dealfile.verifying import remark
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import Fields, as_text, place
from pangames._teaching.advice import Value
from pangames._teaching.game import Move

GOALS: tuple[Value, ...] = ("win", "draw")
GRADES = {1: "Easy", 2: "Medium", 3: "Hard"}
_WORTH: tuple[Value, ...] = ("loss", "draw", "win")


@dataclass(frozen=True)
class Puzzle:
    grade: int
    goal: Value
    solutions: tuple[Move, ...]  # every first move that reaches the goal, as the author lists them
    lesson: str


def read_puzzle(record: Record) -> Puzzle:
    with located(record.source), place("puzzle"):
        fields = Fields(record.extras.get("puzzle"), ("grade", "goal", "solutions", "lesson"))
        if (grade := fields.get("grade", int)) not in GRADES:
            raise PangamesError(f"grade: Give 1, 2 or 3, not {quote(grade)}.")
        return Puzzle(
            grade,
            GOALS[fields.one_of("goal", "goal", GOALS)],
            fields.each("solutions", lambda move: record.game.notation.read_move(as_text(move))),
            remark(record.game, fields.text("lesson"), record.position()),
        )


def reaches(value: Value | None, goal: Value) -> bool:
    return value is not None and _WORTH.index(value) >= _WORTH.index(goal)


def prove_puzzle(record: Record) -> Puzzle:
    game, state, puzzle = record.game, record.states[-1], read_puzzle(record)
    with located(record.source), place("puzzle"):
        if game.rules.to_move(state) != record.seat or len(record.players) != 2:
            raise PangamesError("A puzzle is for two players, with the reader to move.")
        if (value := game.value_for(state, record.seat)) != puzzle.goal:
            raise PangamesError(f"goal: The position is {f'a {value}' if value else 'not proved'}.")
        good = [
            move
            for move in game.rules.moves(state)
            if reaches(game.value_for(game.rules.apply(state, move), record.seat), puzzle.goal)
        ]
        gist, write = game.notation.gist, game.notation.write_move
        for some, others, fault in (
            (puzzle.solutions, good, "does not reach the goal"),
            (good, puzzle.solutions, "reaches the goal too"),
        ):
            if odd := [move for move in some if gist(move) not in map(gist, others)]:
                raise PangamesError(f"solutions: {quote(write(odd[0]))} {fault}.")
    return puzzle
