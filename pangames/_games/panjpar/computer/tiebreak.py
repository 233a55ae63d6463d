"""Choosing among moves with the same proved result: win quickly, and otherwise set traps."""

from contextlib import suppress

from .encoding import MaskMemory
from .endgame import DRAW, LOSS, WIN, Endgame, WorkLimitError
from .heuristics import basic_attack, basic_defence

WORK = 60_000


class TieBreaker:
    def __init__(self, search: Endgame) -> None:
        self.search = search
        self._lengths: dict[tuple[int, int], int] = {}

    def choose(self, memory: MaskMemory, result: int, first: int) -> int:
        """``first`` achieves the result, and stands if there is no time to find better."""
        search, cards = self.search, (memory.hand, memory.known, memory.attack)
        search.limit = search.work + WORK
        best = first
        with suppress(WorkLimitError):
            moves = self._achieving(*cards, result)
            if len(moves) > 1 and result == WIN:
                best = min(moves, key=lambda move: self.length_after(*cards, move, True))
            elif len(moves) > 1:
                traps = {move: self._traps(*cards, move, result) for move in moves}
                moves.sort(key=traps.__getitem__, reverse=True)
                best = moves[0]
                if result == LOSS:
                    moves = [move for move in moves if traps[move][:2] == traps[best][:2]]
                    best = max(moves, key=lambda move: self.length_after(*cards, move, False))
        return best

    def _achieving(self, hand: int, other: int, attack: int, result: int) -> list[int]:
        """The moves that achieve the position's result."""
        return [
            move
            for move in self.search.moves(hand, other, attack)
            if result == LOSS or self.search.achieves(hand, other, attack, move, result)
        ]

    def _traps(
        self, hand: int, other: int, attack: int, move: int, result: int
    ) -> tuple[bool, bool, int]:
        """Whether the opponent's obvious reply is a mistake, whether any is, and what share is."""
        hand = (hand | attack) ^ move
        if attack and not (hand and other):
            return False, False, 0
        if attack and not hand & attack:  # a complete defence, so the same player moves again
            moves = self._achieving(hand, other, 0, result)
            return max(self._traps(hand, other, 0, then, result) for then in moves)
        to_beat = 0 if attack else move
        replies = self.search.moves(other, hand, to_beat)
        right = self._achieving(other, hand, to_beat, DRAW if result == DRAW else WIN)
        if to_beat:
            obvious = basic_defence(to_beat, other, False)
        else:
            obvious = basic_attack(other, hand.bit_count(), False)
        wrong = len(replies) - len(right)
        return obvious not in right, wrong > 0, 100 * wrong // len(replies)

    def length(self, hand: int, other: int, attack: int, winning: bool) -> int:
        """The battles left in a decided deal, when the winner hurries and the loser delays."""
        if not attack and not (hand and other):
            return 0
        self.search.spend(4)
        moves = self._achieving(hand, other, attack, WIN if winning else LOSS)
        lengths = [self.length_after(hand, other, attack, move, winning) for move in moves]
        return min(lengths) if winning else max(lengths)

    def length_after(self, hand: int, other: int, attack: int, move: int, winning: bool) -> int:
        self.search.spend(1)
        hand = (hand | attack) ^ move
        if not attack:
            return self.length(other, hand, move, not winning)
        if hand & attack:
            hand, other, winning = other, hand, not winning
        if (hand, other) not in self._lengths:
            self._lengths[hand, other] = self.length(hand, other, 0, winning)
        return 1 + self._lengths[hand, other]
