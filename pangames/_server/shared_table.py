"""A shared table as a value: who sits where, their match, and what each of them may do.

Each action returns a `Change`, or raises and so changes nothing. Nothing here waits or stores.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from random import SystemRandom
from typing import Any, Literal, NamedTuple

from pangames._dealfile import from_data, to_data
from pangames._engine.errors import PangamesError, UnreadableError, quote
from pangames._engine.fields import as_text, choose, fold, of_kind
from pangames._live.match import PERSON, Match, MatchDeal, MatchSettings
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import Move

MOST_SEATS = 4
LONGEST_NAME = 20
HOST = 0  # the seat of whoever opened the table
CHANCE = SystemRandom()
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")  # would turn the sentence around a name


class Event(NamedTuple):
    """One step of a match, as it is stored. A "match" is its first deal, and ends the last."""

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


def key_of(secret: object) -> str:
    if not re.fullmatch("[0-9a-f]{32}", of_kind(secret, str)):
        raise UnreadableError("A seat's secret is 32 hexadecimal digits.")
    return sha256(f"seat {secret}".encode()).hexdigest()


def _name(typed: object) -> str:
    name = as_text(_REORDERING.sub("", of_kind(typed, str)))
    if len(name) > LONGEST_NAME:
        raise UnreadableError(f"A name may have at most {LONGEST_NAME} characters.")
    if fold(name) == "you":
        raise UnreadableError(f"The table calls everyone {quote('you')}. Choose another name.")
    return name


def _settings(chosen: dict[str, Any], seats: Iterable[Seat]) -> MatchSettings:
    return MatchSettings.read(
        chosen | {"seats": [{"name": s.name, "level": s.level} for s in seats]}
    )


@dataclass(frozen=True)
class Table:
    id: str
    settings: MatchSettings
    seats: tuple[Seat, ...]
    match: Match | None = None  # until every seat is filled
    serial: int = 0  # how many events there have been, so that it never repeats

    @classmethod
    def open(cls, chosen: object, players: object, name: object, key: str) -> "Table":
        """The id follows from the host's key, so asking twice opens one table."""
        if not 2 <= (many := of_kind(players, int)) <= MOST_SEATS:
            raise UnreadableError(f"A shared table has two to {MOST_SEATS} seats.")
        seats = (Seat(_name(name), key=key), *[Seat()] * (many - 1))
        id_ = sha256(f"table {key}".encode()).hexdigest()[:20]
        return cls(id_, _settings(of_kind(chosen, dict), seats), seats)

    def seat_of(self, key: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if key and seat.key == key), None)

    @property
    def started(self) -> Match:
        if not self.match:
            raise PangamesError("The game has not begun.")
        return self.match

    @property
    def computer_to_move(self) -> bool:
        turn = self.match.turn if self.match else None
        return turn is not None and self.seats[turn].level != PERSON

    def sit(self, name: object, key: str) -> "Change":
        free = next((n for n, seat in enumerate(self.seats) if seat.empty), None)
        if free is None:
            raise PangamesError("Someone else has taken the last seat.")
        return self._seated(self._with(free, Seat(_name(name), key=key)))

    def stand_up(self, seat: int) -> "Change":
        self.before_the_start()
        return self._seated(self._with(seat, Seat()))

    def fill(self, seat: int, level: object) -> "Change":
        """Put the computer in every empty seat."""
        self.before_the_start()
        if seat != HOST:
            raise PangamesError("Only whoever opened the table can start without a full one.")
        computer = Seat(level=LEVELS[choose("level", as_text(level), LEVELS)])
        return self._seated(tuple(computer if s.empty else s for s in self.seats))

    def before_the_start(self) -> None:
        if self.match:
            raise PangamesError("The game has already begun.")

    def check_turn(self, seat: int, serial: object) -> None:
        turn = self.started.turn
        if of_kind(serial, int) != self.serial:
            raise PangamesError("The table has moved on since then, so that changed nothing.")
        if turn != seat:
            raise PangamesError("The deal is over." if turn is None else "It is not your turn.")

    def play(self, move: Move) -> "Change":
        match = self.started.play(move)
        return self._after(match, Event("move", match.game.notation.write_move(move)))

    def give_up(self, seat: int, serial: object) -> "Change":
        """At any moment of the deal in which it was asked for."""
        if not 0 <= self.serial - of_kind(serial, int) <= len(self.started.record.entries):
            raise PangamesError("That deal is over.")
        return self._after(self.started.give_up(seat), Event("give-up", str(seat)))

    def agree(self, seat: int, serial: object) -> "Change":
        """The next deal, or a rematch, begins when every person has asked for it."""
        match = self.started
        if match.turn is not None or of_kind(serial, int) != self.serial:
            raise PangamesError("A deal is already under way.")
        if self.seats[seat].ready:
            raise PangamesError("You have already asked. The others have yet to agree.")
        seats = self._with(seat, replace(self.seats[seat], ready=True))
        if not all(s.ready for s in seats if s.level == PERSON):
            return Change(replace(self, seats=seats))
        table = replace(self, seats=tuple(replace(s, ready=False) for s in seats))
        if match.outcome:
            return table._begun()
        match = match.next_deal(CHANCE)
        return table._after(match, Event("deal", json.dumps(to_data(match.record))))

    def _with(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:number], seat, *self.seats[number + 1 :])

    def _seated(self, seats: tuple[Seat, ...]) -> "Change":
        table = replace(self, seats=seats, settings=_settings(self.settings.write(), seats))
        return Change(table) if any(seat.empty for seat in seats) else table._begun()

    def _begun(self) -> "Change":
        match = Match.start(self.settings, CHANCE)
        return self._after(match, first_event(match))

    def _after(self, match: Match, event: Event) -> "Change":
        return Change(Table(self.id, self.settings, self.seats, match, self.serial + 1), event)

    def write(self) -> str:
        """All but the match, which is its events."""
        return json.dumps({"settings": self.settings.write(), "seats": [*map(asdict, self.seats)]})

    @classmethod
    def read(cls, id_: str, text: str, events: Iterable[tuple[int, str, str]]) -> "Table":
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
        match = self.started
        if kind == "deal":
            return replace(match, deals=(*match.deals, MatchDeal(from_data(json.loads(body)))))
        if kind == "give-up":
            return match.give_up(int(body))
        return match.play(match.game.notation.read_move(body))


def first_event(match: Match) -> Event:
    return Event("match", json.dumps({"first": match.first, "deal": to_data(match.record)}))


class Change(NamedTuple):
    table: Table
    event: Event | None = None
