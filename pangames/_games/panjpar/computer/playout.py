"""Quick play from a position with every card known, to see how it is likely to end."""

from ..rules import HAND
from .endgame import Endgame
from .hand_model import CERTAIN, MODELS, stage
from .heuristics import basic_attack, basic_defence

SOLVED_CARDS = 12
"""A playout's endgame is solved once it is down to this many cards."""
BATTLE_WORK = 15
"""The work of one quick battle, in the units of `Endgame.work`."""


def refill(hand: int, stock: list[int]) -> int:
    """The stock is listed from the bottom, and loses the cards drawn."""
    for _ in range(min(HAND - hand.bit_count(), len(stock))):
        hand |= stock.pop()
    return hand


class Playout:
    """Plays positions out. Each method gives the attacker's chance."""

    def __init__(self, limit: int | None = None) -> None:
        self.search = Endgame(limit)

    def from_defence(
        self, attack: int, defence: int, attacker: int, defender: int, stock: list[int]
    ) -> int:
        """``attacker`` is without the attack."""
        self.search.spend(BATTLE_WORK)
        attacker = refill(attacker, stock)
        defender = refill((defender | attack) ^ defence, stock)
        if attack & ~defence:
            return self.from_attack(attacker, defender, stock)
        return CERTAIN - self.from_attack(defender, attacker, stock)

    def from_attack(self, attacker: int, defender: int, stock: list[int]) -> int:
        if not stock:
            return self.from_empty_stock(attacker, defender)
        attack = basic_attack(attacker, defender.bit_count(), True)
        defence = MODELS[stage(len(stock))].best_defence(attack, defender)
        return self.from_defence(attack, defence, attacker ^ attack, defender, stock)

    def from_empty_stock(self, attacker: int, defender: int) -> int:
        if not attacker or not defender or (attacker | defender).bit_count() <= SOLVED_CARDS:
            return (self.search.result(attacker, defender) + 1) * CERTAIN // 2
        attack = basic_attack(attacker, defender.bit_count(), False)
        defence = basic_defence(attack, defender, False)
        return self.from_defence(attack, defence, attacker ^ attack, defender, [])
