"""Quizzes: deal files that ask a question."""

from collections.abc import Sequence

from pangames._dealfile import Record, located
from pangames._engine.cards import ordered, read_cards, write_cards
from pangames._engine.errors import PangamesError, quote
from pangames._engine.fields import fold, place
from pangames._teaching.frames import Question, Quiz

from ..story import name_of, rule_notes
from .marking import Marker
from .spec import Setting, read_setting

__all__ = ["Marker", "Setting", "question", "quiz", "read_setting"]


def question(record: Record) -> Question:
    """The file's question, once the engine's right answers have proved to be the author's."""
    with located(record.source):
        if "question" not in record.extras:
            raise PangamesError("A file in a quiz needs a [question] table.")
        with place("question"):
            setting = read_setting(record)
            asked = Marker(record, setting).question(name_of(record.source))
            _agree(setting, asked)
    return asked


def _agree(setting: Setting, asked: Question) -> None:
    verdicts = asked["choice"]["notices"]
    right = [key for key, verdict in verdicts.items() if verdict["tone"] == "right"]
    if not 0 < len(right) < len(verdicts):
        raise PangamesError("A question needs both a right answer and a wrong one.")
    expected = list(setting.answers)
    if setting.kind == "pick":
        right = [key.removeprefix("check ") for key in right]
        expected = [write_cards(ordered(read_cards(answer))) for answer in expected]
    elif setting.kind in ("who", "which"):
        right = [setting.options[int(key)] for key in right]
    if sorted(map(fold, right)) != sorted(map(fold, expected)):
        raise PangamesError(
            f"answers: The file gives [{', '.join(map(quote, setting.answers))}], "
            f"but the engine finds [{', '.join(map(quote, right))}]."
        )


def quiz(records: Sequence[Record], name: str, title: str) -> Quiz:
    game = records[0].game
    if stray := [record for record in records if record.game is not game]:
        raise PangamesError(f"{stray[0].source}: The rest of this quiz is about {game.name}.")
    return {
        "id": name_of(name),
        "game": game.id,
        "title": title,
        "questions": [question(record) for record in records],
        "rules": rule_notes(game),
    }
