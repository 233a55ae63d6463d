"""The moves worth a closer look. A large hand has far too many to list."""

from itertools import combinations

from .encoding import MaskMemory
from .heuristics import weakest_attacks
from .masks import SAME_RANK, attacks, cheapest_answers, pairs_in, single_cards

SMALL_HAND = 7


def shortlist(memory: MaskMemory) -> list[int]:
    """The largest come first: the longest attacks, and the defences that beat most."""
    found = (
        _defences(memory.attack, memory.hand)
        if memory.attack
        else _attacks(memory.hand, memory.other_size)
    )
    return sorted(set(found), key=lambda move: (-move.bit_count(), move))


def _attacks(hand: int, defender_holds: int) -> list[int]:
    if hand.bit_count() <= SMALL_HAND:
        return attacks(hand, defender_holds)
    cards = single_cards(hand)
    lone = [card for card in cards if SAME_RANK[card.bit_length()] & hand == card]
    paired = [card for card in cards if card not in lone]
    # The weakest few of each kind, so that an odd card need not break up a pair.
    few = sum(lone[:2] + paired[:5])
    return attacks(few, defender_holds) + weakest_attacks(hand, defender_holds) + cards[-2:]


def _defences(attack: int, hand: int) -> list[int]:
    """Each part of the attack, beaten as cheaply as can be, or so as to spare one card."""
    found, cards = [0], single_cards(attack)
    for size in range(1, len(cards) + 1):
        for beaten in map(sum, combinations(cards, size)):
            cheapest = cheapest_answers(beaten, hand)
            spared = [
                c
                for c in single_cards(cheapest)
                if pairs_in(hand ^ c) < pairs_in(hand) or size == 1
            ]
            options = [cheapest, *(cheapest_answers(beaten, hand ^ card) for card in spared)]
            found += [beaten | answers for answers in options if answers]
    return found
