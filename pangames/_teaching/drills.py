"""Drills: ways to find, in a deal, a question that a learner with a named mistake gets wrong."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from pangames._engine.cards import Cards
from pangames._engine.fields import House
from pangames._engine.game import Move, State
from pangames._language import Words

from .claims import ParsedClaim, Statement
from .text import People


@dataclass(frozen=True)
class Turn(Generic[State, Move]):
    """A move of a real deal. The reader is the one who makes it."""

    before: State
    move: Move
    after: State
    seat: int
    people: People

    @property
    def hand(self) -> Cards:
        return self.before.hands[self.seat]


@dataclass(frozen=True)
class MoveQuestion(Generic[Move]):
    """A move to ask about, and what the learner thinks of it. It is used if the rules disagree."""

    move: Move
    thinks_legal: bool


@dataclass(frozen=True, slots=True)
class ClaimQuestion:
    """What is so, and what the learner expects. It is used if the engine agrees.

    A bare claim is printed in its usual words.
    """

    prompt: str
    right: ParsedClaim | Statement
    wrong: ParsedClaim | Statement
    about: str = ""
    when: Literal["before", "during", "after"] = "during"  # the turn's move
    why: str = ""  # where the narration of the move does not say


@dataclass(frozen=True)
class Drill(Generic[State, Move]):
    """A house rule is practised through the drills that are ``only_with`` one of its options."""

    rule: str
    mistake: str
    find: Callable[[Turn[State, Move]], Iterable[MoveQuestion[Move] | ClaimQuestion]]
    belief: Words = ""  # for a mistake that the game's rule book does not list
    only_with: tuple[str, str | bool] | None = None  # a house rule's key, and its value
    player: Callable[[State], Move] | None = None  # for positions that the computer never reaches
    unchanged: bool = False  # it asks where that option stops: the default gives the same answer

    def applies(self, house: House) -> bool:
        return self.only_with is None or self.only_with in house.items()


@dataclass(frozen=True)
class DrillSet(Generic[State, Move]):
    """A game's drills, and how the computer plays the deals that they search."""

    drills: Sequence[Drill[State, Move]]
    names: tuple[str, ...]
    player_counts: tuple[int, ...]  # the deals go through these in turn
    level: str
    random_move_rate: float = 0  # of the second player, which leads to lopsided hands


def allowed(moves: Iterable[Move]) -> list[MoveQuestion[Move]]:
    return [MoveQuestion(move, thinks_legal=True) for move in moves]


def forbidden(moves: Iterable[Move]) -> list[MoveQuestion[Move]]:
    return [MoveQuestion(move, thinks_legal=False) for move in moves]
