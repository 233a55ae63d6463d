"""A real nginx on loopback, with its stock MIME types and its stock compression."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import sleep

CONFIG = """
daemon off;
master_process off;
pid {work}/nginx.pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    gzip on;
    log_format sent "$status $body_bytes_sent";
    access_log {work}/access.log sent;
    client_body_temp_path {work}/body;
    fastcgi_temp_path {work}/fastcgi;
    proxy_temp_path {work}/proxy;
    scgi_temp_path {work}/scgi;
    uwsgi_temp_path {work}/uwsgi;
    server {{
        listen 127.0.0.1:{port};
        location /cards/ {{ alias {site}/; }}
    }}
}}
"""


@dataclass
class Nginx:
    url: str
    log: Path

    def responses(self):
        """The status and the size of each."""
        return [tuple(map(int, line.split())) for line in self.log.read_text().splitlines()]


@contextmanager
def stock_nginx(site, work):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "This test needs nginx. On Debian: apt-get install nginx-light"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (work / "nginx.conf").write_text(CONFIG.format(work=work, port=port, site=site))
    with subprocess.Popen([program, "-e", "stderr", "-c", work / "nginx.conf"]) as process:
        try:
            while not (work / "nginx.pid").exists():  # it is written once nginx listens
                assert process.poll() is None, "nginx did not start"
                sleep(0.02)
            yield Nginx(f"http://127.0.0.1:{port}/cards/", work / "access.log")
        finally:
            process.terminate()
