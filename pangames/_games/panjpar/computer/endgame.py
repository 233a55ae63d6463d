"""Exact play once the stock is gone, when both hands are known."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pangames._teaching.advice import Value

from . import masks
from .heuristics import WORTH
from .masks import BEATEN, BEATERS, cheapest_answers, is_attack, pairs_in, sum_over, union_over

K = TypeVar("K")
V = TypeVar("V")
WIN, DRAW, LOSS = 1, 0, -1
VALUES: dict[int | None, Value] = {WIN: "win", DRAW: "draw", LOSS: "loss"}


class WorkLimitError(Exception):
    """A search has passed its limit. What it had proved by then still holds."""


class LazyDict(dict[K, V]):
    """A dictionary that works out each entry when it is first asked for."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        found = self[key] = self._make(key)
        return found


class Endgame:
    """A search that remembers what it has proved. ``work`` counts the moves listed and tried."""

    def __init__(self, limit: int | None = None) -> None:
        self.work, self.limit = 0, limit
        self._can_force = LazyDict(self._search)
        self._attacks = LazyDict(self._list_attacks)
        self._defences = LazyDict(self._list_defences)
        self._beaters = LazyDict(partial(union_over, BEATERS))
        self._beaten = LazyDict(partial(union_over, BEATEN))
        self._worth = LazyDict(partial(sum_over, WORTH))

    def spend(self, work: int) -> None:
        self.work += work
        if self.limit is not None and self.work > self.limit:
            raise WorkLimitError

    def _list_attacks(self, key: tuple[int, int]) -> list[int]:
        """The likeliest to succeed come first: long, weak, and leaving pairs whole."""
        hand, worth = key[0], self._worth
        found = masks.attacks(*key)
        found.sort(
            key=lambda cards: worth[cards] - 18 * cards.bit_count() - 20 * pairs_in(hand ^ cards)
        )
        self.spend(3 + 2 * len(found))
        return found

    def _list_defences(self, key: tuple[int, int]) -> list[int]:
        """Those that beat most come first, and among them the cheapest."""
        found = sorted(masks.defences(*key))
        found.sort(key=int.bit_count, reverse=True)
        self.spend(3 + len(found))
        return found

    def _search(self, key: tuple[int, int, int]) -> bool:
        """Between battles: whether the attacker can force the goal (WIN or DRAW) or better."""
        attacker, defender, goal = key
        if not attacker or not defender:
            return bool(defender) or (not attacker and goal == DRAW)
        size, holds = attacker.bit_count(), defender.bit_count()
        if (attacker & self._beaten[defender]).bit_count() < 2 < size + holds:
            return True  # lead the unbeatable cards from the weakest up, and the other one last
        going_out = size <= holds and is_attack(attacker, holds)
        if going_out and (goal == DRAW or size < holds or not cheapest_answers(attacker, defender)):
            return True
        self.spend(2)
        attacks = self._attacks[attacker, 5 if holds > 4 else 3 if holds > 2 else 1]
        for attack in attacks:
            if self._succeeds(attack, attacker ^ attack, defender, goal):
                if attack != attacks[0]:  # what worked once is likely to work again
                    attacks.remove(attack)
                    attacks.insert(0, attack)
                return True
        return False

    def _succeeds(self, attack: int, attacker: int, defender: int, goal: int) -> bool:
        """Whether an attack on the table reaches the attacker's goal against every defence."""
        both, can_force = defender | attack, self._can_force
        for defence in self._defences[attack, defender & self._beaters[attack]]:
            self.work += 1
            left = both ^ defence
            if left & attack:
                if not can_force[attacker, left, goal]:
                    return False
            elif can_force[left, attacker, WIN - goal]:
                return False
        return True

    def result(self, attacker: int, defender: int) -> int:
        """Between battles, for the attacker."""
        if self._can_force[attacker, defender, WIN]:
            return WIN
        return DRAW if self._can_force[attacker, defender, DRAW] else LOSS

    def moves(self, hand: int, other: int, attack: int) -> list[int]:
        """The defences against ``attack``, or the attacks if there is none."""
        if attack:
            return self._defences[attack, hand & self._beaters[attack]]
        return self._attacks[hand, min(other.bit_count(), 5)][:]

    def achieves(self, hand: int, other: int, attack: int, move: int, goal: int) -> bool:
        """Whether a move forces the goal, or better, for the player who makes it."""
        if not attack:
            return self._succeeds(move, hand ^ move, other, goal)
        left = (hand | attack) ^ move
        if left & attack:
            return not self._can_force[other, left, WIN - goal]
        return self._can_force[left, other, goal]

    def result_of(self, hand: int, other: int, attack: int, move: int) -> int:
        """The result of a move for the player who makes it."""
        if not self.achieves(hand, other, attack, move, DRAW):
            return LOSS
        return WIN if self.achieves(hand, other, attack, move, WIN) else DRAW

    def best(self, hand: int, other: int, attack: int) -> tuple[int, int]:
        """The first of the best moves, and its result for the player who makes it."""
        moves = self.moves(hand, other, attack)
        found = moves[0], LOSS
        # A loss is the slowest result to prove, and asking for the draw first proves it only once.
        for move in moves:
            while self.achieves(hand, other, attack, move, found[1] + 1):
                found = move, found[1] + 1
                if found[1] == WIN:
                    return found
        return found
