"""A deal as the stops of its telling, from the reader's seat."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from pangames._dealfile import Record, Refused, dumps
from pangames._dealfile.verifying import remark
from pangames._teaching.frames import RuleNote, Story, StoryStep
from pangames._teaching.game import Game, Moment, People
from pangames._teaching.scenes import codes
from pangames._teaching.text import parts, people, rules_in, sentences

from .asking import choices


def rule_notes(game: Game) -> dict[str, RuleNote]:
    return {
        key: {"title": rule.title, "text": parts(rule.text), "href": f"{game.id}/rules.html#{key}"}
        for key, rule in game.rulebook.items()
    }


def name_of(source: str) -> str:
    """An id from a file's path below the book's ``deals`` folder, wherever it was opened from."""
    path = PurePath(source).with_suffix("").parts if PurePath(source).name else ()
    below = path[len(path) - path[::-1].index("deals") :] if "deals" in path[:-1] else path[-1:]
    return re.sub("[^a-z0-9]+", "-", "-".join(below).lower()).strip("-") or "deal"


def story(record: Record, span: range | None = None) -> Story:
    """``span`` tells only some positions, each counted by the moves made."""
    return {
        "id": name_of(record.source),
        "game": record.game.id,
        "title": record.title or f"A deal of {record.game.name}",
        "steps": list(steps(record, span)),
        "rules": rule_notes(record.game),
        "file": dumps(record),
    }


def moments(record: Record, made: int, cast: People, *, open_hands: bool = False) -> list[Moment]:
    """The stops that lead up to the position after ``made`` moves, from the one before."""
    game, shown = record.game, record.game.pack if open_hands else ()
    after = game.knowledge.view(record.states[made], record.seat, shown)
    if not made:
        return [game.words.introduce(after, cast)]
    before = game.knowledge.view(record.states[made - 1], record.seat, shown)
    move = record.entries[made - 1].move
    return game.words.narrate(before, move, after, cast, record.number(made - 1))


def steps(record: Record, span: range | None = None) -> Iterator[StoryStep]:
    game, cast, entries = record.game, people(record.players, record.seat), record.entries
    for made in span or range(len(record.states)):
        state = record.states[made]
        told = zip(
            moments(record, made, cast), moments(record, made, cast, open_hands=True), strict=True
        )
        group = [_step(record, made, seen, opened, cast) for seen, opened in told]
        words = entries[made - 1].remark if made else record.about
        at = record.position(made or record.unlisted)
        group[0]["remark"] = parts(sentences(remark(game, words, at)))
        following = entries[made] if made < len(entries) else None
        for tried in following.refused if following else record.refused:
            group.append(_refusal(record, made, tried, cast))
        if following and following.ask is not None:
            prompt = sentences(remark(game, following.ask, record.position(made)))
            group[-1]["asks"] = choices(game, state, following.move, cast, prompt)
            group[-1]["ahead"] = []  # it would give the answer away
        yield from group


def _step(record: Record, made: int, seen: Moment, opened: Moment, cast: People) -> StoryStep:
    game = record.game
    return {
        "scene": game.table.scene(seen, cast),
        "open": game.table.scene(opened, cast),
        "heading": seen.heading,
        "say": parts(seen.say),
        "ahead": parts(seen.ahead),
        "remark": [],
        "rules": rules_in(seen.say + seen.ahead),
        "asks": [],
        "moves": None if game.rules.outcome(record.states[made]) else made,
    }


def _refusal(record: Record, made: int, tried: Refused, cast: People) -> StoryStep:
    game, state = record.game, record.states[made]
    violation = next(v for v in game.rules.violations(state, tried.move) if v.rule == tried.rule)
    mover = game.rules.to_move(state)
    shown = game.notation.cards_of(tried.move)  # trying a card shows it
    view = game.knowledge.view(state, record.seat, shown)
    if mover is None:  # the deal is over, so it is whoever holds the cards
        mover = next(
            (s for s, hand in enumerate(state.hands) if set(shown) & set(hand)), record.seat
        )
    who = cast[mover].does("try")
    say = sentences(
        f"Suppose {who} to {game.reasons.action(view, tried.move)}.",
        game.refusal(state, tried.move, violation, cast),
    )
    ahead = sentences("Nothing changes.", game.words.options(view, cast))
    seen = replace(game.table.trial(view, tried.move), heading="Not allowed", say=say, ahead=ahead)
    opened = game.table.trial(game.knowledge.view(state, record.seat, game.pack), tried.move)
    step = _step(record, made, seen, opened, cast)
    step["remark"] = parts(sentences(remark(game, tried.remark, record.position(made))))
    for scene in (step["scene"], step["open"]):
        scene["faulty"] = codes(violation.cards) or scene["lit"]
    return step
