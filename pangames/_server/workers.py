"""Processes for slow work, so that it never holds up a table."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from pangames._engine.errors import RefusedError
from pangames._language import tr

from . import worker

T = TypeVar("T")
CALL_SECONDS = 60.0
log = logging.getLogger("pangames")


class WorkerError(RefusedError):
    """A call failed, or ran out of time."""


class WorkerPool:
    """Each process starts when it is first needed. One that dies or overruns is replaced."""

    def __init__(self, most: int, seconds: float = CALL_SECONDS) -> None:
        self._slots = asyncio.Semaphore(most)
        self._seconds = seconds
        self._idle: list[Process] = []

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        async with self._slots:
            try:
                succeeded, result = await self._call(worker.encode((function, args)))
            except TimeoutError:
                why = tr("That took the server too long, and was stopped.")
                raise WorkerError("timed-out", why) from None
            except (OSError, EOFError) as error:
                succeeded, result = False, repr(error)
        if not succeeded:
            log.error("A worker process failed: %s", result)
            raise WorkerError("server-failed", tr("The server failed to work that out. Try again."))
        return cast("T", result)

    async def _call(self, call: bytes) -> Any:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(call)
                size = int.from_bytes(await process.stdout.readexactly(worker.HEADER_BYTES))
                reply = await process.stdout.readexactly(size)
        except BaseException:
            await _kill(process)
            raise
        self._idle.append(process)
        return pickle.loads(reply)

    async def close(self) -> None:
        while self._idle:
            await _kill(self._idle.pop())


async def _start() -> Process:
    program = Path(worker.__file__)
    # In a session of its own, Ctrl+C reaches the server alone, which then ends its workers.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", program, program.parents[2]),
        stdin=PIPE,
        stdout=PIPE,
        start_new_session=True,
    )


async def _kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()
