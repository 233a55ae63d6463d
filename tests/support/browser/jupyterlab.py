"""A real JupyterLab on loopback."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


@dataclass
class Lab:
    url: str
    token: str
    folder: Path  # where its notebooks are and run

    def open(self, page, name):
        """Opens a notebook of the folder, and waits for its kernel."""
        page.goto(f"{self.url}lab/tree/{name}?reset&token={self.token}")
        self.wait_for_kernel(page)

    def wait_for_kernel(self, page):
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'",
            timeout=120_000,
        )

    def run(self, page, cells):
        """Opens a new notebook of these cells and runs them all."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, self.folder / name)
        self.open(page, name)
        self.command(page, "notebook:run-all-cells")

    def command(self, page, name):
        page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)


def _port(top):
    """None until the server has written the whole of its file."""
    written = "".join(path.read_text() for path in top.glob("runtime/jpserver-*.json"))
    return json.loads(written)["port"] if written.endswith("}") else None


@contextmanager
def running_lab(top):
    folder, token = top / "notebooks", secrets.token_hex(16)
    folder.mkdir()
    for name, values in SETTINGS.items():
        path = top / "config/lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values))
    places = {
        f"JUPYTER_{name.upper()}_DIR": str(top / name) for name in ("config", "data", "runtime")
    }
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    env = {**os.environ, **places, "IPYTHONDIR": str(top / "ipython"), "JUPYTER_TOKEN": token}
    with (
        (top / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + 120
            while not (port := _port(top)):
                said = (top / "log").read_text()
                assert server.poll() is None and time.monotonic() < deadline, said
                time.sleep(0.2)
            yield Lab(f"http://127.0.0.1:{port}/", token, folder)
        finally:
            server.terminate()
