"""Processes for the work that takes thought, so that it never holds up a table."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from pangames._engine.errors import PangamesError

from . import worker

T = TypeVar("T")
SECONDS = 60.0  # for one call
log = logging.getLogger("pangames")


class WorkError(PangamesError):
    """A call failed, or ran out of time."""


class Workers:
    """Each process starts when it is first needed. One that dies or overruns is replaced."""

    def __init__(self, most: int, seconds: float = SECONDS) -> None:
        self._places = asyncio.Semaphore(most)
        self._seconds = seconds
        self._idle: list[Process] = []

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        async with self._places:
            try:
                done, result = await self._call(worker.packed((function, args)))
            except TimeoutError:
                raise WorkError("That took the server too long, and was stopped.") from None
            except (OSError, EOFError) as error:
                done, result = False, repr(error)
        if not done:
            log.error("A worker process failed: %s", result)
            raise WorkError("The server failed to work that out. Try again.")
        return cast("T", result)

    async def _call(self, call: bytes) -> Any:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await _start()
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(call)
                size = int.from_bytes(await process.stdout.readexactly(worker.HEADER))
                reply = await process.stdout.readexactly(size)
        except BaseException:
            await _stop(process)
            raise
        self._idle.append(process)
        return pickle.loads(reply)

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())


async def _start() -> Process:
    program = Path(worker.__file__)
    # In a session of its own, Ctrl+C reaches the server alone, which then stops its workers.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", program, program.parents[2]),
        stdin=PIPE,
        stdout=PIPE,
        start_new_session=True,
    )


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()
