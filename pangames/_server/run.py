"""``pangames serve``: takes the port, builds if it must, and runs the application."""

import errno
import socket
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import psutil
import uvicorn
from platformdirs import user_data_path

from .._errors import PangamesError, quote
from .._site.build import cached_site
from .app import create_app

_VIRTUAL = ("br-", "docker", "vboxnet", "vEthernet", "virbr", "vmnet")  # lead to no other machine
_UNSHARED = ("127.", "169.254.")


class ServeError(PangamesError):
    """The server could not start."""


def serve(host: str, port: int, data: Path | None, browser: bool) -> None:
    """Runs until it is interrupted. Port 0 takes any free port."""
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        app = create_app(cached_site(need_runtime=False), data or user_data_path("pangames"))
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        own = _url("localhost" if address.is_unspecified else bound, port)
        print(f"The book is at {own}", flush=True)
        if not address.is_loopback:
            shared = _network_name() if address.is_unspecified else host
            print(f"The address to share is {_url(shared, port)}", flush=True)
        print("Press Ctrl+C to stop.", flush=True)
        if browser:  # in a thread, since a text browser would not return
            Thread(target=webbrowser.open, args=[own], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=3)
        uvicorn.Server(config).run(sockets=[listener])


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise ServeError(f"There is no port {port}. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ServeError(
                f"Port {port} is already in use. Choose another with --port."
            ) from None
        raise ServeError(f"Cannot listen on {quote(host)}, port {port}: {error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def _network_name() -> str:
    """This machine's address on its network, or failing that its name."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    for name, addresses in psutil.net_if_addrs().items():
        if name in running and not name.startswith(_VIRTUAL):
            for found in addresses:
                if found.family == socket.AF_INET and not found.address.startswith(_UNSHARED):
                    return str(found.address)
    return socket.gethostname()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
