"""``POST /api/engine``: runs `_live` wherever Pyodide is not running, and for replays of deals."""

import asyncio

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from pangames._engine.errors import PangamesError, RefusedError, UnreadableError
from pangames._language import tr, using
from pangames._language.languages import ENGLISH, is_language
from pangames._live import answer_json, error_reply

from .clients import address_of, is_same_origin
from .languages import load_language
from .limits import ConcurrencyLimiter, Limits, RateLimiter, too_fast, too_large
from .workers import WorkerError, WorkerPool

WORKERS = 2
MOST_WAITING = 128
MOST_WAITING_PER_ADDRESS = 32
_NO_STORE = {"cache-control": "no-store"}


class LiveEndpoint:
    def __init__(self, limits: Limits) -> None:
        self._workers = WorkerPool(WORKERS)
        self._limits = limits
        self._rate = RateLimiter(limits.messages)
        self._waiting = ConcurrencyLimiter(MOST_WAITING_PER_ADDRESS, MOST_WAITING)

    async def handle(self, request: Request) -> Response:
        """A refusal may come before the body is read, so a header names its language."""
        named = request.headers.get("content-language", ENGLISH.code)
        code = named if is_language(named) else ENGLISH.code
        await load_language(code)
        with using(code):
            return await self._admit(request)

    async def _admit(self, request: Request) -> Response:
        address = address_of(request)
        if not is_same_origin(request):
            why = tr("This server answers only the pages of its own book.")
            return _error_response(403, RefusedError("wrong-origin", why))
        if not self._rate.take_token(address) or self._waiting.is_full_for(address):
            return _error_response(429, too_fast())
        if self._waiting.is_full():
            why = tr("The server is busy. Try again in a moment.")
            return _error_response(503, RefusedError("server-busy", why))
        try:
            with self._waiting.counting(address):
                return await self._reply(request)
        except (UnicodeDecodeError, ClientDisconnect):
            return _error_response(400, UnreadableError(tr("The message is not JSON.")))
        except WorkerError as error:
            return _error_response(500, error)

    async def close(self) -> None:
        await self._workers.close()

    async def _reply(self, request: Request) -> Response:
        body, limits = bytearray(), self._limits
        due = asyncio.get_running_loop().time() + limits.request_seconds
        try:
            async with asyncio.timeout_at(due) as timeout:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limits.request_bytes:
                        return _error_response(413, too_large(limits.request_bytes))
                    due += len(chunk) / limits.request_bytes_per_second
                    silence = asyncio.get_running_loop().time() + limits.request_seconds
                    timeout.reschedule(min(due, silence))
        except TimeoutError:
            why = tr("The message took too long to reach the server. Try again.")
            response = _error_response(408, RefusedError("too-slow", why))
            response.headers["connection"] = "close"
            return response
        reply = await self._workers.run(answer_json, body.decode())
        return Response(reply, headers=_NO_STORE, media_type="application/json")


def _error_response(status: int, error: PangamesError) -> Response:
    return JSONResponse(error_reply(error), status, _NO_STORE)
