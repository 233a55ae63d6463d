"""Pan without suits, for searching: any heap of cards is one number, five bits to a rank.

Ranks count from 0 for the nine to 5 for the ace. The pile never descends, so it is such a heap too.
A move is the heap that goes from the hand to the pile, and is negative for a take.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from pangames._engine.cards import Card, Cards

from ..rules import OPENER, HouseRules, Move, Play, Take

BITS = 5
RANKS = range(6)
NINE, TEN, JACK, QUEEN, KING, ACE = RANKS
ONE = tuple(1 << BITS * rank for rank in RANKS)
WHOLE_PACK = 4 * sum(ONE)


class Position(NamedTuple):
    hands: tuple[int, ...]  # of those still in the deal, clockwise from the player to move
    pile: int


def heap(cards: Iterable[Card]) -> int:
    return sum([ONE[card.rank - OPENER.rank] for card in cards])


def size(cards: int) -> int:
    return cards % 31  # the sum of the digits, as casting out nines gives it in base ten


def held(cards: int, rank: int) -> int:
    return cards >> BITS * rank & 31


def highest(cards: int) -> int:
    return (cards.bit_length() - 1) // BITS


@cache
def tops(pile: int) -> tuple[int, ...]:
    """The top card of a pile, the top two, and so on, as far as the nine of hearts."""
    found, taken = [], 0
    while pile - taken > 1:
        taken += ONE[highest(pile - taken)]
        found.append(taken)
    return tuple(found)


def plays(hand: int, pile: int, house: HouseRules) -> list[int]:
    """From the lowest rank up, and within a rank from the fewest cards."""
    if not pile:
        return [1, 4] if held(hand, NINE) == 4 else [1]
    found, top = [], highest(pile)
    for rank in RANKS[top:]:
        number = held(hand, rank)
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
    heaps = tops(pile)
    allowed = heaps[2 : 3 if house.take == "exactly-three" else None] or heaps[-1:]
    return [-taken for taken in allowed]


def moves(position: Position, house: HouseRules) -> list[int]:
    return plays(position.hands[0], position.pile, house) + takes(position.pile, house)


def after(position: Position, move: int) -> Position:
    """A player who goes out is dropped, so a lone hand is that of the last holder."""
    hands = position.hands
    left = hands[0] - move
    return Position((*hands[1:], left) if left else hands[1:], position.pile + move)


def to_move(move: int, hand: Cards, pile: Cards) -> Move:
    """The same move with real cards."""
    if move < 0:
        return Take(size(-move))
    cards = [card for card in hand if card.rank - OPENER.rank == highest(move)]
    if not pile:
        cards.sort(key=lambda card: card != OPENER)
    return Play(tuple(cards[: size(move)]))


def from_move(move: Move, pile: Cards) -> int:
    return heap(move.cards) if isinstance(move, Play) else -heap(pile[-move.count :])
