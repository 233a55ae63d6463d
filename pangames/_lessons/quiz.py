"""Quizzes: deal files that ask a question."""

from collections.abc import Sequence

from pangames._dealfile import Record, located
from pangames._engine.errors import PangamesError
from pangames._teaching.frames import Question, Quiz

from .ids import book_of, former_id, id_from_path
from .marking import Marker
from .question_spec import read_question
from .rule_notes import rule_notes


def question(record: Record) -> Question:
    """Of a file that has been checked."""
    with located(record.source):
        if "question" not in record.extras:
            raise PangamesError("A file in a quiz needs a [question] table.")
    asked = Marker(record, read_question(record)).question(id_from_path(record.source))
    if (former := former_id(record.source)) != asked["id"] and not book_of(record.source):
        asked["former_id"] = former
    return asked


def quiz(records: Sequence[Record], folder: str, title: str) -> Quiz:
    game = records[0].game
    if stray := [record for record in records if record.game is not game]:
        raise PangamesError(f"{stray[0].source}: The rest of this quiz is about {game.name}.")
    return {
        "id": id_from_path(folder),
        "game": game.id,
        "title": title,
        "questions": [question(record) for record in records],
        "rules": rule_notes(game),
    }
