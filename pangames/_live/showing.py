"""A match as one seat may see it, on one device or at a shared table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from .._cards import Cards
from .._errors import UnreadableError
from .._fields import as_cards, of_kind
from .._game import Moment, Move, People
from .._record import dumps
from .._story import moments
from .._telling import codes, hand_id
from .._text import count, link, listed, number, parts, people, rules_in, sentences
from .frames import Live, Notice, Stop
from .match import ONE_DEAL, Match

NOBODY = -1  # the seat of someone who holds no cards, and sees only what everyone does
LOG = 30  # moves
MAX_TYPED = 300


def frame(match: Match, seat: int, since: int | None = None, *, open_hands: bool = False) -> Live:
    """``since`` is how many of this deal's moves the seat has seen. None: only the last stop."""
    game, played = match.game, match.deals[-1]
    record, cast = played.record.seated(seat), people(match.settings.names, seat)
    made = len(record.entries)
    earliest = max(game.knowledge.on_record(record.moves), made - LOG)
    told = {
        n: moments(record, n, cast, open_hands=open_hands)
        for n in range(earliest + bool(earliest), made + 1)
    }
    if played.given_up_by is not None:
        loser = cast[played.given_up_by]
        say = sentences(f"{loser.does('give up')}, and so {loser.verb('lose')} the deal.")
        told[made + 1] = [Moment(replace(told[made][-1].view, turn=None), "The result", say)]
    log = [moment for group in told.values() for moment in group]
    fresh = [
        moment for n, group in told.items() if since is not None and n > since for moment in group
    ]
    phase: Literal["move", "wait", "deal-over", "match-over"] = (
        "move" if match.turn == seat else "wait"
    )
    if match.turn is None:
        phase = "match-over" if match.outcome else "deal-over"
    return {
        "game": game.id,
        "serial": match.serial,
        "stops": [_stop(match, moment, cast) for moment in fresh or [replace(log[-1], flows=())]],
        "log": [{"heading": moment.heading, "say": parts(moment.say)} for moment in log],
        "status": parts(_status(match, cast)),
        "phase": phase,
        "turn": match.turn,
        "controls": game.choices.controls(game.knowledge.view(match.state, seat))
        if phase == "move"
        else None,
        "file": None if match.turn is not None else dumps(record.seated(max(seat, 0))),
    }


def _stop(match: Match, moment: Moment, cast: People) -> Stop:
    scene = match.game.table.scene(moment, cast)
    # The score of a deal that has just ended is shown with its last stop, not before.
    score = match.score if moment.heading == "The result" else _score_before(match)
    marks = {hand_id(seat): _mark(match, points) for seat, points in enumerate(score)}
    for hand in scene["hands"]:
        hand["score"] = marks[hand["id"]]
    return {
        "scene": scene,
        "heading": moment.heading,
        "say": parts(moment.say),
        "ahead": parts(moment.ahead),
    }


def _score_before(match: Match) -> list[int]:
    return replace(match, deals=match.deals[:-1]).score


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
        if outcome and outcome.winner is not None:
            high, low = sorted(match.score, reverse=True)
            margin = f"{count(high, 'deal')} to {number(low) if low else 'none'}"
            return sentences(f"{cast[outcome.winner].does('win')} the match, {margin}.")
        score = ", ".join(
            f"{person} {points}" for person, points in zip(cast, match.score, strict=True)
        )
        return sentences(deal, f"{link('match', f'First to {settings.length}')}: {score}.")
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
