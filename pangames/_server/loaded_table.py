"""A shared table while it is in memory, and what each of its connections is told."""

import asyncio

from pangames._live.match_frame import match_frame
from pangames._live.messages import MatchFrame

from .messages import SeatFrame
from .outbox import Outbox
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

    def seat_of(self, outbox: Outbox) -> int | None:
        return self.table.seat_of(outbox.seat_key) if self.table else None

    def send_table(self, outbox: Outbox) -> None:
        """Tell a connection everything that it may know."""
        if not (table := self.table):
            outbox.send({"kind": "gone"})
            return
        seat = self.seat_of(outbox)
        outbox.send(
            {
                "kind": "table",
                "id": table.id,
                "seat": seat,
                "settings": table.settings.write(),
                "seats": self._seat_frames(table),
                "frame": _frame(table, seat, None) if table.match and seat is not None else None,
            }
        )

    def broadcast_table(self) -> None:
        for outbox in self.outboxes:
            self.send_table(outbox)

    def broadcast_seats(self, skip: Outbox | None = None) -> None:
        for outbox in self.outboxes:
            if self.table and outbox is not skip:
                outbox.send({"kind": "seats", "seats": self._seat_frames(self.table)})

    def broadcast_change(self, before: SharedTable, change: Change) -> None:
        table, event = change
        if event and event.kind in ("move", "give-up"):
            self._broadcast_frames(table, since=len(before.require_match().record.entries))
        elif before.match and not event:
            self.broadcast_seats()
        else:
            self.broadcast_table()

    def _broadcast_frames(self, table: SharedTable, since: int) -> None:
        frames: dict[int, MatchFrame] = {}
        for outbox in self.outboxes:
            if (seat := self.seat_of(outbox)) is not None:
                if seat not in frames:
                    frames[seat] = _frame(table, seat, since)
                outbox.send({"kind": "frame", "frame": frames[seat]})

    def _seat_frames(self, table: SharedTable) -> list[SeatFrame]:
        connected = {outbox.seat_key for outbox in self.outboxes if outbox.seat_key}
        return [
            {
                "name": name,
                "level": seat.level,
                "empty": seat.empty,
                "connected": seat.key in connected,
                "ready": seat.ready,
            }
            for name, seat in zip(table.settings.names, table.seats, strict=True)
        ]


def _frame(table: SharedTable, seat: int, since: int | None) -> MatchFrame:
    frame = match_frame(table.require_match(), seat, since, whole_log=since is None)
    frame["serial"] = table.serial  # the match's own starts again with a rematch
    return frame
