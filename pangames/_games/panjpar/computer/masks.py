"""Sets of cards as bit masks, and the moves of Panjpar on them.

The bits run from the weakest card to the strongest, whichever suit is trump: three plain cards of
each rank, then the trumps, three bits apart so that a shift lines them up with their ranks. A card
is a mask of one bit, and a list made by `by_card` is indexed by ``card.bit_length()``.

A move is a mask too: the cards of an attack, or all the cards that a defence sets aside.
"""

from collections.abc import Iterable
from itertools import combinations

from pangames._engine.cards import PACK, SUITS, Card, Cards, ordered

from .. import rules

TRUMP_SHIFT = 39
PLAIN = (1 << TRUMP_SHIFT) - 1
_EVERY_THIRD = PLAIN // 7


def _bit(card: Card, trump: str) -> int:
    plain = [suit for suit in SUITS if suit != trump]
    return 1 << 3 * (card.rank - 2) + (
        TRUMP_SHIFT if card.suit == trump else plain.index(card.suit)
    )


_BITS = {trump: {card: _bit(card, trump) for card in PACK} for trump in SUITS}


def mask(cards: Iterable[Card], trump: str) -> int:
    return sum([_BITS[trump][card] for card in cards])


def unmask(cards: int, trump: str) -> Cards:
    return ordered(card for card, bit in _BITS[trump].items() if bit & cards)


def by_card(values: Iterable[int]) -> list[int]:
    """A lookup list, from a value for each card of the pack when spades are trump."""
    found = [0] * (2 * TRUMP_SHIFT)
    for bit, value in zip(_BITS["s"].values(), values, strict=True):
        found[bit.bit_length()] = value
    return found


BEATERS = by_card(mask([c for c in PACK if rules.beats(c, card, "s")], "s") for card in PACK)
BEATEN = by_card(mask([c for c in PACK if rules.beats(card, c, "s")], "s") for card in PACK)
SAME_RANK = by_card(mask([c for c in PACK if c.rank == card.rank], "s") for card in PACK)


def single_cards(cards: int) -> list[int]:
    """The cards of a mask, weakest first."""
    found = []
    while cards:
        card = cards & -cards
        found.append(card)
        cards ^= card
    return found


def sum_over(values: list[int], cards: int) -> int:
    found = 0
    while cards:
        top = cards.bit_length()
        found += values[top]
        cards ^= 1 << top - 1
    return found


def union_over(masks: list[int], cards: int) -> int:
    found = 0
    while cards:
        top = cards.bit_length()
        found |= masks[top]
        cards ^= 1 << top - 1
    return found


def plain_suits(cards: int) -> list[int]:
    """The cards of each plain suit, shifted so that equal ranks have the same bit."""
    return [cards >> suit & _EVERY_THIRD for suit in range(3)]


def pairs_in(cards: int) -> int:
    a, b, c, d = cards & _EVERY_THIRD, cards >> 1, cards >> 2, cards >> TRUMP_SHIFT
    two_or_more = (a & b | c & d | (a | b) & (c | d)) & _EVERY_THIRD
    return two_or_more.bit_count() + (a & b & c & d).bit_count()


def is_attack(cards: int, defender_holds: int) -> bool:
    size = cards.bit_count()
    if size > defender_holds or size not in rules.PAIRS_NEEDED:
        return False
    return size == 1 or pairs_in(cards) >= rules.PAIRS_NEEDED[size]


def attacks(hand: int, defender_holds: int) -> list[int]:
    """Every attack, each once. For small hands only."""
    cards = single_cards(hand)
    if defender_holds < 3:
        return cards
    pairs = [a | b for a in cards for b in single_cards(SAME_RANK[a.bit_length()] & hand & -2 * a)]
    fours = [a | b for a, b in combinations(pairs, 2) if not a & b] if defender_holds >= 5 else []
    longer = [body | odd for body in pairs + fours for odd in cards if not body & odd]
    return cards + list(dict.fromkeys(longer))


def defences(attack: int, hand: int) -> list[int]:
    """Every defence, each once however its cards are paired. For small hands only."""
    found = [0]
    for card in single_cards(attack):
        answers = single_cards(BEATERS[card.bit_length()] & hand)
        more = [
            defence | card | answer
            for defence in found
            for answer in answers
            if not defence & answer
        ]
        found += dict.fromkeys(more)
    return found


def cheapest_answers(cards: int, hand: int) -> int:
    """The weakest cards of a hand that beat all of ``cards``, or 0 if it cannot be done."""
    used = 0
    while cards:
        # Strongest first, so that a trump is spent only where nothing else would do.
        top = cards.bit_length()
        answers = BEATERS[top] & hand & ~used
        if not answers:
            return 0
        used |= answers & -answers
        cards ^= 1 << top - 1
    return used


def paired(attack: int, defence: int) -> list[tuple[int, int]]:
    """Which card of a defence answers which card of the attack."""
    pairs, left = [], defence & ~attack
    for card in reversed(single_cards(attack & defence)):
        answer = cheapest_answers(card, left)
        pairs.append((card, answer))
        left ^= answer
    return pairs
