"""Laying out a position of Pan by hand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pangames._engine.cards import Cards
from pangames._teaching.arrangements import Arrangement, Arranging, Obstacle, Place, Shortcut
from pangames._teaching.text import People, link, sentences, the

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
    return Shortcut("The rest to the pile", _with_pile(laid, cards))


def _pile_obstacles(laid: Arrangement) -> Iterator[Obstacle]:
    pile = laid.places["pile"]
    if pile[0] != OPENER:
        mended = laid.with_cards("pile", (OPENER, *(card for card in pile if card != OPENER)))
        yield Obstacle(
            "pile-start",
            f"The bottom card of the pile is {the(pile[0])},"
            f" but {link('opening', 'every pile starts')} with {the(OPENER)}.",
            pile[:1],
            Shortcut("Put the nine at the bottom", mended),
        )
    for lower, upper in pairwise(pile):
        if upper.rank < lower.rank:
            yield Obstacle(
                "pile-order",
                f"{the(upper)} cannot lie on {the(lower)}:"
                f" a card goes only on {link('rank', 'its own rank or a lower one')}.",
                (upper,),
                Shortcut("Put the pile in order", _with_pile(laid, pile)),
            )


def _opening_obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    if len(laid.cards) < len(PACK):
        yield Obstacle(
            "not-all-dealt",
            f"With no pile, play has not begun, so {link('deal', 'every card is in a hand')}."
            f" Hand out the rest, or start the pile with {the(OPENER)}.",
            mend=Shortcut("Start the pile", laid.with_cards("pile", (OPENER,))),
            unfinished=True,
        )
    elif laid.turn != (first := opener(laid.hands)):
        yield Obstacle(
            "not-the-opener",
            f"{people[first]} holds {the(OPENER)}, and so {link('opening', 'must go first')}.",
            mend=Shortcut("Give them the turn", replace(laid, turn=first)),
        )


def _obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    if laid.places["pile"]:
        yield from _pile_obstacles(laid)
    if sum(map(bool, laid.hands)) < 2:
        yield Obstacle("too-few-hands", "Give cards to at least two players.", unfinished=True)
    if not laid.places["pile"]:
        yield from _opening_obstacles(laid, people)
    if not laid.hands[laid.turn]:
        yield Obstacle(
            "mover-is-out",
            f"It cannot be {people[laid.turn].own} turn:"
            f" a player with no cards {link('out', 'is out of the deal')}.",
        )


def _describe(laid: Arrangement, people: People) -> str:
    pile, mover, left = laid.places["pile"], people[laid.turn], len(PACK) - len(laid.cards)
    if not pile:
        return f"{mover} is to start the pile with {the(OPENER)}."
    return sentences(
        f"It is {mover.own} turn, with {the(pile[-1])} on top of the pile.",
        "What is left in the pack is out of play, though a real deal uses every card."
        if left
        else "",
    )


_PILE = Place(
    "pile",
    "Pile",
    "Tap the pile’s cards, bottom first.",
    start=(OPENER,),
    take_rest=_rest_to_pile,
)
ARRANGING = Arranging((_PILE,), arrange=_arrange, obstacles=_obstacles, describe=_describe)
