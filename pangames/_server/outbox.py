"""Messages on their way to one connection. Each has its own queue, so a slow one delays nobody."""

import asyncio
from contextlib import suppress

import orjson
from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from pangames._language import tr, using
from pangames._language.languages import ENGLISH

from .messages import ServerMessage

MOST_UNSENT = 500


class Outbox:
    def __init__(self) -> None:
        self.seat_key = ""  # which decides what the connection may be told
        self.on_this_machine = False
        self.language = ENGLISH.code  # the last that the connection has named
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None: close the socket

    def send(self, message: ServerMessage) -> None:
        if (behind := self._unsent.qsize()) <= MOST_UNSENT:
            self._unsent.put_nowait(
                orjson.dumps(message).decode() if behind < MOST_UNSENT else None
            )

    async def deliver(self, socket: WebSocket) -> None:
        """Until it is cancelled, or the socket closes or falls too far behind."""
        with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: it has already closed
            while (text := await self._unsent.get()) is not None:
                await socket.send_text(text)
            with using(self.language):
                why = tr("This connection has fallen too far behind.")
            await socket.close(WS_1013_TRY_AGAIN_LATER, why)
