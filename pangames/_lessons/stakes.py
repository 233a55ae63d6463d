"""What a legal move does to a result that the computer can prove, and why."""

from collections.abc import Callable
from functools import cached_property, reduce
from random import Random
from typing import NamedTuple

from pangames._engine.game import GameMove, GameState
from pangames._language import tr
from pangames._teaching.advice import LEVELS, WORST_FIRST, Value
from pangames._teaching.game import AnyGame
from pangames._teaching.text import People, count, sentences

MOST_CARDS = 16  # in the mover's hand, and
MOST_MOVES = 80  # to choose from: each move takes a search


class Consequence(NamedTuple):
    throws_away: bool
    words: str


def _one_after_another(first: str, second: str) -> str:
    return tr("{move}, and then {next_move}", move=first, next_move=second)


class Stakes:
    """A position in which the reader is to move."""

    def __init__(self, game: AnyGame, state: GameState, people: People) -> None:
        self.game, self.state, self.people = game, state, people
        self.seat = game.rules.to_move(state) or 0
        self._values: dict[str, Value | None] = {}

    @cached_property
    def _moves(self) -> list[GameMove]:
        return self.game.rules.moves(self.state)

    @cached_property
    def _best(self) -> Value | None:
        """None unless the reader could know every card."""
        known = self.game.knowledge.memory(self.state, self.seat).complete
        if (
            not known
            or len(self.state.hands[self.seat]) > MOST_CARDS
            or len(self._moves) > MOST_MOVES
        ):
            return None
        return self.game.value_for(self.state, self.seat)

    def _value(self, move: GameMove) -> Value | None:
        key = str(self.game.move_key(self.state, move))
        if key not in self._values:
            after = self.game.rules.apply(self.state, move)
            self._values[key] = self.game.value_for(after, self.seat)
        return self._values[key]

    def consequence(
        self, move: GameMove, part_of: Callable[[GameMove, GameMove], bool] | None = None
    ) -> Consequence | None:
        """None where nothing is proved or at stake. A part of a move is as good as its best end."""
        if self._best in (None, "loss"):
            return None
        wholes = [whole for whole in self._moves if part_of(move, whole)] if part_of else [move]
        values = {whole: value for whole in wholes if (value := self._value(whole))}
        whole = max(values, key=lambda one: WORST_FIRST.index(values[one]), default=move)
        value, tie = values.get(whole), self.game.scoring.TIE
        if value == self._best:
            good = (
                tr("That is a good move: with best play from here, it wins.")
                if value == "win"
                else tr(
                    "That is a good move: with best play from here, it is enough for a {tie}.",
                    tie=tie,
                )
            )
            return Consequence(False, good)
        if len(values) < len(wholes):
            return None
        cost = (
            tr("That is allowed, but it loses.")
            if value == "loss"
            else tr("That is allowed, but it throws away the win.")
        )
        rest = (
            tr("At best you would {move}.", move=self._action(self.state, whole))
            if wholes[1:]
            else ""
        )
        why = self.refutation(self.game.rules.apply(self.state, whole), lost=value == "loss")
        return Consequence(True, sentences(cost, rest, why))

    def _action(self, state: GameState, move: GameMove) -> str:
        view = self.game.knowledge.view(state, self.game.rules.to_move(state) or 0)
        return str(self.game.reasons.action(view, move))

    def _run(self, state: GameState) -> tuple[str, GameState]:
        """The best moves of the player to move, until the turn passes, and where they lead."""
        game, actions = self.game, []
        mover = game.rules.to_move(state) or 0
        while game.rules.to_move(state) == mover:
            move = game.computer.advise(game.knowledge.memory(state, mover), LEVELS[-1], Random(0))
            actions.append(self._action(state, move.move))
            state = game.rules.apply(state, move.move)
        return reduce(_one_after_another, actions), state

    def refutation(self, state: GameState, *, lost: bool) -> str:
        to_move, tie, lines = self.game.rules.to_move, self.game.scoring.TIE, []
        if to_move(state) == self.seat:
            actions, state = self._run(state)
            lines.append(tr("Say that you go on to {move}.", move=actions))
        if (other := to_move(state)) is not None:
            actions, state = self._run(state)
            lines.append(tr("{player} would {move}.", player=self.people[other], move=actions))
        if to_move(state) is None:
            held = count(len(state.hands[self.seat]))
            end = (
                tr("The deal ends with {cards} in your hand.", cards=held)
                if lost
                else tr("The deal ends in a {tie}.", tie=tie)
            )
        elif lost:
            end = tr("After that, nothing saves you against best play.")
        else:
            end = tr("After that, you can force no more than a {tie}.", tie=tie)
        return sentences(*lines, end)
