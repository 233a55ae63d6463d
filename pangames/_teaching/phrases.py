"""Phrases that more than one game needs."""

from pangames._engine.cards import Card, Cards, by_rank
from pangames._engine.game import Violation

from .text import Person, count, link, sentences, the
from .text import some_of as some_of

DEAL_IS_OVER = f"The deal is over, and {link('turn', 'no move follows the end')}."


def a_few(cards: Cards, most: int = 3) -> str:
    """Cards to choose from: "the 9♥ or the J♥", and only the first few of many."""
    if len(cards) <= most + 1:
        return the(cards, "or")
    return f"{the(cards[:most], 'or')} (or {count(len(cards) - most, 'other')})"


def grouped(cards: Cards) -> list[list[Card]]:
    """By rank, the largest group first, which is the order in which people name them."""
    return sorted(by_rank(cards).values(), key=len, reverse=True)


def not_own(violation: Violation, player: Person) -> str:
    if violation.way == "twice":
        once = link("own-cards", "played only once")
        return sentences(f"{the(violation.cards)} cannot be used twice: a card is {once}.")
    rule = link("own-cards", f"only cards from {player.their} hand")
    return sentences(
        f"{player.does('do')} not hold {the(violation.cards, 'or')}, and may play {rule}."
    )
