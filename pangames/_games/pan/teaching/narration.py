"""The narration of a deal of Pan."""

from dataclasses import replace

from pangames._engine.cards import Card, Cards, by_rank
from pangames._language import Noun, tr, tr_noun
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import (
    People,
    Person,
    a_rank,
    count,
    listed,
    sentences,
    some_of,
    the,
    without_links,
)
from pangames._teaching.told import ALONE, Told

from ..knowledge import View
from ..rules import OPENER, SET_SIZES, Move, Play, Take, plays, takes, top_of
from . import move_sentences, news, spades
from .reasons import amounts, approve, could_play, fitting, why_so_many


def introduce(view: View, people: People, told: Told) -> Step[View]:
    player = people[view.turn or 0]
    if view.pile:
        turn = player.says("It is your turn.", "It is {player}'s turn.")
        say = sentences(_on_top(view.pile[-1]), spades.at_this_table(view), turn)
        ahead = options(view, people, told)
        return Step(view, "start", tr("The position"), say, ahead, view.pile[-1:])
    dealt = tr("The whole pack is [dealt out](deal).")
    if len(set(view.sizes)) == 1:
        dealt = tr("The whole pack is [dealt out](deal), {cards} each.", cards=count(view.sizes[0]))
    say = sentences(
        dealt,
        tr("Whoever is left holding cards will lose."),
        spades.at_this_table(view),
        player.says(
            "You have {nine}, and so [go first](opening).",
            "{player} has {nine}, and so [goes first](opening).",
            nine=the(OPENER),
        ),
    )
    lit = (OPENER,) if OPENER in view.hands[view.turn or 0] else ()
    return Step(view, DEALT, tr("The deal"), say, options(view, people, told), lit)


def _on_top(top: Card) -> str:
    if top.rank == OPENER.rank:
        return tr(
            "{top} is on top of the pile, and [no card is too low for it](rank).", top=the(top)
        )
    return tr("{top} is on top of the pile, and [nothing lower may go on it](rank).", top=the(top))


def narrate(
    before: View, move: Move, after: View, people: People, move_number: int, told: Told
) -> list[Step[View]]:
    seat = before.turn or 0
    if isinstance(move, Play):
        why = told.teach(_kind_of_play(before, move.cards), approve(before, move))
        one_left = people[seat].says("You have one card left.", "{player} has one card left.")
        one_left *= after.sizes[seat] == 1
        rest = sentences(
            why, why and told.fresh(one_left), _after_play(before, move, after, people, told)
        )
        said = [_play(before, move, after, people[seat], bool(why), twin=t) for t in (False, True)]
        kind, title, lit = "play", tr("a play") if before.pile else tr("the opening"), move.cards
        flow = (hand_id(seat), "pile")
    else:
        taken = before.pile[-move.count :]
        said = [_take(before, move, after, people, told)] * 2
        rest = told.fresh(news.of_take(before, taken, after, people))
        lit = tuple(card for card in taken if card in after.hands[seat])
        kind, title, flow = "take", tr("a take"), ("pile", hand_id(seat))
    turning = spades.after_move(before, move, after, people, told)
    way = -1 if spades.went_back(before, move, after) else 1
    skipped = _skipped(seat, way, after, people, told)
    say, of_twin = (sentences(first, rest, turning, skipped) for first in said)
    ahead, part = options(after, people, told), tr("Turn {number}", number=move_number)
    step = Step(after, kind, title, say, ahead, lit, (flow,), part=part, say_of_twin=of_twin)
    if not after.outcome:
        return [step]
    last = replace(step, view=replace(after, outcome=None), ahead=tr("That ends the deal."))
    return [last, Step(after, "result", tr("The result"), _result(after, people))]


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
    one_left = after.sizes[before.turn or 0] == 1 and not explained
    if explained or kind == "opening":
        return move_sentences.plays(player, spades.with_top(before, cards, what), one_left=one_left)
    top = the(before.pile[-1])
    if kind == "equal":
        return move_sentences.matches(player, what, top, one_left=one_left)
    if kind == "higher":
        return move_sentences.goes_up(player, what, top, one_left=one_left)
    values = {"cards": what, "top": top, "rule": "triple" if kind == "triple" else "set"}
    if spades.has_choice(before, cards):
        return move_sentences.plays_set_in_order(
            player, {**values, "last": the(top_of(cards))}, one_left=one_left
        )
    return move_sentences.plays_set(player, values, one_left=one_left)


def _after_play(before: View, move: Play, after: View, people: People, told: Told) -> str:
    seat, holders = before.turn or 0, _holders(after)
    player = people[seat]
    if not holders:
        return player.says(
            "You have nothing left, just in time.", "{player} has nothing left, just in time."
        )
    if seat in holders:
        return told.fresh(news.of_play(before, move.cards, after, people))
    out = player.says(
        "With no cards left, you are [out](out), and safe.",
        "With no cards left, {player} is [out](out), and safe.",
    )
    if len(holders) > 1:
        rest = listed(people[n] for n in holders)
        return sentences(out, tr("The deal goes on between {players}.", players=rest))
    if after.outcome:
        return out
    last = people[holders[0]].says(
        "That leaves only you, with [one last turn](last-turn).",
        "That leaves only {player}, with [one last turn](last-turn).",
    )
    return sentences(out, last)


def _take(before: View, move: Take, after: View, people: People, told: Told) -> str:
    seat = before.turn or 0
    player, taken, top = people[seat], before.pile[-move.count :][::-1], the(after.pile[-1])
    what = the(taken)
    if len(taken) > 4:
        what = tr_noun(
            "{cards}, from {first} down to {last}",
            cards=count(len(taken)),
            first=the(taken[0]),
            last=the(taken[-1]),
        )
    why = why_so_many(before, move)
    why = told.teach(why, why, 1)
    tell = move_sentences.takes
    if could_play(before) and told.is_new("take-by-choice"):
        tell = move_sentences.takes_by_choice
    elif seat == before.seat and not could_play(before) and told.is_new("take-when-stuck"):
        tell = move_sentences.takes_when_stuck
    ends = told.teach("take-ends-turn", tr("That ends the turn, and leaves {top} on top.", top=top))
    did = tell(player, what, None if ends else top)
    return sentences(without_links(did) if why else did, why, ends)


def _skipped(mover: int, way: int, after: View, people: People, told: Told) -> str:
    """Who is passed over on the way to the next player. ``way`` is 1 for clockwise, or -1."""
    if after.turn is None or len(_holders(after)) < 2:
        return ""
    between = range(1, way * (after.turn - mover) % len(people))
    skipped = [people[(mover + way * places) % len(people)] for places in between]
    if len(skipped) == 1:
        return told.fresh(
            skipped[0].says("The turn [skips](out) you.", "The turn [skips](out) {player}.")
        )
    return (
        told.fresh(tr("The turn [skips](out) {players}.", players=listed(skipped)))
        if skipped
        else ""
    )


def _result(after: View, people: People) -> str:
    outcome, nobody = after.outcome, tr("[Nobody gets a letter](letters).")
    if outcome and outcome.rule == "repetition":
        return sentences(
            tr(
                "The same position has now come up for the third time,"
                " with the same player to move."
            ),
            tr("By this book's own ruling, [that ties the deal](repetition)."),
            nobody,
        )
    if not outcome or outcome.loser is None:
        tie = tr("The last turn emptied the last hand, so [the deal is a tie](last-turn).")
        return sentences(tie, nobody)
    loser, held = people[outcome.loser], count(after.sizes[outcome.loser])
    if after.house.last_turn:
        holds = loser.says(
            "[The last turn is over](last-turn), and you still hold {cards}.",
            "[The last turn is over](last-turn), and {player} still holds {cards}.",
            cards=held,
        )
    else:
        holds = loser.says(
            "[This table allows no last turn](last-turn), and you still hold {cards}.",
            "[This table allows no last turn](last-turn), and {player} still holds {cards}.",
            cards=held,
        )
    loses = loser.says(
        "You lose the deal and [get a letter](letters).",
        "{player} loses the deal and [gets a letter](letters).",
    )
    return sentences(holds, loses)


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
        return _must_start(player, could)
    if not allowed:
        must = player.says(
            "There is nothing to take, so you must play: {plays} will do.",
            "There is nothing to take, so {player} must play: {plays} will do.",
            plays=could,
        )
        return told.fresh(must)
    values = {"plays": could, "top": the(view.pile[-1]), "amounts": amounts(allowed)}
    if not could:
        full = player.says(
            "You have nothing to go on {top}, and must take {amounts}.",
            "{player} has nothing to go on {top}, and must take {amounts}.",
            **values,
        )
        short = player.says(
            "You have nothing to go on {top}.", "{player} has nothing to go on {top}.", **values
        )
        return told.teach("own-stuck", full) or told.fresh(short)
    full = player.says(
        "You may play {plays}, or take {amounts}.",
        "{player} may play {plays}, or take {amounts}.",
        **values,
    )
    short = player.says("You could play {plays}.", "{player} could play {plays}.", **values)
    return told.teach("own-turn", full) or told.fresh(short)


def _must_start(player: Person, could: Noun) -> str:
    return player.says(
        "You must start with {plays}.", "{player} must start with {plays}.", plays=could
    )


def _other_options(view: View, player: Person, told: Told) -> str:
    """It says what the player would need, and not what they hold. They are never the reader."""
    allowed = takes(view.pile, view.house)
    if not view.pile:
        return _must_start(player, the(OPENER))
    if not allowed:
        must = tr(
            "There is nothing to take, so {player} must play: any card will do.", player=player
        )
        return told.fresh(must)
    take, card = amounts(allowed), fitting(view.pile[-1])
    if view.pile[-1].rank == OPENER.rank:
        full = tr("{player} may play any card, or take {amounts}.", player=player, amounts=take)
        short = tr("Any card will do for {player}.", player=player)
    elif view.sizes[view.turn or 0] == 1 and len(_holders(view)) > 1:
        return told.fresh(tr("{player} needs {card} to [go out](out).", player=player, card=card))
    else:
        full = tr(
            "{player} needs {card} to play, and may take {amounts} instead.",
            player=player,
            card=card,
            amounts=take,
        )
        short = tr("{player} needs {card}.", player=player, card=card)
    return told.teach("other-turn", full) or told.fresh(short)


def _last_turn(view: View, people: People) -> str:
    holders = _holders(view)
    if len(holders) != 1:
        return ""
    player, size = people[holders[0]], view.sizes[holders[0]]
    if size not in SET_SIZES:
        return player.says(
            "No play can be rid of {cards} at once, so you cannot [tie the deal](last-turn).",
            "No play can be rid of {cards} at once, so {player} cannot [tie the deal](last-turn).",
            cards=count(size),
        )
    if size == 1:
        return player.says(
            "To [tie the deal](last-turn), you must be rid of that one card now.",
            "To [tie the deal](last-turn), {player} must be rid of that one card now.",
        )
    return player.says(
        "To [tie the deal](last-turn), you must be rid of all {cards} now.",
        "To [tie the deal](last-turn), {player} must be rid of all {cards} now.",
        cards=count(size),
    )


def _own_plays(view: View) -> Noun:
    legal = plays(view.hands[view.seat], view.pile, view.house)
    singles = by_rank(cards[0] for cards in legal if len(cards) == 1)
    sets = dict.fromkeys(some_of(cards[0].rank, len(cards)) for cards in legal if len(cards) > 1)
    ones = [the(cards) if len(cards) == 1 else a_rank(rank) for rank, cards in singles.items()]
    if len(ones) > 3 and sum(map(len, singles.values())) == view.sizes[view.seat]:
        # Translators: One of the {plays} in "You may play {plays}".
        ones = [tr_noun("any one card")]
    elif len(ones) > 3:
        # Translators: One of the {plays} in "You may play {plays}".
        ones = [tr_noun("any card from {lowest} up", lowest=ones[0])]
    return listed([*ones, *(tr_noun("{cards} together", cards=some) for some in sets)], "or")
