"""What the rules of any game can say: that a move breaks one of them, or that a deal is over."""

from collections.abc import Iterator
from dataclasses import dataclass

from .cards import Cards


@dataclass(frozen=True, slots=True)
class Violation:
    """A broken rule, the cards at fault, and which way it was broken where there are several."""

    rule: str
    cards: Cards = ()
    way: str = ""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal or a match ended, and by which rule. A draw or tie has no winner and no loser."""

    rule: str
    winner: int | None = None
    loser: int | None = None


def own_cards(played: Cards, hand: Cards) -> Iterator[Violation]:
    """The rule that every game shares: you play only cards that you hold, each once."""
    if missing := [card for card in played if card not in hand]:
        yield Violation("own-cards", tuple(dict.fromkeys(missing)), "missing")
    elif len(set(played)) < len(played):
        twice = [card for card in hand if played.count(card) > 1]
        yield Violation("own-cards", tuple(twice), "twice")
