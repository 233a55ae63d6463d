"""A static host on loopback, much like GitHub Pages, that counts what it sends."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from time import sleep

_CHUNK = 65_536
_TAG = '"unchanged"'  # no file changes during a run


@cache
def _packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class GzipHost(ThreadingHTTPServer):
    def __init__(self, top: Path, mbits: float | None) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(top)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[int] = []
        self.mbits, self.link = mbits, Lock()


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: GzipHost

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return self.send_error(404)
        is_held = self.headers["If-None-Match"] == _TAG
        body = b"" if is_held else _packed(path)
        self.server.sent.append(len(body))
        self.send_response(304 if is_held else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", _TAG)
        if not is_held:
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self._send(body)

    def _send(self, body: bytes) -> None:
        """All connections share one link."""
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            if self.server.mbits:
                with self.server.link:
                    sleep(len(chunk) * 8 / (self.server.mbits * 1e6))
            self.wfile.write(chunk)

    def log_message(self, *args: object) -> None:
        pass


@contextmanager
def hosting(top: Path, mbits: float | None = None) -> Iterator[GzipHost]:
    top = top.resolve()
    for path in filter(Path.is_file, top.rglob("*")):
        _packed(path)  # now, so that no visit waits for it
    with GzipHost(top, mbits) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
