"""A deal as a file holds it: where it starts, its moves, and what the author says of them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pangames._engine.errors import DealFileError, IllegalMoveError, PangamesError
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState, Outcome
from pangames._language import tr
from pangames._teaching.claims import ClaimContext
from pangames._teaching.game import AnyGame
from pangames._teaching.text import people, plain, shown_name
from pangames._teaching.typed_moves import read_typed_move

FORMAT = 1
MAX_MOVES = 10_000


@dataclass(frozen=True, slots=True)
class RefusedMove:
    """A move that is tried, and the rule that the author expects it to break."""

    move: GameMove
    rule: str
    remark: str = ""


@dataclass(frozen=True, slots=True)
class RecordedMove:
    move: GameMove
    remark: str = ""
    ask: str | None = None  # the reader makes this move: the prompt, or "" for the engine's own
    refused: tuple[RefusedMove, ...] = ()  # tried before it
    expect: tuple[str, ...] = ()  # claims that hold after it


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: tuple[str, ...]
    start: GameState
    entries: tuple[RecordedMove, ...] = ()
    source: str = "deal"  # what to call it in an error
    title: str = ""
    about: str = ""
    seat: int = 0  # the reader's
    refused: tuple[RefusedMove, ...] = ()  # tried after the last move
    expect: tuple[str, ...] = ()
    result: str = ""
    extras: Mapping[str, Any] = field(default_factory=dict)  # "question" and "puzzle", unread
    given_up_by: int | None = None  # the seat that gave up after the last move

    @property
    def moves(self) -> list[GameMove]:
        return [entry.move for entry in self.entries]

    @cached_property
    def house(self) -> House:
        return self.game.rules.house_of(self.start)

    @cached_property
    def unlisted(self) -> int:
        """How many of the first moves a file writes outside its list, as Panjpar's guess is."""
        return self.game.notation.write_position(self.start, self.moves, self.players)[1]

    def number(self, index: int) -> int:
        """What a file calls the move at this index."""
        return index + 1 - self.unlisted

    @cached_property
    def states(self) -> list[GameState]:
        """The start and the position after each move. An illegal move raises an error."""
        states = [self.start]
        for index, entry in enumerate(self.entries):
            with located(self.source, self.number(index)):
                states.append(play(self.game, states[-1], entry.move, self.players))
        return states

    @cached_property
    def outcome(self) -> Outcome | None:
        """How the deal ended: by the rules, or because a player gave up."""
        if self.given_up_by is None:
            return self.game.rules.outcome(self.states[-1])
        winner = 1 - self.given_up_by if len(self.players) == 2 else None
        return Outcome("", winner, self.given_up_by)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the deal has ended."""
        return None if self.outcome else self.game.rules.to_move(self.states[-1])

    def given_up(self, seat: int | None) -> "Record":
        """The same deal, given up by this seat after its last move, or by nobody."""
        return self._with_same_moves(replace(self, given_up_by=seat, result=""))

    def require_not_given_up(self) -> None:
        if self.given_up_by is not None:
            name = shown_name(self.players[self.given_up_by])
            raise _illegal(tr("The deal is over: {player} gave up.", player=name), "turn")

    def read_move(self, text: str) -> GameMove:
        """The next move, as a person types it."""
        return read_typed_move(self.game, self.states[-1], self.players, text)

    def then(self, move: GameMove) -> "Record":
        """The deal with one more move, which must be legal."""
        self.require_not_given_up()
        if len(self.entries) - self.unlisted >= MAX_MOVES:
            raise PangamesError(tr("This deal has reached the limit of {n:,} moves.", n=MAX_MOVES))
        state = play(self.game, self.states[-1], move, self.players)
        longer = self.bare(*self.entries, RecordedMove(move))
        vars(longer)["states"] = [*self.states, state]  # spares a replay
        if self.entries:
            vars(longer)["unlisted"] = self.unlisted
        return longer

    def seated(self, seat: int) -> "Record":
        """The same deal for another reader."""
        return self if seat == self.seat else self._with_same_moves(replace(self, seat=seat))

    def without_states(self) -> "Record":
        """The same deal in far less memory, until its `states` are asked for again."""
        lighter = replace(self)
        vars(lighter)["outcome"] = self.outcome
        return lighter

    def _with_same_moves(self, other: "Record") -> "Record":
        vars(other).update(states=self.states, unlisted=self.unlisted)
        return other

    def upto(self, made: int) -> "Record":
        """The deal after its first moves, without the author's notes, and not given up."""
        shorter = self.bare(*(RecordedMove(entry.move) for entry in self.entries[:made]))
        vars(shorter)["states"] = self.states[: made + 1]
        return shorter

    def bare(self, *entries: RecordedMove) -> "Record":
        return Record(self.game, self.players, self.start, entries, self.source, seat=self.seat)

    def context(self, made: int | None = None) -> ClaimContext[GameState, GameMove]:
        """The deal after ``made`` moves, or all of them, for claims to be judged on."""
        made = len(self.entries) if made is None else made
        move = self.entries[made - 1].move if made else None
        return ClaimContext(self.game, self.house, self.players, self.seat, self.states, made, move)


def default_name(seat: int) -> str:
    """As it is stored, in every edition. `shown_name` translates it."""
    return f"Player {seat + 1}"


def play(game: AnyGame, state: GameState, move: GameMove, names: Sequence[str]) -> GameState:
    if violation := game.check(state, move):
        why = plain(game.refusal(state, move, violation, people(names, None)))
        raise _illegal(why, violation.rule)
    return game.rules.apply(state, move)


def _illegal(why: str, rule: str) -> IllegalMoveError:
    error = IllegalMoveError(f"{why} {tr('(Rule: {id}.)', id=rule)}", rule)
    error._reason = why
    return error


@contextmanager
def located(source: str, move: int | None = None) -> Iterator[None]:
    """Turn any error raised inside into one that names the file, and the move if there is one."""
    try:
        yield
    except DealFileError:
        raise
    except PangamesError as error:
        where = tr("{file}, move {n}", file=source, n=move) if move else source
        found = DealFileError(f"{where}: {error}", error.rule, move or None)
        found._reason, found._line = f"{where}: {error._reason}", error._line
        found._keys = ("moves", move - 1, *error._keys) if move else error._keys
        raise found from None
