"""The easy and medium levels, which look only at their own hand and the pile."""

from random import Random

from ..rules import HouseRules
from .counts import ACE, ONE, QUEEN, held, highest, plays, size, takes

VARIETY = 0.15  # how often the medium level makes its second choice, which breaks up circles


def easy(hand: int, pile: int, house: HouseRules, rng: Random) -> int:
    """A beginner plays whenever they can, mostly low, and often overlooks a set."""
    possible = plays(hand, pile, house)
    if not possible:
        allowed = takes(pile, house)
        return allowed[min(1, len(allowed) - 1) if rng.random() < 0.2 else 0]
    if hand in possible:
        return hand
    lowest = _of_lowest_rank(possible)
    whim = rng.random()
    if whim < 0.15 and len(possible) > len(lowest):
        return possible[len(lowest)]
    return lowest[0] if whim < 0.5 else lowest[-1]


def medium(hand: int, pile: int, house: HouseRules, rng: Random) -> int:
    return choices(hand, pile, house)[rng.random() < VARIETY]


def choices(hand: int, pile: int, house: HouseRules) -> tuple[int, int]:
    """The first and second choice of a practised player."""
    possible = plays(hand, pile, house)
    if not possible:
        return _takes_by_merit(hand, pile, house)
    if hand in possible:
        return hand, hand
    lowest = _of_lowest_rank(possible)
    rank = highest(lowest[0])
    stranded = size(hand % ONE[rank])  # cards too low to be played now
    if highest(pile) == ACE and stranded:
        take = _takes_by_merit(hand, pile, house)[0]
        # An ace always has a place, so the last one is kept to cover the low cards.
        return (take, take) if held(hand, ACE) == 1 and stranded > 1 else (lowest[0], take)
    if stranded and rank > QUEEN:
        return lowest[0], lowest[0]
    if len(lowest) > 1 or len(possible) == 1 or not stranded:
        return lowest[-1], lowest[-1]
    return lowest[0], possible[1]


def _of_lowest_rank(possible: list[int]) -> list[int]:
    return [move for move in possible if move < 5 * possible[0]]


def _takes_by_merit(hand: int, pile: int, house: HouseRules) -> tuple[int, int]:
    """The fewest cards, or a few more if they add an ace or complete four of a kind."""
    allowed = takes(pile, house)[:3]
    ranked = sorted(allowed, key=lambda move: _burden(hand - move))
    return ranked[0], ranked[min(1, len(ranked) - 1)]


def _burden(hand: int) -> int:
    """The turns that the cards below the ace will take to play, less one for each ace."""
    numbers = [held(hand, rank) for rank in range(ACE)]
    return sum([1 if number == 4 else number for number in numbers]) - held(hand, ACE)
