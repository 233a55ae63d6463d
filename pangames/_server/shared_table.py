"""A shared table as a value: who sits where, their match, and what each of them may do.

Each action returns a `Change`, or raises and so changes nothing. Nothing here waits or stores.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from random import SystemRandom
from typing import Any, Literal, NamedTuple

from pangames._dealfile import from_data, to_data
from pangames._engine.errors import RefusedError
from pangames._engine.fields import as_text, choose
from pangames._engine.game import GameMove
from pangames._language import tr
from pangames._live.match import Match, MatchDeal
from pangames._live.match_settings import MOST_SEATS, PERSON, MatchSettings
from pangames._live.messages import MatchChoices
from pangames._teaching.advice import LEVELS

from .seat import Seat, read_name

LENT_LEVEL = "medium"  # of the computer, in a seat that is lent to it
TABLE_ID = re.compile("[0-9a-f]{20}")
SYSTEM_RNG = SystemRandom()


class Event(NamedTuple):
    """One thing that happened in a match, as it is stored.

    A "match" is its first deal, and ends the match before it.
    """

    kind: Literal["match", "deal", "move", "give-up"]
    body: str


def _read_settings(chosen: Mapping[str, object], seats: Iterable[Seat]) -> MatchSettings:
    players = [{"name": s.name, "level": PERSON if s.lent else s.level} for s in seats]
    return MatchSettings.read({**chosen, "seats": players})


@dataclass(frozen=True)
class SharedTable:
    id: str
    settings: MatchSettings  # with today's names. The match has those of its last deal.
    seats: tuple[Seat, ...]
    match: Match | None = None  # until every seat is filled
    serial: int = 0  # how many events there have been, so that it never repeats
    host: int = 0  # the seat that may start or close the table before its first deal
    opened_at: str = ""  # the loopback name in the address of the page that opened it, if any

    @classmethod
    def open(
        cls, chosen: MatchChoices, players: int, name: str, key: str, opened_at: str = ""
    ) -> "SharedTable":
        """The id follows from the host's key, so asking twice opens one table."""
        if players > MOST_SEATS:  # the settings check the number against the game's own
            raise RefusedError(
                "too-many-seats", tr("A shared table has at most {n} seats.", n=MOST_SEATS)
            )
        seats = tuple(Seat() if seat else Seat(read_name(name), key=key) for seat in range(players))
        id_ = sha256(f"table {key}".encode()).hexdigest()[:20]
        return cls(id_, _read_settings(chosen, seats), seats, opened_at=opened_at)

    def seat_of(self, key: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if key and seat.key == key), None)

    def require_match(self) -> Match:
        if not self.match:
            raise RefusedError("not-started", tr("The game has not begun."))
        return self.match

    @property
    def computer_to_move(self) -> bool:
        turn = self.match.turn if self.match else None
        return turn is not None and self.seats[turn].level != PERSON

    @property
    def deal_in_play(self) -> bool:
        """While one is, no seat is empty or can be freed, so no newcomer sees its hands."""
        return self.match is not None and self.match.turn is not None

    def sit(self, name: str, key: str) -> "Change":
        free = next((n for n, seat in enumerate(self.seats) if seat.empty), None)
        if free is None:
            raise RefusedError("table-full", tr("Someone else has taken the last seat."))
        late = self.match is not None
        return self._change_seat(free, Seat(read_name(name), key=key, ready=late, newcomer=late))

    def leave(self, seat: int) -> "Change":
        """Only a seat that has not been dealt to."""
        if self.match and not self.seats[seat].newcomer:
            raise RefusedError("already-started", tr("The game has already begun."))
        return self._change_seat(seat, Seat())

    def start(self, seat: int, level: str) -> "Change":
        """Put the computer in every empty seat. Between deals, anyone may."""
        if not any(s.empty for s in self.seats):
            raise RefusedError("already-started", tr("Every seat has been taken."))
        if seat != self.host and not self.match:
            raise RefusedError("not-host", tr("Only the host can start without a full table."))
        computer = Seat(level=LEVELS[choose("level", as_text(level), LEVELS)])
        return self._change_seats(tuple(computer if s.empty else s for s in self.seats))

    def lend(self, absent: int) -> "Change":
        """The computer plays the seat, which stays its owner's."""
        self.require_match()
        if self.seats[absent].lent:
            raise RefusedError("already-lent", tr("The computer is already playing that seat."))
        return self._change_seat(absent, replace(self.seats[absent], level=LENT_LEVEL))

    def take_back(self, seat: int) -> "Change":
        return self._change_seat(seat, replace(self.seats[seat], level=PERSON))

    def free(self, absent: int, by: int) -> "Change":
        """Its owner loses it. Whoever frees the host's seat becomes the host."""
        if self.deal_in_play:
            why = tr("A seat can be freed only between deals, since its hand is still in play.")
            raise RefusedError("deal-not-over", why)
        table = replace(self, host=by) if absent == self.host else self
        return table._change_seat(absent, Seat())

    def set_code(self, seat: int, code_key: str, expires: float) -> "Change":
        """A seat has one code at most. An empty key withdraws it."""
        coded = replace(self.seats[seat], code_key=code_key, code_expires=expires)
        return self._change_seat(seat, coded)

    def move_seat(self, code_key: str, key: str, now: float) -> "Change":
        """The seat with this code passes to `key`. Its code and its old secret are spent."""
        for number, seat in enumerate(self.seats):
            if seat.code_key == code_key and now < seat.code_expires:
                moved = replace(seat, level=PERSON, key=key, code_key="", code_expires=0)
                return self._change_seat(number, moved)
        why = tr(
            "This link has been used, withdrawn or left too long. "
            "Make a new one in the browser that has your seat."
        )
        raise RefusedError("code-spent", why)

    def check_turn(self, seat: int, serial: int) -> None:
        turn = self.require_match().turn
        if serial != self.serial:
            why = tr("The table has moved on since then, so that changed nothing.")
            raise RefusedError("out-of-date", why)
        if turn is None:
            raise RefusedError("deal-over", tr("The deal is over."))
        if turn != seat:
            raise RefusedError("not-your-turn", tr("It is not your turn."))

    def play(self, move: GameMove) -> "Change":
        match = self.require_match().play(move)
        return self._change_match(match, Event("move", match.game.notation.write_move(move)))

    def give_up(self, seat: int, serial: int) -> "Change":
        """At any moment of the deal in which it was asked for."""
        match = self.require_match()
        if not 0 <= self.serial - serial <= len(match.record.entries):
            raise RefusedError("deal-over", tr("That deal is over."))
        return self._change_match(match.give_up(seat), Event("give-up", str(seat)))

    def agree(self, seat: int, serial: int) -> "Change":
        """The next deal, or a rematch, begins when every person has asked for it."""
        match = self.require_match()
        if match.turn is not None or serial != self.serial:
            raise RefusedError("deal-not-over", tr("A deal is already under way."))
        if self.seats[seat].ready:
            why = tr("You have already asked. The others have yet to agree.")
            raise RefusedError("already-agreed", why)
        return self._change_seat(seat, replace(self.seats[seat], ready=True))

    def _change_seat(self, number: int, seat: Seat) -> "Change":
        return self._change_seats((*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _change_seats(self, seats: tuple[Seat, ...]) -> "Change":
        """If that leaves nobody to wait for, the cards are dealt."""
        table = replace(self, seats=seats, settings=_read_settings(self.settings.write(), seats))
        agreed = not self.match or all(seat.ready for seat in seats if seat.level == PERSON)
        if self.deal_in_play or not agreed or any(seat.empty for seat in seats):
            return Change(table)
        return table._deal()

    def _deal(self) -> "Change":
        seats = tuple(replace(seat, ready=False, newcomer=False) for seat in self.seats)
        table = replace(self, seats=seats)
        if not self.match or self.match.outcome:
            match = Match.start(self.settings, SYSTEM_RNG)
            return table._change_match(match, match_event(match))
        match = replace(self.match, settings=self.settings).next_deal(SYSTEM_RNG)
        return table._change_match(match, Event("deal", json.dumps(to_data(match.record))))

    def _change_match(self, match: Match, event: Event) -> "Change":
        return Change(replace(self, match=match, serial=self.serial + 1), event)

    def write(self) -> str:
        """All but the match, which is its events."""
        settings, seats = self.settings.write(), [*map(asdict, self.seats)]
        return json.dumps(
            {"settings": settings, "seats": seats, "host": self.host, "opened_at": self.opened_at}
        )

    @classmethod
    def read(cls, id_: str, text: str, events: Iterable[tuple[int, str, str]]) -> "SharedTable":
        written = {"host": 0, "opened_at": ""} | json.loads(text)  # format 1 has neither
        seats = tuple(Seat(**seat) for seat in written["seats"])
        settings = MatchSettings.read(written["settings"])
        table = cls(id_, settings, seats, host=written["host"], opened_at=written["opened_at"])
        for serial, kind, body in events:
            table = replace(table, match=table._replayed(kind, body), serial=serial)
        return table

    def _replayed(self, kind: str, body: str) -> Match:
        if kind == "match":
            start = json.loads(body)
            return self._dealt_again(start["first"], (), start["deal"])
        match = self.require_match()
        if kind == "deal":
            return self._dealt_again(match.first, match.deals, json.loads(body))
        if kind == "give-up":
            return match.give_up(int(body))
        return match.play(match.game.notation.read_move(body))

    def _dealt_again(
        self, first: int, earlier: tuple[MatchDeal, ...], deal: dict[str, Any]
    ) -> Match:
        record = from_data(deal)
        settings = replace(self.settings, names=record.players)
        return Match(settings, first, (*earlier, MatchDeal(record)))


def match_event(match: Match) -> Event:
    return Event("match", json.dumps({"first": match.first, "deal": to_data(match.record)}))


class Change(NamedTuple):
    table: SharedTable
    event: Event | None = None
