"""The house rule `spades`, as a reader meets it: which way the turn goes, and why."""

from pangames._engine.cards import Card, Cards
from pangames._language import Noun, tr, tr_noun
from pangames._teaching.text import People, sentences, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import Move, Play, State, goes_back, orders, plays, spades_matter, top_of


def matter(view: View) -> bool:
    return spades_matter(view.sizes, view.house)


def variant(state: State, move: Move) -> str:
    """Where a play puts a spade, if that matters."""
    if not isinstance(move, Play) or not spades_matter(map(len, state.hands), state.house):
        return ""
    if all(card.suit != "s" for card in move.cards):
        return ""
    return "spade-on-top" if top_of(move.cards).suit == "s" else "spade-beneath"


def has_choice(view: View, cards: Cards) -> bool:
    """Whether it matters which of these cards lies on top."""
    return len(cards) > 1 and len(orders(cards, view.sizes, view.house)) > 1


def with_top(view: View, cards: Cards, name: Noun) -> Noun:
    """The ``name`` of a play, and its top card where that matters."""
    if has_choice(view, cards):
        return tr_noun("{cards}, with {top} on top", cards=name, top=the(top_of(cards)))
    return name


def effect(view: View, top: Card) -> str:
    """What comes of playing this card on top."""
    if goes_back(top, True, view.house):
        return tr("With {top} on top, the turn [goes back](turn).", top=the(top))
    return tr("With {top} on top, the turn goes clockwise.", top=the(top))


def went_back(before: View, move: Move, after: View) -> bool:
    return matter(before) and goes_back(after.pile[-1], isinstance(move, Play), after.house)


def at_this_table(view: View) -> str:
    if not matter(view):
        return ""
    if view.house.spades == "back":
        return tr("At this table, [a spade on top sends the turn back](turn) one player.")
    return tr("At this table, [playing a spade sends the turn back](turn) one player.")


def after_move(before: View, move: Move, after: View, people: People, told: Told) -> str:
    """Why the turn went back, or why it did not though a spade might have sent it."""
    if after.turn is None or after.house.spades == "plain":
        return ""
    top, player = after.pile[-1], people[after.turn]
    if went_back(before, move, after):
        if not told.is_new("spade-back"):
            return player.says(
                "You play next, as the turn [goes back](turn).",
                "{player} plays next, as the turn [goes back](turn).",
            )
        back = player.says(
            "A spade is on top, so the turn [goes back](turn) to you.",
            "A spade is on top, so the turn [goes back](turn) to {player}.",
        )
        return sentences(back, tr("That is for one turn only: play does not change direction."))
    if top.suit != "s":
        covered = isinstance(move, Play) and has_choice(before, move.cards)
        why = player.says(
            "The spade is covered, so the turn goes on to you.",
            "The spade is covered, so the turn goes on to {player}.",
        )
        return told.teach("spade-covered", why) if covered else ""
    if matter(before):
        rule = tr("That is a spade, but at this table [a take never sends the turn back](turn).")
        return told.teach("spade-uncovered", rule)
    if len(people) == 2 or not goes_back(top, isinstance(move, Play), after.house):
        return ""
    rule = tr("Between two players, [a spade changes nothing](turn).")
    return told.teach("spade-between-two", rule, 1)


def ahead(view: View, people: People, told: Told) -> str:
    """For a reader who is to move, and could play a spade."""
    if not matter(view):
        return ""
    legal = plays(view.hands[view.seat], view.pile, view.house)
    if all(cards[-1].suit != "s" for cards in legal):
        return ""
    seats = [(view.seat - places) % len(people) for places in range(1, len(people))]
    previous = people[next(seat for seat in seats if view.sizes[seat])]
    back = tr("A spade on top would [send the turn back](turn) to {player}.", player=previous)
    return told.teach("spade-ahead", back)
