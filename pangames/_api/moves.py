"""Moves as a program sees them."""

from collections.abc import Sequence
from typing import Any, overload

from .._cards import Cards
from .._errors import UnreadableError
from .._game import Game
from .._listing import Listing


class Move:
    """A move that the engine offered or a deal recorded. ``str(move)`` is as a deal file has it."""

    __slots__ = ("_game", "_move", "_offer")

    def __init__(self, game: Game, move: Any, offer: object = None) -> None:
        self._game, self._move, self._offer = game, move, offer

    @property
    def kind(self) -> str:
        """One of "guess", "attack", "beat" and "pick up"; or "play" or "take"."""
        text = str(self)
        return text if text == "pick up" else text.split()[0]

    @property
    def cards(self) -> Cards:
        """The cards that it plays from the hand."""
        return self._game.notation.cards_of(self._move)

    def __str__(self) -> str:
        return self._game.notation.write_move(self._move)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))


def engine_move(game: Game, move: object) -> Any:
    if isinstance(move, Move) and move._game is game:
        return move._move
    if isinstance(move, Move | str):
        return game.notation.read_move(str(move))
    raise TypeError(f"A move is a Move or a str, not {type(move).__name__}.")


class Moves(Sequence[Move]):
    """The legal moves of a position. There may be thousands, so each is wrapped on demand."""

    __slots__ = ("_game", "_items", "_make")

    def __init__(self, game: Game, moves: Listing[Any]) -> None:
        self._game, self._make, self._items = game, moves.make, moves.items

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[n] for n in range(len(self))[index]]
        return Move(self._game, self._make(self._items[index]), self)

    def __contains__(self, move: object) -> bool:
        """Text will do, and the order of the cards does not matter."""
        gist, cards_of = self._game.notation.gist, self._game.notation.cards_of
        try:
            sought = engine_move(self._game, move)
        except (UnreadableError, TypeError):
            return False
        return any(
            gist(legal) == gist(sought) and sorted(cards_of(legal)) == sorted(cards_of(sought))
            for legal in map(self._make, self._items)
        )

    def __repr__(self) -> str:
        return repr(self[:20])[:-1] + (f", and {len(self) - 20} more]" if len(self) > 20 else "]")
