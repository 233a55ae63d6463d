"""Steps at which the reader makes the move, with a notice for every way to make it."""

from collections.abc import Iterator
from itertools import combinations

from pangames._engine.cards import Cards
from pangames._engine.game import GameMove, GameState, GameView
from pangames._teaching.frames import Choice, Notice
from pangames._teaching.game import AnyGame
from pangames._teaching.notices import notice
from pangames._teaching.scenes import codes
from pangames._teaching.steps import MovePrompt
from pangames._teaching.text import People, parts, sentences

Prompt = MovePrompt[GameMove, GameView]


def selections(cards: Cards, *, single: bool = False) -> Iterator[Cards]:
    for size in range(1, 2 if single else len(cards) + 1):
        yield from combinations(cards, size)


def notice_key(button: str, cards: Cards) -> str:
    return " ".join([button, *codes(cards)])


def choices(
    game: AnyGame, state: GameState, move: GameMove, people: People, authors: str
) -> list[Choice]:
    """``authors`` is the author's prompt, which leads the engine's or stands for its only one."""
    view = game.knowledge.view(state, game.rules.to_move(state) or 0)
    first, *rest = prompts = game.choices.prompts(view, move)
    opening = sentences(authors, first.text) if rest or not authors else authors
    texts = [opening, *(sentences(prompt.text) for prompt in rest)]
    return [
        _choice(game, state, prompt, people, text)
        for prompt, text in zip(prompts, texts, strict=True)
    ]


def _choice(game: AnyGame, state: GameState, prompt: Prompt, people: People, text: str) -> Choice:
    return {
        "prompt": parts(text),
        "scene": game.layout.scene(prompt.step, people),
        "options": [],
        "buttons": [
            {"id": button.id, "label": button.label, "cards": button.takes_cards}
            for button in prompt.buttons
        ],
        "cards": codes(prompt.cards),
        "single": prompt.single,
        "notices": {
            notice_key(button.id, cards): _mark(game, state, prompt, button.move(cards), people)
            for button in prompt.buttons
            for cards in (
                selections(prompt.cards, single=prompt.single) if button.takes_cards else [()]
            )
        },
    }


def _mark(
    game: AnyGame, state: GameState, prompt: Prompt, move: GameMove, people: People
) -> Notice:
    if violation := game.check(state, move):
        why = game.refusal(state, move, violation, people)
        return notice("illegal-move", "wrong", why, violation.cards)
    if game.notation.move_key(move) != game.notation.move_key(prompt.wanted):
        view = prompt.step.view
        why = prompt.approve(move) if prompt.approve else game.reasons.approve(view, move)
        say = sentences("That is a legal move.", why, "This deal went another way.")
        return notice("other-move", "fine", say)
    if sorted(game.cards_of(move)) == sorted(game.cards_of(prompt.wanted)):
        return notice("right", "right", "Yes, that is the move.")
    return notice("same-rank", "right", "Yes: any of that rank will do.")
