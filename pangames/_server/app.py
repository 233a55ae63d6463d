"""The web application, apart from how it is run."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from .files import SiteFiles
from .limits import LIMITS, Limits
from .live_endpoint import LiveEndpoint
from .socket_endpoint import SocketEndpoint
from .store import Store
from .table_manager import TableManager


def create_app(site: Path, data: Path, limits: Limits = LIMITS, share_url: str = "") -> Starlette:
    """``site`` is a built book, and ``data`` the folder for what the server stores.

    ``share_url`` is the address at which other machines reach the book, if they can.
    """
    files = SiteFiles(site, share_url)
    store = Store(data)
    live, manager = LiveEndpoint(limits), TableManager(store, limits)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        expiry = asyncio.create_task(manager.expire_idle_tables())
        try:
            yield
        finally:
            expiry.cancel()
            await live.close()
            await manager.close()

    async def health(_request: Request) -> JSONResponse:
        ok = await store.is_working()
        return JSONResponse({"ok": ok}, 200 if ok else 503, {"cache-control": "no-store"})

    compressed = [Middleware(GZipMiddleware, compresslevel=1)]
    routes = [
        Route("/api/engine", live.handle, methods=["POST"], middleware=compressed),
        Route("/api/health", health),
        WebSocketRoute("/api/tables", SocketEndpoint(manager, limits).handle),
        WebSocketRoute("/{other:path}", WebSocket.close),
        Mount("/", files),
    ]
    return Starlette(routes=routes, lifespan=lifespan)
