"""Why the rules of Pan allow a move or refuse it, said with the cards in question."""

from pangames._engine.cards import RANKS, Card, Cards
from pangames._engine.game import Violation, own_cards
from pangames._teaching.phrases import DEAL_IS_OVER, not_own
from pangames._teaching.text import (
    Action,
    People,
    Person,
    a_rank,
    count,
    link,
    number,
    plural,
    sentences,
    the,
)

from ..knowledge import View
from ..rules import OPENER, Move, Play, Take, play_violations, plays, takes
from .spades import with_top


def action(view: View, move: Move) -> Action:
    verb, rest = "pass", ""
    if isinstance(move, Play):
        verb, rest = "play", f" {the(move.cards)}{with_top(view, move.cards)}"
    elif move.count:
        verb, rest = "take", f" {count(move.count)}"
    return Action(verb + rest, verb + rest, lambda player: player.does(verb) + rest)


def approve(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return _why_play(view, move.cards)
    free = link("take", "Taking is allowed")
    choice = f"{free} even with a card to play." if could_play(view) else ""
    return sentences(choice, why_so_many(view, move))


def could_play(view: View) -> bool:
    """Whether the player to move has a play, among the cards that this seat can see."""
    return bool(plays(view.hands[view.turn or 0], view.pile, view.house))


def _why_play(view: View, cards: Cards) -> str:
    if not view.pile:
        starts = link("opening", "starts the pile")
        rest = ", and the other three nines may go down with it" if len(cards) > 1 else ""
        return sentences(f"{the(OPENER)} always {starts}{rest}.")
    rank, top = cards[0].rank, view.pile[-1]
    if len(cards) == 4:
        four, higher = link("set", "Four of a kind"), link("rank", "are higher")
        return f"{four} may go down together, and {plural(rank)} {higher} than {the(top)}."
    if len(cards) == 3 and rank == top.rank:
        rule = link("triple", "three cards may go on their own rank")
        return sentences(f"{the(top)} is the fourth {RANKS[rank]}, and {rule}.")
    if len(cards) == 3:
        rule = link("triple", "three cards may go on a lower rank")
        return f"At this table {rule}, such as {the(top)}."
    if rank == top.rank:
        return f"It matches {the(top)}, and {link('rank', 'an equal rank is enough')}."
    jump = ", and ranks may be skipped" if rank > top.rank + 1 else ""
    return sentences(f"{a_rank(rank)} {link('rank', 'is higher')} than {the(top)}{jump}.")


def why_so_many(view: View, move: Take) -> str:
    if move.count < 3:
        return f"That is {link('take', 'all there is to take')}, for {the(OPENER)} always stays."
    if view.house.take == "exactly-three":
        return f"At this table {link('take', 'a take is exactly three cards')}."
    if move.count > 3:
        return f"A take is {link('take', 'three cards, or as many more as you like')}."
    return f"A take is {link('take', 'at least three cards')}."


def objections(view: View, move: Move) -> set[str]:
    if isinstance(move, Take):
        return set() if move.count in takes(view.pile, view.house) else {"take"}
    faults = [*play_violations(move.cards, view.pile, view.house)]
    true = {fault.rule for fault in (*own_cards(move.cards, view.hands[view.seat]), *faults)}
    if faults and not view.pile:
        true.add("opening")
    if len(move.cards) == 3 and "rank" in true and "set" not in true:
        true.add("triple")
    return true


def refuse(view: View, move: Move, violation: Violation, people: People) -> str:
    if violation.rule == "turn":
        return DEAL_IS_OVER
    if violation.rule == "own-cards":
        return not_own(violation, people[view.seat])
    if violation.rule == "opening":
        return _bad_opening(violation.cards)
    if isinstance(move, Take):
        return _bad_take(view, move, people[view.seat])
    if violation.rule == "set":
        return _bad_set(violation)
    if violation.rule == "rank":
        return _too_low(violation.cards, view.pile[-1])
    return _bad_triple(view, violation.cards)


def _bad_opening(cards: Cards) -> str:
    tried = f"{the(cards)} cannot start the pile." if cards else "There is no pile yet."
    rule = link("opening", "either alone or with all three other nines")
    return sentences(tried, f"The first play is {the(OPENER)}, {rule}.")


def _bad_set(violation: Violation) -> str:
    cards = violation.cards
    if violation.way == "mixed":
        rule = link("set", "a play never mixes ranks")
        return sentences(f"{the(cards)} are not all of one rank, and {rule}.")
    sizes = link("set", "one, three or four cards")
    if len(cards) == 2:
        return sentences(f"{the(cards)} are a pair. A play is {sizes}, and never two.")
    return f"A play is {sizes}, and that is {count(len(cards))}."


def _too_low(cards: Cards, top: Card) -> str:
    verb = "is" if len(cards) == 1 else "are"
    even = "Whatever the suit" if len(cards) == 1 else "However many cards are played"
    rule = link("rank", f"the pile needs {fitting(top)}")
    return sentences(f"{the(cards)} {verb} lower than {the(top)}.", f"{even}, {rule}.")


def _bad_triple(view: View, cards: Cards) -> str:
    rank = cards[0].rank
    tried = f"Three {plural(rank)} cannot go on {the(view.pile[-1])}."
    if view.house.triples == "nines-only":
        return f"{tried} At this table {link('triple', 'only nines go down in threes')}."
    rule = link("triple", "A triple goes only on its own rank")
    return f"{tried} {rule}, so they need the fourth {RANKS[rank]} on top."


def _bad_take(view: View, move: Take, player: Person) -> str:
    allowed, above = takes(view.pile, view.house), len(view.pile) - 1
    if not allowed:
        rule = link("take", "it is never taken" if move.count else "there is no passing")
        return sentences(f"{the(OPENER)} lies alone, and {rule}.", f"{player} must play.")
    if not move.count:
        why = "There is no passing: a player who does not play has to take."
    elif move.count > above:
        lie = "lies" if above == 1 else "lie"
        why = f"{the(OPENER)} is never taken, and only {count(above)} {lie} on it."
    elif move.count > allowed[-1]:
        why = "At this table a take is never more than three cards."
    elif above < 3:
        why = f"With fewer than three cards on {the(OPENER)}, a take is all of them."
    else:
        why = f"{count(move.count)} {'is' if move.count == 1 else 'are'} too few."
    return sentences(why, f"Here {player} {link('take', f'may take {amounts(allowed)}')}.")


def fitting(top: Card) -> str:
    """The single cards that go on this one: "a queen or higher"."""
    return a_rank(top.rank) + ("" if top.rank == max(RANKS) else " or higher")


def amounts(allowed: range) -> str:
    """ "three cards", "three or four cards", "three or more cards"."""
    if len(allowed) == 1:
        return count(allowed[0])
    return f"{number(allowed[0])} or {number(allowed[1]) if len(allowed) == 2 else 'more'} cards"
