"""How a reader makes a move of Panjpar: at a step of a narrated deal, in a quiz, and live."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from pangames._engine.cards import Card, Cards
from pangames._engine.errors import UnreadableError
from pangames._language import tr
from pangames._teaching.frames import Controls, LiveButton
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Shortlist, Step, fixed_button
from pangames._teaching.text import count, parts, sentences, the

from ..knowledge import View
from ..rules import CALLS, PAIRS_NEEDED, Attack, Defend, Guess, Move, pairs_in
from .layout import preview
from .phrases import attack_sizes, pairs_needed
from .reasons import approve
from .refusals import attack_limit

LONGEST_LISTED = 12  # a larger hand can have thousands of legal attacks


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons: list[PromptButton[Move]]
    if isinstance(move, Guess):
        buttons = [fixed_button(call, _call_label(call), Guess(call)) for call in CALLS]
        return [MovePrompt(tr("Your call: red or black?"), Step(view), (), buttons, move)]
    if isinstance(move, Attack):
        hand, buttons = (
            view.hands[view.seat],
            [PromptButton("attack", tr("Attack", context="button"), Attack)],
        )
        sizes = [size for size in PAIRS_NEEDED if size <= view.sizes[1 - view.seat]]
        unlisted = sizes if len(hand) > LONGEST_LISTED else []
        shortlist = Shortlist(
            partial(_likely_attacks, hand), partial(_other_attack, view), unlisted
        )
        text = tr("Choose your attack.")
        return [MovePrompt(text, Step(view), hand, buttons, move, shortlist=shortlist)]
    found: list[MovePrompt[Move, View]] = []
    done, answers = Defend(), dict(move.pairs)
    for n, card in enumerate(view.attack, start=1):
        wanted = (answers[card],) if card in answers else ()
        laid = replace(preview(view, done), lit=(card,))
        buttons = [
            PromptButton("beat", tr("Beat"), partial(_answer, done, card)),
            fixed_button("pick-it-up", tr("Pick it up"), done),
        ]
        done = _answer(done, card, wanted)
        found.append(
            MovePrompt(
                tr("What do you do with {card}?", card=the(card)),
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


def _call_label(colour: str) -> str:
    return tr("Red") if colour == "red" else tr("Black")


def _likely_attacks(hand: Cards) -> Iterator[Cards]:
    """Every selection that has the pairs for its size, which takes in a pair or two alone."""
    for size in range(2, 3 if hand[LONGEST_LISTED:] else max(PAIRS_NEEDED) + 1):
        yield from (cards for cards in combinations(hand, size) if pairs_in(cards) >= size // 2)


def _other_attack(view: View, size: int) -> str:
    cards, holds = count(size), view.sizes[1 - view.seat]
    if size not in PAIRS_NEEDED:
        return tr(
            "That is {count}, and an attack must be [{sizes}](attack-size).",
            count=cards,
            sizes=attack_sizes(list(PAIRS_NEEDED)),
        )
    if size > holds:
        against = tr("That is {count} against a hand of {held}.", count=cards, held=count(holds))
        return sentences(against, attack_limit())
    pairs = pairs_needed(size)
    if view.hands[view.seat][LONGEST_LISTED:]:
        return tr(
            "This deal went another way."
            " To be allowed, {count} [must include {pairs}](attack-shape).",
            count=cards,
            pairs=pairs,
        )
    return tr(
        "{count} [must include {pairs}](attack-shape), and those do not.", count=cards, pairs=pairs
    )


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
        prompt = tr("Will the trump be red or black?")
        # Translators: "red" and "black" are typed as they stand here.
        example = tr("red, or black")
        buttons = [{"id": c, "uses": "", "labels": [_call_label(c)]} for c in CALLS]
    elif view.attack:
        prompt = tr("Tap a card to beat it with.")
        # Translators: "beat 7h with 9h" and "pick up" are typed as they stand here.
        example = tr("beat 7h with 9h, or pick up")
        beating, picking = [tr("Beat")], tr("Pick up")
        if size > 1:
            prompt = tr("Tap a card to lay it on the marked one.")
            picking = tr("Pick up all {n}", n=size)
            beating += [tr("Beat {n}, pick up {rest}", n=n, rest=size - n) for n in range(1, size)]
            beating.append(tr("Beat all {n}", n=size))
        buttons = [
            {"id": "play", "uses": "hand", "labels": beating},
            {"id": "pick-up", "uses": "", "labels": [picking]},
        ]
    else:
        prompt = tr("Tap the cards to attack with.")
        # Translators: it is typed as it stands here.
        example = tr("attack 7h 7d 9s")
        labels = [tr("Attack", context="button")]
        labels += [tr("Attack with {count}", count=count(n)) for n in range(1, len(hand) + 1)]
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
        raise UnreadableError(tr("Choose your cards first."))
    if not view.attack:
        return Attack(cards)
    return Defend(tuple(zip(targets or view.attack[:1] * len(cards), cards, strict=True)))


def picked(view: View, cards: Cards) -> Move:
    return pressed(view, "play", cards, ())


def approve_pick(view: View, cards: Cards) -> str:
    return approve(replace(view, attack=view.attack[:1]), picked(view, cards))


def pick_prompt(view: View, size: int, *, every: bool) -> str:
    if view.attack and every:
        return tr("Pick every card that beats {card}.", card=the(view.attack[0]))
    if view.attack:
        return tr("Pick a card that beats {card}.", card=the(view.attack[0]))
    if every:
        return tr("Pick every card that could attack on its own.")
    if size:
        return tr("Pick a legal attack of {count}.", count=count(size))
    return tr("Pick any legal attack.")
