"""The web application, apart from how it is run."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from .connection import Door
from .engine import Engine
from .files import SiteFiles
from .limits import LIMITS, Limits
from .rooms import Rooms
from .store import Store


def create_app(site: Path, data: Path, limits: Limits = LIMITS, shared: str = "") -> Starlette:
    """``site`` is a built book, and ``data`` the folder for what the server stores.

    ``shared`` is the address at which other machines reach the book, if they can.
    """
    files = SiteFiles(site, shared)
    engine, rooms = Engine(limits), Rooms(Store(data), limits)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        expiry = asyncio.create_task(rooms.expire())
        try:
            yield
        finally:
            expiry.cancel()
            await engine.workers.close()
            await rooms.close()

    packed = [Middleware(GZipMiddleware, compresslevel=1)]
    routes = [
        Route("/api/engine", engine.answer, methods=["POST"], middleware=packed),
        WebSocketRoute("/api/tables", Door(rooms).admit),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Mount("/", files),
    ]
    return Starlette(routes=routes, lifespan=lifespan)
