"""Why the rules of Panjpar allow a move, said with the cards in question."""

from pangames._engine.cards import Card, Cards
from pangames._language import tr
from pangames._teaching.phrases import grouped
from pangames._teaching.text import a_rank, counted, plural, sentences, suit_name, the

from ..knowledge import View
from ..rules import Attack, Guess, Move
from .actions import action
from .phrases import a_higher
from .refusals import objections, refuse, why_not_beats

__all__ = [
    "action",
    "approve",
    "beats_because",
    "objections",
    "refuse",
    "why_attack",
    "why_not_beats",
]


def approve(view: View, move: Move) -> str:
    if isinstance(move, Guess):
        return tr("Either colour may be [called](guess).")
    if isinstance(move, Attack):
        return why_attack(move.cards)
    reasons = [beats_because(card, answer, view.trump) for card, answer in move.pairs]
    if len(move.pairs) < len(view.attack):
        reasons.append(
            tr("A defender may [pick up any card](pick-up), even one that could be beaten.")
        )
    return sentences(*reasons)


def why_attack(cards: Cards) -> str:
    if len(cards) == 1:
        return tr("[Any card](attack-shape) may attack alone.")
    first, *rest = grouped(cards)
    ranks = plural(first[0].rank)
    if len(cards) == 3 and rest:
        return tr(
            "The {ranks} are a pair, and [a pair may bring any third card along](attack-shape).",
            ranks=ranks,
        )
    if len(cards) == 3:
        return tr(
            "Two of the {ranks} are a pair,"
            " and [a pair may bring any third card along](attack-shape), even one of its own rank.",
            ranks=ranks,
        )
    if len(first) == 4:
        return sentences(
            tr(
                "{cards} are two pairs,"
                " and [two pairs may bring any fifth card along](attack-shape).",
                cards=counted(first[0].rank, 4),
            )
        )
    others = plural(rest[0][0].rank)
    if len(first) == 3:
        return tr(
            "Two of the {ranks} are one pair and the {others} another,"
            " and [two pairs may bring any fifth card along](attack-shape).",
            ranks=ranks,
            others=others,
        )
    return tr(
        "The {ranks} are one pair and the {others} another,"
        " and [two pairs may bring any fifth card along](attack-shape).",
        ranks=ranks,
        others=others,
    )


def beats_because(card: Card, answer: Card, trump: str) -> str:
    if card.suit == answer.suit:
        return tr(
            "{answer} beats {card}: it is [{higher}](beat).",
            answer=the(answer),
            card=the(card),
            higher=a_higher(card, trump),
        )
    if answer.rank < card.rank:
        return tr(
            "{answer} beats {card}: [{trumps} are trump](beat), so even {rank} is enough.",
            answer=the(answer),
            card=the(card),
            trumps=suit_name(trump),
            rank=a_rank(answer.rank),
        )
    return tr(
        "{answer} beats {card}: [{trumps} are trump](beat).",
        answer=the(answer),
        card=the(card),
        trumps=suit_name(trump),
    )
