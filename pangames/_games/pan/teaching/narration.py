"""The narration of a deal of Pan."""

from dataclasses import replace

from pangames._engine.cards import by_rank
from pangames._teaching.phrases import some_of
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import People, a_rank, count, link, listed, number, sentences, the

from ..knowledge import View
from ..rules import OPENER, Move, Play, Take, plays, takes
from .reasons import amounts, approve, could_play, fitting, why_so_many


def introduce(view: View, people: People) -> Step[View]:
    player = people[view.turn or 0]
    if view.pile:
        rule = link("rank", "nothing lower may go on it")
        top = f"{the(view.pile[-1])} is on top of the pile, and {rule}."
        say = sentences(top, f"It is {player.own} turn.")
        return Step(view, "start", "The position", say, options(view, people), view.pile[-1:])
    each = f", {count(view.sizes[0])} each" if len(set(view.sizes)) == 1 else ""
    first = link("opening", player.verb("go first"))
    say = sentences(
        f"The whole pack is {link('deal', 'dealt out')}{each}.",
        "Whoever is left holding cards will lose.",
        f"{player.does('have')} {the(OPENER)}, and so {first}.",
    )
    lit = (OPENER,) if OPENER in view.hands[view.turn or 0] else ()
    return Step(view, DEALT, "The deal", say, options(view, people), lit)


def narrate(before: View, move: Move, after: View, people: People, number: int) -> list[Step[View]]:
    seat = before.turn or 0
    if isinstance(move, Play):
        say, lit = _play(before, move, after, people), move.cards
        kind, title = "play", "a play" if before.pile else "the opening"
        flow = (hand_id(seat), "pile")
    else:
        taken = before.pile[-move.count :]
        say = _take(before, move, after, people)
        lit = tuple(card for card in taken if card in after.hands[seat])
        kind, title, flow = "take", "a take", ("pile", hand_id(seat))
    say = sentences(say, _skipped(seat, after, people))
    step = Step(
        after, kind, title, say, options(after, people), lit, (flow,), part=f"Turn {number}"
    )
    if not after.outcome:
        return [step]
    told = replace(step, view=replace(after, outcome=None), ahead="That ends the deal.")
    return [told, Step(after, "result", "The result", _result(after, people))]


def _holders(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.sizes) if size]


def _play(before: View, move: Play, after: View, people: People) -> str:
    seat = before.turn or 0
    player, cards, holders = people[seat], move.cards, _holders(after)
    what = the(cards) if len(cards) == 1 else some_of(cards[0].rank, len(cards))
    left = ""
    if not holders:
        left = f"{player.does('have')} nothing left, just in time."
    elif seat not in holders:
        left = f"With no cards left, {player.does('are')} {link('out', 'out')}, and safe."
        if len(holders) > 1:
            left += f" The deal goes on between {listed(str(people[n]) for n in holders)}."
        elif not after.outcome:
            last = link("last-turn", "one last turn")
            left += f" That leaves only {people[holders[0]]}, with {last}."
    elif after.sizes[seat] == 1:
        left = f"{player.does('have')} one card left."
    return sentences(f"{player.does('play')} {what}.", approve(before, move), left)


def _take(before: View, move: Take, after: View, people: People) -> str:
    seat = before.turn or 0
    player, taken = people[seat], before.pile[-move.count :][::-1]
    what = the(taken)
    if len(taken) > 4:
        what = f"{count(len(taken))}, from {the(taken[0])} down to {the(taken[-1])}"
    if could_play(before):
        told = f"{player} could have played, but {player.verb('choose')} to take {what}."
    elif seat == before.seat:
        told = f"With nothing to play, {player.does('take')} {what}."
    else:
        told = f"{player.does('take')} {what}."
    ends = f"That ends the turn, and leaves {the(after.pile[-1])} on top."
    return sentences(told, why_so_many(before, move), ends)


def _skipped(mover: int, after: View, people: People) -> str:
    """Who is passed over on the way to the next player."""
    if after.turn is None or len(_holders(after)) < 2:
        return ""
    between = range(1, (after.turn - mover) % len(people))
    names = [str(people[(mover + places) % len(people)]) for places in between]
    return f"The turn {link('out', 'skips')} {listed(names)}." if names else ""


def _result(after: View, people: People) -> str:
    outcome, nobody = after.outcome, f"{link('letters', 'Nobody gets a letter')}."
    if outcome and outcome.rule == "repetition":
        return sentences(
            "The same position has now come up for the third time, with the same player to move.",
            f"By this book's own ruling, {link('repetition', 'that ties the deal')}.",
            nobody,
        )
    if not outcome or outcome.loser is None:
        tie = link("last-turn", "the deal is a tie")
        return sentences(f"The last turn emptied the last hand, so {tie}.", nobody)
    loser, held = people[outcome.loser], count(after.sizes[outcome.loser])
    when = "The last turn is over" if after.house.last_turn else "This table allows no last turn"
    return sentences(
        f"{link('last-turn', when)}, and {loser} still {loser.verb('hold')} {held}.",
        f"{loser.does('lose')} the deal and {link('letters', loser.verb('get a letter'))}.",
    )


def options(view: View, people: People) -> str:
    """What the player to move could do, as far as this seat can tell."""
    if view.turn is None:
        return ""
    player, allowed = people[view.turn], takes(view.pile, view.house)
    could = _own_plays(view) if view.turn == view.seat else _any_plays(view)
    if not view.pile:
        can = f"{player} must start with {could}."
    elif not could:
        stuck = f"{player.does('have')} nothing to go on {the(view.pile[-1])}"
        can = f"{stuck}, and must take {amounts(allowed)}."
    elif allowed:
        can = f"{player} may play {could}, or take {amounts(allowed)}."
    else:
        can = f"There is nothing to take, so {player} must play: {could} will do."
    return sentences(_last_turn(view, people), can)


def _last_turn(view: View, people: People) -> str:
    holders = _holders(view)
    if len(holders) != 1:
        return ""
    player, size = people[holders[0]], view.sizes[holders[0]]
    everything = {1: "that one card", 2: "both cards"}.get(size, f"all {number(size)} cards")
    return f"To {link('last-turn', 'tie the deal')}, {player} must be rid of {everything} now."


def _any_plays(view: View) -> str:
    if not view.pile:
        return f"{the(OPENER)}, alone or with all the other nines"
    return "any card" if view.pile[-1].rank == OPENER.rank else fitting(view.pile[-1])


def _own_plays(view: View) -> str:
    legal = plays(view.hands[view.seat], view.pile, view.house)
    singles = by_rank(cards[0] for cards in legal if len(cards) == 1)
    sets = dict.fromkeys(some_of(cards[0].rank, len(cards)) for cards in legal if len(cards) > 1)
    ones = [the(cards) if len(cards) == 1 else a_rank(rank) for rank, cards in singles.items()]
    if len(ones) > 3:
        every = sum(map(len, singles.values())) == view.sizes[view.seat]
        ones = ["any one card" if every else f"any card from {ones[0]} up"]
    return listed([*ones, *(f"{some} together" for some in sets)], "or")
