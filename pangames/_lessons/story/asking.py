"""Stops at which the reader makes the move, with the engine's verdict on every way to make it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from pangames._engine.cards import Cards
from pangames._teaching.frames import Choice, Notice
from pangames._teaching.game import Ask, Game, Move, People, State
from pangames._teaching.scenes import codes
from pangames._teaching.text import parts, rules_in, sentences


def selections(cards: Cards, *, single: bool = False) -> Iterator[Cards]:
    for size in range(1, 2 if single else len(cards) + 1):
        yield from combinations(cards, size)


def verdict(tone: Literal["right", "fine", "wrong"], say: str, faulty: Cards = ()) -> Notice:
    found: Notice = {"tone": tone, "say": parts(say), "rules": rules_in(say)}
    if faulty:
        found["faulty"] = codes(faulty)
    return found


def choices(game: Game, state: State, move: Move, people: People, prompt: str) -> list[Choice]:
    view = game.knowledge.view(state, game.rules.to_move(state) or 0)
    asks = game.choices.asks(view, move)
    if len(asks) == 1 and prompt:
        prompts = [prompt]
    else:
        prompts = [sentences(prompt * (not n), ask.prompt) for n, ask in enumerate(asks)]
    return [
        _choice(game, state, ask, people, text) for ask, text in zip(asks, prompts, strict=True)
    ]


def _choice(game: Game, state: State, ask: Ask, people: People, prompt: str) -> Choice:
    choice: Choice = {
        "prompt": parts(prompt),
        "scene": game.table.scene(ask.moment, people),
        "options": [],
        "buttons": [],
        "cards": codes(ask.cards),
        "single": ask.single,
        "notices": {},
    }
    for label, act in ask.buttons.items():
        key = label.lower().replace(" ", "-")
        choice["buttons"].append({"id": key, "label": label, "cards": callable(act)})
        for cards in selections(ask.cards, single=ask.single) if callable(act) else [()]:
            tried = act(cards) if callable(act) else act
            choice["notices"][" ".join([key, *codes(cards)])] = _judge(
                game, state, ask, tried, people
            )
    return choice


def _judge(game: Game, state: State, ask: Ask, move: Move, people: People) -> Notice:
    if violation := game.check(state, move):
        return verdict("wrong", game.refusal(state, move, violation, people), violation.cards)
    if game.notation.gist(move) == game.notation.gist(ask.wanted):
        same = sorted(game.notation.cards_of(move)) == sorted(game.notation.cards_of(ask.wanted))
        return verdict(
            "right", "Yes, that is the move." if same else "Yes: any of that rank will do."
        )
    why = ask.approve(move) if ask.approve else game.reasons.approve(ask.moment.view, move)
    return verdict("fine", sentences("That is a legal move.", why, "This deal went another way."))
