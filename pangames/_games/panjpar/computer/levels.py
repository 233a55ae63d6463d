"""How each level chooses its move."""

from contextlib import suppress
from random import Random

from . import heuristics, sampling
from .encoding import MaskMemory
from .endgame import WIN, Endgame, WorkLimitError
from .masks import cheapest_answers, is_attack
from .tiebreak import TieBreaker

MEDIUM_EXACT_CARDS = 8
"""The medium level works out endgames of this many cards."""
HARD_EXACT_CARDS = 14
"""With the stock gone and no more cards than this in play, the search is never cut short."""
MOST_SEARCHED_CARDS, SEARCH_WORK = 18, 120_000
"""Up to this many cards, a proof is tried for with this much work."""


def easy(memory: MaskMemory, rng: Random) -> int:
    if memory.attack:
        return heuristics.beat_in_turn(memory.attack, memory.hand)
    return heuristics.beginner_attack(memory.hand, memory.other_size, bool(memory.stock), rng)


def medium(memory: MaskMemory) -> int:
    if not memory.stock and memory.in_play <= MEDIUM_EXACT_CARDS:
        return Endgame().best(memory.hand, memory.known, memory.attack)[0]
    if memory.attack:
        return heuristics.card_saving_defence(memory.attack, memory.hand, bool(memory.stock))
    return heuristics.basic_attack(memory.hand, memory.other_size, bool(memory.stock))


class HardLevel:
    """The hard level's search of one position."""

    def __init__(self, memory: MaskMemory) -> None:
        self._memory, self.search = memory, Endgame()
        self.first = self._going_out()
        """A move that achieves the result, if there is one."""
        self.result = WIN if self.first else None
        """With best play by both sides, if it can be proved."""
        if self.result is None and self._may_search():
            with suppress(WorkLimitError):
                best = self.search.best(memory.hand, memory.known, memory.attack)
                self.first, self.result = best

    def move(self, rng: Random) -> int:
        if self.result is None:
            return sampling.choose(self._memory, rng)
        if going_out := self._going_out():
            return going_out
        return TieBreaker(self.search).choose(self._memory, self.result, self.first)

    def result_of(self, move: int) -> int | None:
        """The result of any move, if it can be proved."""
        memory = self._memory
        if self.result is None or move == self.first:
            return self.result
        if not self._may_search():
            return None
        try:
            return self.search.result_of(memory.hand, memory.known, memory.attack, move)
        except WorkLimitError:
            return None

    def _may_search(self) -> bool:
        """If so, the search is given its limit of work."""
        memory, search = self._memory, self.search
        search.limit = None if memory.in_play <= HARD_EXACT_CARDS else search.work + SEARCH_WORK
        return not memory.stock and memory.in_play <= MOST_SEARCHED_CARDS

    def _going_out(self) -> int:
        """The move that wins on the spot, whatever the opponent holds, or 0."""
        memory = self._memory
        if memory.attack:
            answers = cheapest_answers(memory.attack, memory.hand)
            wins = memory.other_size > 0 and answers == memory.hand
        else:
            wins = is_attack(memory.hand, memory.other_size - 1)
        return memory.hand | memory.attack if wins and not memory.stock else 0
