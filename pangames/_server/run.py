"""``pangames serve``: takes the port, builds if it must, and runs the application."""

import errno
import gc
import socket
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import psutil
import uvicorn
from starlette.types import ASGIApp

from pangames._engine.errors import PangamesError, quote
from pangames._site.build import cached_site

from .app import create_app
from .database import data_folder
from .limits import LIMITS, Limits
from .log import start_logging

_VIRTUAL_INTERFACES = (
    "br-",
    "docker",
    "vboxnet",
    "vEthernet",
    "virbr",
    "vmnet",
)  # lead to no other machine
_LOCAL_ONLY = ("127.", "169.254.")


class ServeError(PangamesError):
    """The server could not start."""


def serve(
    host: str,
    port: int,
    data: Path | None,
    browser: bool,
    *,
    site: Path | None = None,
    limits: Limits = LIMITS,
) -> None:
    """Runs until it is interrupted. Port 0 takes any free port."""
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        # The same address with --host as without, since a browser keeps its seats by address.
        loopback = "127.0.0.1" if address.version == 4 else "::1"
        own_url = _url(loopback if address.is_unspecified else bound, port)
        share_url = ""
        if not address.is_loopback:
            share_url = _url(_network_name() if address.is_unspecified else host, port)
        site = site or cached_site(need_runtime=False)
        app = create_app(site, data_folder(data), limits, share_url)
        print(f"The book is at {own_url}", flush=True)
        if share_url:
            print(f"The address to share is {share_url}", flush=True)
        print("Press Ctrl+C to stop.", flush=True)
        if browser:  # in a thread, since a text browser would not return
            Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        run(app, listener, limits)


def run(app: ASGIApp, listener: socket.socket, limits: Limits = LIMITS) -> None:
    start_logging()
    allow_open_files(2 * limits.connections)
    # A collection pauses every table: keep young ones short, full ones rare, and modules out.
    gc.freeze()
    gc.set_threshold(2000, 5, 100)
    sys.setswitchinterval(0.0005)  # the database's thread waits this long after each statement
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        timeout_graceful_shutdown=3,
        ws_max_size=16 * limits.message_bytes,  # anything smaller gets a reply, even if refused
        ws_per_message_deflate=False,  # frames are small, and it costs memory for each connection
    )
    uvicorn.Server(config).run(sockets=[listener])


def allow_open_files(wanted: int) -> None:
    """Each connection is one, and many systems allow only 256 or 1,024 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                most = min(wanted, hard) if hard >= 0 else wanted
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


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
        if name in running and not name.startswith(_VIRTUAL_INTERFACES):
            for found in addresses:
                if found.family == socket.AF_INET and not found.address.startswith(_LOCAL_ONLY):
                    return str(found.address)
    return socket.gethostname()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
