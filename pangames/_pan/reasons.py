"""Why the rules of Pan allow a move or refuse it, said with the cards in question."""

from .._cards import RANKS, Cards
from .._game import People
from .._telling import OVER, not_own
from .._text import a_rank, count, link, number, plural, sentences, the
from .._verdicts import Violation
from .knowledge import View
from .rules import OPENER, Move, Play, Take, takes


def action(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return f"play {the(move.cards)}"
    return f"take {count(move.count)}" if move.count else "pass"


def approve(view: View, move: Move) -> str:
    return _why_play(view, move.cards) if isinstance(move, Play) else _why_take(view, move)


def _why_play(view: View, cards: Cards) -> str:
    if not view.pile:
        rest = " The other three nines may go down with it." if len(cards) > 1 else ""
        return f"Whoever holds {the(OPENER)} {link('opening', 'starts the pile')} with it.{rest}"
    rank, top = cards[0].rank, view.pile[-1]
    if len(cards) == 3:
        if rank == top.rank:
            return sentences(
                f"{the(top)} is {a_rank(rank)} too, and {link('triple', 'three cards may go on their own rank')}."
            )
        return f"At this table {link('triple', 'three cards may go on a lower rank')}, such as {the(top)}."
    if len(cards) == 4:
        return f"{link('set', 'Four of a kind')} may go down together, and {plural(rank)} {link('rank', 'outrank')} {the(top)}."
    if rank == top.rank:
        return f"It matches {the(top)}, and {link('rank', 'an equal rank is enough')}."
    return sentences(f"{a_rank(rank)} {link('rank', 'is higher')} than {the(top)}.")


def _why_take(view: View, move: Take) -> str:
    if move.count < 3:
        return f"That is {link('take', 'all there is to take')}, for {the(OPENER)} always stays."
    if move.count > 3:
        return f"Three is the least, and a player {link('take', 'may take more')}."
    exact = view.house.take == "exactly-three"
    return f"{link('take', 'A take')} is {'exactly three cards at this table' if exact else 'at least three cards'}."


def refuse(view: View, move: Move, violation: Violation, people: People) -> str:
    cards = violation.cards
    if violation.rule == "turn":
        return OVER
    if violation.rule == "own-cards":
        return not_own(violation, people[view.seat])
    if violation.rule == "opening":
        rule = link("opening", "alone, or with all three other nines")
        tried = (
            f"{the(cards)} cannot start the pile."
            if cards
            else "There is no pile to take from yet."
        )
        return sentences(tried, f"It starts with {the(OPENER)}, {rule}.")
    if isinstance(move, Take):
        return _bad_take(view, move)
    if violation.way == "mixed":
        return sentences(
            f"{the(cards)} are not all of one rank, and {link('set', 'a play never mixes ranks')}."
        )
    if violation.rule == "set":
        what = "a pair" if len(cards) == 2 else count(len(cards))
        return sentences(
            f"{the(cards)} are {what}, and a play is {link('set', 'one, three or four cards')}."
        )
    top = view.pile[-1]
    if violation.rule == "rank":
        need = "an ace" if top.rank == max(RANKS) else f"{a_rank(top.rank)} or higher"
        return sentences(
            f"{the(cards)} {'is' if len(cards) == 1 else 'are'} lower than {the(top)}.",
            f"Whatever the suit, {link('rank', f'it takes {need}')}.",
        )
    three = f"Three {plural(cards[0].rank)} cannot go on {the(top)}"
    if view.house.triples == "nines-only":
        return f"{three}: at this table {link('triple', 'only nines go down in threes')}."
    return f"{three}: {link('triple', 'three cards go only on their own rank')}, so they need {a_rank(cards[0].rank)} on top."


def _bad_take(view: View, move: Take) -> str:
    allowed, above = takes(view.pile, view.house), len(view.pile) - 1
    if not allowed:
        return sentences(
            f"{the(OPENER)} lies alone, and {link('take', 'it is never taken')}. The only move is to play a card."
        )
    if not move.count:
        return f"{link('take', 'There is no passing')}: either play on {the(view.pile[-1])}, or take {amounts(allowed)}."
    if move.count > above:
        why = f"{the(OPENER)} is never taken, and only {count(above)} {'lies' if above == 1 else 'lie'} on it."
    elif move.count > allowed[-1]:
        why = "At this table a take is exactly three cards."
    elif above < 3:
        why = f"With fewer than three cards on {the(OPENER)}, a take is all of them."
    else:
        why = f"{count(move.count)} {'is' if move.count == 1 else 'are'} too few."
    return sentences(
        why, f"From {the(view.pile[-1])} down, {link('take', f'the take is {amounts(allowed)}')}."
    )


def amounts(allowed: range) -> str:
    """ "three cards", "three or four cards", "three to seven cards"."""
    if len(allowed) == 1:
        return count(allowed[0])
    return f"{number(allowed[0])} {'or' if len(allowed) == 2 else 'to'} {count(allowed[-1])}"
