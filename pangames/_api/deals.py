"""A deal as a program plays it."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from os import PathLike
from typing import Any, TypeGuard

from pangames import _dealfile
from pangames._dealfile import MAX_MOVES, Record, RecordedMove
from pangames._dealfile.reading import check_players, read_names
from pangames._dealfile.record import default_name
from pangames._engine.cards import pick
from pangames._engine.errors import IllegalMoveError, PangamesError
from pangames._engine.game import GameMove, GameState, Outcome
from pangames._games import game_named
from pangames._lessons.checking import checked, load_checked

from .arguments import as_count, as_path, require, seeded
from .moves import Move, Moves, engine_move
from .saving import save_safely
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
        self._state = state
        self._turn = None if self._is_given_up() else self._game.rules.to_move(state)
        for watcher in self._watchers:
            watcher()

    def _is_given_up(self) -> bool:
        """Only a file can say so, and then the deal stays at the file's end until an undo."""
        return self._base.given_up_by is not None

    def _outcome(self) -> Outcome | None:
        return self._base.outcome if self._is_given_up() else self._game.rules.outcome(self._state)

    def _follow(self, record: Record) -> None:
        """Goes to the end of another record of this deal."""
        if record.given_up_by != self._base.given_up_by:
            self._base = self._base.given_up(None) if record.given_up_by is None else record
        self._go_to(record.moves, record.states[-1])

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
        outcome = self._outcome()
        return self._game.notation.write_result(outcome, self.players) if outcome else None

    @property
    def winner(self) -> int | None:
        """The seat that won, if one has. With three or more players there is only a loser."""
        outcome = self._outcome()
        return outcome.winner if outcome else None

    @property
    def loser(self) -> int | None:
        """The seat that lost, if one has."""
        outcome = self._outcome()
        return outcome.loser if outcome else None

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, with the seat that made it."""
        return self.view(0).history

    def moves(self) -> Sequence[Move]:
        """Every legal move: none, once the deal is over."""
        return Moves(self._base, self._state, self._snapshot(), is_over=self._turn is None)

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal or unreadable one raises an error and changes nothing."""
        if isinstance(move, Move) and move._legal_in is self._state and self._turn is not None:
            made = move._move
            after = self._game.rules.apply(self._state, made)
        else:
            made, after = self._checked(move)
        self._made.append(made)
        self._go_to(self._made, after)

    def _checked(self, move: Move | str) -> tuple[GameMove, GameState]:
        """The move as the engine has it, and the position after it."""
        made = engine_move(self._base, self._state, move)
        self._base.require_not_given_up()
        return made, _dealfile.play(self._game, self._state, made, self.players)

    def why_not(self, move: Move | str) -> IllegalMoveError | None:
        """The error that `play` would raise for an illegal move, or None for a legal one."""
        try:
            self._checked(move)
        except IllegalMoveError as error:
            return error.with_traceback(None)
        return None

    def undo(self) -> None:
        """Take back the last move, or a player's giving up."""
        if self._is_given_up():
            self._follow(self._base.given_up(None))
            return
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

    def _from_start(self, start: GameState, reader: int) -> "Deal":
        """The same moves, which must be legal, from another start. Notes could tell its secrets."""
        bare = Record(self._game, self.players, start, seat=reader)
        if self._is_given_up():
            return Deal(bare.bare(*map(RecordedMove, self._made)).given_up(self._base.given_up_by))
        other = Deal(bare)
        other._go_to(self._made[:], reduce(self._game.rules.apply, self._made, start))
        return other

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
        """Write a deal file. If that fails, an earlier file at the path is left as it was."""
        save_safely(as_path("path", path), self.dumps().encode())

    def _picture(self) -> Picture:
        view = self._game.knowledge.view(self._state, self.turn or 0, self._game.pack)
        return picture(self._base, view, None)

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
    kind, rng = game_named(game), seeded(seed)
    if _are_names(players):
        check_players(kind, len(players))
        names = read_names(list(players))
    else:
        count = as_count("players", players, "a number or a list of names")
        check_players(kind, count)
        names = tuple(map(default_name, range(count)))
    require("house_rules", house_rules, Mapping | None, "a dictionary")
    house = kind.read_house({} if house_rules is None else house_rules)
    start = kind.rules.deal(rng, len(names), pick(range(len(names)), rng), house)
    return Deal(Record(kind, names, start))


def _are_names(players: object) -> TypeGuard[Sequence[str]]:
    items = players if isinstance(players, Sequence) and not isinstance(players, str) else [None]
    return all(isinstance(name, str) for name in items)


def load(path: str | PathLike[str]) -> Deal:
    """Read a deal file, check all that it says, and make its moves."""
    as_path("path", path)
    return Deal(load_checked(path))


def loads(text: str) -> Deal:
    """As `load`, from a deal file's text."""
    require("text", text, str | bytes | bytearray, "a deal file's text")
    return Deal(checked(_dealfile.loads(text)))
