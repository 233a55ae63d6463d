"""One connection to ``/api/tables``: reads each message (see `messages`), and acts on it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import assert_never, cast

from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket

from pangames._engine.errors import PangamesError, RefusedError, id_of
from pangames._live.move_input import move_in, refusal
from pangames._live.validation import read_json

from .clients import address_of
from .limits import Limits, RateLimiter, too_fast, too_large
from .loaded_table import LoadedTable
from .messages import (
    ClientMessage,
    JoinMessage,
    MoveMessage,
    OpenMessage,
    Refusal,
    SeatedMessage,
    SitMessage,
)
from .outbox import Outbox
from .qr import qr_rows
from .shared_table import HOST, TABLE_ID, SharedTable, seat_key
from .table_manager import TableManager


class Connection:
    """From its first message to its last. It is at one shared table at most."""

    def __init__(self, socket: WebSocket, manager: TableManager, limits: Limits) -> None:
        self._socket, self._manager, self._limits = socket, manager, limits
        self._rate = RateLimiter(limits.messages)
        self._outbox = Outbox()
        self._loaded: LoadedTable | None = None
        self._cleanup = AsyncExitStack()

    async def run(self) -> None:
        async with self._cleanup:
            delivery = asyncio.create_task(self._outbox.deliver(self._socket))
            self._cleanup.callback(delivery.cancel)
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    await self._check_rate()
                    text = received.get("text") or ""
                    await self._handle(_read_message(text, self._limits.message_bytes))
                except PangamesError as error:
                    self._outbox.send(Refusal(kind="refused", id=id_of(error), why=str(error)))

    async def _check_rate(self) -> None:
        if not self._rate.take_token():
            await asyncio.sleep(0.5 / self._limits.messages.per_second)  # refusing must stay cheap
            raise too_fast()

    async def _handle(self, message: ClientMessage) -> None:
        if message["do"] == "ping":
            self._outbox.send({"kind": "pong"})
        elif message["do"] == "open":
            await self._open(message)
        elif message["do"] == "join":
            await self._join(message)
        elif message["do"] == "qr":
            self._require_loaded()
            rows = await run_in_threadpool(qr_rows, message["link"])
            self._outbox.send({"kind": "qr", "rows": rows})
        elif message["do"] == "sit":
            await self._sit(message)
        else:
            await self._handle_seated(message)

    async def _open(self, message: OpenMessage) -> None:
        key, name = seat_key(message["secret"]), message.get("name", "")
        table = SharedTable.open(message["settings"], message["players"], name, key)
        await self._attach(table.id, key, table)

    async def _join(self, message: JoinMessage) -> None:
        key = seat_key(secret) if (secret := message.get("secret")) else ""
        if TABLE_ID.fullmatch(message["table"]):
            await self._attach(message["table"], key, None)
        else:
            self._outbox.send({"kind": "gone"})

    async def _attach(self, id_: str, key: str, new: SharedTable | None) -> None:
        """Stay at the table with this id. If there is none, ``new`` becomes it."""
        if self._loaded:
            raise RefusedError("already-at-table", "This connection is already at a table.")
        async with AsyncExitStack() as stack:
            loaded = await stack.enter_async_context(self._manager.using(id_))
            async with loaded.lock:
                await self._manager.load(loaded)
                if new and not loaded.table:
                    await self._manager.add(loaded, new, address_of(self._socket))
                if loaded.table:
                    self._loaded, self._outbox.seat_key = loaded, key
                    loaded.outboxes.append(self._outbox)
                    stack.callback(self._detach, loaded)
                    self._cleanup.push_async_exit(stack.pop_all())
                self._announce_arrival(loaded)
                self._manager.start_computer(loaded)

    def _announce_arrival(self, loaded: LoadedTable) -> None:
        loaded.send_table(self._outbox)
        if self._has_seat(loaded):
            loaded.broadcast_seats(skip=self._outbox)

    def _detach(self, loaded: LoadedTable) -> None:
        loaded.outboxes.remove(self._outbox)
        if self._has_seat(loaded):
            loaded.broadcast_seats()

    async def _sit(self, message: SitMessage) -> None:
        async with self._locked() as (loaded, table):
            if self._has_seat(loaded):
                raise RefusedError("already-seated", "You already have a seat.")
            key = self._outbox.seat_key = seat_key(message["secret"])
            if self._has_seat(loaded):  # from another tab
                self._announce_arrival(loaded)
            else:
                await self._manager.commit(loaded, table.sit(message.get("name", ""), key))

    async def _handle_seated(self, message: SeatedMessage) -> None:
        async with self._locked() as (loaded, table):
            if (seat := loaded.seat_of(self._outbox)) is None:
                raise RefusedError("no-seat", "You have no seat at this table.")
            if message["do"] == "move":
                await self._move(loaded, table, seat, message)
            elif message["do"] == "leave":
                await self._leave(loaded, table, seat)
            elif message["do"] == "start":
                await self._manager.commit(loaded, table.start(seat, message["level"]))
            elif message["do"] == "give-up":
                await self._manager.commit(loaded, table.give_up(seat, message["serial"]))
            elif message["do"] == "agree":
                await self._manager.commit(loaded, table.agree(seat, message["serial"]))
            else:
                assert_never(message)

    async def _move(
        self, loaded: LoadedTable, table: SharedTable, seat: int, message: MoveMessage
    ) -> None:
        table.check_turn(seat, message["serial"])
        match = table.require_match()
        move = move_in(match, message)
        if notice := refusal(match, move):
            why = "That move is against the rules."
            self._outbox.send(Refusal(kind="refused", id=notice["id"], why=why, notice=notice))
        else:
            await self._manager.commit(loaded, table.play(move))

    async def _leave(self, loaded: LoadedTable, table: SharedTable, seat: int) -> None:
        if seat == HOST:
            table.check_not_started()
            await self._manager.remove(loaded)
        else:
            await self._manager.commit(loaded, table.leave(seat))

    def _has_seat(self, loaded: LoadedTable) -> bool:
        return loaded.seat_of(self._outbox) is not None

    def _require_loaded(self) -> LoadedTable:
        if not self._loaded:
            raise RefusedError("no-table", "Open or join a table first.")
        return self._loaded

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[tuple[LoadedTable, SharedTable]]:
        """This connection's table, which nobody else can change meanwhile."""
        loaded = self._require_loaded()
        async with loaded.lock:
            if not loaded.table:
                raise RefusedError("table-gone", "This table has closed, or was never here.")
            yield loaded, loaded.table


def _read_message(text: str, most_bytes: int) -> ClientMessage:
    if len(text.encode()) > most_bytes:
        raise too_large(most_bytes)
    return cast("ClientMessage", read_json(text, ClientMessage))
