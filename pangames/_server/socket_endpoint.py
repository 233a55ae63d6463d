"""The WebSocket ``/api/tables``: lets connections in, within the limits."""

from contextlib import suppress

from starlette.status import WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from .clients import address_of, is_same_origin
from .connection import Connection
from .limits import ConcurrencyLimiter, Limits
from .table_manager import TableManager


class SocketEndpoint:
    def __init__(self, manager: TableManager, limits: Limits) -> None:
        self._manager, self._limits = manager, limits
        self._connected = ConcurrencyLimiter(limits.connections_per_address, limits.connections)

    async def handle(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):  # it may drop at any moment, which is no fault
            await self._admit(socket)

    async def _admit(self, socket: WebSocket) -> None:
        if not is_same_origin(socket):
            await socket.close()  # before accepting, this is a 403
            return
        address = address_of(socket)
        await socket.accept()
        if self._connected.is_full_for(address) or self._connected.is_full():
            await socket.close(WS_1013_TRY_AGAIN_LATER, "The server has too many connections.")
            return
        with self._connected.counting(address):
            await Connection(socket, self._manager, self._limits).run()
