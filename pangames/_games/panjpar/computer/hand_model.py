"""A learned model of how good a hand is just after a battle, before the players draw.

A hand's score is a sum of learned weights, and the difference of two scores estimates the log odds
of winning, in thousandths. All of it is in whole numbers, which add up alike on every machine.
"""

from bisect import bisect_left
from collections.abc import Sequence

from pangames._engine.cards import PACK, Card

from .masks import by_card, cheapest_answers, pairs_in, single_cards, sum_over
from .weights import WEIGHTS

STAGES = (4, 8, 14, 22, 32, 52)
"""Each stage of the deal has its own weights. These are the largest stocks of the stages."""
MOST_CARDS, MOST_PAIRS = (
    10,
    3,
)  # hands with more cards or pairs than these are not told apart by them
CERTAIN = 10_000
"""The chance of a certain win. A draw counts as half of it."""


def card_features(card: Card) -> list[int]:
    """When spades are trump."""
    if card.suit == "s":
        return [0, 0, 0, 0, 1, card.rank - 2]
    return [1, card.rank - 2, max(0, card.rank - 10), card.rank == 14, 0, 0]


def shape_features(size: int, pairs: int, attacking: bool) -> list[int]:
    by_size = [min(size, MOST_CARDS) == n for n in range(MOST_CARDS + 1)]
    by_pairs = [
        pairs > n and attacking == role for role in (True, False) for n in range(MOST_PAIRS)
    ]
    return [*by_size, *by_pairs, attacking]


def win_chance(score: int) -> int:
    """An S-shaped curve close to the logistic one, without its floating point."""
    size = abs(score)
    odds = 6 * 10**9 + size * (6 * 10**6 + size * (3000 + size))
    found = CERTAIN * odds // (odds + 6 * 10**9)
    return found if score >= 0 else CERTAIN - found


class HandModel:
    """The scores of one stage of the deal."""

    def __init__(self, weights: Sequence[int]) -> None:
        def weigh(features: list[int], start: int) -> int:
            return sum(feature * weights[start + i] for i, feature in enumerate(features))

        shapes = len(card_features(PACK[0]))
        self._card_scores = by_card(weigh(card_features(card), 0) for card in PACK)
        self._shapes = [
            [
                [
                    weigh(shape_features(size, pairs, role), shapes)
                    for pairs in range(MOST_PAIRS + 1)
                ]
                for size in range(MOST_CARDS + 1)
            ]
            for role in (False, True)
        ]
        # What a typical attacker loses by losing the attack.
        self._attacker_bonus = (
            sum(self._shapes[True][3][:2]) - sum(self._shapes[False][3][:2])
        ) // 2

    def score(self, hand: int, attacking: bool) -> int:
        shape = self._shapes[attacking][min(hand.bit_count(), MOST_CARDS)][
            min(pairs_in(hand), MOST_PAIRS)
        ]
        return shape + sum_over(self._card_scores, hand)

    def lead_after(self, attack: int, defence: int, attacker: int, defender: int) -> int:
        """The attacker's lead once the battle is over. ``attacker`` is without the attack."""
        stays = bool(attack & ~defence)
        return self.score(attacker, stays) - self.score((defender | attack) ^ defence, not stays)

    def best_defence(self, attack: int, hand: int) -> int:
        """Beat the cards that it pays to beat, or all of them if that looks better."""
        both, defence = hand | attack, 0
        best = self.score(both, False)
        for card in single_cards(attack):
            answer = cheapest_answers(card, hand & ~defence)
            if answer and attack & ~(defence | card):
                score = self.score(both ^ defence ^ card ^ answer, False)
                if score > best:
                    best, defence = score, defence | card | answer
        answers = cheapest_answers(attack, hand)
        if answers and self.score(hand ^ answers, True) + self._attacker_bonus > best:
            return attack | answers
        return defence


MODELS = [HandModel(weights) for weights in WEIGHTS]


def stage(stock: int) -> int:
    return bisect_left(STAGES, stock)
