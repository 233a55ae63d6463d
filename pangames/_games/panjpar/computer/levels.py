"""How each level chooses its move."""

from contextlib import suppress
from random import Random

from . import habits, sampling
from .endgame import WIN, Endgame, OutOfWork
from .finesse import Finesse
from .masks import cheapest_answers, is_attack
from .position import Position

COUNTABLE = 8
"""The medium level works out endgames of this many cards."""
EXACT = 14
"""With the stock gone and no more cards than this in play, the search is never cut short."""
WORTH_TRYING, TRIAL_WORK = 18, 120_000
"""Up to this many cards, a proof is tried for with this much work."""


def easy(at: Position, rng: Random) -> int:
    if at.attack:
        return habits.beat_in_turn(at.attack, at.hand)
    return habits.beginner_attack(at.hand, at.other_size, bool(at.stock), rng)


def medium(at: Position) -> int:
    if not at.stock and at.in_play <= COUNTABLE:
        return Endgame().best(at.hand, at.known, at.attack)[0]
    if at.attack:
        return habits.thrifty_defence(at.attack, at.hand, bool(at.stock))
    return habits.steady_attack(at.hand, at.other_size, bool(at.stock))


class Hard:
    """The hard level's thoughts about one position."""

    def __init__(self, at: Position) -> None:
        self._at, self._search = at, Endgame()
        self._first = self._going_out()
        self.result = WIN if self._first else None
        """With best play by both sides, if it can be proved."""
        if self.result is None and self._may_search():
            with suppress(OutOfWork):
                self._first, self.result = self._search.best(at.hand, at.known, at.attack)

    def move(self, rng: Random) -> int:
        if self.result is None:
            return sampling.choose(self._at, rng)
        return self._going_out() or Finesse(self._search).choose(self._at, self.result, self._first)

    def worth(self, move: int) -> int | None:
        """The result of any move, if it can be proved."""
        at = self._at
        if self.result is None or move == self._first:
            return self.result
        if not self._may_search():
            return None
        try:
            return self._search.worth(at.hand, at.known, at.attack, move)
        except OutOfWork:
            return None

    def _may_search(self) -> bool:
        """If so, the search is given its allowance of work."""
        at, search = self._at, self._search
        search.limit = None if at.in_play <= EXACT else search.work + TRIAL_WORK
        return not at.stock and at.in_play <= WORTH_TRYING

    def _going_out(self) -> int:
        """The move that wins on the spot, whatever the opponent holds, or 0."""
        at = self._at
        if at.attack:
            wins = at.other_size > 0 and cheapest_answers(at.attack, at.hand) == at.hand
        else:
            wins = is_attack(at.hand, at.other_size - 1)
        return at.hand | at.attack if wins and not at.stock else 0
