"""A deal as a program plays it."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from .. import _record
from .._cards import pick
from .._checking import checked
from .._errors import IllegalMoveError, PangamesError
from .._games import game_named
from .._record import MAX_MOVES, Entry, Record
from .._record.reading import check_players, read_names
from .._text import people
from .moves import Move, Moves, engine_move
from .view import View, described, drawn


class Deal:
    """One deal, with every card known. Get one from `deal`, `load` or `loads`."""

    def __init__(self, record: Record) -> None:
        self._watchers: list[Callable[[], None]] = []
        self._become(record)

    def _become(self, record: Record) -> None:
        self._base, self._game = record, record.game
        *movers, self._turn = map(record.game.rules.to_move, record.states)
        self._made = [(seat or 0, move) for seat, move in zip(movers, record.moves, strict=True)]
        self._state: Any = record.states[-1]
        self._offer: Moves | None = None

    @property
    def game(self) -> str:
        """ "panjpar" or "pan"."""
        return self._game.id

    @property
    def players(self) -> tuple[str, ...]:
        """The names. A seat is an index into this."""
        return self._base.players

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the deal is over."""
        return self._turn

    @property
    def result(self) -> str | None:
        """As a deal file states it, or None while the deal goes on."""
        outcome = self._game.rules.outcome(self._state)
        return self._game.notation.write_result(outcome, self.players) if outcome else None

    @property
    def loser(self) -> int | None:
        """The seat that lost, if one has."""
        outcome = self._game.rules.outcome(self._state)
        return outcome.loser if outcome else None

    def moves(self) -> Sequence[Move]:
        """Every legal move: none, once the deal is over."""
        if self._offer is None:
            self._offer = Moves(self._game, self._game.rules.moves(self._state))
        return self._offer

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal or unreadable one raises an error and changes nothing."""
        if isinstance(move, Move) and self._offer is not None and move._offer is self._offer:
            made = move._move  # offered in this very position, so it needs no check
            after = self._game.rules.apply(self._state, made)
        else:
            made = engine_move(self._game, move)
            after = _record.play(self._game, self._state, made, self.players)
        self._made.append((self._turn or 0, made))
        self._go_to(after)

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """The error that `play` would raise for an illegal move, or None for a legal one."""
        try:
            _record.play(self._game, self._state, engine_move(self._game, move), self.players)
        except IllegalMoveError as error:
            return error.with_traceback(None)
        return None

    def undo(self) -> None:
        """Take back the last move."""
        if not self._made:
            raise PangamesError("No move has been made, so there is none to take back.")
        self._made.pop()
        self._go_to(reduce(self._game.rules.apply, [m for _, m in self._made], self._base.start))

    def _go_to(self, state: Any) -> None:
        self._state, self._turn, self._offer = state, self._game.rules.to_move(state), None
        for watcher in self._watchers:
            watcher()

    def view(self, seat: int) -> View:
        """The table as a seat sees it."""
        if seat not in range(len(self.players)):
            raise PangamesError(
                f"There is no seat {seat!r}: they are 0 to {len(self.players) - 1}."
            )
        return View(self._base, self._state, tuple(self._made), seat)

    def _as_record(self) -> Record:
        """With its author's notes, as long as the moves are the ones that they were written for."""
        moves = [move for _, move in self._made]
        if moves == self._base.moves:
            return self._base
        if len(moves) - self._base.unlisted > MAX_MOVES:
            raise PangamesError(f"A deal file holds up to {MAX_MOVES:,} moves, and this has more.")
        return self._base.bare(*map(Entry, moves))

    def dumps(self) -> str:
        """The text of a deal file."""
        return _record.dumps(self._as_record())

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.dumps(), encoding="utf-8")

    def _all_shown(self) -> tuple[Any, Any, Any]:
        view = self._game.knowledge.view(self._state, self.turn or 0, self._game.pack)
        return self._game, view, people(self.players, None)

    def __repr__(self) -> str:
        return described(*self._all_shown())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return drawn(*self._all_shown(), **kwargs)


def deal(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    house_rules: Mapping[str, str | bool] | None = None,
) -> Deal:
    """Shuffle and deal. ``players`` is how many, or their names. A seed always gives one deal."""
    kind, rng = game_named(game), Random(seed)
    if isinstance(players, str):
        raise TypeError("players is a number, or a list of names.")
    check_players(kind, players if isinstance(players, int) else len(players))
    names = [f"Player {n + 1}" for n in range(players)] if isinstance(players, int) else players
    house = kind.notation.read_house(house_rules or {})
    start = kind.deal(rng, len(names), pick(range(len(names)), rng), house)
    return Deal(Record(kind, read_names(list(names)), start))


def load(path: str | PathLike[str]) -> Deal:
    """Read a deal file, check all that it says, and make its moves."""
    return Deal(checked(_record.load(path)))


def loads(text: str) -> Deal:
    """As `load`, from a deal file's text."""
    return Deal(checked(_record.loads(text)))
