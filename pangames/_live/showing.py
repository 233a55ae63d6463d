"""A match as one seat may see it, on one device or at a shared table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from pangames._dealfile import dumps
from pangames._engine.cards import Cards
from pangames._engine.errors import UnreadableError
from pangames._engine.fields import as_cards, of_kind
from pangames._games.pan.teaching.house_rules import HOUSE
from pangames._lessons.story import moments
from pangames._teaching.game import Moment, Move, People
from pangames._teaching.scenes import codes, hand_id
from pangames._teaching.text import (
    count,
    link,
    listed,
    number,
    parts,
    people,
    plain,
    rules_in,
    sentences,
)

from .match import ONE_DEAL, PERSON, Match
from .messages import MatchFrame, Notice, Phase, StepFrame

NOBODY = -1  # the seat of someone who holds no cards, and sees only what everyone does
LOG = 30  # moves
MAX_TYPED = 300


def frame(
    match: Match,
    seat: int,
    since: int | None = None,
    *,
    open_hands: bool = False,
    whole_log: bool = True,
) -> MatchFrame:
    """``since`` is how many of this deal's moves the seat has seen. None: only the last stop.

    Without ``whole_log``, the log leaves out what the seat has been sent already.
    """
    game, played = match.game, match.deals[-1]
    record, cast = played.record.seated(seat), _cast(match, seat)
    made = len(record.entries)
    earliest = max(game.knowledge.on_record(record.moves), made - LOG)
    oldest = earliest + bool(earliest)
    first = oldest if whole_log or since is None else min(max(oldest, since + 1), made)
    told = {n: moments(record, n, cast, open_hands=open_hands) for n in range(first, made + 1)}
    if played.given_up_by is not None:
        loser = cast[played.given_up_by]
        say = sentences(f"{loser.does('give up')}, and so {loser.verb('lose')} the deal.")
        told[made + 1] = [Moment(replace(told[made][-1].view, turn=None), "The result", say)]
    fresh = [
        moment for n, group in told.items() if since is not None and n > since for moment in group
    ]
    *before, last = fresh or [replace(told[max(told)][-1], flows=())]
    # The score of a deal that has just ended is shown with its last stop, not before.
    so_far = replace(match, deals=match.deals[:-1]).score
    stops = [_stop(match, moment, cast, so_far) for moment in before]
    phase: Phase = "move" if match.turn == seat else "wait"
    if match.turn is None:
        phase = "match-over" if match.outcome else "deal-over"
    return {
        "game": game.id,
        "serial": match.serial,
        "steps": [*stops, _stop(match, last, cast, match.score)],
        "log": [
            {"move": n, "heading": moment.heading, "say": parts(moment.say)}
            for n, group in told.items()
            for moment in group
        ],
        "oldest": oldest,
        "status": parts(sentences(_status(match, cast), _house_rules(match))),
        "headline": plain(sentences(_headline(match, cast))),
        "phase": phase,
        "turn": match.turn,
        "controls": game.choices.controls(game.knowledge.view(match.state, seat))
        if phase == "move"
        else None,
        "file": None if match.turn is not None else dumps(record.seated(max(seat, 0))),
    }


def _cast(match: Match, seat: int) -> People:
    """A reader who gave no name, and plays only the computer, is plain "you"."""
    names, alone = list(match.settings.names), match.settings.levels.count(PERSON) == 1
    if alone and names[seat] == f"Player {seat + 1}":
        names[seat] = "You"
    return people(names, seat)


def _stop(match: Match, moment: Moment, cast: People, score: list[int]) -> StepFrame:
    scene = match.game.table.scene(moment, cast)
    marks = {hand_id(seat): _mark(match, points) for seat, points in enumerate(score)}
    for hand in scene["hands"]:
        hand["score"] = marks[hand["id"]]
    return {
        "scene": scene,
        "heading": moment.heading,
        "say": parts(moment.say),
        "ahead": parts(moment.ahead),
    }


def _headline(match: Match, cast: People) -> str:
    ended = match.outcome or match.deals[-1].outcome
    if not ended:
        return f"{cast[match.turn or 0].own} turn"
    whole = match.outcome and match.settings.length != ONE_DEAL
    what = ("game" if _by_letters(match) else "match") if whole else "deal"
    if ended.loser is None:
        return "a tie" if _by_letters(match) else "a draw"
    if len(cast) == 2 and not cast[ended.loser].you:
        return f"{cast[1 - ended.loser].does('win')} the {what}"
    return f"{cast[ended.loser].does('lose')} the {what}"


def _by_letters(match: Match) -> bool:
    return "letters" in match.game.rulebook


def _mark(match: Match, points: int) -> str:
    if match.settings.length == ONE_DEAL:
        return ""
    return match.settings.word[:points] if _by_letters(match) else str(points)


def _status(match: Match, cast: People) -> str:
    settings, outcome = match.settings, match.outcome
    if settings.length == ONE_DEAL:
        return ""
    word, deal = "-".join(settings.word), f"Deal {len(match.deals)}."
    if not _by_letters(match):
        high, low = sorted(match.score, reverse=True)
        if outcome and outcome.winner is not None:
            margin = f"{count(high, 'deal')} to {number(low) if low else 'none'}"
            return sentences(f"{cast[outcome.winner].does('win')} the match, {margin}.")
        lead = cast[match.score.index(high)].does("lead") + " by" if high > low else "level at"
        target = link("match", f"First to {settings.length}")
        return sentences(deal, f"{target}.", f"{lead} {high}–{low}.")
    if outcome and outcome.loser is not None:
        loser = cast[outcome.loser]
        return sentences(f"{loser.does('have')} spelled {word}, and {loser.verb('lose')} the game.")
    letters = [
        f"{p.does('have')} {'-'.join(settings.word[:n])}"
        for p, n in zip(cast, match.score, strict=True)
        if n
    ]
    return sentences(
        deal,
        f"{listed(letters)}." if letters else "",
        f"Whoever {link('letters', f'spells {word}')} loses.",
    )


def _house_rules(match: Match) -> str:
    chosen = match.game.notation.write_house(match.settings.house)
    unusual = [
        setting.label.lower()
        for rule in HOUSE
        for setting in rule.settings[1:]
        if chosen.get(rule.key) == setting.value
    ]
    return f"House rules: {'; '.join(unusual)}." if unusual else ""


def move_in(match: Match, message: Mapping[str, Any]) -> Move:
    """The move in a message: ``text`` as it was typed, or ``button``, ``cards`` and ``targets``."""
    if "text" in message:
        if len(text := of_kind(message["text"], str)) > MAX_TYPED:
            raise UnreadableError("That is too long to be a move.")
        return match.game.notation.read_move(text)
    view = match.game.knowledge.view(match.state, match.turn or 0)
    cards, targets = (_cards(message.get(key, [])) for key in ("cards", "targets"))
    return match.game.choices.pressed(view, of_kind(message.get("button"), str), cards, targets)


def _cards(value: object) -> Cards:
    if len(str(value)) > 4 * MAX_TYPED:
        raise UnreadableError("That is more cards than the pack holds.")
    return as_cards(value)


def refusal(match: Match, move: Move) -> Notice | None:
    """Why the player to move may not make this move, if they may not."""
    violation = match.game.check(match.state, move)
    if not violation:
        return None
    why = match.game.refusal(match.state, move, violation, people(match.settings.names, match.turn))
    return notice("wrong", why, violation.cards)


def notice(tone: Literal["right", "fine", "wrong"], say: str, faulty: Cards = ()) -> Notice:
    return {"tone": tone, "say": parts(say), "rules": rules_in(say), "faulty": codes(faulty)}
