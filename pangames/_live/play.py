"""Play on one device. Nothing is kept between requests: each brings the last reply's ``save``."""

from collections.abc import Callable
from dataclasses import replace
from random import Random, SystemRandom

from pangames._dealfile import Record, dumps, loads
from pangames._engine.errors import RefusedError
from pangames._engine.fields import choose
from pangames._language import tr, tr_lazy
from pangames._lessons.puzzle import reaches, read_puzzle
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.advice import LEVELS
from pangames._teaching.frames import Notice
from pangames._teaching.notices import notice
from pangames._teaching.scenes import codes
from pangames._teaching.text import listed, people, plain, sentences, shown_name

from . import hints
from .local_game import LocalGame
from .match import Match
from .match_frame import NOBODY, match_frame
from .match_settings import PERSON, MatchSettings
from .messages import (
    MoveInput,
    NewMatchRequest,
    PlayOnRequest,
    PlayReply,
    PlayRequest,
    PuzzleRequest,
)
from .move_input import move_in, refusal

DEFAULT_LEVEL = "medium"
_NOT_NOW = {
    "undo": tr_lazy("This is not the moment for undo."),
    "hint": tr_lazy("This is not the moment for hint."),
    "give-up": tr_lazy("This is not the moment for give up."),
    "next": tr_lazy("This is not the moment for next."),
}


def answer(request: PlayRequest) -> PlayReply:
    if request["do"] == "new" or request["do"] == "play-on" or request["do"] == "puzzle":
        return reply(_start(request).covered())
    local = LocalGame.read(request["save"])
    if request["do"] == "move":
        return _move(local, request)
    if request["do"] == "level":
        return _change_level(local, _read_level(request["level"]))
    action = request["do"]
    if action in _NOT_NOW and action not in local.actions():
        raise RefusedError("not-now", str(_NOT_NOW[action]))
    return _ACTIONS[action](local)


def reply(local: LocalGame, since: int | None = None, shown: Notice | None = None) -> PlayReply:
    """``since`` is as for `match_frame`."""
    match, turn, names = local.match, local.match.turn, local.match.settings.names
    waiting = turn is not None and turn in local.persons and turn != local.viewer
    by_name = local.shared and turn is None  # everyone looks at the result
    frame = match_frame(match, local.viewer, since, open_hands=bool(local.puzzle), by_name=by_name)
    made: PlayReply = {
        "save": local.write(),
        "frame": frame,
        "rules": rule_notes(match.game, match.record.house),
        "seat": None if local.viewer == NOBODY else local.viewer,
        "persons": [
            {"name": names[seat], "shown": shown_name(names[seat])} for seat in local.persons
        ],
        "level": next((level for level in match.settings.levels if level != PERSON), None),
        "computer": turn is not None and turn not in local.persons,
        "handover": shown_name(names[turn or 0]) if waiting else None,
        "actions": local.actions(),
        "inherited": local.inherited,
    }
    if "undo" in made["actions"] and (question := _undo_question(local)):
        made["undo_question"] = plain(question)
    if local.puzzle:
        progress = _puzzle_progress(local)
        made["position"] = dumps(match.record)
        made["solved"] = progress is not None and progress["id"] == "puzzle-solved"
        shown = shown or progress
    if shown:
        made["notice"] = shown
    return made


def after(local: LocalGame, match: Match) -> PlayReply:
    """The reply once a move has led to this match."""
    return reply(replace(local, match=match), len(local.match.record.entries))


def _start(request: NewMatchRequest | PlayOnRequest | PuzzleRequest) -> LocalGame:
    seed = request.get("seed", SystemRandom().getrandbits(48))
    if request["do"] == "new":
        match = Match.start(MatchSettings.read(request["settings"]), Random(seed))
        return LocalGame(match, seed, NOBODY)
    record = loads(request["file"])
    if request["do"] == "play-on":
        level = _read_level(request.get("level", DEFAULT_LEVEL))
        start = record.upto(max(0, request["moves"]))
        return LocalGame(_alone(start, level), seed, NOBODY, inherited=len(start.entries))
    match = _alone(record.upto(len(record.entries)), LEVELS[-1])
    return LocalGame(match, seed, NOBODY, request["file"])


def _alone(record: Record, level: str) -> Match:
    """One deal, with the reader in the record's seat and the computer in the others."""
    seats = range(len(record.players))
    return Match.of_one_deal(record, tuple(PERSON if s == record.seat else level for s in seats))


def _read_level(typed: str) -> str:
    return LEVELS[choose("level", typed, LEVELS)]


def _puzzle_progress(local: LocalGame) -> Notice | None:
    match, puzzle = local.match, read_puzzle(loads(local.puzzle))
    value = match.game.value_for(match.state, local.viewer)
    if local.last_own_move() is None or match.turn not in (None, local.viewer):
        return None  # a move is marked along with the answer to it
    if value is None:
        return None  # a position that is too large to prove may still hold the goal
    wins, tie = puzzle.goal == "win", match.game.scoring.TIE
    if not reaches(value, puzzle.goal):
        lost = (
            tr("The win has slipped away.") if wins else tr("The {tie} has slipped away.", tie=tie)
        )
        if match.turn is None:
            return notice("puzzle-missed", "wrong", sentences(lost, tr("Undo and try again.")))
        worth = tr("Against the best play it is now a {result}.", result=match.game.name_of(value))
        then = tr("Undo and try again, or play on to see why.")
        return notice("puzzle-missed", "wrong", sentences(lost, worth, then))
    if match.turn is None:
        return notice("puzzle-solved", "right", sentences(tr("Solved!"), puzzle.lesson))
    can = (
        tr("You can still force the win.")
        if wins
        else tr("You can still force the {tie}.", tie=tie)
    )
    return notice("puzzle-on-course", "right", can)


def _move(local: LocalGame, given: MoveInput) -> PlayReply:
    if local.match.turn != local.viewer:
        raise RefusedError("not-your-turn", tr("It is not your turn."))
    move = move_in(local.match, given)
    if refused := refusal(local.match, move):
        return reply(local, shown=refused)
    return after(local, local.match.play(move))


def _computer(local: LocalGame) -> PlayReply:
    match = local.match
    if match.turn is None or match.turn in local.persons:
        raise RefusedError("not-now", tr("It is not the computer's turn."))
    return after(local, match.play(local.advice(match.settings.levels[match.turn]).move))


def _reveal(local: LocalGame) -> PlayReply:
    """Show the player to move their hand, and what has happened since they last moved."""
    if local.match.turn is None or local.match.turn not in local.persons:
        raise RefusedError("not-now", tr("Nobody is waiting for the device."))
    seated = replace(local, viewer=local.match.turn)
    last = seated.last_own_move()
    return reply(seated, -1 if last is None else last + 1)


def _undo_question(local: LocalGame) -> str:
    """What to ask first, if Undo would take back a move that may not be the reader's own."""
    record = local.match.record
    # Once the deal is over, anyone may be holding the device.
    names = people(record.players, None if record.turn is None else local.viewer)
    kept = len(local.undone().match.record.entries)
    if kept < local.inherited:
        return tr("Take back a move that was made before you took over?")
    if not local.shared:
        return ""
    viewer, movers = (
        names[local.viewer],
        set(map(record.game.rules.to_move, record.states[kept:-1])),
    )
    others = [names[s] for s in local.persons if s in movers and s != local.viewer]
    if record.given_up_by is not None:
        return tr("{player} gave up. Take that back?", player=names[record.given_up_by])
    if others:
        return viewer.says(
            "Take back your last move, and what {others} did after it?",
            "Take back {player}'s last move, and what {others} did after it?",
            others=listed(others),
        )
    if record.turn is None:
        return tr("Take back {player}'s last move?", player=viewer)
    return ""


def _change_level(local: LocalGame, level: str) -> PlayReply:
    if local.puzzle:
        raise RefusedError(
            "puzzle-level", tr("A puzzle is always played against the best defence.")
        )
    settings = local.match.settings
    levels = tuple(PERSON if old == PERSON else level for old in settings.levels)
    match = replace(local.match, settings=replace(settings, levels=levels))
    return reply(replace(local, match=match))


def _hint(local: LocalGame) -> PlayReply:
    game, advice = local.match.game, hints.hint(local.match.record)
    view = game.knowledge.view(local.match.state, local.viewer)
    order = game.reasons.action(view, advice.move).order
    say = sentences(tr("Hint: {order}.", order=order), advice.reason)
    hint, laid = notice("hint", "fine", say), game.layout.preview(view, advice.move)
    hint["lit"] = codes(laid.lit)
    hint["covers"] = {str(card): str(cover) for card, cover in laid.covers.items()}
    return reply(local, shown=hint)


def _next_deal(local: LocalGame) -> PlayReply:
    return reply(replace(local, match=local.match.next_deal(local.rng)).covered())


_ACTIONS: dict[str, Callable[[LocalGame], PlayReply]] = {
    "resume": lambda local: reply(local.covered()),
    "computer": _computer,
    "reveal": _reveal,
    "undo": lambda local: reply(local.undone()),
    "hint": _hint,
    "give-up": lambda local: after(local, local.match.give_up(local.viewer)),
    "next": _next_deal,
}
