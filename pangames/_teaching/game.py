"""What a game offers. Each game's folder fills in one `Game`, and nothing else knows its rules."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any, Protocol, cast

from pangames._engine.cards import Card, Cards
from pangames._engine.fields import Fields
from pangames._engine.listing import Listing
from pangames._engine.verdicts import Outcome, Violation

from .advice import Computer, Value
from .claims import Claim
from .frames import Controls, Scene
from .text import Person

# Each game has its own types for these.
State = Any
Move = Any
View = Any
People = Sequence[Person]


@dataclass(frozen=True, slots=True)
class Rule:
    title: str
    text: str
    source: str
    standing: str = ""  # "ours" or "not traditional", where some of it is not handed down
    objection: str = ""  # for a rule about a move: what a player would say against one


@dataclass(frozen=True, slots=True)
class Mistake:
    rule: str
    belief: str  # what the learner wrongly thinks, to follow "It is a mistake to think that"


@dataclass(frozen=True, slots=True)
class Moment:
    """One stop in the telling of a deal, as one seat sees it."""

    view: View
    heading: str = ""
    say: str = ""
    ahead: str = ""
    lit: Cards = ()
    flows: tuple[tuple[str, str], ...] = ()
    covers: Mapping[Card, Card] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Ask:
    """A part of a move for the reader to make. A button with no fixed move acts on cards."""

    prompt: str
    moment: Moment
    cards: Cards
    buttons: Mapping[str, Move | Callable[[Cards], Move]]  # by label
    wanted: Move
    single: bool = False
    approve: Callable[[Move], str] | None = (
        None  # why this part is legal, if it is not all the move
    )


class Rules(Protocol):
    def violations(self, state: State, move: Move, /) -> Iterator[Violation]: ...
    def moves(self, state: State, /) -> Listing[Move]: ...
    def apply(self, state: State, move: Move, /) -> State: ...
    def to_move(self, state: State, /) -> int | None: ...
    def outcome(self, state: State, /) -> Outcome | None: ...
    def score(self, outcomes: Sequence[Outcome], players: int, /) -> list[int]: ...
    def match_outcome(self, score: Sequence[int], length: int, /) -> Outcome | None: ...


class Knowledge(Protocol):
    def view(self, state: State, seat: int, shown: Collection[Card] = (), /) -> View: ...
    def memory(self, state: State, seat: int, /) -> Any: ...
    def on_record(self, moves: list[Move], /) -> int: ...


class Notation(Protocol):
    KEYS: tuple[str, ...]

    def read_position(
        self, fields: Fields, hands: tuple[Cards, ...], names: Sequence[str], /
    ) -> tuple[State, tuple[Move, ...]]:
        """The start, and any moves that the file makes outside its list of moves."""

    def write_position(
        self, start: State, moves: Sequence[Move], names: Sequence[str], /
    ) -> tuple[dict[str, Any], int]:
        """The keys, and how many of the moves they hold."""

    def read_house(self, table: object, /) -> Any: ...
    def write_house(self, house: Any, /) -> dict[str, Any]: ...
    def read_move(self, text: str, /) -> Move: ...
    def write_move(self, move: Move, /) -> str: ...
    def write_result(self, outcome: Outcome, names: Sequence[str], /) -> str: ...
    def table_cards(self, state: State, /) -> dict[str, Cards]: ...
    def cards_of(self, move: Move, /) -> Cards:
        """The cards that a move plays from the hand."""

    def gist(self, move: Move, /) -> object:
        """Equal for two moves that differ in nothing that the rules care about."""


class Words(Protocol):
    def introduce(self, view: View, people: People, /) -> Moment: ...
    def narrate(
        self, before: View, move: Move, after: View, people: People, number: int, /
    ) -> list[Moment]:
        """The stops of a move; the last shows ``after``. ``number`` counts as a deal file does."""

    def options(self, view: View, people: People, /) -> str: ...


class Reasons(Protocol):
    def action(self, view: View, move: Move, /) -> str:
        """The move as a verb phrase: "attack with both sevens and the 4♦"."""

    def approve(self, view: View, move: Move, /) -> str: ...
    def refuse(self, view: View, move: Move, violation: Violation, people: People, /) -> str: ...


class Table(Protocol):
    def scene(self, moment: Moment, people: People, /) -> Scene: ...
    def trial(self, view: View, move: Move, /) -> Moment:
        """The table with a move offered, legal or not, and not yet made."""


class Choices(Protocol):
    def asks(self, view: View, move: Move, /) -> list[Ask]: ...
    def controls(self, view: View, /) -> Controls: ...
    def pressed(self, view: View, button: str, cards: Cards, targets: Cards, /) -> Move: ...
    def approve_pick(self, view: View, cards: Cards, /) -> str: ...
    def pick_prompt(self, view: View, size: int, *, every: bool) -> str: ...


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    pack: Cards
    players: range
    match_lengths: tuple[int, ...]  # the default first
    deal: Callable[[Random, int, int, Any], State]  # chance, players, whose deal or call, house
    rules: Rules
    knowledge: Knowledge
    notation: Notation
    words: Words
    reasons: Reasons
    table: Table
    choices: Choices
    rulebook: Mapping[str, Rule]
    mistakes: Mapping[str, Mistake]
    claims: Sequence[Claim]

    @property
    def computer(self) -> Computer:
        return cast("Computer", import_module(f"pangames._games.{self.id}.computer"))

    def check(self, state: State, move: Move) -> Violation | None:
        return next(self.rules.violations(state, move), None)

    def value_for(self, state: State, seat: int) -> Value | None:
        """What a position is proved to be worth to one of two players, with best play."""
        if outcome := self.rules.outcome(state):
            return "draw" if outcome.loser is None else "loss" if outcome.loser == seat else "win"
        mover = self.rules.to_move(state) or 0
        value = self.computer.prove(self.knowledge.memory(state, mover))
        if mover == seat or value in (None, "draw"):
            return value
        return "loss" if value == "win" else "win"

    def wins_by(self, state: State, seat: int, move: Move | None) -> bool | None:
        """Whether a win can be forced (by this move, if one is given), where that is known."""
        if len(state.hands) != 2:
            return None
        if move and (self.rules.to_move(state) != seat or self.check(state, move)):
            return None
        value = self.value_for(self.rules.apply(state, move) if move else state, seat)
        return None if value is None else value == "win"

    def refusal(self, state: State, move: Move, violation: Violation, people: People) -> str:
        """Why a move is refused, from the seat of the player who tried it."""
        view = self.knowledge.view(state, self.rules.to_move(state) or 0)
        return self.reasons.refuse(view, move, violation, people)
