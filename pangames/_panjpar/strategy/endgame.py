"""Exact play once the stock is gone, when both hands are known."""

from .habits import WORTH
from .masks import BEATERS, attacks, cheapest_answers, defences, each, is_attack, total

EXACT = 14
"""With this many cards or fewer, in the hands and on the table, the search is never cut short."""
WIN, DRAW, LOSS = 1, 0, -1


class Endgame:
    """A search that remembers what it has proved. ``work`` counts the moves that it has tried."""

    def __init__(self) -> None:
        self.work = 0
        self._proved: dict[tuple[int, int, int], bool] = {}
        self._attacks: dict[tuple[int, int], list[int]] = {}
        self._defences: dict[tuple[int, int], list[int]] = {}

    def attacks(self, hand: int, defender_holds: int) -> list[int]:
        """The likeliest to succeed come first: long before short, and weak before strong."""
        key = hand, 5 if defender_holds >= 5 else 3 if defender_holds >= 3 else 1
        found = self._attacks.get(key)
        if found is None:
            found = self._attacks[key] = attacks(*key)
            found.sort(key=lambda cards: total(WORTH, cards) - 100 * cards.bit_count())
            self.work += len(found)
        return found

    def defences(self, attack: int, hand: int) -> list[int]:
        """Those that beat most come first, and among them the cheapest."""
        useful = 0
        for card in each(attack):
            useful |= BEATERS[card.bit_length()]
        key = attack, hand & useful
        found = self._defences.get(key)
        if found is None:
            found = self._defences[key] = sorted(defences(*key))
            found.sort(key=int.bit_count, reverse=True)
            self.work += len(found)
        return found

    def reaches(self, attacker: int, defender: int, goal: int) -> bool:
        """Between battles: whether the attacker can force ``goal`` (WIN or DRAW) or better."""
        if not attacker:
            return bool(defender) or goal == DRAW
        if not defender:
            return False
        key = attacker, defender, goal
        found = self._proved.get(key)
        if found is None:
            found = self._proved[key] = self._search(attacker, defender, goal)
        return found

    def _search(self, attacker: int, defender: int, goal: int) -> bool:
        holds = defender.bit_count()
        if is_attack(attacker, holds) and (
            goal == DRAW or attacker.bit_count() < holds or not cheapest_answers(attacker, defender)
        ):
            return True
        for attack in self.attacks(attacker, holds):
            if self.succeeds(attack, attacker ^ attack, defender, goal):
                return True
        return False

    def succeeds(self, attack: int, attacker: int, defender: int, goal: int) -> bool:
        """Whether an attack on the table reaches the attacker's goal against every defence."""
        both = defender | attack
        for gone in self.defences(attack, defender):
            self.work += 1
            left = both ^ gone
            if left & attack:
                if not self.reaches(attacker, left, goal):
                    return False
            elif self.reaches(left, attacker, WIN - goal):
                return False
        return True

    def value(self, attacker: int, defender: int) -> int:
        """Between battles, for the attacker."""
        if self.reaches(attacker, defender, WIN):
            return WIN
        return DRAW if self.reaches(attacker, defender, DRAW) else LOSS

    def achieves(self, hand: int, other: int, attack: int, move: int, goal: int) -> bool:
        """Whether a move, an attack or else a defence against ``attack``, forces the goal."""
        if not attack:
            return self.succeeds(move, hand ^ move, other, goal)
        left = (hand | attack) ^ move
        if left & attack:
            return not self.reaches(other, left, WIN - goal)
        return self.reaches(left, other, goal)

    def moves(self, hand: int, other: int, attack: int) -> list[int]:
        return self.defences(attack, hand) if attack else self.attacks(hand, other.bit_count())

    def worth(self, hand: int, other: int, attack: int, move: int) -> int:
        """The result of a move for the player who makes it."""
        return next((g for g in (WIN, DRAW) if self.achieves(hand, other, attack, move, g)), LOSS)

    def best(self, hand: int, other: int, attack: int) -> tuple[int, int]:
        """The result for the player to move, and the first move that achieves it."""
        moves = self.moves(hand, other, attack)
        for goal in (WIN, DRAW):
            for move in moves:
                if self.achieves(hand, other, attack, move, goal):
                    return goal, move
        return LOSS, moves[0]
