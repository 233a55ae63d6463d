"""A move of Panjpar in words, in each of the forms of an `Action`."""

from pangames._engine.cards import without
from pangames._language import tr
from pangames._teaching.text import Action, the

from ..knowledge import View
from ..rules import Attack, Guess, Move
from .phrases import all_answered, colour_name


def action(view: View, move: Move) -> Action:
    if isinstance(move, Guess):
        return _call(colour_name(move.colour))
    if isinstance(move, Attack):
        return _attack(the(move.cards))
    left = without(view.attack, move.beaten)
    if not move.pairs:
        return _pick_up(the(left)) if left else _pick_up_nothing()
    answers = all_answered(move.pairs)
    return _beat_some(answers, the(left)) if left else _beat_all(answers)


def _call(colour: str) -> Action:
    return Action(
        tr("call {colour}", context="infinitive", colour=colour),
        tr("call {colour}", context="order", colour=colour),
        lambda player: player.says("you call {colour}", "{player} calls {colour}", colour=colour),
    )


def _attack(cards: str) -> Action:
    return Action(
        tr("attack with {cards}", context="infinitive", cards=cards),
        tr("attack with {cards}", context="order", cards=cards),
        lambda player: player.says(
            "you attack with {cards}", "{player} attacks with {cards}", cards=cards
        ),
    )


def _pick_up(cards: str) -> Action:
    return Action(
        tr("pick up {cards}", context="infinitive", cards=cards),
        tr("pick up {cards}", context="order", cards=cards),
        lambda player: player.says("you pick up {cards}", "{player} picks up {cards}", cards=cards),
    )


def _pick_up_nothing() -> Action:
    """It can be tried, though no attack lies on the table."""
    return Action(
        tr("pick up", context="infinitive"),
        tr("pick up", context="order"),
        lambda player: player.says("you pick up", "{player} picks up"),
    )


def _beat_all(answers: str) -> Action:
    return Action(
        tr("beat {answers}", context="infinitive", answers=answers),
        tr("beat {answers}", context="order", answers=answers),
        lambda player: player.says(
            "you beat {answers}", "{player} beats {answers}", answers=answers
        ),
    )


def _beat_some(answers: str, left: str) -> Action:
    return Action(
        tr("beat {answers}, leaving {cards}", context="infinitive", answers=answers, cards=left),
        tr("beat {answers}, leaving {cards}", context="order", answers=answers, cards=left),
        lambda player: player.says(
            "you beat {answers}, leaving {cards}",
            "{player} beats {answers}, leaving {cards}",
            answers=answers,
            cards=left,
        ),
    )
