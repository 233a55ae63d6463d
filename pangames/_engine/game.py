"""What it takes to play a game: its rules, what each seat knows, and how it is written down.

Each game has its own kinds of state, move, view and memory. Shared code sees only the bases here.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeVar

from pangames._language import tr

from .cards import Card, Cards
from .errors import UnreadableError
from .fields import Fields, House, HouseOptions, read_house


@dataclass(frozen=True, slots=True)
class Violation:
    """A broken rule, the cards at fault, and which way it was broken where there are several."""

    rule: str
    cards: Cards = ()
    way: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal or a match ended, and by which rule. A draw or tie has no winner and no loser."""

    rule: str
    winner: int | None = None
    loser: int | None = None


@dataclass(frozen=True, slots=True)
class GameState:
    """A position, with every card known."""

    hands: tuple[Cards, ...]  # clockwise, each in order


@dataclass(frozen=True, slots=True)
class GameMove:
    """Something that a player tries, legal or not."""


@dataclass(frozen=True, slots=True)
class GameView:
    """The table as one seat sees it now."""

    seat: int
    hands: tuple[Cards, ...]  # of each hand, the cards that this seat can see
    sizes: tuple[int, ...]
    turn: int | None
    outcome: Outcome | None


class GameMemory(Protocol):
    """All that a seat which forgets nothing can know."""

    @property
    def complete(self) -> bool:
        """Whether it leaves no doubt where any card is."""

    @property
    def unseen(self) -> Cards:
        """The cards that it cannot place, in order."""


@dataclass(frozen=True, slots=True)
class MoveParts:
    """A move in the terms of the public `Move`."""

    kind: str
    cards: Cards = ()  # played from the hand
    beaten: Cards = ()
    takes: int = 0


@dataclass(frozen=True, slots=True)
class TableParts:
    """The middle of the table in the terms of the public `View`."""

    cards: Cards
    trump: str | None = None
    face_up: Card | None = None


State = TypeVar("State", bound=GameState)
Move = TypeVar("Move", bound=GameMove)
View = TypeVar("View", bound=GameView)
Memory = TypeVar("Memory", bound=GameMemory)
# A protocol that only takes a type, or only gives it, has to say so.
StateIn = TypeVar("StateIn", bound=GameState, contravariant=True)
MoveIn = TypeVar("MoveIn", bound=GameMove, contravariant=True)
MemoryOut = TypeVar("MemoryOut", bound=GameMemory, covariant=True)


class Rules(Protocol[State, Move]):
    def deal(self, rng: Random, players: int, first: int, house: House, /) -> State:
        """``first`` is the seat whose turn it is to deal, or to call."""

    def violations(self, state: State, move: Move, /) -> Iterator[Violation]: ...
    def moves(self, state: State, /) -> list[Move]: ...
    def apply(self, state: State, move: Move, /) -> State: ...
    def to_move(self, state: State, /) -> int | None: ...
    def outcome(self, state: State, /) -> Outcome | None: ...
    def house_of(self, state: State, /) -> House: ...
    def score(self, outcomes: Sequence[Outcome], players: int, /) -> list[int]: ...
    def match_outcome(self, score: Sequence[int], length: int, /) -> Outcome | None: ...


class Knowledge(Protocol[StateIn, MoveIn, View, MemoryOut]):
    def view(self, state: StateIn, seat: int, shown: Collection[Card] = (), /) -> View:
        """``shown`` are cards to turn face up whoever holds them: a teaching aid."""

    def table_parts(self, view: View, /) -> TableParts: ...
    def memory(self, state: StateIn, seat: int, /) -> MemoryOut: ...
    def first_in_log(self, moves: Sequence[MoveIn], /) -> int:
        """The first move that a player may still read about. Earlier ones must be remembered."""


class Notation(Protocol[State, Move]):
    KEYS: tuple[str, ...]  # of a deal file, beyond those of every game

    def read_position(
        self, fields: Fields, hands: tuple[Cards, ...], names: Sequence[str], /
    ) -> tuple[State, tuple[Move, ...]]:
        """The start, and any moves that the file makes outside its list of moves."""

    def write_position(
        self, start: State, moves: Sequence[Move], names: Sequence[str], /
    ) -> tuple[Mapping[str, object], int]:
        """The keys, and how many of the moves they hold."""

    def cards_outside_hands(self, state: State, /) -> dict[str, Cards]:
        """Under the keys that a deal file has for them."""

    def read_move(self, text: str, /) -> Move: ...
    def write_move(self, move: Move, /) -> str: ...
    def write_result(self, outcome: Outcome, names: Sequence[str], /) -> str: ...
    def move_parts(self, move: Move, /) -> MoveParts: ...
    def move_key(self, move: Move, /) -> object:
        """Equal for two moves that differ in nothing that the rules care about, `variant` apart."""


@dataclass(frozen=True, eq=False)
class GameEngine(Generic[State, Move, View, Memory]):
    """The part of `pangames._teaching.game.Game` that plays. A module serves as each protocol."""

    id: str
    name: str
    pack: Cards
    players: range
    match_lengths: tuple[int, ...]  # the default first
    house_options: HouseOptions
    rules: Rules[State, Move]
    knowledge: Knowledge[State, Move, View, Memory]
    notation: Notation[State, Move]
    # What tells apart moves of one key, where only the position can say that they differ.
    variant: Callable[[State, Move], str] = field(default=lambda *_: "", kw_only=True)

    def move_key(self, state: State, move: Move) -> object:
        """Equal for two moves that come to the same thing in this position."""
        return self.notation.move_key(move), self.variant(state, move)

    def check(self, state: State, move: Move) -> Violation | None:
        return next(self.rules.violations(state, move), None)

    def cards_of(self, move: Move) -> Cards:
        return self.notation.move_parts(move).cards

    def read_house(self, chosen: object) -> House:
        if chosen and not self.house_options:
            raise UnreadableError(tr("{game} has no house rules.", game=self.name))
        return read_house(chosen, self.house_options)


def own_cards(played: Cards, hand: Cards) -> Iterator[Violation]:
    """The rule that every game shares: you play only cards that you hold, each once."""
    if missing := [card for card in played if card not in hand]:
        yield Violation("own-cards", tuple(dict.fromkeys(missing)), "missing")
    elif len(set(played)) < len(played):
        twice = [card for card in hand if played.count(card) > 1]
        yield Violation("own-cards", tuple(twice), "twice")
