"""A match: its settings and its deals. The score is always worked out from the deals."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from pangames._dealfile import Record, from_data, to_data
from pangames._engine.cards import pick
from pangames._engine.errors import RefusedError, UnreadableError
from pangames._engine.fields import Fields, of_kind
from pangames._engine.game import GameMove, GameState, Outcome
from pangames._language import tr
from pangames._teaching.game import AnyGame

from .match_settings import ONE_DEAL, MatchSettings

FORMAT = 1


def whose_deal(first: int, played: int, players: int) -> int:
    """The seat that deals or calls once ``played`` deals are over."""
    return (first + played) % players


@dataclass(frozen=True)
class MatchDeal:
    record: Record

    @property
    def outcome(self) -> Outcome | None:
        return self.record.outcome


@dataclass(frozen=True)
class Match:
    """It never changes: each method returns a new match, or raises and so changes nothing."""

    settings: MatchSettings
    first: int  # who calls or deals in the first deal; it then goes round
    deals: tuple[MatchDeal, ...]

    @classmethod
    def start(cls, settings: MatchSettings, rng: Random) -> "Match":
        return cls(settings, pick(range(len(settings.names)), rng), ())._dealt(rng)

    @classmethod
    def of_one_deal(cls, record: Record, levels: tuple[str, ...]) -> "Match":
        game = record.game
        settings = MatchSettings(
            game, record.players, levels, ONE_DEAL, game.scoring.WORD, record.house
        )
        return cls(settings, 0, (MatchDeal(record),))

    @property
    def game(self) -> AnyGame:
        return self.settings.game

    @property
    def record(self) -> Record:
        return self.deals[-1].record

    @property
    def state(self) -> GameState:
        return self.record.states[-1]

    @cached_property
    def turn(self) -> int | None:
        return self.record.turn

    @property
    def serial(self) -> int:
        records = (played.record for played in self.deals)
        return sum(1 + len(r.entries) + (r.given_up_by is not None) for r in records)

    @property
    def score(self) -> list[int]:
        ended = [outcome for deal in self.deals if (outcome := deal.outcome)]
        return self.game.rules.score(ended, len(self.settings.names))

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.settings.length == ONE_DEAL:
            return self.deals[-1].outcome
        return self.game.rules.match_outcome(self.score, self.settings.length)

    def play(self, move: GameMove) -> "Match":
        self._in_play()
        return self.with_deal(MatchDeal(self.record.then(move)))

    def give_up(self, seat: int) -> "Match":
        self._in_play()
        if not self.state.hands[seat] and len(self.settings.names) > 2:
            raise RefusedError(
                "already-out", tr("You are already out of this deal, and cannot lose it.")
            )
        return self.with_deal(MatchDeal(self.record.given_up(seat)))

    def next_deal(self, rng: Random) -> "Match":
        if self.outcome:
            raise RefusedError("match-over", tr("The match is over."))
        if self.turn is not None:
            raise RefusedError("deal-not-over", tr("The deal is not over."))
        # A server's garbage collector would otherwise walk every position of every past deal.
        return self.with_deal(MatchDeal(self.record.without_states()))._dealt(rng)

    def with_deal(self, played: MatchDeal) -> "Match":
        return replace(self, deals=(*self.deals[:-1], played))

    def _in_play(self) -> None:
        if self.turn is None:
            raise RefusedError("deal-over", tr("The deal is over."))

    def _dealt(self, rng: Random) -> "Match":
        names = self.settings.names
        whose = whose_deal(self.first, len(self.deals), len(names))
        start = self.game.rules.deal(rng, len(names), whose, self.settings.house)
        return replace(self, deals=(*self.deals, MatchDeal(Record(self.game, names, start))))

    def write(self) -> dict[str, Any]:
        deals = [_write_played(played.record) for played in self.deals]
        settings = self.settings.write()
        return {"format": FORMAT, "settings": settings, "first": self.first, "deals": deals}

    @classmethod
    def read(cls, data: object) -> "Match":
        version = of_kind(data, dict).get("format")
        if isinstance(version, int) and version > FORMAT:
            raise UnreadableError(
                tr("This match was saved by a newer pangames. Upgrade to open it.")
            )
        fields = Fields(data, ("format", "settings", "first", "deals"))
        settings = fields.read("settings", MatchSettings.read)
        deals = fields.each("deals", lambda deal: _read_played(settings, deal))
        if not deals or not all(played.outcome for played in deals[:-1]):
            raise UnreadableError(
                tr("deals: A match has one or more, and only the last may be open.")
            )
        return cls(settings, fields.get("first", int), deals)


def _write_played(record: Record) -> dict[str, Any]:
    """Format 1 has the seat that gave up beside the deal's keys, not among them."""
    if record.given_up_by is None:
        return {"deal": to_data(record)}
    return {"deal": to_data(record.given_up(None)), "given_up_by": record.given_up_by}


def _read_played(settings: MatchSettings, data: object) -> MatchDeal:
    fields = Fields(data, ("deal", "given_up_by"))
    record = from_data(fields.get("deal", dict), tr("the saved deal"))
    seat = fields.get("given_up_by", int) if "given_up_by" in fields else None
    seats = (None, *range(len(settings.names)))
    if (record.game, record.players) != (settings.game, settings.names) or seat not in seats:
        raise UnreadableError(tr("A deal does not belong to this match."))
    return MatchDeal(record if seat is None else record.given_up(seat))
