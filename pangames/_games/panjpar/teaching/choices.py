"""How a reader makes a move of Panjpar: at a step of a narrated deal, in a quiz, and live."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from pangames._engine.cards import Card, Cards
from pangames._engine.errors import UnreadableError
from pangames._teaching.frames import Controls, LiveButton
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Shortlist, Step, fixed_button
from pangames._teaching.text import count, link, parts, the

from ..knowledge import View
from ..rules import CALLS, PAIRS_NEEDED, Attack, Defend, Guess, Move, pairs_in
from .layout import preview
from .reasons import approve

LONGEST_LISTED = 12  # a larger hand can have thousands of legal attacks


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons: list[PromptButton[Move]]
    if isinstance(move, Guess):
        buttons = [fixed_button(call, call.capitalize(), Guess(call)) for call in CALLS]
        return [MovePrompt("Your call: red or black?", Step(view), (), buttons, move)]
    if isinstance(move, Attack):
        hand, buttons = view.hands[view.seat], [PromptButton("attack", "Attack", Attack)]
        sizes = [size for size in PAIRS_NEEDED if size <= view.sizes[1 - view.seat]]
        unlisted = sizes if len(hand) > LONGEST_LISTED else []
        shortlist = Shortlist(
            partial(_likely_attacks, hand), partial(_other_attack, view), unlisted
        )
        text = "Choose your attack."
        return [MovePrompt(text, Step(view), hand, buttons, move, shortlist=shortlist)]
    found: list[MovePrompt[Move, View]] = []
    done, answers = Defend(), dict(move.pairs)
    for n, card in enumerate(view.attack, start=1):
        wanted = (answers[card],) if card in answers else ()
        laid = replace(preview(view, done), lit=(card,))
        buttons = [
            PromptButton("beat", "Beat", partial(_answer, done, card)),
            fixed_button("pick-it-up", "Pick it up", done),
        ]
        done = _answer(done, card, wanted)
        found.append(
            MovePrompt(
                f"What do you do with {the(card)}?",
                laid,
                laid.view.hands[view.seat],
                buttons,
                done,
                single=True,
                approve=partial(_approve_answer, view, card),
                part_of=partial(_answers_alike, view.attack[:n]),
            )
        )
    return found


def _likely_attacks(hand: Cards) -> Iterator[Cards]:
    """Every selection that has the pairs for its size, which takes in a pair or two alone."""
    for size in range(2, 3 if hand[LONGEST_LISTED:] else max(PAIRS_NEEDED) + 1):
        yield from (cards for cards in combinations(hand, size) if pairs_in(cards) >= size // 2)


def _other_attack(view: View, size: int) -> str:
    holds = view.sizes[1 - view.seat]
    if size not in PAIRS_NEEDED:
        sizes = link("attack-size", "one, three or five cards")
        return f"That is {count(size)}, and an attack must be {sizes}."
    if size > holds:
        rule = link("attack-limit", "no more cards than the defender holds")
        return f"That is {count(size)} against a hand of {count(holds)}. An attack may have {rule}."
    need = link("attack-shape", "must include " + ("a pair" if size == 3 else "two pairs"))
    if view.hands[view.seat][LONGEST_LISTED:]:
        return f"This deal went another way. To be allowed, {count(size)} {need}."
    return f"{count(size)} {need}, and those do not."


def _answers_alike(cards: Cards, part: Move, whole: Move) -> bool:
    """Whether two defences do the same with these attack cards."""
    if not isinstance(part, Defend) or not isinstance(whole, Defend):
        return False
    return set(part.pairs) == {pair for pair in whole.pairs if pair[0] in cards}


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
