"""The widgets that need no running engine: narrated deals and quizzes."""

from collections.abc import Iterator
from pathlib import Path

from .._errors import PangamesError
from .._frames import Quiz
from .._quiz import quiz
from .._record import Record, load
from .._story import story, transcript
from .._text import plain
from .base import Widget
from .markup import question_text, quiz_html, story_html


def story_widget(record: Record) -> Widget:
    told = story(record)
    text = "\n".join([told["title"], *transcript(told)])
    return Widget("story", dict(told), html=story_html(told), transcript=text)


def records_in(folder: Path) -> list[Record]:
    paths = sorted(folder.glob("*.toml"))
    if not paths:
        raise PangamesError(f"{folder}: There are no deal files here.")
    return list(map(load, paths))


def quiz_widget(folder: Path, title: str) -> Widget:
    asked = quiz(records_in(folder), str(folder), title)
    text = "\n".join([title, *_quiz_lines(asked)])
    return Widget("quiz", dict(asked), html=quiz_html(asked), transcript=text)


def _quiz_lines(asked: Quiz) -> Iterator[str]:
    """Each question with a right and a wrong answer's explanation."""
    for number, question in enumerate(asked["questions"], start=1):
        yield f"{number}. {plain(question_text(question))}"
        for tone in ("right", "wrong"):
            verdicts = question["choice"]["verdicts"].items()
            key, verdict = next(item for item in verdicts if item[1]["tone"] == tone)
            yield f"   {tone} ({key}): {plain(verdict['say'])}"
