"""A deal as a file holds it: where it starts, its moves, and what the author says of them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pangames._engine.errors import DealFileError, IllegalMoveError, PangamesError
from pangames._teaching.claims import Position
from pangames._teaching.game import Game, Move, State
from pangames._teaching.text import people, plain

FORMAT = 1
MAX_MOVES = 10_000


@dataclass(frozen=True, slots=True)
class Refused:
    """A move that is tried, and the rule that the author expects it to break."""

    move: Move
    rule: str
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    remark: str = ""
    ask: str | None = None  # the reader makes this move: the prompt, or "" for the engine's own
    refused: tuple[Refused, ...] = ()  # tried before it
    expect: tuple[str, ...] = ()  # claims that hold after it


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[str, ...]
    start: State
    entries: tuple[Entry, ...] = ()
    source: str = "deal"  # what to call it in an error
    title: str = ""
    about: str = ""
    seat: int = 0  # the reader's
    refused: tuple[Refused, ...] = ()  # tried after the last move
    expect: tuple[str, ...] = ()
    result: str = ""
    extras: Mapping[str, Any] = field(default_factory=dict)  # "question" and "puzzle", unread

    @property
    def moves(self) -> list[Move]:
        return [entry.move for entry in self.entries]

    @cached_property
    def unlisted(self) -> int:
        """How many of the first moves a file writes outside its list: Panjpar's guess."""
        return self.game.notation.write_position(self.start, self.moves, self.players)[1]

    def number(self, index: int) -> int:
        """What a file calls the move at this index."""
        return index + 1 - self.unlisted

    @cached_property
    def states(self) -> list[State]:
        """The start and the position after each move. An illegal move raises an error."""
        states = [self.start]
        for index, entry in enumerate(self.entries):
            with located(self.source, self.number(index)):
                states.append(play(self.game, states[-1], entry.move, self.players))
        return states

    def then(self, move: Move) -> "Record":
        """The deal with one more move, which must be legal."""
        if len(self.entries) - self.unlisted >= MAX_MOVES:
            raise PangamesError(f"This deal has reached the limit of {MAX_MOVES:,} moves.")
        state = play(self.game, self.states[-1], move, self.players)
        longer = self.bare(*self.entries, Entry(move))
        vars(longer)["states"] = [*self.states, state]  # spares a replay
        if self.entries:
            vars(longer)["unlisted"] = self.unlisted
        return longer

    def seated(self, seat: int) -> "Record":
        """The same deal for another reader."""
        other = replace(self, seat=seat)
        vars(other).update(states=self.states, unlisted=self.unlisted)
        return other

    def upto(self, made: int) -> "Record":
        """The deal after its first moves, without the author's notes."""
        shorter = self.bare(*(Entry(entry.move) for entry in self.entries[:made]))
        vars(shorter)["states"] = self.states[: made + 1]
        return shorter

    def bare(self, *entries: Entry) -> "Record":
        return Record(self.game, self.players, self.start, entries, self.source, seat=self.seat)

    def position(self, made: int | None = None) -> Position:
        """The deal after ``made`` moves, or all of them, for claims to be judged on."""
        made = len(self.entries) if made is None else made
        move = self.entries[made - 1].move if made else None
        outcome = self.game.rules.outcome(self.states[made])
        return Position(self.players, self.seat, self.states, made, move, outcome)


def play(game: Game, state: State, move: Move, names: Sequence[str]) -> State:
    if violation := game.check(state, move):
        why = plain(game.refusal(state, move, violation, people(names, None)))
        raise IllegalMoveError(f"{why} (Rule: {violation.rule}.)", violation.rule)
    return game.rules.apply(state, move)


@contextmanager
def located(source: str, move: int | None = None) -> Iterator[None]:
    """Turn any error raised inside into one that names the file, and the move if there is one."""
    try:
        yield
    except DealFileError:
        raise
    except PangamesError as error:
        where = f"{source}, move {move}" if move else source
        raise DealFileError(f"{where}: {error}", error.rule, move or None) from None
