"""Steps at which the reader makes the move, with a notice for every way to make it."""

from collections.abc import Iterator
from itertools import combinations

from pangames._engine.cards import Cards, ordered, without
from pangames._engine.game import GameMove, GameState, GameView
from pangames._language import tr
from pangames._teaching.frames import Choice, Notice, Tone
from pangames._teaching.game import AnyGame
from pangames._teaching.notices import notice
from pangames._teaching.scenes import codes
from pangames._teaching.steps import FEW_CARDS, MovePrompt
from pangames._teaching.text import People, parts, sentences, the

from .stakes import Stakes

Prompt = MovePrompt[GameMove, GameView]
TWIN = "same-rank"  # the id of the notice for the deal's move, made with other cards


def selections(cards: Cards, *, single: bool = False) -> Iterator[Cards]:
    for size in range(1, 2 if single else len(cards) + 1):
        yield from combinations(cards, size)


def notice_key(button: str, cards: Cards) -> str:
    return " ".join([button, *codes(cards)])


def fallback_key(button: str, size: int) -> str:
    return f"{button} #{size}"


def choices(
    game: AnyGame, state: GameState, move: GameMove, people: People, authors: str
) -> list[Choice]:
    """``authors`` is the author's prompt, which leads the engine's or stands for its only one."""
    stakes = Stakes(game, state, people)
    first, *rest = prompts = game.choices.prompts(game.knowledge.view(state, stakes.seat), move)
    opening = sentences(authors, first.text) if rest or not authors else authors
    texts = [opening, *(sentences(prompt.text) for prompt in rest)]
    return [_choice(stakes, prompt, text) for prompt, text in zip(prompts, texts, strict=True)]


def _choice(stakes: Stakes, prompt: Prompt, text: str) -> Choice:
    return {
        "prompt": parts(text),
        "scene": stakes.game.layout.scene(prompt.step, stakes.people),
        "options": [],
        "buttons": [
            {"id": button.id, "label": str(button.label), "cards": button.takes_cards}
            for button in prompt.buttons
        ],
        "cards": codes(prompt.cards),
        "single": prompt.single,
        "notices": dict(_notices(stakes, prompt)),
    }


def _notices(stakes: Stakes, prompt: Prompt) -> Iterator[tuple[str, Notice]]:
    shortlist = prompt.shortlist if len(prompt.cards) > FEW_CARDS else None
    listed = list(selections(prompt.cards, single=prompt.single or bool(shortlist)))
    if shortlist:
        likely = [*listed, *shortlist.likely(), stakes.game.cards_of(prompt.wanted)]
        listed = list(dict.fromkeys(ordered(cards) for cards in likely if cards))
    for button in prompt.buttons:
        for cards in listed if button.takes_cards else [()]:
            yield notice_key(button.id, cards), _mark(stakes, prompt, button.move(cards))
        if shortlist and button.takes_cards:
            for size in range(2, len(prompt.cards) + 1):
                why = sentences(shortlist.otherwise(size))
                tone: Tone = "fine" if size in shortlist.unlisted_legal_sizes else "wrong"
                yield fallback_key(button.id, size), notice("other-cards", tone, why)


def illegal_move(game: AnyGame, state: GameState, move: GameMove, people: People) -> Notice | None:
    """Why the player to move may not make this move, if they may not."""
    violation = game.check(state, move)
    if not violation:
        return None
    why = game.refusal(state, move, violation, people)
    return notice("illegal-move", "wrong", why, game.at_fault(state, move, violation))


def _mark(stakes: Stakes, prompt: Prompt, move: GameMove) -> Notice:
    game, state = stakes.game, stakes.state
    if refused := illegal_move(game, state, move, stakes.people):
        return refused
    if game.move_key(state, move) != game.move_key(state, prompt.wanted):
        return {**_other_move(stakes, prompt, move), "faulty": []}
    made, wanted = game.cards_of(move), game.cards_of(prompt.wanted)
    if sorted(made) == sorted(wanted):
        return notice("right", "right", tr("Yes, that is the move."))
    theirs, yours = the(without(wanted, made)), the(without(made, wanted))
    say = tr(
        "This deal was recorded with {recorded}, so from here on it stands in for {chosen}.",
        recorded=theirs,
        chosen=yours,
    )
    return notice(TWIN, "right", sentences(prompt.twin, say))


def _other_move(stakes: Stakes, prompt: Prompt, move: GameMove) -> Notice:
    elsewhere = tr("This deal went another way.")
    consequence = stakes.consequence(move, prompt.part_of)
    if consequence and consequence.throws_away:
        return notice("worse-move", "wrong", consequence.words)
    if consequence:
        return notice("sound-move", "fine", sentences(consequence.words, elsewhere))
    view = prompt.step.view
    why = prompt.approve(move) if prompt.approve else stakes.game.reasons.approve(view, move)
    return notice("other-move", "fine", sentences(tr("That is a legal move."), why, elsewhere))
