"""Quick play from a position with every card known, to see how it is likely to end."""

from ..rules import HAND
from .endgame import Endgame
from .habits import steady_attack, steady_defence
from .outlook import CERTAIN, OUTLOOKS, stage

SOLVED = 12
"""A playout's endgame is solved once it is down to this many cards."""
BATTLE = 15
"""The work of one quick battle, in the units of `Endgame.work`."""


def draw_up(hand: int, stock: list[int]) -> int:
    """The stock is listed from the bottom, and loses the cards drawn."""
    for _ in range(min(HAND - hand.bit_count(), len(stock))):
        hand |= stock.pop()
    return hand


class Referee:
    """Plays positions out. Each method gives the attacker's chance."""

    def __init__(self, limit: int | None = None) -> None:
        self.search = Endgame(limit)

    def battle(self, attack: int, gone: int, attacker: int, defender: int, stock: list[int]) -> int:
        """From the defence ``gone`` onwards. ``attacker`` is without the attack."""
        self.search.spend(BATTLE)
        attacker = draw_up(attacker, stock)
        defender = draw_up((defender | attack) ^ gone, stock)
        if attack & ~gone:
            return self.onwards(attacker, defender, stock)
        return CERTAIN - self.onwards(defender, attacker, stock)

    def onwards(self, attacker: int, defender: int, stock: list[int]) -> int:
        if not stock:
            return self.ending(attacker, defender)
        attack = steady_attack(attacker, defender.bit_count(), True)
        gone = OUTLOOKS[stage(len(stock))].defence(attack, defender)
        return self.battle(attack, gone, attacker ^ attack, defender, stock)

    def ending(self, attacker: int, defender: int) -> int:
        if not attacker or not defender or (attacker | defender).bit_count() <= SOLVED:
            return (self.search.value(attacker, defender) + 1) * CERTAIN // 2
        attack = steady_attack(attacker, defender.bit_count(), False)
        gone = steady_defence(attack, defender, False)
        return self.battle(attack, gone, attacker ^ attack, defender, [])
