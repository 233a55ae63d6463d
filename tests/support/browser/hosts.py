"""Servers for the built site that differ from a plain static host."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from pangames._live import answer_json

NO_PYODIDE = {"/runtime/manifest.json": b'{"engine": "server"}'}


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", self.server.cache_control)
        if self.server.says_it_answers:
            self.send_header("Pangames-Engine", "here")
        super().end_headers()

    def reply(self, body):
        if isinstance(body, int):
            return self.send_error(body)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(urlsplit(self.path).path))
        self.end_headers()
        return self.wfile.write(body)

    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.asked.append(path)
        if gate := self.server.gates.get(path):
            gate.wait()
        instead = self.server.instead.get(path)
        return super().do_GET() if instead is None else self.reply(instead)

    def do_POST(self):
        self.server.asked.append(self.path)
        message = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if gate := self.server.gates.get(self.path):
            gate.wait()
        instead = self.server.instead.get(self.path, None if self.path == "/api/engine" else 404)
        self.reply(instead or answer_json(message).encode())


@contextmanager
def hosting(site, instead=()):
    """Its ``instead`` maps a path to other bytes or to an error, and ``asked`` lists requests.

    A request for a path in ``gates`` waits for that event.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        server.instead, server.asked = dict(instead), []
        server.gates, server.says_it_answers = {}, False
        server.cache_control = "max-age=3600"  # as static hosts do
        server.url = f"http://127.0.0.1:{server.server_port}/"
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield server
        finally:
            for gate in server.gates.values():
                gate.set()
            server.shutdown()
