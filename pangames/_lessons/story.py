"""A narrated deal: its steps, from the reader's seat."""

from collections.abc import Iterator
from dataclasses import replace

from pangames._dealfile import Record, RefusedMove, dumps
from pangames._language import tr
from pangames._teaching.frames import Choice, Scene, StepFrame, Story, StoryStep
from pangames._teaching.game import AnyGame
from pangames._teaching.scenes import codes
from pangames._teaching.text import People, parts, plain, rules_in, sentences

from .deal_texts import context_of, deal_text, players_of
from .ids import id_from_path
from .move_prompts import TWIN, choices
from .remarks import remark
from .rule_notes import story_rule_notes
from .telling import AnyStep, giving_up, steps_alone, steps_in_turn


def story(record: Record, span: range | None = None, players: People | None = None) -> Story:
    """``span`` tells only some positions, each counted by the moves made.

    ``players`` is how to speak of them, if the record's seat is not to be "you".
    """
    players = players or players_of(record)
    return {
        "id": id_from_path(record.source),
        "game": record.game.id,
        "title": deal_text(record.title) or tr("A deal of {game}", game=record.game.shown_name),
        "steps": list(_story_steps(record, span or range(len(record.states)), players)),
        "rules": story_rule_notes(record),
        "file": dumps(record),
    }


def transcript(narrated: Story) -> list[str]:
    """A paragraph for each step."""
    return [
        f"{step['heading']}. "
        + " ".join(plain(text) for text in (step["say"], step["remark"], step["ahead"]) if text)
        for step in narrated["steps"]
    ]


def step_frame(game: AnyGame, step: AnyStep, players: People) -> StepFrame:
    return {
        "scene": game.layout.scene(step, players),
        "heading": step.heading,
        "say": parts(step.say),
        "ahead": parts(step.ahead),
    }


def _story_steps(record: Record, span: range, players: People) -> Iterator[StoryStep]:
    entries = record.entries
    twin = False  # whether the reader may have made the last move with another card
    for made, steps in steps_in_turn(record, span, players).items():
        if twin:
            steps[0] = replace(steps[0], say=steps[0].say_of_twin or steps[0].say)
        opened = steps_alone(record, made, players, open_hands=True)
        group = [
            _story_step(record, made, seen, shown, players)
            for seen, shown in zip(steps, opened, strict=True)
        ]
        words = entries[made - 1].remark if made else record.about
        group[0]["remark"] = parts(
            sentences(remark(words, context_of(record, made or record.unlisted)))
        )
        following = entries[made] if made < len(entries) else None
        for tried in following.refused if following else record.refused:
            group.append(_refusal(record, made, tried, players))
        if following and following.ask is not None:
            prompt = sentences(remark(following.ask, context_of(record, made)))
            group[-1]["asks"] = choices(
                record.game, record.states[made], following.move, players, prompt
            )
            group[-1]["ahead"] = []  # it would give the answer away
            linked = (part.get("rule") for part in group[-1]["say"] if isinstance(part, dict))
            group[-1]["rules"] = [str(rule) for rule in dict.fromkeys(linked) if rule]
            _keep_marks(group[-1]["scene"], group[-1]["asks"][0])
        twin = any(n["id"] == TWIN for ask in group[-1]["asks"] for n in ask["notices"].values())
        yield from group
    if len(entries) in span:
        ending = (giving_up(record, players, open_hands=shown) for shown in (False, True))
        for seen, shown in zip(*ending, strict=True):
            yield _story_step(record, len(entries), seen, shown, players)


def _keep_marks(scene: Scene, ask: Choice) -> None:
    """A prompt's table takes the place of its step's, whose words may be about a refused card."""
    if scene["faulty"]:
        tried = [card for card in scene["lit"] if card in ask["cards"]]
        ask["scene"]["faulty"] = list(dict.fromkeys([*tried, *scene["faulty"]]))


def _story_step(
    record: Record, made: int, seen: AnyStep, opened: AnyStep, players: People
) -> StoryStep:
    game = record.game
    return {
        **step_frame(game, seen, players),
        "kind": seen.kind,
        "open": game.layout.scene(opened, players),
        "remark": [],
        "rules": rules_in(seen.say + seen.ahead),
        "asks": [],
        "moves": None if game.rules.outcome(record.states[made]) else made,
    }


def _refusal(record: Record, made: int, tried: RefusedMove, players: People) -> StoryStep:
    game, state = record.game, record.states[made]
    violation = next(v for v in game.rules.violations(state, tried.move) if v.rule == tried.rule)
    mover, shown = game.rules.to_move(state), game.cards_of(tried.move)  # trying a card shows it
    view = game.knowledge.view(state, record.seat, shown)
    if mover is None:  # the deal is over, so it is whoever holds the cards
        holders = (seat for seat, hand in enumerate(state.hands) if set(shown) & set(hand))
        mover = next(holders, record.seat)
    say = sentences(
        players[mover].says(
            "Suppose you try to {move}.",
            "Suppose {player} tries to {move}.",
            move=game.reasons.action(view, tried.move),
        ),
        game.refusal(state, tried.move, violation, players),
    )
    ahead = sentences(tr("Nothing changes."), game.narration.options(view, players))
    laid = game.layout.preview(view, tried.move)
    seen = replace(laid, kind="refused", title=tr("Not allowed"), say=say, ahead=ahead)
    opened = game.layout.preview(game.knowledge.view(state, record.seat, game.pack), tried.move)
    step = _story_step(record, made, seen, opened, players)
    step["remark"] = parts(sentences(remark(tried.remark, context_of(record, made))))
    for scene in (step["scene"], step["open"]):
        scene["faulty"] = codes(game.at_fault(state, tried.move, violation))
    return step
