"""A match on one device, which is saved whole with every reply."""

from dataclasses import dataclass, replace
from random import Random

from pangames._engine.errors import UnreadableError
from pangames._engine.fields import Fields, of_kind
from pangames._engine.game import GameMove
from pangames._language import tr
from pangames._teaching.advice import Advice

from .match import Match, MatchDeal
from .match_frame import NOBODY
from .match_settings import PERSON
from .messages import Save


@dataclass(frozen=True)
class LocalGame:
    match: Match
    seed: int  # of every shuffle and every choice of the computer's
    viewer: int  # whose cards are on show
    puzzle: str = ""  # the deal file, if this is one
    inherited: int = 0  # how many moves had been made when the reader played on from a narration

    @classmethod
    def read(cls, save: object) -> "LocalGame":
        match = Match.read(of_kind(save, dict).get("match"))  # first, for it has the format
        fields = Fields(save, ("match", "seed", "viewer", "puzzle", "inherited"))
        viewer = fields.get("viewer", int)
        if viewer not in range(NOBODY, len(match.settings.names)):
            raise UnreadableError(tr("viewer: There is no such seat."))
        inherited = fields.get("inherited", int, 0)
        if not 0 <= inherited <= len(match.record.entries):
            raise UnreadableError(tr("inherited: The deal does not have so many moves."))
        return cls(match, fields.get("seed", int), viewer, fields.get("puzzle", str, ""), inherited)

    def write(self) -> Save:
        save: Save = {"match": self.match.write(), "seed": self.seed, "viewer": self.viewer}
        optional = {"puzzle": self.puzzle, "inherited": self.inherited}
        return save | {key: value for key, value in optional.items() if value}

    @property
    def persons(self) -> list[int]:
        return [seat for seat, level in enumerate(self.match.settings.levels) if level == PERSON]

    @property
    def shared(self) -> bool:
        """Whether several people play on the device."""
        return len(self.persons) > 1

    @property
    def rng(self) -> Random:
        return Random(f"{self.seed} {self.match.serial}")

    def covered(self) -> "LocalGame":
        """With no hand on show, unless only one person is playing."""
        return replace(self, viewer=self.persons[0] if len(self.persons) == 1 else NOBODY)

    def advice(self, level: str) -> Advice[GameMove]:
        game = self.match.game
        memory = game.knowledge.memory(self.match.state, self.match.turn or 0)
        return game.computer.advise(memory, level, self.rng)

    def last_own_move(self) -> int | None:
        record, to_move = self.match.record, self.match.game.rules.to_move
        made = range(len(record.entries) - 1, record.unlisted - 1, -1)
        return next((n for n in made if to_move(record.states[n]) == self.viewer), None)

    def undone(self) -> "LocalGame":
        """Before the deal was given up, or else before the viewer's last move."""
        record = self.match.record
        kept = (self.last_own_move() or 0) if record.given_up_by is None else len(record.entries)
        match = self.match.with_deal(MatchDeal(record.upto(kept)))
        return replace(self, match=match, inherited=min(self.inherited, kept))

    def actions(self) -> list[str]:
        match, seated = self.match, self.viewer != NOBODY
        undo = self.last_own_move() is not None or match.record.given_up_by is not None
        offered = {
            "undo": seated and undo,
            "hint": match.turn == self.viewer,
            "give-up": match.turn == self.viewer and not self.puzzle,
            "next": match.turn is None and not match.outcome,
            "review": match.turn is None and not self.puzzle,
        }
        return [action for action, applies in offered.items() if applies]
