"""The widgets that need no running engine: narrated deals and quizzes."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import traitlets

from pangames._dealfile import Record, load
from pangames._engine.errors import PangamesError
from pangames._lessons.quiz import quiz
from pangames._lessons.story import rule_notes, story, transcript
from pangames._teaching.frames import Quiz, Scene
from pangames._teaching.game import Game
from pangames._teaching.text import parts, plain

from .base import Widget, markup
from .markup import question_text, quiz_html, sentence, story_html, table_text

MOST_DRAWN = 50  # in one run of a cell; further positions are told in words
_drawn: dict[str, tuple[str | None, list[Widget]]] = {}  # for each run, its cell and its positions


class StoryWidget(Widget):
    step = traitlets.Int(0, help="The stop on show, counted from 0.")

    def __init__(self, record: Record) -> None:
        told = story(record)
        text = "\n".join([told["title"], *transcript(told)])
        super().__init__("story", dict(told), html=story_html(told), transcript=text)

    @traitlets.validate("step")
    def _within_the_deal(self, proposal: Any) -> int:
        return max(0, min(int(proposal["value"]), len(self.data["steps"]) - 1))

    @traitlets.observe("step")
    def _tell_the_table(self, change: Any) -> None:
        self.state = {**self.state, "step": self.step}

    @traitlets.observe("state")
    def _follow_the_table(self, change: Any) -> None:
        self.step = self.state.get("step", self.step)


def _position(game: Game, scene: Scene, caption: str) -> tuple[dict[str, Any], str, str]:
    text = [*table_text(scene), *parts(caption)]
    data = {"scene": scene, "say": parts(caption), "rules": rule_notes(game)}
    return data, f"<p>{sentence(text)}</p>", plain(text)


def position_widget(game: Game, scene: Scene, caption: str) -> Widget:
    data, html, text = _position(game, scene, caption)
    return Widget("position", data, html=html, transcript=text)


def position_still(game: Game, scene: Scene, caption: str) -> dict[str, str]:
    """A position for where there is no kernel."""
    data, html, text = _position(game, scene, caption)
    return {"text/plain": text, "text/html": markup("position", data, html)}


def position_bundle(game: Game, scene: Scene, caption: str) -> Any:
    """What a notebook shows for a position. Its widget lasts no longer than its output does."""
    shell: Any = import_module("IPython").get_ipython()
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if not request or not _room_for_another(request):
        return position_still(game, scene, caption)
    widget = position_widget(game, scene, caption)
    _drawn[request["header"]["msg_id"]][1].append(widget)
    return widget._repr_mimebundle_()


def _room_for_another(request: Any) -> bool:
    """First closes the positions of cells that have since been run again or deleted."""
    run, about = request["header"]["msg_id"], request.get("metadata", {})
    cell = about.get("cellId")
    for earlier, (owner, widgets) in list(_drawn.items()):
        if earlier != run and owner and owner in (cell, *about.get("deletedCells", ())):
            del _drawn[earlier]
            for widget in widgets:
                widget.close()
    return len(_drawn.setdefault(run, (cell, []))[1]) < MOST_DRAWN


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
            verdicts = question["choice"]["notices"].items()
            key, verdict = next(item for item in verdicts if item[1]["tone"] == tone)
            yield f"   {tone} ({key}): {plain(verdict['say'])}"
