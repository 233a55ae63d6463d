"""Whether the winner of a decided endgame can be out within so many battles.

Asking for one battle, then two, and so on finds short wins without following the long ones.
"""

from .endgame import WIN, Endgame, LazyDict
from .masks import is_attack

LONGEST_ATTACK = 5


class WinLength:
    """``winning`` says whether the player to move is the one who has to win in time."""

    def __init__(self, search: Endgame) -> None:
        self._search = search
        self._known = LazyDict(self._between_battles)

    def within(
        self, hand: int, other: int, attack: int, move: int, winning: bool, battles: int
    ) -> bool:
        """After this move. Its own battle is one of the ``battles``."""
        self._search.spend(1)
        hand = (hand | attack) ^ move
        if not attack:
            return self._within_from(other, hand, move, not winning, battles)
        if hand & attack:
            return self._known[other, hand, not winning, battles - 1]
        return self._known[hand, other, winning, battles - 1]

    def best(self, hand: int, other: int, attack: int, winning: bool, battles: int) -> int:
        """Where best play takes just so many battles: the quickest win, or the slowest loss."""
        cards = hand, other, attack
        moves = self._search.moves(*cards)
        if winning:
            return next(move for move in moves if self.within(*cards, move, True, battles))
        slow = (m for m in moves if battles == 1 or not self.within(*cards, m, False, battles - 1))
        return next(slow)

    def _between_battles(self, key: tuple[int, int, bool, int]) -> bool:
        attacker, defender, winning, battles = key
        winner, loser = (attacker, defender) if winning else (defender, attacker)
        if not winner or not loser:
            return bool(loser)
        # A loser who attacks with one card leaves the winner nearly all of theirs.
        if winner.bit_count() > LONGEST_ATTACK * battles - (0 if winning else LONGEST_ATTACK - 1):
            return False
        if battles == 1 and winning and not is_attack(winner, loser.bit_count()):
            return False
        return self._within_from(attacker, defender, 0, winning, battles)

    def _within_from(self, hand: int, other: int, attack: int, winning: bool, battles: int) -> bool:
        search, cards = self._search, (hand, other, attack)
        moves = search.moves(*cards)
        if not winning:
            return all(self.within(*cards, move, False, battles) for move in moves)
        return any(
            self.within(*cards, move, True, battles)
            for move in moves
            if battles < 3 or search.achieves(*cards, move, WIN)  # a short search is the cheaper
        )
