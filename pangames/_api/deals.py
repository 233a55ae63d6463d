"""A deal as a program plays it."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from pangames import _dealfile
from pangames._dealfile import MAX_MOVES, Record, RecordedMove
from pangames._dealfile.reading import check_players, read_names
from pangames._dealfile.record import default_name
from pangames._engine.cards import pick
from pangames._engine.errors import IllegalMoveError, PangamesError, listed, quote
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES, game_named
from pangames._lessons.checking import checked, load_checked
from pangames._teaching.text import people

from .moves import Move, Moves, engine_move
from .view import Picture, View, described, drawn, picture


class Deal:
    """One deal, with every card known. Get one from `deal`, `load` or `loads`."""

    __slots__ = ("__weakref__", "_base", "_game", "_made", "_state", "_turn", "_watchers")

    def __init__(self, record: Record, /) -> None:
        if not isinstance(record, Record):
            raise TypeError("Get a Deal from pangames.deal, pangames.load or pangames.loads.")
        self._base, self._game = record, record.game
        self._watchers: list[Callable[[], None]] = []
        self._go_to(record.moves, record.states[-1])

    def _go_to(self, made: list[GameMove], state: GameState) -> None:
        self._made = made  # only ever added to, so that snapshots can share it
        self._state, self._turn = state, self._game.rules.to_move(state)
        for watcher in self._watchers:
            watcher()

    @property
    def game(self) -> str:
        """Either "panjpar" or "pan"."""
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
    def winner(self) -> int | None:
        """The seat that won, if one has. With three or more players there is only a loser."""
        outcome = self._game.rules.outcome(self._state)
        return outcome.winner if outcome else None

    @property
    def loser(self) -> int | None:
        """The seat that lost, if one has."""
        outcome = self._game.rules.outcome(self._state)
        return outcome.loser if outcome else None

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, with the seat that made it."""
        return self.view(0).history

    def moves(self) -> Sequence[Move]:
        """Every legal move: none, once the deal is over."""
        return Moves(self._game, self._state, self._snapshot())

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal or unreadable one raises an error and changes nothing."""
        if isinstance(move, Move) and move._legal_in is self._state:
            made = move._move
            after = self._game.rules.apply(self._state, made)
        else:
            made = engine_move(self._game, move)
            after = _dealfile.play(self._game, self._state, made, self.players)
        self._made.append(made)
        self._go_to(self._made, after)

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """The error that `play` would raise for an illegal move, or None for a legal one."""
        try:
            _dealfile.play(self._game, self._state, engine_move(self._game, move), self.players)
        except IllegalMoveError as error:
            return error.with_traceback(None)
        return None

    def undo(self) -> None:
        """Take back the last move."""
        if not self._made:
            raise PangamesError("No move has been made, so there is none to take back.")
        made = self._made[:-1]
        self._go_to(made, reduce(self._game.rules.apply, made, self._base.start))

    def copy(self) -> "Deal":
        """The same deal, to be played on separately."""
        return self._snapshot()()

    def _snapshot(self) -> Callable[[], "Deal"]:
        """A function that copies the deal as it is now, however it has gone on since."""
        base, made, count, state = self._base, self._made, len(self._made), self._state

        def copy() -> Deal:
            other = Deal(base)
            other._go_to(made[:count], state)
            return other

        return copy

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Deal":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return loads, (self.dumps(),)

    def view(self, seat: int) -> View:
        """The table as a seat sees it."""
        if not isinstance(seat, int):
            raise TypeError(f"A seat is a number, counted from 0, not {type(seat).__name__}.")
        if seat not in range(len(self.players)):
            raise PangamesError(
                f"There is no seat {seat!r}: they are 0 to {len(self.players) - 1}."
            )
        return View(self._base, self._state, self._snapshot(), seat)

    def _as_record(self) -> Record:
        """With its author's notes, as long as the moves are the ones that they were written for."""
        if self._made == self._base.moves:
            return self._base
        record = self._base.bare(*map(RecordedMove, self._made))
        if len(self._made) - record.unlisted > MAX_MOVES:
            raise PangamesError(f"A deal file holds up to {MAX_MOVES:,} moves, and this has more.")
        return record

    def dumps(self) -> str:
        """The text of a deal file."""
        return _dealfile.dumps(self._as_record())

    def save(self, path: str | PathLike[str]) -> None:
        """Write a deal file."""
        Path(path).write_text(self.dumps(), encoding="utf-8")

    def _picture(self) -> Picture:
        view = self._game.knowledge.view(self._state, self.turn or 0, self._game.pack)
        return picture(self._game, view, people(self.players, None))

    def __repr__(self) -> str:
        return described(self._picture())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return drawn(self._picture())


def deal(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    house_rules: Mapping[str, str | bool] | None = None,
) -> Deal:
    """Shuffle and deal. ``players`` is how many, or their names. A seed always gives one deal."""
    if not isinstance(game, str):
        raise TypeError(f"game is {listed(map(quote, GAMES), 'or')}, not {type(game).__name__}.")
    kind, rng = GAMES.get(game) or game_named(game), Random(seed)
    if isinstance(players, int):
        check_players(kind, players)
        names = tuple(map(default_name, range(players)))
    elif _are_names(players):
        check_players(kind, len(players))
        names = read_names(list(players))
    else:
        raise TypeError("players is a number, or a list of names.")
    if not isinstance(house_rules, Mapping | None):
        raise TypeError(f"house_rules is a dictionary, not {type(house_rules).__name__}.")
    house = kind.read_house({} if house_rules is None else house_rules)
    start = kind.rules.deal(rng, len(names), pick(range(len(names)), rng), house)
    return Deal(Record(kind, names, start))


def _are_names(players: object) -> bool:
    items = players if isinstance(players, Sequence) and not isinstance(players, str) else [None]
    return all(isinstance(name, str) for name in items)


def load(path: str | PathLike[str]) -> Deal:
    """Read a deal file, check all that it says, and make its moves."""
    return Deal(load_checked(path))


def loads(text: str) -> Deal:
    """As `load`, from a deal file's text."""
    return Deal(checked(_dealfile.loads(text)))
