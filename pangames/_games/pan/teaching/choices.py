"""How a reader makes a move of Pan: at a step of a narrated deal, in a quiz, and live."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from pangames._engine.cards import Cards, by_rank
from pangames._engine.errors import UnreadableError
from pangames._teaching.frames import Controls, LiveButton
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt, PromptButton, Shortlist, Step, fixed_button
from pangames._teaching.text import count, link, parts, sentences, the

from ..knowledge import View
from ..rules import Move, Play, Take, takes
from .reasons import approve


def _least(view: View) -> int:
    """The smallest take, which may be tried even where there is nothing to take."""
    return min(takes(view.pile, view.house), default=1)


def prompts(view: View, move: Move) -> list[MovePrompt[Move, View]]:
    buttons = [PromptButton[Move]("play-cards", "Play cards", Play)]
    if view.pile:
        counts = [_least(view), *takes(view.pile, view.house)[:2]]
        counts += [move.count] if isinstance(move, Take) else []
        buttons += [fixed_button(f"take-{n}", f"Take {n}", Take(n)) for n in sorted(set(counts))]
    hand, text = view.hands[view.seat], "Your turn. What do you do?"
    shortlist = Shortlist(partial(_of_one_rank, hand), _mixed)
    return [MovePrompt(text, Step(view), hand, buttons, move, shortlist=shortlist)]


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
    return {
        "prompt": parts(f"Tap cards to play{more}."),
        "cards": codes(view.hands[view.seat]),
        "targets": [],
        "spread": codes(view.pile),
        "depths": depths,
        "buttons": buttons,
        "example": "play Qc, or take 3",
    }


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
