"""Recognises a browser on the server's own machine.

A browser keeps its seats by address. Whoever opens a table at ``localhost`` therefore has no seat
at the network address of its invitation, and is sent back to the first.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

_DEFAULT_PORTS = {"http": 80, "https": 443}


def is_on_this_machine(connection: HTTPConnection) -> bool:
    """Behind a proxy every connection is from this machine, but its page has another port."""
    client, server = connection.client, connection.scope.get("server")
    if not (client and server) or "x-forwarded-for" in connection.headers:
        return False
    try:
        page = urlsplit(connection.headers.get("origin", ""))
        port = page.port or _DEFAULT_PORTS.get(page.scheme)
    except ValueError:
        return False
    return port == server[1] and (client.host == server[0] or _is_loopback(client.host))


def loopback_name(connection: HTTPConnection) -> str:
    """The host in its page's address, if that is a name which means this machine only here."""
    if not is_on_this_machine(connection):
        return ""
    name = urlsplit(connection.headers["origin"]).hostname or ""
    if name in ("localhost", "0.0.0.0") or _is_loopback(name):
        return f"[{name}]" if ":" in name else name
    return ""


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False
