"""The processes that do the server's slow work."""

import asyncio
import os
import time

import pytest

from pangames._server.workers import WorkerError, WorkerPool
from tests.support.shared_tables import run_async


def test_work_runs_beside_the_loop_and_a_failed_worker_is_replaced():
    async def work():
        workers, hurried = WorkerPool(2), WorkerPool(1, seconds=0.2)
        thinking = asyncio.create_task(workers.run(time.sleep, 600))
        assert await workers.run(os.getpid) != os.getpid() and not thinking.done()
        for failure in ((os._exit, 1), (int, "seven")):
            with pytest.raises(WorkerError) as failed:
                await workers.run(*failure)
            assert failed.value.id == "server-failed"
        assert await workers.run(int, "7") == 7
        with pytest.raises(WorkerError) as failed:
            await hurried.run(time.sleep, 600)
        assert failed.value.id == "timed-out"
        thinking.cancel()
        await asyncio.gather(thinking, workers.close(), return_exceptions=True)

    run_async(work())
