"""Where a request or a socket comes from."""

from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection


def address_of(connection: HTTPConnection) -> str:
    """What the limits count by. In IPv6 that is the /64, since one machine may use all of it.

    Behind a proxy that it trusts, uvicorn gives the reader's own address.
    """
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def is_same_origin(connection: HTTPConnection) -> bool:
    """A browser always names the page's origin, and no page can forge the other two headers."""
    headers = connection.headers
    if "origin" not in headers:
        return True
    try:
        origin = urlsplit(headers["origin"].lower())
    except ValueError:
        return False
    default_port = {"http": ":80", "https": ":443"}.get(origin.scheme)
    if not (default_port and origin.netloc):
        return False
    hosts = [headers.get("host", ""), headers.get("x-forwarded-host", "").split(",")[0]]
    return any(host.strip().lower().removesuffix(default_port) == origin.netloc for host in hosts)
