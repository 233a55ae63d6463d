"""A narrated deal."""

from typing import Any

import traitlets

from pangames._dealfile import Record
from pangames._lessons.story import story, transcript

from .base import Widget
from .markup import story_html


class _StepTypeError(TypeError, traitlets.TraitError):
    """The error that the API promises, and the one that users of ipywidgets expect."""


class _StepNumber(traitlets.Int[int, int]):
    def validate(self, obj: Any, value: Any) -> int:
        try:
            return super().validate(obj, value)
        except traitlets.TraitError:
            raise _StepTypeError(f"step is a whole number, not {type(value).__name__}.") from None


class StoryWidget(Widget):
    step = _StepNumber(0, help="The step on show, counted from 0.")

    def __init__(self, record: Record) -> None:
        narrated = story(record)
        text = "\n".join([narrated["title"], *transcript(narrated)])
        super().__init__("story", narrated, html=story_html(narrated), transcript=text)

    @traitlets.validate("step")
    def _within_the_deal(self, proposal: Any) -> int:
        return max(0, min(int(proposal["value"]), len(self.data["steps"]) - 1))

    @traitlets.observe("step")
    def _tell_the_table(self, change: Any) -> None:
        self.state = {**self.state, "step": self.step}

    @traitlets.observe("state")
    def _follow_the_table(self, change: Any) -> None:
        self.step = self.state.get("step", self.step)
