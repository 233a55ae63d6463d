"""What a game's computer player offers. It is given a seat's memory, and never the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, Protocol, TypeVar

from pangames._engine.game import GameMemory, Move

LEVELS = ("easy", "medium", "hard")
Value = Literal["win", "draw", "loss"]
WORST_FIRST: tuple[Value, ...] = ("loss", "draw", "win")
CHANCES: dict[Value, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}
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


@dataclass(frozen=True)
class MoveValue(Generic[Move]):
    """What a move is worth to the player who makes it, on what that player can know."""

    move: Move
    value: Value | None
    """With best play by both sides. None if nothing is proved."""
    chance: float
    """As in `Evaluation`. An estimate, unless there is a ``value``."""
    reason: str
    """What the move does, good or bad, as a marked sentence said to the player."""
    turns: int | None = None
    """The player's own turns in a won or lost deal, with this one, if they have been counted."""
    reply: Move | None = None
    """The best move after this one, whoever makes it, if it is proved."""
    alike: tuple[Move, ...] = ()
    """The moves that differ from this one only in suits that make no difference."""
    safe: bool = False
    """The player goes out and cannot lose, though the others have yet to settle the result."""


@dataclass(frozen=True)
class MoveValues(Generic[Move]):
    moves: tuple[MoveValue[Move], ...]  # best first
    more: bool  # whether any were left out


def rough_percent(chance: float) -> int:
    """An estimate to the nearest five per cent. It is never 0 or 100, which only a proof gives."""
    return min(max(5 * int(20 * chance + 0.5), 5), 95)


def best_first(values: Iterable[MoveValue[Move]]) -> tuple[MoveValue[Move], ...]:
    """Quick wins come before slow ones, and slow losses before quick ones. Equals keep order."""

    def worth(one: MoveValue[Move]) -> tuple[float, float]:
        turns = one.turns or float("inf")
        return {"win": (2, -turns), "loss": (-1, turns)}.get(
            one.value or "", (one.chance, one.safe)
        )

    return tuple(sorted(values, key=worth, reverse=True))


class Computer(Protocol[Move, MemoryIn]):
    def advise(self, memory: MemoryIn, level: str, rng: Random, /) -> Advice[Move]:
        """The move of a player of this level, whose turn it is."""

    def hint(self, memory: MemoryIn, rng: Random, /) -> Advice[Move]:
        """The best move that it can find for the player whose turn it is."""

    def prove(self, memory: MemoryIn, /) -> Value | None:
        """The result with best play for the player whose turn it is, where it can be proved."""

    def evaluate(self, memory: MemoryIn, move: Move, rng: Random, /) -> Evaluation[Move]:
        """Its ``best`` is what `hint` gives for the same memory and an equal ``rng``."""

    def rate(self, memory: MemoryIn, most: int, every: bool, /) -> MoveValues[Move]:
        """The best ``most`` moves of the player whose turn it is. The same each time.

        With ``every`` it may work for longer, and merges only moves that differ in suit alone.
        """
