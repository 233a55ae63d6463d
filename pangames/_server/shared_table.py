"""A shared table as a value: who sits where, their match, and what each of them may do.

Each action returns a `Change`, or raises and so changes nothing. Nothing here waits or stores.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from random import SystemRandom
from typing import Literal, NamedTuple

from pangames._dealfile import from_data, to_data
from pangames._engine.errors import RefusedError, quote
from pangames._engine.fields import as_text, choose, fold
from pangames._engine.game import GameMove
from pangames._live.match import Match, MatchDeal
from pangames._live.match_settings import PERSON, MatchSettings
from pangames._live.messages import MatchChoices
from pangames._teaching.advice import LEVELS

MOST_SEATS = 4  # even in a game that takes more
LONGEST_NAME = 20
HOST = 0  # the seat of whoever opened the table
TABLE_ID = re.compile("[0-9a-f]{20}")
SYSTEM_RNG = SystemRandom()
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")  # would turn the sentence around a name


class Event(NamedTuple):
    """One thing that happened in a match, as it is stored.

    A "match" is its first deal, and ends the match before it.
    """

    kind: Literal["match", "deal", "move", "give-up"]
    body: str


@dataclass(frozen=True)
class Seat:
    name: str = ""
    level: str = PERSON
    key: str = ""  # the hash of the secret that holds it
    ready: bool = False  # for the next deal, or the rematch

    @property
    def empty(self) -> bool:
        return self.level == PERSON and not self.key


def seat_key(secret: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", secret):
        raise RefusedError("bad-secret", "A seat's secret is 32 hexadecimal digits.")
    return sha256(f"seat {secret}".encode()).hexdigest()


def _read_name(typed: str) -> str:
    name = as_text(_BIDI_CONTROLS.sub("", typed))
    if len(name) > LONGEST_NAME:
        raise RefusedError("name-too-long", f"A name may have at most {LONGEST_NAME} characters.")
    if fold(name) == "you":
        why = f"The table calls everyone {quote('you')}. Choose another name."
        raise RefusedError("name-reserved", why)
    return name


def _read_settings(chosen: Mapping[str, object], seats: Iterable[Seat]) -> MatchSettings:
    return MatchSettings.read(
        {**chosen, "seats": [{"name": s.name, "level": s.level} for s in seats]}
    )


@dataclass(frozen=True)
class SharedTable:
    id: str
    settings: MatchSettings
    seats: tuple[Seat, ...]
    match: Match | None = None  # until every seat is filled
    serial: int = 0  # how many events there have been, so that it never repeats

    @classmethod
    def open(cls, chosen: MatchChoices, players: int, name: str, key: str) -> "SharedTable":
        """The id follows from the host's key, so asking twice opens one table."""
        if players > MOST_SEATS:  # the settings check the number against the game's own
            raise RefusedError("too-many-seats", f"A shared table has at most {MOST_SEATS} seats.")
        host = Seat(_read_name(name), key=key)
        seats = tuple(host if seat == HOST else Seat() for seat in range(players))
        id_ = sha256(f"table {key}".encode()).hexdigest()[:20]
        return cls(id_, _read_settings(chosen, seats), seats)

    def seat_of(self, key: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if key and seat.key == key), None)

    def require_match(self) -> Match:
        if not self.match:
            raise RefusedError("not-started", "The game has not begun.")
        return self.match

    @property
    def computer_to_move(self) -> bool:
        turn = self.match.turn if self.match else None
        return turn is not None and self.seats[turn].level != PERSON

    def sit(self, name: str, key: str) -> "Change":
        free = next((n for n, seat in enumerate(self.seats) if seat.empty), None)
        if free is None:
            raise RefusedError("table-full", "Someone else has taken the last seat.")
        return self._change_seats(self._seats_with(free, Seat(_read_name(name), key=key)))

    def leave(self, seat: int) -> "Change":
        self.check_not_started()
        return self._change_seats(self._seats_with(seat, Seat()))

    def start(self, seat: int, level: str) -> "Change":
        """Put the computer in every empty seat."""
        self.check_not_started()
        if seat != HOST:
            why = "Only whoever opened the table can start without a full one."
            raise RefusedError("not-host", why)
        computer = Seat(level=LEVELS[choose("level", as_text(level), LEVELS)])
        return self._change_seats(tuple(computer if s.empty else s for s in self.seats))

    def check_not_started(self) -> None:
        if self.match:
            raise RefusedError("already-started", "The game has already begun.")

    def check_turn(self, seat: int, serial: int) -> None:
        turn = self.require_match().turn
        if serial != self.serial:
            why = "The table has moved on since then, so that changed nothing."
            raise RefusedError("out-of-date", why)
        if turn is None:
            raise RefusedError("deal-over", "The deal is over.")
        if turn != seat:
            raise RefusedError("not-your-turn", "It is not your turn.")

    def play(self, move: GameMove) -> "Change":
        match = self.require_match().play(move)
        return self._change_match(match, Event("move", match.game.notation.write_move(move)))

    def give_up(self, seat: int, serial: int) -> "Change":
        """At any moment of the deal in which it was asked for."""
        match = self.require_match()
        if not 0 <= self.serial - serial <= len(match.record.entries):
            raise RefusedError("deal-over", "That deal is over.")
        return self._change_match(match.give_up(seat), Event("give-up", str(seat)))

    def agree(self, seat: int, serial: int) -> "Change":
        """The next deal, or a rematch, begins when every person has asked for it."""
        match = self.require_match()
        if match.turn is not None or serial != self.serial:
            raise RefusedError("deal-not-over", "A deal is already under way.")
        if self.seats[seat].ready:
            why = "You have already asked. The others have yet to agree."
            raise RefusedError("already-agreed", why)
        seats = self._seats_with(seat, replace(self.seats[seat], ready=True))
        if not all(s.ready for s in seats if s.level == PERSON):
            return Change(replace(self, seats=seats))
        table = replace(self, seats=tuple(replace(s, ready=False) for s in seats))
        if match.outcome:
            return table._start_match()
        match = match.next_deal(SYSTEM_RNG)
        return table._change_match(match, Event("deal", json.dumps(to_data(match.record))))

    def _seats_with(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])

    def _change_seats(self, seats: tuple[Seat, ...]) -> "Change":
        table = replace(self, seats=seats, settings=_read_settings(self.settings.write(), seats))
        return Change(table) if any(seat.empty for seat in seats) else table._start_match()

    def _start_match(self) -> "Change":
        match = Match.start(self.settings, SYSTEM_RNG)
        return self._change_match(match, match_event(match))

    def _change_match(self, match: Match, event: Event) -> "Change":
        return Change(replace(self, match=match, serial=self.serial + 1), event)

    def write(self) -> str:
        """All but the match, which is its events."""
        return json.dumps({"settings": self.settings.write(), "seats": [*map(asdict, self.seats)]})

    @classmethod
    def read(cls, id_: str, text: str, events: Iterable[tuple[int, str, str]]) -> "SharedTable":
        written = json.loads(text)
        seats = tuple(Seat(**seat) for seat in written["seats"])
        table = cls(id_, MatchSettings.read(written["settings"]), seats)
        for serial, kind, body in events:
            table = replace(table, match=table._replayed(kind, body), serial=serial)
        return table

    def _replayed(self, kind: str, body: str) -> Match:
        if kind == "match":
            start = json.loads(body)
            return Match(self.settings, start["first"], (MatchDeal(from_data(start["deal"])),))
        match = self.require_match()
        if kind == "deal":
            return replace(match, deals=(*match.deals, MatchDeal(from_data(json.loads(body)))))
        if kind == "give-up":
            return match.give_up(int(body))
        return match.play(match.game.notation.read_move(body))


def match_event(match: Match) -> Event:
    return Event("match", json.dumps({"first": match.first, "deal": to_data(match.record)}))


class Change(NamedTuple):
    table: SharedTable
    event: Event | None = None
