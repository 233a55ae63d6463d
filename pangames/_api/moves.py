"""Moves as a program sees them."""

from collections.abc import Iterator, Sequence
from typing import Any, overload

from pangames._engine.cards import Cards
from pangames._engine.errors import UnreadableError
from pangames._games import GAMES
from pangames._teaching.game import Game


class Move:
    """A move that the engine offered or a deal recorded. ``str(move)`` is as a deal file has it.

    Two moves are equal whatever the order of their cards.
    """

    __slots__ = ("_game", "_legal_in", "_move")

    def __init__(self, game: Game, move: Any, legal_in: object, /) -> None:
        self._game = game
        self._move = move
        self._legal_in = legal_in  # the position that offered it, where it needs no check

    @property
    def kind(self) -> str:
        """One of "guess", "attack", "beat" and "pick up"; or "play" or "take"."""
        text = str(self)
        return text if text == "pick up" else text.split()[0]

    @property
    def cards(self) -> Cards:
        """The cards that it plays from the hand."""
        return self._game.notation.cards_of(self._move)

    @property
    def beaten(self) -> Cards:
        """Panjpar: the attack cards that it beats, in step with `cards`."""
        return tuple(card for card, _ in getattr(self._move, "pairs", ()))

    @property
    def takes(self) -> int:
        """Pan: how many cards it takes from the pile."""
        return getattr(self._move, "count", 0)

    def __str__(self) -> str:
        return self._game.notation.write_move(self._move)

    def __repr__(self) -> str:
        return f"<{self}>"

    def _key(self) -> tuple[str, frozenset[object]]:
        cards = frozenset(getattr(self._move, "pairs", self.cards))
        return self.kind if cards else str(self), cards

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return _read, (self._game.id, str(self))


def _read(game: str, text: str) -> Move:
    return Move(GAMES[game], GAMES[game].notation.read_move(text), None)


def engine_move(game: Game, move: object) -> Any:
    if isinstance(move, Move) and move._game is game:
        return move._move
    if isinstance(move, Move | str):
        return game.notation.read_move(str(move))
    raise TypeError(f"A move is a Move or a str, not {type(move).__name__}.")


class Moves(Sequence[Move]):
    """The legal moves of a position. There may be thousands, so each is wrapped on demand."""

    __slots__ = ("_game", "_items", "_make", "_state")

    def __init__(self, game: Game, state: Any) -> None:
        listing = game.rules.moves(state)
        self._game = game
        self._state = state
        self._make = listing.make
        self._items = listing.items

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Move]:
        return (Move(self._game, self._make(item), self._state) for item in self._items)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is slice:
            return list(map(self.__getitem__, range(len(self))[index]))
        return Move(self._game, self._make(self._items[index]), self._state)

    def __contains__(self, move: object) -> bool:
        """Text will do."""
        try:
            return not self._game.check(self._state, engine_move(self._game, move))
        except (UnreadableError, TypeError):
            return False

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Moves | list | tuple) else False

    def __repr__(self) -> str:
        return repr(self[:20])[:-1] + (f", and {len(self) - 20} more]" if len(self) > 20 else "]")
