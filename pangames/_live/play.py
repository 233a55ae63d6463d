"""Play on one device. Nothing is kept between messages: each brings the last reply's ``save``.

========== ===================================================================================
``do``     with
========== ===================================================================================
new        ``settings`` (see `MatchSettings.read`), and perhaps a ``seed``
play-on    a deal's ``file``, how many of its ``moves`` to keep, and perhaps a ``level``
puzzle     a puzzle's ``file``
move       ``text``, or ``button``, ``cards`` and ``targets``
level      the computer's new ``level``
the rest   only the ``save``: resume, computer, reveal, undo, hint, give-up, next
========== ===================================================================================
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any

from pangames._dealfile import Record, loads
from pangames._dealfile.verifying import house_of
from pangames._engine.errors import PangamesError, UnreadableError
from pangames._engine.fields import Fields, as_text, choose, of_kind
from pangames._lessons.puzzle import reaches, read_puzzle
from pangames._lessons.story import rule_notes
from pangames._teaching.advice import LEVELS, Advice
from pangames._teaching.scenes import codes
from pangames._teaching.text import sentences

from .match import ONE_DEAL, PERSON, WORD, Match, MatchDeal, MatchSettings
from .messages import Notice, PlayReply
from .showing import NOBODY, frame, move_in, notice, refusal

Message = Mapping[str, Any]
USUAL_LEVEL = "medium"


@dataclass(frozen=True)
class LocalGame:
    """A match, and what goes with playing it on one device."""

    match: Match
    seed: int  # of every shuffle and every choice of the computer's
    viewer: int  # whose cards are on show
    puzzle: str = ""  # the deal file, if this is one

    @classmethod
    def read(cls, save: object) -> "LocalGame":
        match = Match.read(of_kind(save, dict).get("match"))  # first, for it has the format
        fields = Fields(save, ("match", "seed", "viewer", "puzzle"))
        viewer = fields.get("viewer", int)
        if viewer not in range(NOBODY, len(match.settings.names)):
            raise UnreadableError("viewer: There is no such seat.")
        return cls(match, fields.get("seed", int), viewer, fields.get("puzzle", str, ""))

    def write(self) -> dict[str, Any]:
        save = {"match": self.match.write(), "seed": self.seed, "viewer": self.viewer}
        return save | ({"puzzle": self.puzzle} if self.puzzle else {})

    @property
    def persons(self) -> list[int]:
        return [seat for seat, level in enumerate(self.match.settings.levels) if level == PERSON]

    @property
    def rng(self) -> Random:
        return Random(f"{self.seed} {self.match.serial}")

    def covered(self) -> "LocalGame":
        """With no hand on show, unless only one person is playing."""
        return replace(self, viewer=self.persons[0] if len(self.persons) == 1 else NOBODY)

    def advice(self, level: str) -> Advice:
        game = self.match.game
        memory = game.knowledge.memory(self.match.state, self.match.turn or 0)
        return game.computer.advise(memory, level, self.rng)

    def last_own_move(self) -> int | None:
        record, to_move = self.match.record, self.match.game.rules.to_move
        made = range(len(record.entries) - 1, record.unlisted - 1, -1)
        return next((n for n in made if to_move(record.states[n]) == self.viewer), None)

    def actions(self) -> list[str]:
        match, seated = self.match, self.viewer != NOBODY
        undo = self.last_own_move() is not None or match.deals[-1].given_up_by is not None
        offered = {
            "undo": seated and undo,
            "hint": match.turn == self.viewer,
            "give-up": match.turn == self.viewer and not self.puzzle,
            "next": match.turn is None and not match.outcome,
            "review": match.turn is None and not self.puzzle,
        }
        return [action for action, applies in offered.items() if applies]


def play(message: Message) -> PlayReply:
    known = [*_STARTS, *_ACTIONS]
    action = known[choose("action", as_text(message.get("do")), known)]
    if action in _STARTS:
        seed = of_kind(message.get("seed", SystemRandom().getrandbits(48)), int)
        return _reply(_STARTS[action](message, seed).covered())
    sitting = LocalGame.read(message.get("save"))
    if action in ("undo", "hint", "give-up", "next") and action not in sitting.actions():
        raise PangamesError(f"This is not the moment for {action.replace('-', ' ')}.")
    return _ACTIONS[action](sitting, message)


def _reply(sitting: LocalGame, since: int | None = None, told: Notice | None = None) -> PlayReply:
    match, turn = sitting.match, sitting.match.turn
    waiting = turn is not None and turn in sitting.persons and turn != sitting.viewer
    reply: PlayReply = {
        "save": sitting.write(),
        "frame": frame(match, sitting.viewer, since, open_hands=bool(sitting.puzzle)),
        "rules": rule_notes(match.game),
        "seat": None if sitting.viewer == NOBODY else sitting.viewer,
        "persons": [match.settings.names[seat] for seat in sitting.persons],
        "level": next((level for level in match.settings.levels if level != PERSON), None),
        "computer": turn is not None and turn not in sitting.persons,
        "handover": match.settings.names[turn or 0] if waiting else None,
        "actions": sitting.actions(),
    }
    if sitting.puzzle:
        reply["solved"], progress = _puzzle_progress(sitting)
        told = told or progress
    if told:
        reply["notice"] = told
    return reply


def _new(message: Message, seed: int) -> LocalGame:
    return LocalGame(
        Match.start(MatchSettings.read(message.get("settings")), Random(seed)), seed, NOBODY
    )


def _alone(record: Record, level: str) -> Match:
    """One deal, with the reader in the record's seat and the computer in the others."""
    levels = tuple(PERSON if seat == record.seat else level for seat in range(len(record.players)))
    house = house_of(record.game, record.position())
    settings = MatchSettings(record.game, record.players, levels, ONE_DEAL, WORD, house)
    return Match(settings, 0, (MatchDeal(record),))


def _level_in(message: Message) -> str:
    return LEVELS[choose("level", as_text(message.get("level", USUAL_LEVEL)), LEVELS)]


def _play_on(message: Message, seed: int) -> LocalGame:
    record = loads(of_kind(message.get("file"), str))
    made = max(0, of_kind(message.get("moves"), int))
    return LocalGame(_alone(record.upto(made), _level_in(message)), seed, NOBODY)


def _puzzle(message: Message, seed: int) -> LocalGame:
    record = loads(file := of_kind(message.get("file"), str))
    read_puzzle(record)
    return LocalGame(_alone(record.upto(len(record.entries)), LEVELS[-1]), seed, NOBODY, file)


def _puzzle_progress(sitting: LocalGame) -> tuple[bool, Notice | None]:
    match, puzzle = sitting.match, read_puzzle(loads(sitting.puzzle))
    value = match.game.value_for(match.state, sitting.viewer)
    if sitting.last_own_move() is None or match.turn not in (None, sitting.viewer):
        return False, None  # the verdict on a move comes with the answer to it
    if not reaches(value, puzzle.goal):
        worth = (
            f" Against the best play it is now a {value}."
            if value and match.turn is not None
            else ""
        )
        then = "Undo and try again" + ("." if match.turn is None else ", or play on to see why.")
        return False, notice("wrong", f"The {puzzle.goal} has slipped away.{worth} {then}")
    if match.turn is None:
        return True, notice("right", sentences("Solved!", puzzle.lesson))
    return False, notice("right", f"You can still force the {puzzle.goal}.")


def _after(sitting: LocalGame, match: Match) -> PlayReply:
    return _reply(replace(sitting, match=match), len(sitting.match.record.entries))


def _move(sitting: LocalGame, message: Message) -> PlayReply:
    if sitting.match.turn != sitting.viewer:
        raise PangamesError("It is not your turn.", "turn")
    move = move_in(sitting.match, message)
    if refused := refusal(sitting.match, move):
        return _reply(sitting, told=refused)
    return _after(sitting, sitting.match.play(move))


def _computer(sitting: LocalGame, message: Message) -> PlayReply:
    match = sitting.match
    if match.turn is None or match.turn in sitting.persons:
        raise PangamesError("It is not the computer's turn.", "turn")
    return _after(sitting, match.play(sitting.advice(match.settings.levels[match.turn]).move))


def _reveal(sitting: LocalGame, message: Message) -> PlayReply:
    """Show the player to move their hand, and what has happened since they last moved."""
    if sitting.match.turn is None or sitting.match.turn not in sitting.persons:
        raise PangamesError("Nobody is waiting for the device.")
    seated = replace(sitting, viewer=sitting.match.turn)
    last = seated.last_own_move()
    return _reply(seated, -1 if last is None else last + 1)


def _undo(sitting: LocalGame, message: Message) -> PlayReply:
    record = sitting.match.record
    if sitting.match.deals[-1].given_up_by is None:
        record = record.upto(sitting.last_own_move() or 0)
    return _reply(replace(sitting, match=sitting.match.with_deal(MatchDeal(record))))


def _change_level(sitting: LocalGame, message: Message) -> PlayReply:
    if sitting.puzzle:
        raise PangamesError("A puzzle is always played against the best defence.")
    settings, level = sitting.match.settings, _level_in(message)
    levels = tuple(PERSON if old == PERSON else level for old in settings.levels)
    match = replace(sitting.match, settings=replace(settings, levels=levels))
    return _reply(replace(sitting, match=match))


def _hint(sitting: LocalGame, message: Message) -> PlayReply:
    game, advice = sitting.match.game, sitting.advice(LEVELS[-1])
    view = game.knowledge.view(sitting.match.state, sitting.viewer)
    hint = notice(
        "fine", sentences(f"Hint: {game.reasons.action(view, advice.move)}.", advice.reason)
    )
    hint["lit"] = codes(game.table.trial(view, advice.move).lit)
    return _reply(sitting, told=hint)


_STARTS: dict[str, Callable[[Message, int], LocalGame]] = {
    "new": _new,
    "play-on": _play_on,
    "puzzle": _puzzle,
}
_ACTIONS: dict[str, Callable[[LocalGame, Message], PlayReply]] = {
    "resume": lambda sitting, _: _reply(sitting.covered()),
    "move": _move,
    "computer": _computer,
    "reveal": _reveal,
    "undo": _undo,
    "hint": _hint,
    "level": _change_level,
    "give-up": lambda sitting, _: _after(sitting, sitting.match.give_up(sitting.viewer)),
    "next": lambda s, _: _reply(replace(s, match=s.match.next_deal(s.rng)).covered()),
}
