"""The web application, apart from how it is run."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route

from .engine import Engine
from .files import SiteFiles
from .limits import LIMITS, Limits


def create_app(site: Path, data: Path, limits: Limits = LIMITS) -> Starlette:
    """``site`` is a built book, and ``data`` the folder for what the server stores."""
    engine = Engine(limits)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        yield
        await engine.workers.close()

    packed = [Middleware(GZipMiddleware, compresslevel=1)]
    routes = [
        Route("/api/engine", engine.answer, methods=["POST"], middleware=packed),
        Mount("/", SiteFiles(directory=site, html=True)),
    ]
    return Starlette(routes=routes, lifespan=lifespan)
