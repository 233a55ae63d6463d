"""A shared table while it is in memory, and what each of its connections is told."""

import asyncio

from pangames._live.match_frame import match_frame
from pangames._live.match_language import language_for
from pangames._live.messages import MatchFrame

from .absences import Absences
from .messages import SeatFrame, TableUpdate
from .outbox import Outbox
from .seat import Seat
from .shared_table import Change, SharedTable


class LoadedTable:
    """Hold ``lock`` from reading ``table`` until the change to it has been committed."""

    def __init__(self, id_: str) -> None:
        self.id = id_
        self.table: SharedTable | None = None  # None: there is no such table
        self.lock = asyncio.Lock()
        self.outboxes: list[Outbox] = []
        self.references = 0  # connections and tasks that keep it in memory
        self.computer_task: asyncio.Task[None] | None = None
        self._absences: Absences | None = None  # only while somebody is here to wait

    def attach(self, outbox: Outbox, absence_seconds: float) -> None:
        self._absences = self._absences or Absences(absence_seconds, self.broadcast_seats)
        self.outboxes.append(outbox)

    def announce_arrival(self, outbox: Outbox) -> None:
        self._note_absences()
        self.send_table(outbox)
        if self.seat_of(outbox) is not None:
            self.broadcast_seats(skip=outbox)

    def detach(self, outbox: Outbox) -> None:
        self.outboxes.remove(outbox)
        self._note_absences()
        if not self.outboxes:
            self._absences = None
        if self.seat_of(outbox) is not None:
            self.broadcast_seats()

    def seat_of(self, outbox: Outbox) -> int | None:
        return self.table.seat_of(outbox.seat_key) if self.table else None

    def is_overdue(self, seat: Seat) -> bool:
        """Whether its owner has been away for a whole wait, and still is."""
        waited = seat.lent or (self._absences is not None and seat.key in self._absences.overdue)
        return waited and not self._is_connected(seat)

    def _is_connected(self, seat: Seat) -> bool:
        return bool(seat.key) and any(outbox.seat_key == seat.key for outbox in self.outboxes)

    def _note_absences(self) -> None:
        if self._absences:
            seats = self.table.seats if self.table and self.outboxes else ()
            self._absences.update({s.key for s in seats if s.key and not self._is_connected(s)})

    def send_table(self, outbox: Outbox) -> None:
        """Tell a connection everything that it may know."""
        if not (table := self.table):
            outbox.send({"kind": "gone"})
            return
        with language_for(outbox.language, table.settings.game):
            outbox.send(self._table_update(table, outbox))

    def _table_update(self, table: SharedTable, outbox: Outbox) -> TableUpdate:
        seat = self.seat_of(outbox)
        update: TableUpdate = {
            "kind": "table",
            "id": table.id,
            "seat": seat,
            "settings": table.settings.write(),
            "seats": self.seat_frames(table),
            "host": None if table.match else table.host,
            "frame": None,
        }
        if seat is None:
            if table.opened_at and outbox.on_this_machine:
                update["opened_at"] = table.opened_at
        elif table.match and not table.seats[seat].newcomer:
            update["frame"] = _frame(table, seat, None)
        return update

    def broadcast_table(self) -> None:
        for outbox in self.outboxes:
            self.send_table(outbox)

    def broadcast_seats(self, skip: Outbox | None = None) -> None:
        for outbox in self.outboxes:
            if self.table and outbox is not skip:
                outbox.send({"kind": "seats", "seats": self.seat_frames(self.table)})

    def broadcast_change(self, before: SharedTable, change: Change) -> None:
        table, event = change
        if event and event.kind in ("move", "give-up"):
            self._broadcast_frames(table, since=len(before.require_match().record.entries))
        elif not event and _owners(before) == _owners(table):
            self.broadcast_seats()
        else:
            self._note_absences()
            self.broadcast_table()

    def _broadcast_frames(self, table: SharedTable, since: int) -> None:
        frames: dict[tuple[int, str], MatchFrame] = {}
        for outbox in self.outboxes:
            if (seat := self.seat_of(outbox)) is not None:
                if (reader := (seat, outbox.language)) not in frames:
                    with language_for(outbox.language, table.settings.game):
                        frames[reader] = _frame(table, seat, since)
                outbox.send({"kind": "frame", "frame": frames[reader]})

    def seat_frames(self, table: SharedTable) -> list[SeatFrame]:
        return [
            {
                "name": name,
                "level": seat.level,
                "empty": seat.empty,
                "connected": self._is_connected(seat),
                "overdue": self.is_overdue(seat),
                "lent": seat.lent,
                "ready": seat.ready,
            }
            for name, seat in zip(table.settings.names, table.seats, strict=True)
        ]


def _owners(table: SharedTable) -> list[tuple[str, bool]]:
    return [(seat.key, seat.empty) for seat in table.seats]


def _frame(table: SharedTable, seat: int, since: int | None) -> MatchFrame:
    frame = match_frame(table.require_match(), seat, since, whole_log=since is None)
    frame["serial"] = table.serial  # the match's own starts again with a rematch
    return frame
