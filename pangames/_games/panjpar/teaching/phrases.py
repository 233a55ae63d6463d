"""The noun phrases that Panjpar's sentences share."""

from collections.abc import Iterable, Sequence
from functools import reduce

from pangames._engine.cards import RANKS, Card, Cards
from pangames._language import Noun, tr_noun, tr_plural
from pangames._teaching.phrases import grouped
from pangames._teaching.text import a_suit, listed, number, some_of, the


def colour_name(colour: str) -> Noun:
    return tr_noun("red") if colour == "red" else tr_noun("black")


def some_trumps(n: int) -> str:
    return tr_plural("a trump", "{n} trumps", n, n=number(n))


def attack_cards(cards: Cards) -> Noun:
    """ "two sevens and the 4♦"."""
    groups = grouped(cards)
    sets = [some_of(group[0].rank, len(group)) for group in groups if len(group) > 1]
    odd = [group[0] for group in groups if len(group) == 1]
    return listed([*sets, the(odd)] if odd else sets)


def attack_sizes(sizes: Sequence[int]) -> str:
    """ "one, three or five cards"."""
    # Translators: {sizes} is "one", or a list such as "one, three or five".
    return tr_plural(
        "{sizes} card", "{sizes} cards", max(sizes), sizes=listed(map(number, sizes), "or")
    )


def pairs_needed(size: int) -> Noun:
    """By an attack of three cards or five."""
    return tr_noun("a pair") if size == 3 else tr_noun("two pairs")


def a_higher(card: Card, trump: str) -> Noun:
    if card.suit == trump:
        return tr_noun("a higher trump")
    return tr_noun("a higher {suit}", suit=a_suit(card.suit))


def what_beats(card: Card, trump: str) -> Noun:
    """ "a higher heart or a trump"."""
    higher = [a_higher(card, trump)] if card.rank < max(RANKS) else []
    return listed(higher if card.suit == trump else [*higher, some_trumps(1)], "or")


def answered(card: Card, answer: str) -> Noun:
    # Translators: It is the {answers} of "You beat {answers}."
    return tr_noun("{card} with {answer}", card=the(card), answer=answer)


def all_answered(pairs: Iterable[tuple[Card, Card]]) -> Noun:
    """ "the 7♥ with the J♥ and the 4♦ with the 2♠"."""
    return listed(answered(card, the(answer)) for card, answer in pairs)


def with_semicolons(items: Iterable[str]) -> str:
    """A list whose items have commas or lists of their own."""
    return reduce(lambda most, last: tr_noun("{most}; {last}", most=most, last=last), items)
