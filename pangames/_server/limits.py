"""What the server allows. docs/hosting.md states each of these."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from pangames._dealfile.decoding import MAX_BYTES
from pangames._engine.errors import RefusedError

HOUR = 3600.0


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096  # on a socket
    request_bytes: int = 3 * MAX_BYTES  # in a POST: enough for the largest deal file, encoded
    messages: Rate = Rate(200, 20)  # on one socket, or by POST from one address
    new_tables: Rate = Rate(40, 10 / HOUR)  # from one address
    tables: int = 10_000
    connections: int = 4000
    connections_per_address: int = 200
    idle_unstarted: float = 24 * HOUR
    idle: float = 7 * 24 * HOUR
    expiry_interval: float = 600  # seconds between looks for idle tables
    computer_pause: float = 0.25  # so that computers left to themselves do not flood the table


LIMITS = Limits()


def too_fast() -> RefusedError:
    return RefusedError(
        "too-fast", "That is too many messages at once. Wait a moment, and try again."
    )


def too_large(most_bytes: int) -> RefusedError:
    return RefusedError("too-large", f"A message may have at most {most_bytes:,} bytes.")


class RateLimiter:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}
        self._prune_above = 1000

    def take_token(self, key: str = "") -> bool:
        """False if there is none to take."""
        now, cost = monotonic(), 1 / self._rate.per_second
        owed = max(0.0, self._full_at.get(key, now) - now) + cost
        if owed > self._rate.burst * cost:
            return False
        self._full_at[key] = now + owed
        if len(self._full_at) > self._prune_above:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_above = 1000 + 2 * len(self._full_at)
        return True


class ConcurrencyLimiter:
    """Counts what is under way at once, from each address and in all."""

    def __init__(self, most_per_address: int, most: int) -> None:
        self._most_per_address, self._most = most_per_address, most
        self._counts: Counter[str] = Counter()

    def is_full(self) -> bool:
        return self._counts.total() >= self._most

    def is_full_for(self, address: str) -> bool:
        return self._counts[address] >= self._most_per_address

    @contextmanager
    def counting(self, address: str) -> Iterator[None]:
        self._counts[address] += 1
        try:
            yield
        finally:
            self._counts -= Counter([address])
