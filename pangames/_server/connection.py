"""One connection to ``/api/tables``: reads each message (see `messages`), and acts on it."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager
from time import time
from typing import assert_never, cast

from starlette.websockets import WebSocket

from pangames._engine.errors import PangamesError, RefusedError, id_of
from pangames._language import Language, tr
from pangames._live.match_language import language_for
from pangames._live.move_input import move_in, refusal
from pangames._live.validation import language_of, read_json

from .clients import address_of
from .languages import load_language
from .limits import Limits, RateLimiter, too_fast, too_large
from .loaded_table import LoadedTable
from .loopback import is_on_this_machine, loopback_name
from .messages import (
    AbsentSeatMessage,
    ClientMessage,
    JoinMessage,
    MoveMessage,
    MoveSeatMessage,
    OpenMessage,
    Refusal,
    SeatedMessage,
    SitMessage,
)
from .outbox import Outbox
from .seat import code_key, seat_key
from .shared_table import TABLE_ID, SharedTable
from .summary import table_summary
from .table_manager import TableManager


class Connection:
    """From its first message to its last. It is at one shared table at most."""

    def __init__(self, socket: WebSocket, manager: TableManager, limits: Limits) -> None:
        self._socket, self._manager, self._limits = socket, manager, limits
        self._rate = RateLimiter(limits.messages)
        self._outbox = Outbox()
        self._outbox.on_this_machine = is_on_this_machine(socket)
        self._loaded: LoadedTable | None = None
        self._cleanup = AsyncExitStack()

    async def run(self) -> None:
        async with self._cleanup:
            delivery = asyncio.create_task(self._outbox.deliver(self._socket))
            self._cleanup.callback(delivery.cancel)
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    await self._receive(received.get("text") or "")
                except PangamesError as error:
                    self._outbox.send(Refusal(kind="refused", id=id_of(error), why=str(error)))

    async def _receive(self, text: str) -> None:
        with self._own_language():
            await self._check_rate()
            message = _read_message(text, self._limits.message_bytes)
            code = language_of(message) if "language" in message else self._outbox.language
        await load_language(code)
        self._outbox.language = code
        with self._own_language():
            await self._handle(message)

    def _own_language(self) -> AbstractContextManager[Language]:
        table = self._loaded.table if self._loaded else None
        return language_for(self._outbox.language, table.settings.game if table else None)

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
        elif message["do"] == "summary":
            self._outbox.send(await table_summary(self._manager, message))
        elif message["do"] == "sit" or message["do"] == "move-seat":
            await self._sit(message)
        else:
            await self._handle_seated(message)

    async def _open(self, message: OpenMessage) -> None:
        key, name = seat_key(message["secret"]), message.get("name", "")
        opened_at = loopback_name(self._socket)
        table = SharedTable.open(message["settings"], message["players"], name, key, opened_at)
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
            raise RefusedError("already-at-table", tr("This connection is already at a table."))
        async with AsyncExitStack() as stack:
            loaded = await stack.enter_async_context(self._manager.using(id_))
            async with loaded.lock:
                await self._manager.load(loaded)
                if new and not loaded.table:
                    await self._manager.add(loaded, new, address_of(self._socket))
                if loaded.table:
                    await self._take_back(loaded, loaded.table, key)
                    self._loaded, self._outbox.seat_key = loaded, key
                    loaded.attach(self._outbox, self._limits.absence)
                    stack.callback(loaded.detach, self._outbox)
                    self._cleanup.push_async_exit(stack.pop_all())
                loaded.announce_arrival(self._outbox)
                self._manager.start_computer(loaded)

    async def _take_back(self, loaded: LoadedTable, table: SharedTable, key: str) -> None:
        """A lent seat is its owner's again before they are shown the table."""
        if (seat := table.seat_of(key)) is not None and table.seats[seat].lent:
            await self._manager.commit(loaded, table.take_back(seat))
            self._outbox.send({"kind": "taken-back"})

    async def _sit(self, message: SitMessage | MoveSeatMessage) -> None:
        async with self._locked() as (loaded, table):
            if loaded.seat_of(self._outbox) is not None:
                raise RefusedError("already-seated", tr("You already have a seat."))
            key = seat_key(message["secret"])
            await self._take_back(loaded, table, key)
            self._outbox.seat_key = key
            if table.seat_of(key) is not None:  # from another tab
                loaded.announce_arrival(self._outbox)
            elif message["do"] == "sit":
                await self._manager.commit(loaded, table.sit(message.get("name", ""), key))
            else:
                change = table.move_seat(code_key(message["code"]), key, time())
                await self._manager.commit(loaded, change)

    async def _handle_seated(self, message: SeatedMessage) -> None:
        async with self._locked() as (loaded, table):
            if (seat := loaded.seat_of(self._outbox)) is None:
                raise RefusedError("no-seat", tr("You have no seat at this table."))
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
            elif message["do"] == "lend" or message["do"] == "free":
                await self._lend_or_free(loaded, table, seat, message)
            elif message["do"] == "make-code":
                await self._make_code(loaded, table, seat)
            elif message["do"] == "withdraw-code":
                await self._manager.commit(loaded, table.set_code(seat, "", 0))
                self._outbox.send({"kind": "code-withdrawn"})
            else:
                assert_never(message)

    async def _move(
        self, loaded: LoadedTable, table: SharedTable, seat: int, message: MoveMessage
    ) -> None:
        table.check_turn(seat, message["serial"])
        match = table.require_match()
        move = move_in(match, message)
        if notice := refusal(match, move):
            why = tr("That move is against the rules.")
            self._outbox.send(Refusal(kind="refused", id=notice["id"], why=why, notice=notice))
        else:
            await self._manager.commit(loaded, table.play(move))

    async def _leave(self, loaded: LoadedTable, table: SharedTable, seat: int) -> None:
        if seat == table.host and not table.match:
            await self._manager.remove(loaded)
        else:
            await self._manager.commit(loaded, table.leave(seat))

    async def _lend_or_free(
        self, loaded: LoadedTable, table: SharedTable, seat: int, message: AbsentSeatMessage
    ) -> None:
        absent = message["seat"]
        if absent not in range(len(table.seats)) or not loaded.is_overdue(table.seats[absent]):
            why = tr("Only the seat of someone who has been away for a while can be lent or freed.")
            raise RefusedError("not-overdue", why)
        change = table.lend(absent) if message["do"] == "lend" else table.free(absent, seat)
        await self._manager.commit(loaded, change)

    async def _make_code(self, loaded: LoadedTable, table: SharedTable, seat: int) -> None:
        code, seconds = secrets.token_hex(16), self._limits.seat_link
        await self._manager.commit(loaded, table.set_code(seat, code_key(code), time() + seconds))
        self._outbox.send({"kind": "code", "code": code, "seconds": seconds})

    def _require_loaded(self) -> LoadedTable:
        if not self._loaded:
            raise RefusedError("no-table", tr("Open or join a table first."))
        return self._loaded

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[tuple[LoadedTable, SharedTable]]:
        """This connection's table, which nobody else can change meanwhile."""
        loaded = self._require_loaded()
        async with loaded.lock:
            if not loaded.table:
                raise RefusedError("table-gone", tr("This table has closed, or was never here."))
            yield loaded, loaded.table


def _read_message(text: str, most_bytes: int) -> ClientMessage:
    if len(text.encode()) > most_bytes:
        raise too_large(most_bytes)
    return cast("ClientMessage", read_json(text, ClientMessage))
