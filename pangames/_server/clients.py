"""Where a request or a socket comes from."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy that it trusts, uvicorn puts the reader's own address here."""
    return connection.client.host if connection.client else ""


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
