"""How good a position looks just after a battle, before the players draw.

A hand's score is a sum of learned weights, and the difference of two scores estimates the log odds
of winning, in thousandths. All of it is in whole numbers, which add up alike on every machine.
"""

from bisect import bisect_left
from collections.abc import Sequence

from pangames._engine.cards import PACK, Card

from .masks import cheapest_answers, each, pairs_in, table, total
from .weights import WEIGHTS

STAGES = (4, 8, 14, 22, 32, 52)
"""Each stage of the deal has its own weights. These are the largest stocks of the stages."""
LONG, PAIRS = 10, 3  # hands with more cards or pairs than these are not told apart by them
CERTAIN = 10_000
"""The chance of a certain win. A draw counts as half of it."""


def card_traits(card: Card) -> list[int]:
    """When spades are trump."""
    if card.suit == "s":
        return [0, 0, 0, 0, 1, card.rank - 2]
    return [1, card.rank - 2, max(0, card.rank - 10), card.rank == 14, 0, 0]


def shape_traits(size: int, pairs: int, attacking: bool) -> list[int]:
    by_size = [min(size, LONG) == n for n in range(LONG + 1)]
    by_pairs = [pairs > n and attacking == role for role in (True, False) for n in range(PAIRS)]
    return [*by_size, *by_pairs, attacking]


def chance(score: int) -> int:
    """An S-shaped curve close to the logistic one, without its floating point."""
    size = abs(score)
    odds = 6 * 10**9 + size * (6 * 10**6 + size * (3000 + size))
    found = CERTAIN * odds // (odds + 6 * 10**9)
    return found if score >= 0 else CERTAIN - found


class Outlook:
    """The scores of one stage of the deal."""

    def __init__(self, weights: Sequence[int]) -> None:
        def weigh(traits: list[int], start: int) -> int:
            return sum(trait * weights[start + i] for i, trait in enumerate(traits))

        shapes = len(card_traits(PACK[0]))
        self.worth = table(weigh(card_traits(card), 0) for card in PACK)
        self._shapes = [
            [
                [weigh(shape_traits(size, pairs, role), shapes) for pairs in range(PAIRS + 1)]
                for size in range(LONG + 1)
            ]
            for role in (False, True)
        ]
        # What a typical attacker loses by losing the attack.
        self._handover = (sum(self._shapes[True][3][:2]) - sum(self._shapes[False][3][:2])) // 2

    def score(self, hand: int, attacking: bool) -> int:
        shape = self._shapes[attacking][min(hand.bit_count(), LONG)][min(pairs_in(hand), PAIRS)]
        return shape + total(self.worth, hand)

    def after(self, attack: int, defence: int, attacker: int, defender: int) -> int:
        """The attacker's lead once the battle is over. ``attacker`` is without the attack."""
        stays = bool(attack & ~defence)
        return self.score(attacker, stays) - self.score((defender | attack) ^ defence, not stays)

    def defence(self, attack: int, hand: int) -> int:
        """Beat the cards that it pays to beat, or all of them if that looks better."""
        both, gone = hand | attack, 0
        best = self.score(both, False)
        for card in each(attack):
            answer = cheapest_answers(card, hand & ~gone)
            if answer and attack & ~(gone | card):
                score = self.score(both ^ gone ^ card ^ answer, False)
                if score > best:
                    best, gone = score, gone | card | answer
        answers = cheapest_answers(attack, hand)
        if answers and self.score(hand ^ answers, True) + self._handover > best:
            return attack | answers
        return gone


OUTLOOKS = [Outlook(weights) for weights in WEIGHTS]


def stage(stock: int) -> int:
    return bisect_left(STAGES, stock)
