"""Phrases that more than one game needs."""

from pangames._engine.cards import Card, Cards, by_rank
from pangames._engine.game import Violation
from pangames._language import Noun, tr, tr_plural

from .text import Person, number, sentences, the


def deal_is_over() -> str:
    return tr("The deal is over, and [no move follows the end](turn).")


def a_few(cards: Cards, most: int = 3) -> Noun:
    """Cards to choose from: "the 9♥ or the J♥", and only the first few of many."""
    if len(cards) <= most + 1:
        return the(cards, "or")
    first, rest = the(cards[:most], "or"), len(cards) - most
    return Noun(
        lambda _, form: tr_plural(
            "{cards} (or {n} other)",
            "{cards} (or {n} others)",
            rest,
            n=number(rest),
            cards=format(first, form),
        )
    )


def grouped(cards: Cards) -> list[list[Card]]:
    """By rank, the largest group first, which is the order in which people name them."""
    return sorted(by_rank(cards).values(), key=len, reverse=True)


def not_own(violation: Violation, player: Person) -> str:
    if violation.way == "twice":
        twice = tr(
            "{cards} cannot be used twice: a card is [played only once](own-cards).",
            cards=the(violation.cards),
        )
        return sentences(twice)
    return player.says(
        "You do not hold {cards}, and may play [only cards from your hand](own-cards).",
        "{player} does not hold {cards}, and may play [only cards from their hand](own-cards).",
        cards=the(violation.cards, "nor"),
    )
