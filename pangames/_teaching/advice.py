"""What a game's strategy offers. It is given a seat's memory, and never the true position."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal, Protocol

LEVELS = ("easy", "medium", "hard")
Value = Literal["win", "draw", "loss"]


@dataclass(frozen=True, slots=True)
class Advice:
    move: Any
    reason: str
    """Why, as a marked sentence (see `_text`) said to the player. It does not restate the move."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A move beside the best that was to be had, on what the player could know."""

    best: Advice
    chance: float
    """What the move made was worth: 1 is a certain win, 0 a certain loss, and 0.5 a draw."""
    best_chance: float
    """Equal to ``chance`` unless ``best`` is clearly better, by more than the noise of sampling."""
    proved: bool
    """Both numbers are exact, with best play by both sides."""


class Computer(Protocol):
    def advise(self, memory: Any, level: str, rng: Random, /) -> Advice:
        """The move of a player of this level, whose turn it is."""

    def prove(self, memory: Any, /) -> Value | None:
        """The result with best play for the player whose turn it is, where it can be proved."""

    def evaluate(self, memory: Any, move: Any, rng: Random, /) -> Evaluation: ...
