"""The house rule `spades`, as a reader meets it: which way the turn goes, and why."""

from pangames._engine.cards import Card, Cards
from pangames._teaching.text import People, link, sentences, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import Move, Play, State, goes_back, orders, plays, spades_matter, top_of

_RULE = "turn"  # the one that this house rule varies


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


def with_top(view: View, cards: Cards) -> str:
    """To follow the name of a set: ", with the Q♥ on top"."""
    return f", with {the(top_of(cards))} on top" if has_choice(view, cards) else ""


def effect(view: View, top: Card) -> str:
    """What comes of playing this card on top."""
    if goes_back(top, True, view.house):
        return f"With {the(top)} on top, the turn {link(_RULE, 'goes back')}."
    return f"With {the(top)} on top, the turn goes clockwise."


def went_back(before: View, move: Move, after: View) -> bool:
    return matter(before) and goes_back(after.pile[-1], isinstance(move, Play), after.house)


def at_this_table(view: View) -> str:
    if not matter(view):
        return ""
    if view.house.spades == "back":
        return f"At this table, {link(_RULE, 'a spade on top sends the turn back')} one player."
    return f"At this table, {link(_RULE, 'playing a spade sends the turn back')} one player."


def after_move(before: View, move: Move, after: View, people: People, told: Told) -> str:
    """Why the turn went back, or why it did not though a spade might have sent it."""
    if after.turn is None or after.house.spades == "plain":
        return ""
    top, player = after.pile[-1], people[after.turn]
    if went_back(before, move, after):
        back = link(_RULE, "goes back")
        if not told.is_new("spade-back"):
            return f"{player.does('play')} next, as the turn {back}."
        once = "That is for one turn only: play does not change direction."
        return sentences(f"A spade is on top, so the turn {back} to {player}.", once)
    if top.suit != "s":
        covered = isinstance(move, Play) and has_choice(before, move.cards)
        why = f"The spade is covered, so the turn goes on to {player}."
        return told.teach("spade-covered", why) if covered else ""
    if matter(before):
        rule = link(_RULE, "a take never sends the turn back")
        return told.teach("spade-uncovered", f"That is a spade, but at this table {rule}.")
    if len(people) == 2 or not goes_back(top, isinstance(move, Play), after.house):
        return ""
    rule = link(_RULE, "a spade changes nothing")
    return told.teach("spade-between-two", f"Between two players, {rule}.", 1)


def ahead(view: View, people: People, told: Told) -> str:
    """For a reader who is to move, and could play a spade."""
    if not matter(view):
        return ""
    legal = plays(view.hands[view.seat], view.pile, view.house)
    if all(cards[-1].suit != "s" for cards in legal):
        return ""
    seats = [(view.seat - places) % len(people) for places in range(1, len(people))]
    previous = people[next(seat for seat in seats if view.sizes[seat])]
    back = link(_RULE, "send the turn back")
    return told.teach("spade-ahead", f"A spade on top would {back} to {previous}.")
