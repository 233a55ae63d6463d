"""``POST /api/engine``: the live parts of a book that has no Pyodide, and replays of deals."""

from collections import Counter

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from pangames._live import answer_json

from .limits import TOO_FAST, Allowance, Limits, address_of, same_origin
from .workers import WorkError, Workers

WORKERS = 2
MOST_WAITING = 128
MOST_WAITING_AN_ADDRESS = 32
_FRESH = {"cache-control": "no-store"}


def _refusal(status: int, why: str) -> Response:
    return JSONResponse({"error": why}, status, _FRESH)


class Engine:
    def __init__(self, limits: Limits) -> None:
        self.workers = Workers(WORKERS)
        self._most_bytes = limits.engine_bytes
        self._allowance = Allowance(limits.messages)
        self._waiting: Counter[str] = Counter()

    async def answer(self, request: Request) -> Response:
        address = address_of(request)
        if not same_origin(request):
            return _refusal(403, "This server answers only the pages of its own book.")
        if not self._allowance.spend(address) or self._waiting[address] >= MOST_WAITING_AN_ADDRESS:
            return _refusal(429, TOO_FAST)
        if self._waiting.total() >= MOST_WAITING:
            return _refusal(503, "The server is busy. Try again in a moment.")
        self._waiting[address] += 1
        try:
            return await self._reply(request)
        except (UnicodeDecodeError, ClientDisconnect):
            return _refusal(400, "The message is not JSON.")
        except WorkError as error:
            return _refusal(500, str(error))
        finally:
            self._waiting -= Counter([address])

    async def _reply(self, request: Request) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > self._most_bytes:
                return _refusal(413, f"A message may have at most {self._most_bytes:,} bytes.")
        reply = await self.workers.run(answer_json, body.decode())
        return Response(reply, headers=_FRESH, media_type="application/json")
