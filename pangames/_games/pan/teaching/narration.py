"""The narration of a deal of Pan."""

from dataclasses import replace

from pangames._engine.cards import Cards, by_rank
from pangames._teaching.phrases import some_of
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import (
    People,
    Person,
    a_rank,
    count,
    link,
    listed,
    number,
    sentences,
    the,
)
from pangames._teaching.told import ALONE, Told

from ..knowledge import View
from ..rules import OPENER, SET_SIZES, Move, Play, Take, plays, takes
from . import news, spades
from .reasons import amounts, approve, could_play, fitting, why_so_many


def introduce(view: View, people: People, told: Told) -> Step[View]:
    player = people[view.turn or 0]
    if view.pile:
        lowest = view.pile[-1].rank == OPENER.rank
        rule = link("rank", "no card is too low for it" if lowest else "nothing lower may go on it")
        top = f"{the(view.pile[-1])} is on top of the pile, and {rule}."
        say = sentences(top, spades.at_this_table(view), f"It is {player.own} turn.")
        return Step(view, "start", "The position", say, options(view, people, told), view.pile[-1:])
    each = f", {count(view.sizes[0])} each" if len(set(view.sizes)) == 1 else ""
    first = link("opening", player.verb("go first"))
    say = sentences(
        f"The whole pack is {link('deal', 'dealt out')}{each}.",
        "Whoever is left holding cards will lose.",
        spades.at_this_table(view),
        f"{player.does('have')} {the(OPENER)}, and so {first}.",
    )
    lit = (OPENER,) if OPENER in view.hands[view.turn or 0] else ()
    return Step(view, DEALT, "The deal", say, options(view, people, told), lit)


def narrate(
    before: View, move: Move, after: View, people: People, move_number: int, told: Told
) -> list[Step[View]]:
    seat = before.turn or 0
    if isinstance(move, Play):
        why = told.teach(_kind_of_play(before, move.cards), approve(before, move))
        one_left = f"{people[seat].does('have')} one card left." * (after.sizes[seat] == 1)
        rest = sentences(
            why, why and told.fresh(one_left), _after_play(before, move, after, people, told)
        )
        said = [_play(before, move, after, people[seat], bool(why), twin=t) for t in (False, True)]
        kind, title, lit = "play", "a play" if before.pile else "the opening", move.cards
        flow = (hand_id(seat), "pile")
    else:
        taken = before.pile[-move.count :]
        said = [_take(before, move, after, people, told)] * 2
        rest = told.fresh(news.of_take(before, taken, after, people))
        lit = tuple(card for card in taken if card in after.hands[seat])
        kind, title, flow = "take", "a take", ("pile", hand_id(seat))
    turning = spades.after_move(before, move, after, people, told)
    way = -1 if spades.went_back(before, move, after) else 1
    skipped = _skipped(seat, way, after, people, told)
    say, of_twin = (sentences(first, rest, turning, skipped) for first in said)
    ahead, part = options(after, people, told), f"Turn {move_number}"
    step = Step(after, kind, title, say, ahead, lit, (flow,), part=part, say_of_twin=of_twin)
    if not after.outcome:
        return [step]
    last = replace(step, view=replace(after, outcome=None), ahead="That ends the deal.")
    return [last, Step(after, "result", "The result", _result(after, people))]


def _holders(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.sizes) if size]


def _kind_of_play(before: View, cards: Cards) -> str:
    if not before.pile:
        return "opening"
    if len(cards) > 1:
        return "triple" if len(cards) == 3 else "four"
    return "equal" if cards[0].rank == before.pile[-1].rank else "higher"


def _play(
    before: View, move: Play, after: View, player: Person, explained: bool, *, twin: bool
) -> str:
    """If the play is not ``explained`` next, this sentence has its rule in a word."""
    cards, kind = move.cards, _kind_of_play(before, move.cards)
    what = some_of(cards[0].rank, len(cards))
    if len(cards) == 1:
        what = a_rank(cards[0].rank) if twin else the(cards)
    if explained or kind == "opening":
        did = f"{player.does('play')} {what}"
    elif kind == "equal":
        did = f"{player} {link('rank', player.verb('match'))} {the(before.pile[-1])} with {what}"
    elif kind == "higher":
        did = f"{player} {link('rank', player.verb('go up'))} from {the(before.pile[-1])} to {what}"
    else:
        rule = link("triple" if kind == "triple" else "set", what)
        did = f"{player.does('play')} {rule} on {the(before.pile[-1])}"
    did += spades.with_top(before, cards)
    one_left = after.sizes[before.turn or 0] == 1 and not explained
    return f"{did}, and {player.verb('have')} one card left." if one_left else f"{did}."


def _after_play(before: View, move: Play, after: View, people: People, told: Told) -> str:
    seat, holders = before.turn or 0, _holders(after)
    player = people[seat]
    if not holders:
        return f"{player.does('have')} nothing left, just in time."
    if seat in holders:
        return told.fresh(news.of_play(before, move.cards, after, people))
    out = f"With no cards left, {player.does('are')} {link('out', 'out')}, and safe."
    if len(holders) > 1:
        return f"{out} The deal goes on between {listed(str(people[n]) for n in holders)}."
    if after.outcome:
        return out
    last = link("last-turn", "one last turn")
    return f"{out} That leaves only {people[holders[0]]}, with {last}."


def _take(before: View, move: Take, after: View, people: People, told: Told) -> str:
    seat = before.turn or 0
    player, taken, top = people[seat], before.pile[-move.count :][::-1], the(after.pile[-1])
    what: str = the(taken)
    if len(taken) > 4:
        what = f"{count(len(taken))}, from {the(taken[0])} down to {the(taken[-1])}"
    why = why_so_many(before, move)
    why = told.teach(why, why, 1)
    takes_ = player.verb("take") if why else link("take", player.verb("take"))
    if could_play(before) and told.is_new("take-by-choice"):
        take = "take" if why else link("take", "take")
        did = f"{player} could have played, but {player.verb('choose')} to {take} {what}"
    elif seat == before.seat and not could_play(before) and told.is_new("take-when-stuck"):
        did = f"With nothing to play, {player} {takes_} {what}"
    else:
        did = f"{player} {takes_} {what}"
    if told.is_new("take-ends-turn"):
        return sentences(f"{did}.", why, f"That ends the turn, and leaves {top} on top.")
    return sentences(f"{did}, uncovering {top}.", why)


def _skipped(mover: int, way: int, after: View, people: People, told: Told) -> str:
    """Who is passed over on the way to the next player. ``way`` is 1 for clockwise, or -1."""
    if after.turn is None or len(_holders(after)) < 2:
        return ""
    between = range(1, way * (after.turn - mover) % len(people))
    names = [str(people[(mover + way * places) % len(people)]) for places in between]
    return told.fresh(f"The turn {link('out', 'skips')} {listed(names)}.") if names else ""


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


def options(view: View, people: People, told: Told = ALONE) -> str:
    """What the player to move could do, as far as this seat can tell."""
    if view.turn is None:
        return ""
    if view.turn == view.seat:
        can = sentences(
            _own_options(view, people[view.turn], told), spades.ahead(view, people, told)
        )
    else:
        hopeless = len(_holders(view)) == 1 and view.sizes[view.turn] not in SET_SIZES
        can = "" if hopeless else _other_options(view, people[view.turn], told)
    return sentences(_last_turn(view, people), can)


def _own_options(view: View, player: Person, told: Told) -> str:
    could, allowed = _own_plays(view), takes(view.pile, view.house)
    if not view.pile:
        return f"{player} must start with {could}."
    if not allowed:
        return told.fresh(f"There is nothing to take, so {player} must play: {could} will do.")
    if not could:
        stuck = f"{player.does('have')} nothing to go on {the(view.pile[-1])}"
        full = f"{stuck}, and must take {amounts(allowed)}."
        return told.teach("own-stuck", full) or told.fresh(f"{stuck}.")
    full = f"{player} may play {could}, or take {amounts(allowed)}."
    return told.teach("own-turn", full) or told.fresh(f"{player} could play {could}.")


def _other_options(view: View, player: Person, told: Told) -> str:
    """It says what the player would need, and not what they hold."""
    allowed = takes(view.pile, view.house)
    if not view.pile:
        return f"{player} must start with {the(OPENER)}."
    if not allowed:
        return told.fresh(f"There is nothing to take, so {player} must play: any card will do.")
    if view.pile[-1].rank == OPENER.rank:
        full = f"{player} may play any card, or take {amounts(allowed)}."
        return told.teach("other-turn", full) or told.fresh(f"Any card will do for {player}.")
    needs = f"{player.does('need')} {fitting(view.pile[-1])}"
    if view.sizes[view.turn or 0] == 1 and len(_holders(view)) > 1:
        return told.fresh(f"{needs} to {link('out', 'go out')}.")
    full = f"{needs} to play, and may take {amounts(allowed)} instead."
    return told.teach("other-turn", full) or told.fresh(f"{needs}.")


def _last_turn(view: View, people: People) -> str:
    holders = _holders(view)
    if len(holders) != 1:
        return ""
    player, size = people[holders[0]], view.sizes[holders[0]]
    tie = link("last-turn", "tie the deal")
    if size not in SET_SIZES:
        return f"No play can be rid of {count(size)} at once, so {player} cannot {tie}."
    everything = "that one card" if size == 1 else f"all {number(size)} cards"
    return f"To {tie}, {player} must be rid of {everything} now."


def _own_plays(view: View) -> str:
    legal = plays(view.hands[view.seat], view.pile, view.house)
    singles = by_rank(cards[0] for cards in legal if len(cards) == 1)
    sets = dict.fromkeys(some_of(cards[0].rank, len(cards)) for cards in legal if len(cards) > 1)
    ones: list[str] = [
        the(cards) if len(cards) == 1 else a_rank(rank) for rank, cards in singles.items()
    ]
    if len(ones) > 3:
        every = sum(map(len, singles.values())) == view.sizes[view.seat]
        ones = ["any one card" if every else f"any card from {ones[0]} up"]
    return listed([*ones, *(f"{some} together" for some in sets)], "or")
