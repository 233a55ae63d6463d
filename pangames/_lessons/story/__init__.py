"""Narrated deals."""

from os import PathLike

from pangames._dealfile import load
from pangames._teaching.frames import Story
from pangames._teaching.text import plain

from .steps import moments, name_of, rule_notes, story

__all__ = ["moments", "name_of", "rule_notes", "story", "story_of", "transcript"]


def story_of(path: str | PathLike[str]) -> Story:
    return story(load(path))


def transcript(told: Story) -> list[str]:
    """A paragraph for each stop."""
    return [
        f"{step['heading']}. "
        + " ".join(plain(text) for text in (step["say"], step["remark"], step["ahead"]) if text)
        for step in told["steps"]
    ]
