"""Pan without suits, for searching: any set of cards is its rank counts, five bits to a rank.

Ranks count from 0 for the nine to 5 for the ace. The pile never descends, so it is counted alike.
A move is the cards that go from the hand to the pile, and is negative for a take.
"""

from functools import cache
from typing import NamedTuple

from ..rules import HouseRules

BITS = 5
RANKS = range(6)
NINE, TEN, JACK, QUEEN, KING, ACE = RANKS
ONE = tuple(1 << BITS * rank for rank in RANKS)
WHOLE_PACK = 4 * sum(ONE)


class CountState(NamedTuple):
    """The hands and the pile, as rank counts."""

    hands: tuple[int, ...]  # of those still in the deal, clockwise from the player to move
    pile: int


def size(cards: int) -> int:
    return cards % 31  # the sum of the digits, as casting out nines gives it in base ten


def count_of(cards: int, rank: int) -> int:
    return cards >> BITS * rank & 31


def highest_rank(cards: int) -> int:
    return (cards.bit_length() - 1) // BITS


@cache
def takeable(pile: int) -> tuple[int, ...]:
    """The top card of a pile, the top two, and so on, as far as the nine of hearts."""
    found, taken = [], 0
    while pile - taken > 1:
        taken += ONE[highest_rank(pile - taken)]
        found.append(taken)
    return tuple(found)


def plays(hand: int, pile: int, house: HouseRules) -> list[int]:
    """From the lowest rank up, and within a rank from the fewest cards."""
    if not pile:
        return [1, 4] if count_of(hand, NINE) == 4 else [1]
    found, top = [], highest_rank(pile)
    for rank in RANKS[top:]:
        number = count_of(hand, rank)
        if number:
            found.append(ONE[rank])
        if number >= 3 and (
            house.triples == "any" or rank == (top if house.triples == "same-rank" else NINE)
        ):
            found.append(3 * ONE[rank])
        if number == 4:
            found.append(4 * ONE[rank])
    return found


def takes(pile: int, house: HouseRules) -> list[int]:
    """From the fewest cards up."""
    options = takeable(pile)
    allowed = options[2 : 3 if house.take == "exactly-three" else None] or options[-1:]
    return [-taken for taken in allowed]


def moves(state: CountState, house: HouseRules) -> list[int]:
    return plays(state.hands[0], state.pile, house) + takes(state.pile, house)


def after(state: CountState, move: int) -> CountState:
    """A player who goes out is dropped, so a lone hand is that of the last holder."""
    hands = state.hands
    left = hands[0] - move
    return CountState((*hands[1:], left) if left else hands[1:], state.pile + move)


def ties_on_last_turn(state: CountState, house: HouseRules) -> bool:
    """Whether the last holder escapes, by emptying their hand on the last turn."""
    hand = state.hands[0]
    return house.last_turn and hand in plays(hand, state.pile, house)
