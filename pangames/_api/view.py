"""What one seat may see."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from pangames._dealfile import Record
from pangames._engine.cards import Card, Cards
from pangames._teaching.frames import Scene
from pangames._teaching.game import Game, Moment, People
from pangames._teaching.text import people, plain

from .moves import Move, Moves

Picture = tuple[Game, Scene, str]  # with its caption


class View:
    """The table as one seat sees it, with nothing that is hidden from it. It never changes."""

    def __init__(self, record: Record, state: Any, made: Sequence[Any], seat: int, /) -> None:
        self._record, self._game, self._state = record, record.game, state
        self._made, self._count = made, len(made)
        self._view = self._game.knowledge.view(state, seat)

    @property
    def game(self) -> str:
        """Either "panjpar" or "pan"."""
        return self._game.id

    @property
    def house_rules(self) -> dict[str, str | bool]:
        """Every one of Pan's, as a deal file states them. Panjpar has none."""
        return self._game.notation.write_house(getattr(self._view, "house", None))

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return int(self._view.seat)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the deal is over."""
        return self._game.rules.to_move(self._state)

    @property
    def hand(self) -> Cards:
        """The seat's cards, lowest first. Panjpar's are not dealt until the guess is made."""
        return self.hands[self.seat]

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Of each hand, the cards on show to this seat: its own, and Panjpar's last pick-up."""
        return tuple(self._view.hands)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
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

    def moves(self) -> Sequence[Move]:
        """The seat's legal moves: none, unless it is its turn."""
        return Moves(self._game, self._state) if self.turn == self.seat else ()

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, with the seat that made it. Every move is made in the open."""
        return self._history

    @cached_property
    def _history(self) -> tuple[tuple[int, Move], ...]:
        rules, made = self._game.rules, self._made[: self._count]
        seats = map(rules.to_move, accumulate(made, rules.apply, initial=self._record.start))
        moves = (Move(self._game, move, None) for move in made)
        return tuple((seat or 0, move) for move, seat in zip(moves, seats, strict=False))

    def _memory(self) -> Any:
        return self._game.knowledge.memory(self._state, self.seat)

    def _picture(self) -> Picture:
        return picture(self._game, self._view, people(self._record.players, self.seat))

    def __repr__(self) -> str:
        return described(self._picture())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return drawn(self._picture())


def picture(game: Game, view: Any, cast: People) -> Picture:
    if view.outcome:
        caption = f"Result: {game.notation.write_result(view.outcome, [p.name for p in cast])}."
    else:
        caption = game.words.options(view, cast)
    return game, game.table.scene(Moment(view), cast), caption


def described(shown: Picture) -> str:
    from pangames._widgets.markup import table_text

    return plain(table_text(shown[1])) + plain(shown[2])


def drawn(shown: Picture) -> Any:
    from pangames._widgets.reading import position_bundle

    return position_bundle(*shown)
