"""The narration of a deal of Panjpar."""

from dataclasses import replace

from pangames._engine.cards import COLOURS, Cards, ordered, without
from pangames._language import tr
from pangames._teaching.scenes import hand_id
from pangames._teaching.steps import DEALT, Step
from pangames._teaching.text import People, Person, number, sentences, suit_name, the
from pangames._teaching.told import Told

from ..knowledge import View
from ..rules import HAND, Attack, Defend, Guess, Move
from . import defending, drawing, news
from .layout import preview
from .phrases import attack_cards, colour_name
from .prospects import options
from .reasons import why_attack

__all__ = ["introduce", "narrate", "options"]


def introduce(view: View, people: People, told: Told) -> Step[View]:
    if view.guessing:
        say = tr("The pack is shuffled, but nothing is dealt until [a guess](guess) has been made.")
        return Step(view, "start", tr("Before the deal"), say, options(view, people, told))
    # A deal that opens in mid-play is an example of one thing, and shares its page with others.
    for topic in ("other-attack", "clearing", "draw-next", "battle-over"):
        told.is_new(topic)
    if view.face_up:
        say = tr(
            "{card} lies face up, so {trumps} are [trump](deal): they beat the other suits.",
            card=the(view.face_up),
            trumps=suit_name(view.trump),
        )
    else:
        say = tr(
            "{trumps} are [trump](deal). The stock is gone, so [an empty hand can win](win).",
            trumps=suit_name(view.trump),
        )
    waiting = view.turn == view.attacker != view.seat
    due = tr("{player} is to attack.", player=people[view.attacker]) if waiting else ""
    ahead = sentences(due, options(view, people, told))
    return Step(view, "start", tr("The table"), sentences(say), ahead)


def narrate(
    before: View, move: Move, after: View, people: People, move_number: int, told: Told
) -> list[Step[View]]:
    battle = (move_number + 1) // 2
    if isinstance(move, Guess):
        steps = _guess(before, move, after, people)
    elif isinstance(move, Attack):
        steps = [_attack(before, move, after, people, told)]
    else:
        steps = _defence(before, move, after, people, told, battle)
    part = "" if isinstance(move, Guess) else tr("Battle {n}", n=battle)
    *earlier, last = steps
    ahead, last_part = options(after, people, told), "" if last.kind == "result" else part
    last = replace(last, view=after, ahead=ahead, part=last_part)
    return [*(replace(step, part=part) for step in earlier), last]


def _guess(before: View, move: Guess, after: View, people: People) -> list[Step[View]]:
    caller, other = people[before.attacker], people[1 - before.attacker]
    colour = colour_name(move.colour)
    call = sentences(
        caller.says("You call {colour}.", "{player} calls {colour}.", colour=colour),
        tr(
            "The call does not choose the trump suit. It is [a bet on its colour](guess),"
            " and the prize is the first attack."
        ),
    )
    turned = (after.face_up,) if after.face_up else ()
    if set(after.sizes) == {HAND}:
        dealt = tr("Five cards each, and the next is [turned up](deal): {card}.", card=the(turned))
    else:
        dealt = tr(
            "The hands are dealt, and the next is [turned up](deal): {card}.", card=the(turned)
        )
    deal = sentences(
        dealt,
        tr(
            "That makes {trumps} trump, and the rest of the pack goes on top as the stock.",
            trumps=suit_name(after.trump),
        ),
        _who_attacks(after.trump, caller, other, right=after.attacker == before.attacker),
    )
    flows = tuple(("stock", hand_id(seat)) for seat in (0, 1))
    return [
        Step(before, "guess", tr("The guess"), call, _at_stake(colour, caller, other)),
        Step(after, DEALT, tr("The deal"), deal, "", turned, flows),
    ]


def _at_stake(colour: str, caller: Person, other: Person) -> str:
    if other.you:
        return tr(
            "If the trump is {colour}, {player} attacks; if not, you do.",
            colour=colour,
            player=caller,
        )
    return caller.says(
        "If the trump is {colour}, you attack; if not, {other} does.",
        "If the trump is {colour}, {player} attacks; if not, {other} does.",
        colour=colour,
        other=other,
    )


def _who_attacks(trump: str, caller: Person, other: Person, *, right: bool) -> str:
    trumps, colour = suit_name(trump), colour_name(COLOURS[trump])
    if right:
        return caller.says(
            "{trumps} are {colour}, so you [guessed right](guess) and attack first.",
            "{trumps} are {colour}, so {player} [guessed right](guess) and attacks first.",
            trumps=trumps,
            colour=colour,
        )
    if other.you:
        return tr(
            "{trumps} are {colour}, so {player} [guessed wrong](guess), and you attack first.",
            trumps=trumps,
            colour=colour,
            player=caller,
        )
    return caller.says(
        "{trumps} are {colour}, so you [guessed wrong](guess), and {other} attacks first.",
        "{trumps} are {colour}, so {player} [guessed wrong](guess), and {other} attacks first.",
        trumps=trumps,
        colour=colour,
        other=other,
    )


def _attack(before: View, move: Attack, after: View, people: People, told: Told) -> Step[View]:
    attacker, size, cards = people[after.attacker], len(move.cards), attack_cards(move.cards)
    # That one card is enough needs saying only to a beginner who has just chosen one.
    beginner = attacker.you and after.face_up is not None
    full = told.is_new(f"attack-{size}") if size > 1 else beginner and told.is_new("single", 1)
    if full:
        attacks = sentences(
            attacker.says(
                "You attack with {cards}.", "{player} attacks with {cards}.", cards=cards
            ),
            why_attack(move.cards),
        )
    else:
        attacks = attacker.says(
            "You [attack](attack-shape) with {cards}.",
            "{player} [attacks](attack-shape) with {cards}.",
            cards=cards,
        )
    new = told.fresh(_emptied(after, people) or news.of_attack(before, move.cards, after, people))
    flows = ((hand_id(after.attacker), "battle"),)
    return Step(after, "attack", tr("the attack"), sentences(attacks, new), "", move.cards, flows)


def _emptied(after: View, people: People) -> str:
    if after.sizes[after.attacker]:
        return ""
    if after.face_up:
        return people[after.attacker].says(
            "That empties your hand, but [nobody wins while the stock lasts](win).",
            "That empties {player}'s hand, but [nobody wins while the stock lasts](win).",
        )
    return people[after.attacker].says(
        "That empties your hand, but [the battle must be fought](win) to the end.",
        "That empties {player}'s hand, but [the battle must be fought](win) to the end.",
    )


def _defence(
    before: View, move: Defend, after: View, people: People, told: Told, battle: int
) -> list[Step[View]]:
    left = without(before.attack, move.beaten)
    laid = preview(before, move)
    cleared = _cleared(laid.view, left, after)
    draws = cleared.sizes != after.sizes
    aside = (("battle", "aside"),) if move.pairs else ()
    steps = []
    if move.pairs:
        spent = told.fresh(news.of_defence(before, move.answers, after, people))
        say = sentences(defending.beating(before, move, after, people, told), spent)
        ahead = defending.to_clear(left, told, draws=draws)
        played = ((hand_id(1 - before.attacker), "battle"),)
        steps.append(
            replace(
                laid, kind="defence", title=tr("the defence"), say=say, ahead=ahead, flows=played
            )
        )
    if left:
        say = defending.picking_up(laid.view, left, cleared, after, people, told)
        ahead = told.teach("draw-next", tr("Next comes the draw."), 1) if draws else ""
        steps.append(Step(cleared, "pick-up", tr("the pick-up"), say, ahead, left, aside))
    if draws:
        drawn = without(after.hands[after.seat], cleared.hands[after.seat])
        flows = tuple(("stock", hand_id(s)) for s in (0, 1) if after.sizes[s] > cleared.sizes[s])
        flows += () if left else aside
        say = sentences(
            drawing.draws(cleared, drawn, after, people, told),
            drawing.stock_gone(cleared, after, people)
            or told.fresh(news.of_draw(cleared, drawn, people))
            or news.of_stock(battle, told),
        )
        steps.append(Step(after, "draw", tr("the draw"), say, "", drawn, flows))
    elif not after.outcome:
        if not left:
            say = defending.setting_aside(move, after, people, told)
            steps.append(Step(after, "end", tr("the end"), say, flows=aside))
        nobody = drawing.nobody_draws(after, told)
        steps[-1] = replace(steps[-1], say=sentences(steps[-1].say, nobody))
    if after.outcome:
        result = _result(after, people, drew=draws)
        return [*steps, Step(after, "result", tr("The result"), result, flows=aside)]
    hidden = news.of_hiding(laid.view, after, people, told)
    return [*steps[:-1], replace(steps[-1], say=sentences(steps[-1].say, hidden))]


def _cleared(laid: View, left: Cards, after: View) -> View:
    """The table between the pick-up and the draw."""
    defender = 1 - laid.attacker
    # What was on show from an earlier pick-up is on show no longer.
    hands = [
        tuple(card for card in hand if card in later)
        for hand, later in zip(laid.hands, after.hands, strict=True)
    ]
    hands[defender] = ordered(hands[defender] + left)
    sizes = tuple(size + len(left) * (seat == defender) for seat, size in enumerate(laid.sizes))
    return replace(laid, hands=tuple(hands), sizes=sizes, attack=(), heap=after.heap, turn=None)


def _result(after: View, people: People, *, drew: bool) -> str:
    winner = after.outcome.winner if after.outcome else None
    if winner is None:
        return tr(
            "The stock is gone and both hands are empty, so the deal is [a draw](win)."
            " [Nobody scores](match)."
        )
    won, lost, held = people[winner], people[1 - winner], number(after.sizes[1 - winner])
    if lost.you:
        hands = tr(
            "The stock is gone and {player} has no cards, while you still hold {n}.",
            player=won,
            n=held,
        )
    else:
        hands = won.says(
            "The stock is gone and you have no cards, while {other} still holds {n}.",
            "The stock is gone and {player} has no cards, while {other} still holds {n}.",
            other=lost,
            n=held,
        )
    return sentences(
        tr("The hands are judged only now, after the draw.") if drew else "",
        hands,
        won.says("You [win](win) the deal.", "{player} [wins](win) the deal."),
    )
