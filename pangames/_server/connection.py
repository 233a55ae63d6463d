"""The WebSocket ``/api/tables``. Its messages are private, and each is a JSON object.

======== =========================================================================================
``do``   with
======== =========================================================================================
open     ``settings`` (see `MatchSettings.read`), ``players``, a new ``secret``, and perhaps a ``name``
join     a ``table``, and the ``secret`` of a seat if one is held. It takes no seat.
sit      a new ``secret``, and perhaps a ``name``
leave    nothing. Before the start, it frees the seat; the host's closes the table.
start    the ``level`` of the computer, which takes the empty seats
move     the frame's ``serial``, and ``text``, or ``button``, ``cards`` and ``targets``
give-up  a ``serial`` from the deal
agree    the ``serial``: the next deal, or the rematch
qr       a ``link``
ping     nothing
======== =========================================================================================

The ``kind`` of a reply is "table" (everything), "seats", "frame" (what is new), "refused", "gone",
"qr" or "pong". The browser makes a seat's secret before it asks, so a lost reply loses no seat.
"""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from typing import Any

import segno
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from pangames._engine.errors import PangamesError, UnreadableError, unknown
from pangames._engine.fields import of_kind
from pangames._live.showing import move_in, refusal

from .limits import TOO_FAST, Allowance, address_of, same_origin
from .rooms import GONE, Link, Room, Rooms
from .shared_table import HOST, Change, Table, key_of

Message = Mapping[str, Any]
LONGEST_LINK = 400
TRY_LATER = 1013  # a WebSocket's closing code
_SEATED = ("leave", "start", "move", "give-up", "agree")
_ACTIONS = ("open", "join", "sit", *_SEATED, "qr", "ping")


class Door:
    """Lets connections in, within the limits."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._limits = rooms, rooms.limits
        self._openings = Allowance(rooms.limits.openings)
        self._connected: Counter[str] = Counter()

    async def admit(self, socket: WebSocket) -> None:
        if not same_origin(socket):
            return await socket.close()  # before accepting, this is a 403
        address, limits = address_of(socket), self._limits
        await socket.accept()
        if (
            self._connected[address] >= limits.connections_an_address
            or self._connected.total() >= limits.connections
        ):
            return await socket.close(TRY_LATER, "The server has too many connections.")
        self._connected[address] += 1
        try:
            return await Visit(socket, self._rooms, self._openings).run()
        finally:
            self._connected -= Counter([address])


class Visit:
    """One connection, from its first message to its last. It visits one table."""

    def __init__(self, socket: WebSocket, rooms: Rooms, openings: Allowance) -> None:
        self._socket, self._rooms, self._openings = socket, rooms, openings
        self._link = Link()
        self._room: Room | None = None
        self._leaving = AsyncExitStack()

    async def run(self) -> None:
        rate = self._rooms.limits.messages
        allowance = Allowance(rate)
        async with self._leaving:
            self._leaving.callback(asyncio.create_task(self._deliver()).cancel)
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    if not allowance.spend():
                        await asyncio.sleep(0.5 / rate.a_second)  # refusing must stay cheap
                        raise PangamesError(TOO_FAST)
                    await self._answer(self._read(received.get("text")))
                except PangamesError as error:
                    self._link.send("refused", why=str(error))

    async def _deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: it has already closed
            while (text := await self._link.unsent.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close(TRY_LATER, "This connection has fallen too far behind.")

    def _read(self, text: str | None) -> Message:
        most = self._rooms.limits.message_bytes
        if text and len(text.encode()) > most:
            raise UnreadableError(f"A message may have at most {most:,} bytes.")
        try:
            message = json.loads(text or "")
        except (ValueError, RecursionError):
            raise UnreadableError("The message is not JSON.") from None
        return of_kind(message, dict)

    async def _answer(self, message: Message) -> None:
        action = message.get("do")
        if action not in _ACTIONS:
            raise unknown("action", action, _ACTIONS)
        if action == "ping":
            return self._link.send("pong")
        if action in ("open", "join"):
            return await (self._open if action == "open" else self._join)(message)
        if not (room := self._room):
            raise PangamesError("Open or join a table first.")
        if action == "qr":
            rows = await run_in_threadpool(_qr_rows, of_kind(message.get("link"), str))
            return self._link.send("qr", rows=rows)
        async with room.lock:
            if not room.table:
                raise PangamesError(GONE)
            if action == "sit":
                return await self._sit(room, room.table, message)
            if (seat := room.table.seat_of(self._link.key)) is None:
                raise PangamesError("You have no seat at this table.")
            if action == "leave" and seat == HOST:
                room.table.before_the_start()
                return await self._rooms.remove(room)
            if change := self._change(room.table, seat, message):
                await self._rooms.commit(room, change)
        return None

    def _change(self, table: Table, seat: int, message: Message) -> Change | None:
        match message["do"]:
            case "leave":
                return table.stand_up(seat)
            case "start":
                return table.fill(seat, message.get("level"))
            case "give-up":
                return table.give_up(seat, message.get("serial"))
            case "agree":
                return table.agree(seat, message.get("serial"))
        table.check_turn(seat, message.get("serial"))
        move = move_in(table.started, message)
        if refused := refusal(table.started, move):
            self._link.send("refused", why="That move is against the rules.", notice=refused)
            return None
        return table.play(move)

    async def _open(self, message: Message) -> None:
        key, name = key_of(message.get("secret")), message.get("name", "")
        table = Table.open(message.get("settings"), message.get("players"), name, key)
        await self._enter(table.id, key, table)

    async def _join(self, message: Message) -> None:
        id_ = of_kind(message.get("table"), str)
        key = key_of(message["secret"]) if message.get("secret") else ""
        if not re.fullmatch("[0-9a-f]{20}", id_):
            return self._link.send("gone", why=GONE)
        return await self._enter(id_, key, None)

    async def _enter(self, id_: str, key: str, new: Table | None) -> None:
        if self._room:
            raise PangamesError("This connection is already at a table.")
        async with AsyncExitStack() as stack:
            room = await stack.enter_async_context(self._rooms.using(id_))
            async with room.lock:
                room.table = room.table or await self._rooms.store.load(id_)
                if new and not room.table:
                    self._check_room_for_a_table()
                    await self._rooms.store.add(new)
                    room.table = new
                if room.table:
                    self._room, self._link.key = room, key
                    room.links.append(self._link)
                    stack.callback(self._depart, room)
                    self._leaving.push_async_exit(stack.pop_all())
                self._announce(room)
                self._rooms.wake_bot(room)

    def _check_room_for_a_table(self) -> None:
        if self._rooms.store.count >= self._rooms.limits.tables:
            raise PangamesError("This server has as many tables as it can hold. Try again later.")
        if not self._openings.spend(address_of(self._socket)):
            raise PangamesError("Too many tables have been opened from here. Try again later.")

    def _seated(self, room: Room) -> bool:
        return bool(room.table and room.table.seat_of(self._link.key) is not None)

    def _announce(self, room: Room) -> None:
        room.greet(self._link)
        if self._seated(room):
            room.tell_seats(but=self._link)

    def _depart(self, room: Room) -> None:
        room.links.remove(self._link)
        if self._seated(room):
            room.tell_seats()

    async def _sit(self, room: Room, table: Table, message: Message) -> None:
        if self._seated(room):
            raise PangamesError("You already have a seat.")
        self._link.key = key_of(message.get("secret"))
        if self._seated(room):  # from another tab
            return self._announce(room)
        return await self._rooms.commit(room, table.sit(message.get("name", ""), self._link.key))


def _qr_rows(link: str) -> list[str]:
    """The code's modules, a row at a time, with "1" for a dark one."""
    if not (link.isascii() and 0 < len(link) <= LONGEST_LINK):
        raise UnreadableError("This link cannot be made into a QR code.")
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
