"""Laying out a position of Pan by hand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pangames._engine.cards import Cards
from pangames._language import tr, tr_lazy
from pangames._teaching.arrangements import Arrangement, Arranging, Obstacle, Place, Shortcut
from pangames._teaching.text import People, sentences, the

from ..rules import OPENER, PACK, State, house_of, opener


def _arrange(state: State) -> Arrangement:
    places = {"pile": state.pile}
    return Arrangement(state.hands, places, state.turn, house=house_of(state), seen=state.seen)


def _with_pile(laid: Arrangement, cards: Cards) -> Arrangement:
    """In an order in which they could have been played."""
    pile = sorted(cards, key=lambda card: (card.rank, card != OPENER))
    return laid.with_cards("pile", tuple(pile))


def _rest_to_pile(laid: Arrangement, rest: Cards) -> Shortcut:
    cards = (*sorted(rest), *laid.places["pile"])
    return Shortcut(tr("The rest to the pile"), _with_pile(laid, cards))


def _pile_obstacles(laid: Arrangement) -> Iterator[Obstacle]:
    pile = laid.places["pile"]
    if pile[0] != OPENER:
        mended = laid.with_cards("pile", (OPENER, *(card for card in pile if card != OPENER)))
        yield Obstacle(
            "pile-start",
            tr(
                "The bottom card of the pile is {card}, but [every pile starts](opening) with"
                " {nine}.",
                card=the(pile[0]),
                nine=the(OPENER),
            ),
            pile[:1],
            Shortcut(tr("Put the nine at the bottom"), mended),
        )
    for lower, upper in pairwise(pile):
        if upper.rank < lower.rank:
            yield Obstacle(
                "pile-order",
                tr(
                    "{upper} cannot lie on {lower}: a card goes only on"
                    " [its own rank or a lower one](rank).",
                    upper=the(upper),
                    lower=the(lower),
                ),
                (upper,),
                Shortcut(tr("Put the pile in order"), _with_pile(laid, pile)),
            )


def _opening_obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    if len(laid.cards) < len(PACK):
        yield Obstacle(
            "not-all-dealt",
            tr(
                "With no pile, play has not begun, so [every card is in a hand](deal)."
                " Hand out the rest, or start the pile with {nine}.",
                nine=the(OPENER),
            ),
            mend=Shortcut(tr("Start the pile"), laid.with_cards("pile", (OPENER,))),
            unfinished=True,
        )
    elif laid.turn != (first := opener(laid.hands)):
        yield Obstacle(
            "not-the-opener",
            tr(
                "{player} holds {nine}, and so [must go first](opening).",
                player=people[first],
                nine=the(OPENER),
            ),
            mend=Shortcut(tr("Give them the turn"), replace(laid, turn=first)),
        )


def _obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    if laid.places["pile"]:
        yield from _pile_obstacles(laid)
    if sum(map(bool, laid.hands)) < 2:
        yield Obstacle("too-few-hands", tr("Give cards to at least two players."), unfinished=True)
    if not laid.places["pile"]:
        yield from _opening_obstacles(laid, people)
    if not laid.hands[laid.turn]:
        yield Obstacle(
            "mover-is-out",
            tr(
                "It cannot be {player}'s turn: a player with no cards [is out of the deal](out).",
                player=people[laid.turn],
            ),
        )


def _describe(laid: Arrangement, people: People) -> str:
    pile, mover, left = laid.places["pile"], people[laid.turn], len(PACK) - len(laid.cards)
    if not pile:
        return tr("{player} is to start the pile with {nine}.", player=mover, nine=the(OPENER))
    return sentences(
        tr(
            "It is {player}'s turn, with {card} on top of the pile.",
            player=mover,
            card=the(pile[-1]),
        ),
        tr("What is left in the pack is out of play, though a real deal uses every card.")
        if left
        else "",
    )


_PILE = Place(
    "pile",
    tr_lazy("Pile"),
    tr_lazy("Tap the pile’s cards, bottom first."),
    start=(OPENER,),
    take_rest=_rest_to_pile,
)
ARRANGING = Arranging((_PILE,), arrange=_arrange, obstacles=_obstacles, describe=_describe)
