"""Why the rules of Pan allow a move or refuse it, said with the cards in question."""

from pangames._engine.cards import RANKS, Card, Cards
from pangames._engine.game import Violation, own_cards
from pangames._language import Noun, tr, tr_noun, tr_plural
from pangames._teaching.phrases import deal_is_over, not_own
from pangames._teaching.text import (
    Action,
    People,
    Person,
    a_rank,
    count,
    counted,
    listed,
    number,
    plural,
    rank_name,
    sentences,
    the,
)

from ..knowledge import View
from ..rules import OPENER, Move, Play, Take, play_violations, plays, takes
from .spades import with_top


def action(view: View, move: Move) -> Action:
    if isinstance(move, Play):
        cards: str = with_top(view, move.cards, the(move.cards))
        return Action(
            tr("play {cards}", context="infinitive", cards=cards),
            tr("play {cards}", context="order", cards=cards),
            lambda player: player.says("you play {cards}", "{player} plays {cards}", cards=cards),
        )
    if move.count:
        cards = count(move.count)
        return Action(
            tr("take {cards}", context="infinitive", cards=cards),
            tr("take {cards}", context="order", cards=cards),
            lambda player: player.says("you take {cards}", "{player} takes {cards}", cards=cards),
        )
    return Action(
        tr("pass", context="infinitive"),
        tr("pass", context="order"),
        lambda player: player.says("you pass", "{player} passes"),
    )


def approve(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return sentences(_why_play(view, move.cards))
    choice = tr("[Taking is allowed](take) even with a card to play.") if could_play(view) else ""
    return sentences(choice, why_so_many(view, move))


def could_play(view: View) -> bool:
    """Whether the player to move has a play, among the cards that this seat can see."""
    return bool(plays(view.hands[view.turn or 0], view.pile, view.house))


def _why_play(view: View, cards: Cards) -> str:
    if not view.pile and len(cards) == 1:
        return tr("{nine} always [starts the pile](opening).", nine=the(OPENER))
    if not view.pile:
        return tr(
            "{nine} always [starts the pile](opening),"
            " and the other three nines may go down with it.",
            nine=the(OPENER),
        )
    rank, top = cards[0].rank, the(view.pile[-1])
    above = rank - view.pile[-1].rank
    if len(cards) == 4:
        return tr(
            "[Four of a kind](set) may go down together,"
            " and {ranks} [are higher](rank) than {top}.",
            ranks=plural(rank),
            top=top,
        )
    if len(cards) == 3 and not above:
        return tr(
            "{top} is the fourth {rank}, and [three cards may go on their own rank](triple).",
            top=top,
            rank=rank_name(rank),
        )
    if len(cards) == 3:
        return tr(
            "At this table [three cards may go on a lower rank](triple), such as {top}.", top=top
        )
    if not above:
        return tr("It matches {top}, and [an equal rank is enough](rank).", top=top)
    if above > 1:
        return tr(
            "{rank} [is higher](rank) than {top}, and ranks may be skipped.",
            rank=a_rank(rank),
            top=top,
        )
    return tr("{rank} [is higher](rank) than {top}.", rank=a_rank(rank), top=top)


def why_so_many(view: View, move: Take) -> str:
    if move.count < 3:
        return tr(
            "That is [all there is to take](take), for {nine} always stays.", nine=the(OPENER)
        )
    if view.house.take == "exactly-three":
        return tr("At this table [a take is exactly three cards](take).")
    if move.count > 3:
        return tr("A take is [three cards, or as many more as you like](take).")
    return tr("A take is [at least three cards](take).")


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
        return deal_is_over()
    if violation.rule == "own-cards":
        return not_own(violation, people[view.seat])
    if violation.rule == "opening":
        return _bad_opening(violation.cards)
    if isinstance(move, Take):
        return _bad_take(view, move, people[view.seat])
    if violation.rule == "set":
        return sentences(_bad_set(violation))
    if violation.rule == "rank":
        return _too_low(violation.cards, view.pile[-1])
    return _bad_triple(view, violation.cards)


def _bad_opening(cards: Cards) -> str:
    tried = tr("There is no pile yet.")
    if cards:
        tried = tr_plural(
            "{cards} cannot start the pile.",
            "{cards} cannot start the pile.",
            len(cards),
            cards=the(cards),
        )
    rule = tr(
        "The first play is {nine}, [either alone or with all three other nines](opening).",
        nine=the(OPENER),
    )
    return sentences(tried, rule)


def _bad_set(violation: Violation) -> str:
    cards = violation.cards
    if violation.way == "mixed":
        return tr(
            "{cards} are not all of one rank, and [a play never mixes ranks](set).",
            cards=the(cards),
        )
    if len(cards) == 2:
        return tr(
            "{cards} are a pair. A play is [one, three or four cards](set), and never two.",
            cards=the(cards),
        )
    return tr(
        "A play is [one, three or four cards](set), and that is {cards}.", cards=count(len(cards))
    )


def _too_low(cards: Cards, top: Card) -> str:
    lower = tr_plural(
        "{cards} is lower than {top}.",
        "{cards} are lower than {top}.",
        len(cards),
        cards=the(cards),
        top=the(top),
    )
    if len(cards) == 1:
        rule = tr("Whatever the suit, [the pile needs {card}](rank).", card=fitting(top))
    else:
        rule = tr(
            "However many cards are played, [the pile needs {card}](rank).", card=fitting(top)
        )
    return sentences(lower, rule)


def _bad_triple(view: View, cards: Cards) -> str:
    rank = cards[0].rank
    tried = tr("{three} cannot go on {top}.", three=counted(rank, 3), top=the(view.pile[-1]))
    if view.house.triples == "nines-only":
        return sentences(tried, tr("At this table [only nines go down in threes](triple)."))
    rule = tr(
        "[A triple goes only on its own rank](triple), so they need the fourth {rank} on top.",
        rank=rank_name(rank),
    )
    return sentences(tried, rule)


def _bad_take(view: View, move: Take, player: Person) -> str:
    allowed, above, nine = takes(view.pile, view.house), len(view.pile) - 1, the(OPENER)
    if not allowed:
        if move.count:
            why = tr("{nine} lies alone, and [it is never taken](take).", nine=nine)
        else:
            why = tr("{nine} lies alone, and [there is no passing](take).", nine=nine)
        return sentences(why, player.says("You must play.", "{player} must play."))
    if not move.count:
        why = tr("There is no passing: a player who does not play has to take.")
    elif move.count > above:
        why = tr_plural(
            "{nine} is never taken, and only {cards} lies on it.",
            "{nine} is never taken, and only {cards} lie on it.",
            above,
            nine=nine,
            cards=count(above),
        )
    elif move.count > allowed[-1]:
        why = tr("At this table a take is never more than three cards.")
    elif above < 3:
        why = tr("With fewer than three cards on {nine}, a take is all of them.", nine=nine)
    else:
        why = tr_plural(
            "{cards} is too few.", "{cards} are too few.", move.count, cards=count(move.count)
        )
    may = player.says(
        "Here you [may take {amounts}](take).",
        "Here {player} [may take {amounts}](take).",
        amounts=amounts(allowed),
    )
    return sentences(why, may)


def fitting(top: Card) -> Noun:
    """The single cards that go on this one: "a queen or higher"."""
    rank = a_rank(top.rank)
    return rank if top.rank == max(RANKS) else tr_noun("{rank} or higher", rank=rank)


def amounts(allowed: range) -> Noun:
    """ "three cards", "three or four cards", "three or more cards"."""
    if len(allowed) <= 2:
        return listed([*map(number, allowed[:-1]), count(allowed[-1])], "or")
    return tr_noun("{three} or more cards", three=number(allowed[0]))
