"""Endings of Pan for two, among which fresh puzzles are looked for."""

from random import Random

from pangames._engine.cards import ordered, pick, shuffled, without

from ..rules import OPENER, PACK, State, start

CARDS_HELD = range(4, 12)  # by both players together
SPREAD = 4  # in ranks: how far a card may be from the top of the pack, and yet be held


def ending(rng: Random) -> State:
    """The hands hold mostly high cards, as at the end of a close deal. The pile has the rest."""
    pack = without(PACK, [OPENER])
    by_height = sorted(pack, key=lambda card: -card.rank - SPREAD * rng.random())
    held = shuffled(by_height[: pick(CARDS_HELD, rng)], rng)
    cut = pick(range(2, len(held) - 1), rng)
    pile = (OPENER, *ordered(without(pack, held)))
    return start((ordered(held[:cut]), ordered(held[cut:])), pile, 0, {})
