"""How a reader makes a move of Pan: at a step of a narrated deal, in a quiz, and live."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from pangames._engine.cards import Cards, by_rank
from pangames._engine.errors import UnreadableError
from pangames._language import tr, tr_lazy, tr_plural
from pangames._teaching.frames import Controls, LiveButton, TopChoice
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Shortlist, Step, fixed_button
from pangames._teaching.text import count, parts, sentences, the

from ..knowledge import View
from ..rules import OPENER, Move, Play, Take, orders, plays, takes, top_of
from . import spades
from .reasons import approve

_ON_TOP = {
    "c": tr_lazy("The club"),
    "d": tr_lazy("The diamond"),
    "h": tr_lazy("The heart"),
    "s": tr_lazy("The spade"),
}


def _least(view: View) -> int:
    """The smallest take, which may be tried even where there is nothing to take."""
    return min(takes(view.pile, view.house), default=1)


def _take_label(n: int) -> str:
    return tr("Take {n}", n=n)


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons = [PromptButton[Move]("play-cards", tr("Play cards"), partial(_laid_like, view, move))]
    if view.pile:
        counts = [_least(view), *takes(view.pile, view.house)[:2]]
        counts += [move.count] if isinstance(move, Take) else []
        buttons += [fixed_button(f"take-{n}", _take_label(n), Take(n)) for n in sorted(set(counts))]
    hand, text = view.hands[view.seat], tr("Your turn. What do you do?")
    shortlist = Shortlist(partial(_of_one_rank, hand), _mixed)
    first = MovePrompt(text, Step(view), hand, buttons, move, shortlist=shortlist)
    if not spades.matter(view):
        return [first]
    twin = tr("Yes: the suit matters only if it is spades.")
    first = replace(first, approve=partial(_approve_with_spades, view), twin=twin)
    if isinstance(move, Play) and spades.has_choice(view, move.cards):
        return [first, _top_prompt(view, move)]
    return [first]


def _laid_like(view: View, wanted: Move, cards: Cards) -> Play:
    """The top card is asked for next, so here it is a spade just if the wanted move's is."""
    if isinstance(wanted, Play) and top_of(wanted.cards).suit != "s":
        return Play(orders(cards, view.sizes, view.house)[-1])
    return Play(cards)


def _approve_with_spades(view: View, move: Move) -> str:
    """A set's top card may not have been chosen yet."""
    if isinstance(move, Take) or spades.has_choice(view, move.cards):
        return approve(view, move)
    return sentences(approve(view, move), spades.effect(view, top_of(move.cards)))


def _top_prompt(view: View, move: Play) -> MovePrompt[Move, View]:
    spade, other = map(Play, orders(move.cards, view.sizes, view.house))
    back = top_of(move.cards).suit == "s"
    laid = [spade, other if back else move]
    buttons: list[PromptButton[Move]] = []
    for play in laid:
        suit = top_of(play.cards).suit
        buttons.append(fixed_button(f"top-{suit}", str(_ON_TOP[suit]), play))

    def effect(play: Move) -> str:
        return spades.effect(view, top_of(play.cards)) if isinstance(play, Play) else ""

    text = tr("Which card goes on top, if the turn is to go clockwise?")
    if back:
        text = tr("Which card goes on top, if the turn is to go back?")
    return MovePrompt(text, Step(view, lit=move.cards), (), buttons, move, approve=effect)


def _of_one_rank(hand: Cards) -> Iterator[Cards]:
    for group in by_rank(hand).values():
        for size in range(2, len(group) + 1):
            yield from combinations(group, size)


def _mixed(size: int) -> str:
    return tr(
        "Those {cards} are not all of one rank, and [a play never mixes ranks](set).",
        cards=count(size),
    )


def controls(view: View) -> Controls:
    depths = list(takes(view.pile, view.house))
    playing = [tr("Play", context="cards")]
    playing += [tr("Play {n}", n=n) for n in range(1, view.sizes[view.seat] + 1)]
    taking = [_take_label(n or _least(view)) for n in range(len(view.pile) + 1)]
    buttons: list[LiveButton] = [
        {"id": "play", "uses": "hand", "labels": playing},
        {"id": "take", "uses": "spread", "labels": taking if depths else [tr("Take"), *taking[1:]]},
    ]
    prompt = tr("Tap cards to play.")
    if len(depths) > 1:
        prompt = tr("Tap cards to play, or the pile to take more.")
    found: Controls = {
        "prompt": parts(prompt),
        "cards": codes(view.hands[view.seat]),
        "targets": [],
        "spread": codes(view.pile),
        "depths": depths,
        "buttons": buttons,
        "example": tr("play Qc, or take 3"),
    }
    if spades.matter(view):
        found["top_choices"] = list(_top_choices(view))
    return found


def _top_choices(view: View) -> Iterator[TopChoice]:
    for cards in plays(view.hands[view.seat], view.pile, view.house):
        if spades.has_choice(view, cards):
            tops = {str(top): parts(spades.effect(view, top)) for top in cards if top != OPENER}
            yield {"cards": codes(cards), "tops": tops}


def pressed(view: View, button: str, cards: Cards, targets: Cards) -> Move:
    """The move that a press stands for. A take is of the selected cards of the pile, if any."""
    if button == "take":
        return Take(sum(card in view.pile for card in cards) or _least(view))
    if button != "play" or not cards:
        raise UnreadableError(tr("Choose your cards first."))
    return Play(cards)


def picked(view: View, cards: Cards) -> Move:
    return Play(cards)


def approve_pick(view: View, cards: Cards) -> str:
    return sentences(tr("You may play {cards}.", cards=the(cards)), approve(view, Play(cards)))


def pick_prompt(view: View, size: int, *, every: bool) -> str:
    if not view.pile:
        return _pick_to_start(size, every=every)
    top = the(view.pile[-1])
    if every:
        return tr("Pick every card that could go on {top} on its own.", top=top)
    if not size:
        return tr("Pick any card or cards that can go on {top}.", top=top)
    return tr_plural(
        "Pick {cards} that can go on {top}.",
        "Pick {cards} that can go on {top}.",
        size,
        cards=count(size),
        top=top,
    )


def _pick_to_start(size: int, *, every: bool) -> str:
    if every:
        return tr("Pick every card that could start the pile on its own.")
    if not size:
        return tr("Pick any card or cards that can start the pile.")
    return tr_plural(
        "Pick {cards} that can start the pile.",
        "Pick {cards} that can start the pile.",
        size,
        cards=count(size),
    )
