"""What a game's computer player offers. It is given a seat's memory, and never the state."""

from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, Protocol, TypeVar

from pangames._engine.game import GameMemory, Move

LEVELS = ("easy", "medium", "hard")
Value = Literal["win", "draw", "loss"]
WORST_FIRST: tuple[Value, ...] = ("loss", "draw", "win")
MemoryIn = TypeVar("MemoryIn", bound=GameMemory, contravariant=True)


@dataclass(frozen=True)
class Advice(Generic[Move]):
    move: Move
    reason: str
    """Why, as a marked sentence (see `text`) said to the player. It does not restate the move."""


@dataclass(frozen=True)
class Evaluation(Generic[Move]):
    """A move beside the best that was to be had, on what the player could know."""

    best: Advice[Move]
    chance: float
    """What the move made was worth: 1 is a certain win, 0 a certain loss, and 0.5 a draw."""
    best_chance: float
    """Equal to ``chance`` unless ``best`` is clearly better, by more than the noise of sampling."""
    proved: bool
    """Both numbers are exact, with best play by both sides."""


class Computer(Protocol[Move, MemoryIn]):
    def advise(self, memory: MemoryIn, level: str, rng: Random, /) -> Advice[Move]:
        """The move of a player of this level, whose turn it is."""

    def hint(self, memory: MemoryIn, rng: Random, /) -> Advice[Move]:
        """The best move that it can find for the player whose turn it is."""

    def prove(self, memory: MemoryIn, /) -> Value | None:
        """The result with best play for the player whose turn it is, where it can be proved."""

    def evaluate(self, memory: MemoryIn, move: Move, rng: Random, /) -> Evaluation[Move]:
        """Its ``best`` is what `hint` gives for the same memory and an equal ``rng``."""
