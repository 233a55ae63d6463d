"""How a reader makes a move of Panjpar: at a step of a narrated deal, in a quiz, and live."""

from dataclasses import replace
from functools import partial

from pangames._engine.cards import Card, Cards, without
from pangames._engine.errors import UnreadableError
from pangames._teaching.frames import Controls, LiveButton
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Step, fixed_button, offered
from pangames._teaching.text import count, parts, the

from ..knowledge import View
from ..rules import CALLS, Attack, Defend, Guess, Move
from .layout import preview
from .reasons import approve


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons: list[PromptButton[Move]]
    if isinstance(move, Guess):
        buttons = [fixed_button(call, call.capitalize(), Guess(call)) for call in CALLS]
        return [MovePrompt("Your call: red or black?", Step(view), (), buttons, move)]
    if isinstance(move, Attack):
        cards = offered(view.hands[view.seat], move.cards)
        buttons = [PromptButton("attack", "Attack", Attack)]
        return [MovePrompt("Choose your attack.", Step(view), cards, buttons, move)]
    found: list[MovePrompt[Move, View]] = []
    done, answers = Defend(), dict(move.pairs)
    for card in view.attack:
        wanted = (answers[card],) if card in answers else ()
        laid = replace(preview(view, done), lit=(card,))
        buttons = [
            PromptButton("beat", "Beat", partial(_answer, done, card)),
            fixed_button("pick-it-up", "Pick it up", done),
        ]
        cards = without(offered(laid.view.hands[view.seat], wanted or (card,)), [card])
        done, why = _answer(done, card, wanted), partial(_approve_answer, view, card)
        text = f"What do you do with {the(card)}?"
        found.append(MovePrompt(text, laid, cards, buttons, done, single=True, approve=why))
    return found


def _answer(done: Defend, card: Card, answers: Cards) -> Defend:
    return Defend(done.pairs + tuple((card, answer) for answer in answers))


def _approve_answer(view: View, card: Card, move: Move) -> str:
    pairs = move.pairs if isinstance(move, Defend) else ()
    own = tuple(pair for pair in pairs if pair[0] == card)
    return approve(replace(view, attack=(card,)), Defend(own))


def controls(view: View) -> Controls:
    hand, size = view.hands[view.seat], len(view.attack)
    buttons: list[LiveButton]
    if view.guessing:
        prompt, example = "Will the trump be red or black?", "red, or black"
        buttons = [{"id": c, "uses": "", "labels": [c.capitalize()]} for c in CALLS]
    elif view.attack:
        prompt, example = "Tap a card to beat it with.", "beat 7h with 9h, or pick up"
        beating, picking = ["Beat"], "Pick up"
        if size > 1:
            prompt, picking = "Tap a card to lay it on the marked one.", f"Pick up all {size}"
            beating += [f"Beat {n}, pick up {size - n}" for n in range(1, size)]
            beating.append(f"Beat all {size}")
        buttons = [
            {"id": "play", "uses": "hand", "labels": beating},
            {"id": "pick-up", "uses": "", "labels": [picking]},
        ]
    else:
        prompt, example = "Tap the cards to attack with.", "attack 7h 7d 9s"
        labels = ["Attack", *(f"Attack with {count(n)}" for n in range(1, len(hand) + 1))]
        buttons = [{"id": "play", "uses": "hand", "labels": labels}]
    return {
        "prompt": parts(prompt),
        "cards": codes(hand),
        "targets": codes(view.attack),
        "spread": [],
        "depths": [],
        "buttons": buttons,
        "example": example,
    }


def pressed(view: View, button: str, cards: Cards, targets: Cards) -> Move:
    """The move that a press stands for. Answers with no targets go on the first attack card."""
    if button in CALLS:
        return Guess(button)
    if button == "pick-up":
        return Defend()
    if button != "play" or not cards or len(targets) not in (0, len(cards)):
        raise UnreadableError("Choose your cards first.")
    if not view.attack:
        return Attack(cards)
    return Defend(tuple(zip(targets or view.attack[:1] * len(cards), cards, strict=True)))


def picked(view: View, cards: Cards) -> Move:
    return pressed(view, "play", cards, ())


def approve_pick(view: View, cards: Cards) -> str:
    return approve(replace(view, attack=view.attack[:1]), picked(view, cards))


def pick_prompt(view: View, size: int, *, every: bool) -> str:
    if view.attack:
        return f"Pick {'every' if every else 'a'} card that beats {the(view.attack[0])}."
    if every:
        return "Pick every card that could attack on its own."
    return f"Pick a legal attack of {count(size)}." if size else "Pick any legal attack."
