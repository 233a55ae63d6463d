"""Endings of Panjpar, among which fresh puzzles are looked for."""

from random import Random

from pangames._engine.cards import PACK, SUITS, ordered, pick, shuffled

from ..rules import State

CARDS_HELD = range(5, 10)  # by both players together
LOWEST_RANKS = range(5, 11)  # the fewer ranks that are left, the more pairs there are


def ending(rng: Random) -> State:
    """The stock is gone, and so are the lowest cards."""
    lowest = pick(LOWEST_RANKS, rng)
    held = shuffled([card for card in PACK if card.rank >= lowest], rng)[: pick(CARDS_HELD, rng)]
    cut = pick(range(2, len(held) - 1), rng)
    return State((ordered(held[:cut]), ordered(held[cut:])), (), pick(list(SUITS), rng), 0)
