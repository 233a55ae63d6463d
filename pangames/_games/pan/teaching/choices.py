"""How a reader makes a move of Pan: at a step of a narrated deal, in a quiz, and live."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from pangames._engine.cards import Cards, by_rank
from pangames._engine.errors import UnreadableError
from pangames._teaching.frames import Controls, LiveButton, TopChoice
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Shortlist, Step, fixed_button
from pangames._teaching.text import count, link, parts, sentences, the

from ..knowledge import View
from ..rules import OPENER, Move, Play, Take, orders, plays, takes, top_of
from . import spades
from .reasons import approve

_ON_TOP = {"c": "The club", "d": "The diamond", "h": "The heart", "s": "The spade"}


def _least(view: View) -> int:
    """The smallest take, which may be tried even where there is nothing to take."""
    return min(takes(view.pile, view.house), default=1)


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons = [PromptButton[Move]("play-cards", "Play cards", partial(_laid_like, view, move))]
    if view.pile:
        counts = [_least(view), *takes(view.pile, view.house)[:2]]
        counts += [move.count] if isinstance(move, Take) else []
        buttons += [fixed_button(f"take-{n}", f"Take {n}", Take(n)) for n in sorted(set(counts))]
    hand, text = view.hands[view.seat], "Your turn. What do you do?"
    shortlist = Shortlist(partial(_of_one_rank, hand), _mixed)
    first = MovePrompt(text, Step(view), hand, buttons, move, shortlist=shortlist)
    if not spades.matter(view):
        return [first]
    twin = "Yes: the suit matters only if it is spades."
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
        buttons.append(fixed_button(f"top-{suit}", _ON_TOP[suit], play))

    def effect(play: Move) -> str:
        return spades.effect(view, top_of(play.cards)) if isinstance(play, Play) else ""

    text = "Which card goes on top, if the turn is to go clockwise?"
    if back:
        text = "Which card goes on top, if the turn is to go back?"
    return MovePrompt(text, Step(view, lit=move.cards), (), buttons, move, approve=effect)


def _of_one_rank(hand: Cards) -> Iterator[Cards]:
    for group in by_rank(hand).values():
        for size in range(2, len(group) + 1):
            yield from combinations(group, size)


def _mixed(size: int) -> str:
    rule = link("set", "a play never mixes ranks")
    return f"Those {count(size)} are not all of one rank, and {rule}."


def controls(view: View) -> Controls:
    depths = list(takes(view.pile, view.house))
    playing = ["Play", *(f"Play {n}" for n in range(1, view.sizes[view.seat] + 1))]
    taking = [f"Take {n or _least(view)}" for n in range(len(view.pile) + 1)]
    buttons: list[LiveButton] = [
        {"id": "play", "uses": "hand", "labels": playing},
        {"id": "take", "uses": "spread", "labels": taking if depths else ["Take", *taking[1:]]},
    ]
    more = ", or the pile to take more" * (len(depths) > 1)
    found: Controls = {
        "prompt": parts(f"Tap cards to play{more}."),
        "cards": codes(view.hands[view.seat]),
        "targets": [],
        "spread": codes(view.pile),
        "depths": depths,
        "buttons": buttons,
        "example": "play Qc, or take 3",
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
        raise UnreadableError("Choose your cards first.")
    return Play(cards)


def picked(view: View, cards: Cards) -> Move:
    return Play(cards)


def approve_pick(view: View, cards: Cards) -> str:
    return sentences(f"You may play {the(cards)}.", approve(view, Play(cards)))


def pick_prompt(view: View, size: int, *, every: bool) -> str:
    where = f"go on {the(view.pile[-1])}" if view.pile else "start the pile"
    if every:
        return f"Pick every card that could {where} on its own."
    return f"Pick {count(size) if size else 'any card or cards'} that can {where}."
