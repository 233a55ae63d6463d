"""Which players of a shared table have had no connection for a whole wait."""

import asyncio
from collections.abc import Callable


class Absences:
    """Players are named by their seats' keys. Coming back, however briefly, ends a wait."""

    def __init__(self, wait_seconds: float, on_overdue: Callable[[], None]) -> None:
        self.overdue: set[str] = set()
        self._wait_seconds, self._on_overdue = wait_seconds, on_overdue
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def update(self, absent: set[str]) -> None:
        """Start a wait for each who has newly gone, and forget all but these."""
        self.overdue &= absent
        for key in self._timers.keys() - absent:
            self._timers.pop(key).cancel()
        for key in absent - self._timers.keys():
            loop = asyncio.get_running_loop()
            self._timers[key] = loop.call_later(self._wait_seconds, self._end_wait, key)

    def _end_wait(self, key: str) -> None:
        self.overdue.add(key)
        self._on_overdue()
