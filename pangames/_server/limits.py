"""What the server allows. docs/hosting.md states each of these."""

from dataclasses import dataclass
from time import monotonic
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from pangames._dealfile.decoding import MAX_BYTES

HOUR = 3600.0
TOO_FAST = "That is too many messages at once. Wait a moment, and try again."


@dataclass(frozen=True)
class Rate:
    burst: float
    a_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    engine_bytes: int = 3 * MAX_BYTES  # room for the largest deal file, encoded
    messages: Rate = Rate(200, 20)  # on one connection, or to the engine from one address
    openings: Rate = Rate(40, 10 / HOUR)  # of tables, from one address
    tables: int = 10_000
    connections: int = 4000
    connections_an_address: int = 200
    idle_unstarted: float = 24 * HOUR
    idle: float = 7 * 24 * HOUR
    sweep: float = 600  # seconds between looks for idle tables
    bot_pause: float = 0.25  # so that computers left to themselves do not flood the table


LIMITS = Limits()


class Allowance:
    """A token bucket for each key."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}
        self._tidy_at = 1000

    def spend(self, key: str = "") -> bool:
        now, cost = monotonic(), 1 / self._rate.a_second
        owed = max(0.0, self._full_at.get(key, now) - now) + cost
        if owed > self._rate.burst * cost:
            return False
        self._full_at[key] = now + owed
        if len(self._full_at) > self._tidy_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._tidy_at = 1000 + 2 * len(self._full_at)
        return True


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy that it trusts, uvicorn puts the reader's own address here."""
    return connection.client.host if connection.client else ""


def same_origin(connection: HTTPConnection) -> bool:
    """A browser always names the page's origin, and no page can forge the other two headers."""
    headers = connection.headers
    if "origin" not in headers:
        return True
    try:
        origin = urlsplit(headers["origin"].lower())
    except ValueError:
        return False
    usual_port = {"http": ":80", "https": ":443"}.get(origin.scheme)
    hosts = [headers.get("host", ""), headers.get("x-forwarded-host", "").split(",")[0]]
    return bool(usual_port and origin.netloc) and any(
        host.strip().lower().removesuffix(usual_port or "") == origin.netloc for host in hosts
    )
