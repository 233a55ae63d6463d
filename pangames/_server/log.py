"""The server's log, on standard error. An entry has its time and level, and nothing floods it."""

import logging
from collections import Counter

from .limits import Rate, RateLimiter

REPEATS = Rate(5, 1 / 60)  # of one kind of entry
_DROPPED_SOCKET = "socket.send() raised exception."  # asyncio's, for each message still to go


class FloodFilter(logging.Filter):
    """Leaves out repeats of a kind of entry, and counts them in the next that is written."""

    def __init__(self, rate: Rate = REPEATS) -> None:
        super().__init__()
        self._rate = RateLimiter(rate)
        self._left_out: Counter[str] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.msg == _DROPPED_SOCKET:
            return False
        kind = f"{record.pathname}:{record.lineno} {record.exc_info and record.exc_info[0]}"
        if not self._rate.take_token(kind):
            self._left_out[kind] += 1
            return False
        if left_out := self._left_out.pop(kind, 0):
            record.msg = f"{record.getMessage().rstrip()} ({left_out:,} more like it left out)"
            record.args = ()
        return True


def start_logging() -> None:
    """For our own entries, and those of uvicorn and asyncio."""
    handler = logging.StreamHandler()
    handler.addFilter(FloodFilter())
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        datefmt="%Y-%m-%dT%H:%M:%S%z",
        handlers=[handler],
        force=True,
    )
