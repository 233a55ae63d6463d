"""Heuristics for the weaker levels and for playouts. They look only at one hand and the table."""

from random import Random

from pangames._engine.cards import PACK, pick

from .masks import PLAIN, SAME_RANK, by_card, cheapest_answers, is_attack, single_cards, sum_over

WORTH = by_card(card.rank + (12 if card.suit == "s" else 0) for card in PACK)
"""From 2 for a plain two to 26 for the ace of trumps."""
WEAK_BELOW = 13
"""While the stock lasts, a card worth less than this is better exchanged for a new one."""
ATTACKER_WORTH = 10
"""What the medium level will pay, beyond that, to become the attacker."""


def weakest_pair(hand: int) -> int:
    """Or 0, if there is no pair. A pair is as strong as its stronger card."""
    passed = 0
    while hand:
        card = hand & -hand
        if twin := SAME_RANK[card.bit_length()] & passed:
            return card | twin
        passed |= card
        hand ^= card
    return 0


def weakest_attacks(hand: int, defender_holds: int) -> list[int]:
    """The weakest attack of each size that can be made, shortest first."""
    found, body = [hand & -hand], 0
    for size in (3, 5):
        pair = weakest_pair(hand) if size <= defender_holds else 0
        body, hand = body | pair, hand ^ pair
        if not pair or not hand:
            break
        found.append(body | hand & -hand)
    return found


def basic_attack(hand: int, defender_holds: int, stock: bool) -> int:
    """Shed as many weak cards as possible, and once the stock is gone, as many cards."""
    options = weakest_attacks(hand, defender_holds)
    if not stock or len(options) == 1:
        return options[-1]
    return max(options, key=lambda cards: WEAK_BELOW * cards.bit_count() - sum_over(WORTH, cards))


def basic_defence(attack: int, hand: int, stock: bool) -> int:
    """Beat everything if possible; failing that, spend no trump while the stock lasts."""
    if answers := cheapest_answers(attack, hand):
        return attack | answers
    return beat_in_turn(attack, hand & PLAIN if stock else hand)


def beat_in_turn(attack: int, hand: int) -> int:
    """Beat each card that can be beaten, weakest first, as cheaply as possible."""
    defence = 0
    for card in single_cards(attack):
        if answer := cheapest_answers(card, hand & ~defence):
            defence |= card | answer
    return defence


def card_saving_defence(attack: int, hand: int, stock: bool) -> int:
    """As `basic_defence`, but pick up when beating would send good cards out of the deal."""
    defence = basic_defence(attack, hand, stock)
    if (
        stock
        and sum_over(WORTH, defence) >= (WEAK_BELOW - 1) * defence.bit_count() + ATTACKER_WORTH
    ):
        return beat_in_turn(attack, hand & PLAIN)
    return defence


def beginner_attack(hand: int, defender_holds: int, stock: bool, rng: Random) -> int:
    """Lead low, but overlook half the pairs, and now and then lead the best card."""
    if not stock and is_attack(hand, defender_holds):
        return hand
    options = weakest_attacks(hand, defender_holds)
    if len(options) > 1 and rng.random() < 0.5:
        return options[1]
    if rng.random() < 0.2:
        return single_cards(hand)[-1]
    return pick(single_cards(hand & PLAIN or hand)[:3], rng)
