"""What one seat may see."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from operator import methodcaller
from random import Random
from typing import TYPE_CHECKING, Any

from pangames._dealfile import Record
from pangames._engine.cards import Card, Cards
from pangames._engine.fields import House
from pangames._engine.game import GameMemory, GameState, GameView
from pangames._lessons.move_values import move_values
from pangames._teaching.advice import Value
from pangames._teaching.frames import Scene
from pangames._teaching.game import AnyGame
from pangames._teaching.steps import Step
from pangames._teaching.text import people, plain, shown_name

from .arguments import check_rng
from .moves import Move, Moves
from .sampling import Sampler

if TYPE_CHECKING:
    from .deals import Deal

Picture = tuple[AnyGame, Scene, str, House]  # with its caption and its house rules
MOST_VALUES = 500  # groups of moves that differ only in suit


class View:
    """The table as one seat sees it, with nothing that is hidden from it. It never changes."""

    def __init__(
        self, record: Record, state: GameState, snapshot: "Callable[[], Deal]", seat: int, /
    ) -> None:
        self._record, self._game, self._state = record, record.game, state
        self._snapshot = snapshot
        self._view = self._game.knowledge.view(state, seat)

    def __reduce__(self) -> tuple[Any, ...]:
        return methodcaller("view", self.seat), (self._snapshot(),)

    @property
    def game(self) -> str:
        """Either "panjpar" or "pan"."""
        return self._game.id

    @property
    def house_rules(self) -> dict[str, str | bool]:
        """Every one of Pan's, as a deal file states them. Panjpar has none."""
        return dict(self._record.house)

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._view.seat

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the deal is over."""
        is_given_up = self._record.given_up_by is not None
        return None if is_given_up else self._game.rules.to_move(self._state)

    @property
    def hand(self) -> Cards:
        """The seat's cards, lowest first. Panjpar's are not dealt until the guess is made."""
        return self.hands[self.seat]

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Of each hand, the cards on show to this seat: its own, and Panjpar's last pick-up."""
        return self._view.hands

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._view.sizes

    @property
    def table(self) -> Cards:
        """Panjpar: the attack that waits to be answered. Pan: the pile, bottom first."""
        return self._game.knowledge.table_parts(self._view).cards

    @property
    def trump(self) -> str | None:
        """Panjpar's trump suit, once the guess has been made."""
        return self._game.knowledge.table_parts(self._view).trump

    @property
    def face_up(self) -> Card | None:
        """The trump under Panjpar's stock, from the guess until the stock is gone."""
        return self._game.knowledge.table_parts(self._view).face_up

    def moves(self) -> Sequence[Move]:
        """The seat's legal moves: none, unless it is its turn."""
        return Moves(self._record, self._state, self._snapshot) if self.turn == self.seat else ()

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each move so far, with the seat that made it. Every move is made in the open."""
        return self._history

    @cached_property
    def _history(self) -> tuple[tuple[int, Move], ...]:
        rules, made = self._game.rules, self._snapshot()._made
        states = accumulate(made, rules.apply, initial=self._record.start)
        return tuple(
            (rules.to_move(state) or 0, Move(self._game, move, state))
            for move, state in zip(made, states, strict=False)
        )

    def values(self) -> dict[Move, Value | None]:
        """The seat's moves, best first, each with its result under best play if that is proved.

        It rests only on what the seat can know, and is empty unless it is the seat's turn.
        """
        if self.turn != self.seat:
            return {}
        rated = move_values(self._game, self._state, MOST_VALUES, every=True).moves
        return {
            Move(self._game, move, self._state): one.value
            for one in rated
            for move in (one.move, *one.alike)
        }

    def sample(self, rng: Random) -> "Deal":
        """A deal that fits all that the seat can know, with the cards that it cannot shuffled.

        It has the same history, and does not depend on where the hidden cards really are.
        """
        check_rng(rng)
        deal, sampler = self._sampler
        return deal._from_start(sampler.start(rng), self.seat)

    @cached_property
    def _sampler(self) -> "tuple[Deal, Sampler]":
        deal = self._snapshot()
        return deal, Sampler(self._record, deal._made, self.seat)

    def _memory(self) -> GameMemory:
        return self._game.knowledge.memory(self._state, self.seat)

    def _picture(self) -> Picture:
        return picture(self._record, self._view, self.seat)

    def __repr__(self) -> str:
        return described(self._picture())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return drawn(self._picture())


def picture(record: Record, view: GameView, reader: int | None) -> Picture:
    game, players = record.game, people(record.players, reader)
    names = list(map(shown_name, record.players))
    if record.given_up_by is not None:
        view = replace(view, turn=None)
        caption = f"Result: {names[record.given_up_by]} gave up."
    elif view.outcome:
        caption = f"Result: {game.notation.write_result(view.outcome, names)}."
    else:
        caption = game.narration.options(view, players)
    return game, game.layout.scene(Step(view), players), caption, record.house


def described(shown: Picture) -> str:
    from pangames._widgets.markup import table_text

    return plain(table_text(shown[1])) + plain(shown[2])


def drawn(shown: Picture) -> Any:
    from pangames._widgets.position import position_bundle

    return position_bundle(*shown)
