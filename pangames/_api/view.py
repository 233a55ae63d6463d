"""What one seat may see."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from .._cards import Card, Cards
from .._game import Game, Moment, People
from .._record import Record
from .._text import people, plain
from .moves import Move, Moves


class View:
    """The table as one seat sees it, with nothing that is hidden from it. It never changes."""

    def __init__(
        self, record: Record, state: Any, made: Sequence[tuple[int, Any]], seat: int
    ) -> None:
        self._game, self._players, self._state, self._made = (
            record.game,
            record.players,
            state,
            made,
        )
        self._view = self._game.knowledge.view(state, seat)

    @property
    def game(self) -> str:
        return self._game.id

    @property
    def seat(self) -> int:
        return int(self._view.seat)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the deal is over."""
        return self._game.rules.to_move(self._state)

    @property
    def hand(self) -> Cards:
        return tuple(self._view.hands[self.seat])

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(self._view.sizes)

    @property
    def table(self) -> Cards:
        """Panjpar: the attack that waits to be answered. Pan: the pile, bottom first."""
        return tuple(getattr(self._view, "attack", ()) or getattr(self._view, "pile", ()))

    @property
    def trump(self) -> str | None:
        """Panjpar's trump suit, once the guess has been made."""
        return getattr(self._view, "trump", None) or None

    @property
    def face_up(self) -> Card | None:
        """The trump under Panjpar's stock, from the guess until the stock is gone."""
        return getattr(self._view, "face_up", None)

    @cached_property
    def moves(self) -> Sequence[Move]:
        """The seat's legal moves: none, unless it is its turn."""
        return (
            Moves(self._game, self._game.rules.moves(self._state)) if self.turn == self.seat else ()
        )

    @cached_property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, with the seat that made it. Every move is made in the open."""
        return tuple((seat, Move(self._game, move)) for seat, move in self._made)

    def _memory(self) -> Any:
        return self._game.knowledge.memory(self._state, self.seat)

    def __repr__(self) -> str:
        return described(self._game, self._view, people(self._players, self.seat))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return drawn(self._game, self._view, people(self._players, self.seat), **kwargs)


def _caption(game: Game, view: Any, cast: People) -> str:
    if view.outcome:
        return f"Result: {game.notation.write_result(view.outcome, [p.name for p in cast])}."
    return game.words.options(view, cast)


def described(game: Game, view: Any, cast: People) -> str:
    from .._widgets.markup import table_text

    return plain(table_text(game.table.scene(Moment(view), cast))) + plain(
        _caption(game, view, cast)
    )


def drawn(game: Game, view: Any, cast: People, **kwargs: Any) -> Any:
    from .._widgets.reading import position_widget

    widget = position_widget(game, game.table.scene(Moment(view), cast), _caption(game, view, cast))
    return widget._repr_mimebundle_(**kwargs)
