"""Drills: ways to find, in a deal, a question that a learner with a named mistake gets wrong."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pangames._engine.cards import Cards


@dataclass(frozen=True, slots=True)
class Turn:
    """A move of a real deal. The reader is the one who makes it."""

    before: Any
    move: Any
    after: Any
    seat: int
    names: Sequence[str]

    @property
    def hand(self) -> Cards:
        return tuple(self.before.hands[self.seat])

    def name(self, seat: int) -> str:
        return "you" if seat == self.seat else self.names[seat]


@dataclass(frozen=True, slots=True)
class Trap:
    """A move to ask about, and what the learner thinks of it. It is used if the rules disagree."""

    move: Any
    thinks_legal: bool


@dataclass(frozen=True, slots=True)
class Poser:
    """Two claims: what is so, and what the learner expects. It is used if the engine agrees."""

    prompt: str
    right: str
    wrong: str
    about: str = ""
    when: str = "during"  # asked "before" the turn's move, "during" it, or "after" it
    why: str = ""  # where the narration of the move does not say


@dataclass(frozen=True, slots=True)
class Drill:
    rule: str
    mistake: str
    find: Callable[[Turn], Iterable[Trap | Poser]]
    belief: str = ""  # for a mistake that the game's rule book does not list


def allowed(moves: Iterable[Any]) -> list[Trap]:
    return [Trap(move, thinks_legal=True) for move in moves]


def forbidden(moves: Iterable[Any]) -> list[Trap]:
    return [Trap(move, thinks_legal=False) for move in moves]
