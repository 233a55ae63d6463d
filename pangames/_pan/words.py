"""The telling of a deal of Pan. It works from one seat's views, so it cannot give cards away."""

from dataclasses import replace

from .._cards import RANKS, by_rank
from .._game import Moment, People
from .._telling import hand_id, some_of
from .._text import a_rank, count, link, listed, sentences, the
from .knowledge import View
from .reasons import amounts, approve
from .rules import OPENER, Move, Play, Take, plays, takes


def introduce(view: View, people: People) -> Moment:
    player = people[view.turn or 0]
    if view.pile:
        holdings = listed(
            f"{person.does('hold')} {count(size)}"
            for person, size in zip(people, view.sizes, strict=True)
        )
        say = sentences(
            f"{the(view.pile[-1])} is on top of the pile, and {link('rank', 'nothing lower may go on it')}.",
            f"{holdings}.",
            f"It is {player.own} turn.",
        )
        return Moment(view, "The position", say, options(view, people), view.pile[-1:])
    each = f", {count(view.sizes[0])} each" if len(set(view.sizes)) == 1 else ""
    say = sentences(
        f"The whole pack is {link('deal', 'dealt out')}{each}.",
        "The aim is to be rid of them, for the last player to hold any loses.",
        f"{player.does('hold')} {the(OPENER)}, and so {link('opening', player.verb('start'))}.",
    )
    lit = (OPENER,) if OPENER in view.hands[view.turn or 0] else ()
    return Moment(view, "The deal", say, options(view, people), lit)


def narrate(before: View, move: Move, after: View, people: People, number: int) -> list[Moment]:
    seat = before.turn or 0
    if isinstance(move, Play):
        say, lit = _play(before, move, after, people), move.cards
        heading, flow = "a play" if before.pile else "the opening", (hand_id(seat), "pile")
    else:
        taken = before.pile[-move.count :]
        say = _take(before, move, after, people)
        lit = tuple(card for card in taken if card in after.hands[seat])
        heading, flow = "a take", ("pile", hand_id(seat))
    moment = Moment(after, f"Turn {number}: {heading}", say, options(after, people), lit, (flow,))
    if not after.outcome:
        return [moment]
    told = replace(moment, view=replace(after, outcome=None), ahead="That ends the deal.")
    return [told, Moment(after, "The result", _result(after, people))]


def _play(before: View, move: Play, after: View, people: People) -> str:
    seat = before.turn or 0
    player, cards = people[seat], move.cards
    what = the(cards) if len(cards) == 1 else some_of(cards[0].rank, len(cards))
    out = ""
    if not after.sizes[seat]:
        out = f"That empties {player.their} hand: {player.does('are')} {link('out', 'out')}, and cannot lose."
    elif after.sizes[seat] == 1:
        out = f"{player.does('have')} one card left."
    return sentences(f"{player.does('play')} {what}.", approve(before, move), out)


def _take(before: View, move: Take, after: View, people: People) -> str:
    seat = before.turn or 0
    player, taken = people[seat], before.pile[-move.count :][::-1]
    what = (
        the(taken)
        if len(taken) <= 4
        else f"{count(len(taken))}, from {the(taken[0])} down to {the(taken[-1])}"
    )
    choice = ""
    if plays(before.hands[seat], before.pile, before.house):
        choice = f"{player} could have played, but taking is always allowed."
    elif seat == before.seat:
        choice = f"Nothing in {player.own} hand could go on {the(taken[0])}."
    return sentences(
        f"{player.does('take')} {what}.",
        choice,
        approve(before, move),
        f"That ends {player.their} turn, with {the(after.pile[-1])} on top.",
    )


def _result(after: View, people: People) -> str:
    outcome, nobody = after.outcome, f"{link('letters', 'Nobody gets a letter')}."
    if outcome and outcome.rule == "repetition":
        return sentences(
            "The same position has now come up for the third time, with the same player to move.",
            f"By this book's own ruling, {link('repetition', 'that ties the deal')}.",
            nobody,
        )
    if not outcome or outcome.loser is None:
        return sentences(
            f"The last turn emptied the last hand, so {link('last-turn', 'the deal is a tie')}.",
            nobody,
        )
    loser = people[outcome.loser]
    when = "The last turn is over" if after.house.last_turn else "This table allows no last turn"
    return sentences(
        f"{link('last-turn', when)}, and {loser} still {loser.verb('hold')} {count(after.sizes[outcome.loser])}.",
        f"{loser.does('lose')} the deal and {link('letters', loser.verb('get a letter'))}.",
    )


def options(view: View, people: People) -> str:
    """What the player to move could do, as far as this seat can tell."""
    if view.turn is None:
        return ""
    player, last = people[view.turn], ""
    if sum(map(bool, view.sizes)) == 1:
        last = (
            f"Only {player} still {player.verb('hold')} cards, and {player.verb('get')} {link('last-turn', 'one last turn')}:"
            " playing them all at once would tie the deal."
        )
    allowed = takes(view.pile, view.house)
    could = _own_plays(view) if view.turn == view.seat else _any_plays(view)
    if not could:
        can = f"{player.does('have')} nothing to go on {the(view.pile[-1])}, and must take {amounts(allowed)}."
    elif allowed:
        can = f"{player} can play {could}, or take {amounts(allowed)}."
    else:
        can = f"There is nothing to take, so {player} must play {could}."
    return sentences(last, can)


def _any_plays(view: View) -> str:
    if not view.pile:
        return f"{the(OPENER)}, alone or with all the other nines"
    rank = view.pile[-1].rank
    return "an ace" if rank == max(RANKS) else f"{a_rank(rank)} or higher"


def _own_plays(view: View) -> str:
    legal = plays(view.hands[view.seat], view.pile, view.house)
    singles = by_rank(cards[0] for cards in legal if len(cards) == 1)
    sets = dict.fromkeys(some_of(cards[0].rank, len(cards)) for cards in legal if len(cards) > 1)
    ones = [the(cards) if len(cards) == 1 else a_rank(rank) for rank, cards in singles.items()]
    if len(ones) > 3:
        every = sum(map(len, singles.values())) == view.sizes[view.seat]
        ones = ["any one card" if every else _any_plays(view)]
    return listed([*ones, *(f"{some} together" for some in sets)], "or")
