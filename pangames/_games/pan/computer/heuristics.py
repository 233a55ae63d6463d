"""Heuristics for the weaker levels and for playouts. They look only at one hand and the pile."""

from random import Random

from ..rules import HouseRules
from .counts import ACE, ONE, QUEEN, count_of, highest_rank, plays, size, takes

SECOND_CHOICE_RATE = 0.15  # at the medium level; it keeps a deal from going round in circles


def easy(hand: int, pile: int, house: HouseRules, rng: Random) -> int:
    """A beginner plays whenever they can, mostly low, and often overlooks a set."""
    possible = plays(hand, pile, house)
    if not possible:
        return _deep_take(hand, pile, house) if rng.random() < 0.25 else takes(pile, house)[0]
    if hand in possible:
        return hand
    lowest = _of_lowest_rank(possible)
    if _needs_deep_take(hand, pile, house) and rng.random() < 0.2:
        return _deep_take(hand, pile, house)
    roll = rng.random()
    if roll < 0.12 and len(possible) > len(lowest):
        return possible[len(lowest)]
    return lowest[0] if roll < 0.45 else lowest[-1]


def choices(hand: int, pile: int, house: HouseRules) -> tuple[int, int]:
    """The first and second choice of a practised player."""
    possible = plays(hand, pile, house)
    if not possible:
        return _lightest_take(hand, pile, house), _deep_take(hand, pile, house)
    if hand in possible:
        return hand, hand
    lowest = _of_lowest_rank(possible)
    rank = highest_rank(lowest[0])
    stranded = size(hand % ONE[rank])  # cards too low to be played now
    if highest_rank(pile) == ACE and stranded:
        take = _lightest_take(hand, pile, house)
        # An ace always has a place, so the last one is kept to cover the low cards.
        return (take, take) if count_of(hand, ACE) == 1 and stranded > 1 else (lowest[0], take)
    play = lowest[0] if stranded and rank > QUEEN else lowest[-1]
    if _needs_deep_take(hand, pile, house):
        return play, _deep_take(hand, pile, house)
    if stranded and rank <= QUEEN and len(lowest) == 1 and len(possible) > 1:
        return play, possible[1]
    return play, play


def _needs_deep_take(hand: int, pile: int, house: HouseRules) -> bool:
    """Three at a time, forced takes alone may never uncover a place for the lowest cards."""
    return house.take == "exactly-three" and hand % ONE[highest_rank(pile or 1)] > 0


def _of_lowest_rank(possible: list[int]) -> list[int]:
    return [move for move in possible if move < 5 * possible[0]]


def _lightest_take(hand: int, pile: int, house: HouseRules) -> int:
    """The fewest cards, or a few more if they add an ace or complete four of a kind."""
    return min(takes(pile, house)[:3], key=lambda move: _turns_to_shed(hand - move))


def _deep_take(hand: int, pile: int, house: HouseRules) -> int:
    """Take down to a card that the lowest in the hand would fit on, if that is allowed."""
    lowest, allowed = highest_rank(hand & -hand), takes(pile, house)
    return next((move for move in allowed if highest_rank(pile + move) <= lowest), allowed[-1])


def _turns_to_shed(hand: int) -> int:
    """The turns that the cards below the ace will take to play, less one for each ace."""
    numbers = [count_of(hand, rank) for rank in range(ACE)]
    return sum([1 if number == 4 else number for number in numbers]) - count_of(hand, ACE)
