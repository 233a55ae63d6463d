"""Moves as a program sees them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, zip_longest
from operator import eq, methodcaller
from typing import TYPE_CHECKING, Any, overload

from pangames._dealfile import Record
from pangames._engine.cards import Cards
from pangames._engine.errors import PangamesError
from pangames._engine.game import GameMove, GameState, MoveParts
from pangames._games import GAMES
from pangames._teaching.game import AnyGame
from pangames._teaching.typed_moves import read_typed_move

if TYPE_CHECKING:
    from .deals import Deal


class Move:
    """A move that the engine offered or a deal recorded. ``str(move)`` is as a deal file has it.

    Two moves are equal whatever the order of their cards, unless a house rule makes it matter.
    """

    __slots__ = ("_game", "_legal_in", "_move", "_variant")

    def __init__(
        self, game: AnyGame, move: GameMove, state: GameState | None, /, *, legal: bool = False
    ) -> None:
        self._game = game
        self._move = move
        self._legal_in = state if legal else None  # where it needs no check
        self._variant = game.variant(state, move) if state else ""

    @property
    def kind(self) -> str:
        """One of "guess", "attack", "beat" and "pick up"; or "play" or "take"."""
        return self._parts().kind

    @property
    def cards(self) -> Cards:
        """The cards that it plays from the hand."""
        return self._parts().cards

    @property
    def beaten(self) -> Cards:
        """Panjpar: the attack cards that it beats, in step with `cards`."""
        return self._parts().beaten

    @property
    def takes(self) -> int:
        """Pan: how many cards it takes from the pile."""
        return self._parts().takes

    def _parts(self) -> MoveParts:
        return self._game.notation.move_parts(self._move)

    def __str__(self) -> str:
        return self._game.notation.write_move(self._move)

    def __repr__(self) -> str:
        return f"<{self}>"

    def _key(self) -> tuple[str, frozenset[object], str]:
        cards = frozenset(zip_longest(self.cards, self.beaten))
        return self.kind if cards else str(self), cards, self._variant if len(cards) > 1 else ""

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __getstate__(self) -> tuple[str, ...]:
        return self._game.id, str(self), *filter(None, [self._variant])

    def __setstate__(self, state: tuple[str, ...]) -> None:
        self._game, self._legal_in = GAMES[state[0]], None
        self._move = self._game.notation.read_move(state[1])
        self._variant = state[2] if state[2:] else ""


def _read(game: str, text: str) -> Move:
    """Pickles from release 0.1.0 name this function."""
    return Move(GAMES[game], GAMES[game].notation.read_move(text), None)


def engine_move(record: Record, state: GameState, move: object) -> GameMove:
    if isinstance(move, Move) and move._game is record.game:
        return move._move
    if isinstance(move, Move | str):
        return read_typed_move(record.game, state, record.players, str(move))
    raise TypeError(f"A move is a Move or a str, not {type(move).__name__}.")


class Moves(Sequence[Move]):
    """The legal moves of a position. There may be millions, so each is made on demand."""

    __slots__ = ("_found", "_game", "_is_over", "_record", "_snapshot", "_state")

    def __init__(
        self,
        record: Record,
        state: GameState,
        snapshot: "Callable[[], Deal]",
        *,
        is_over: bool = False,
    ) -> None:
        self._record, self._game = record, record.game
        self._state, self._snapshot = state, snapshot
        self._is_over = is_over  # which the state does not show, if a player gave up
        self._found: Sequence[GameMove] | None = () if is_over else None

    @property
    def _moves(self) -> Sequence[GameMove]:
        if self._found is None:
            self._found = (self._game.lazy_moves or self._game.rules.moves)(self._state)
        return self._found

    def __reduce__(self) -> tuple[Any, ...]:
        return methodcaller("moves"), (self._snapshot(),)

    def __len__(self) -> int:
        return len(self._moves)

    def __iter__(self) -> Iterator[Move]:
        return (Move(self._game, move, self._state, legal=True) for move in self._moves)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(map(self.__getitem__, range(len(self))[index]))
        return Move(self._game, self._moves[index], self._state, legal=True)

    def __contains__(self, move: object) -> bool:
        """Text will do."""
        if self._is_over:
            return False
        try:
            return not self._game.check(self._state, engine_move(self._record, self._state, move))
        except (PangamesError, TypeError):
            return False

    def count(self, value: object) -> int:
        return int(isinstance(value, Move) and value in self)

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        span = range(len(self))[start:stop] if self.count(value) else range(0)
        if span:  # as it would be made here
            value = Move(self._game, engine_move(self._record, self._state, value), self._state)
        for place, move in enumerate(islice(self, span.start, span.stop), span.start):
            if move == value:
                return place
        raise ValueError(f"{value!r} is not among these moves.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moves | list | tuple) or len(self) != len(other):
            return False
        return (isinstance(other, Moves) and self._state == other._state) or all(
            map(eq, self, other)
        )

    def __repr__(self) -> str:
        return repr(self[:20])[:-1] + (f", and {len(self) - 20} more]" if len(self) > 20 else "]")
