"""What the server allows. docs/hosting.md states each of these."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from time import monotonic

from pangames._dealfile.decoding import MAX_BYTES
from pangames._engine.errors import RefusedError
from pangames._language import tr, tr_plural

HOUR = 3600.0


@dataclass(frozen=True)
class Rate:
    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096  # on a socket
    request_bytes: int = 3 * MAX_BYTES  # in a POST: enough for the largest deal file, encoded
    request_seconds: float = 10  # for a POST's body to arrive, and more as it does:
    request_bytes_per_second: float = 10_000
    messages: Rate = Rate(200, 20)  # on one socket, or by POST from one address
    new_tables: Rate = Rate(40, 10 / HOUR)  # from one address; closing one gives its turn back
    tables: int = 10_000
    connections: int = 4000
    connections_per_address: int = 200
    idle_unstarted: float = 24 * HOUR
    idle: float = 7 * 24 * HOUR
    expiry_interval: float = 600  # seconds between looks for idle tables
    absence: float = 60  # seconds away before a seat may be lent or freed
    seat_link: float = 600  # seconds for which a link that moves a seat works
    computer_pause: float = 0.25  # so that computers left to themselves do not flood the table


LIMITS = Limits()


def too_fast() -> RefusedError:
    return RefusedError(
        "too-fast", tr("That is too many messages at once. Wait a moment, and try again.")
    )


def too_many_tables(seconds_to_wait: float) -> RefusedError:
    minutes = ceil(seconds_to_wait / 60)
    why = tr_plural(
        "Too many tables are open on your network. Close one, or try again in a minute.",
        "Too many tables are open on your network. Close one, or try again in {n} minutes.",
        max(minutes, 1),
    )
    return RefusedError("too-many-tables", why)


def too_large(most_bytes: int) -> RefusedError:
    return RefusedError("too-large", tr("A message may have at most {n:,} bytes.", n=most_bytes))


class RateLimiter:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._burst, self._cost = rate.burst, 1 / rate.per_second
        self._full_at: dict[str, float] = {}
        self._prune_above = 1000

    def take_token(self, key: str = "") -> bool:
        """False if there is none to take."""
        if self.seconds_to_wait(key):
            return False
        now = monotonic()
        self._full_at[key] = max(now, self._full_at.get(key, now)) + self._cost
        if len(self._full_at) > self._prune_above:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_above = 1000 + 2 * len(self._full_at)
        return True

    def return_token(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._cost

    def seconds_to_wait(self, key: str) -> float:
        """Until there is a token."""
        now = monotonic()
        owed = max(0.0, self._full_at.get(key, now) - now)
        return max(0.0, owed - (self._burst - 1) * self._cost)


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
