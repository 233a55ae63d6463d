"""A quiz."""

from collections.abc import Iterator
from pathlib import Path

from pangames._lessons.checking import load_folder
from pangames._lessons.quiz import quiz
from pangames._teaching.frames import Quiz
from pangames._teaching.text import plain

from .base import Widget
from .markup import question_text, quiz_html


def quiz_widget(folder: Path, title: str) -> Widget:
    asked = quiz(load_folder(folder), str(folder), title)
    text = "\n".join([title, *_quiz_lines(asked)])
    return Widget("quiz", asked, html=quiz_html(asked), transcript=text)


def _quiz_lines(asked: Quiz) -> Iterator[str]:
    """Each question with a right and a wrong answer's explanation."""
    for number, question in enumerate(asked["questions"], start=1):
        yield f"{number}. {plain(question_text(question))}"
        for tone in ("right", "wrong"):
            notices = question["choice"]["notices"].items()
            key, notice = next(item for item in notices if item[1]["tone"] == tone)
            yield f"   {tone} ({key}): {plain(notice['say'])}"
