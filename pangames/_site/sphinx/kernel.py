"""Makes the kernel named ``python3`` this very Python, whatever kernels the user has installed.

It speaks the language of the edition that is being built.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from sphinx.application import Sphinx

from pangames._language import current
from pangames._language.languages import ENGLISH

_IN_LANGUAGE = """
import pathlib, runpy
from pangames._language import add_language, set_default_language
set_default_language(add_language(pathlib.Path({folder!r})).code)
runpy.run_module("ipykernel_launcher", run_name="__main__")
"""
_LONGEST_SOCKET_FOLDER = 95  # in bytes
_create_manager = NotebookClient.create_kernel_manager


def _program() -> list[str]:
    if current() is ENGLISH:
        return ["-m", "ipykernel_launcher"]
    return ["-P", "-c", _IN_LANGUAGE.format(folder=str(current().folder))]


def use_own_kernel(folder: Path) -> None:
    """Writes a kernelspec in ``folder``, and has this process look there before anywhere else."""
    launcher = [sys.executable, *_program(), "-f", "{connection_file}"]
    spec = {
        "argv": [*launcher, "--log-level=CRITICAL"],  # its own log would bury the build's report
        "display_name": "Python 3",
        "language": "python",
        "env": {"IPYTHONDIR": str(folder / "ipython")},  # none of the user's start-up files
    }
    path = folder / "kernels" / "python3" / "kernel.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(spec), encoding="utf-8")
    (folder / "ipython").mkdir(exist_ok=True)
    searched = [str(folder), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, searched))


def _use_socket_files() -> None:
    """Editions are built side by side, and the free TCP ports chosen for one's kernel could
    be given to another's before it has opened them. myst-nb has no setting for this.
    """
    folder = TemporaryDirectory()

    def create_manager(client: NotebookClient) -> KernelManager:
        manager = _create_manager(client)
        manager.transport, manager.ip = "ipc", str(Path(folder.name, "k"))
        return manager

    if os.name == "posix" and len(os.fsencode(folder.name)) < _LONGEST_SOCKET_FOLDER:
        NotebookClient.create_kernel_manager = create_manager  # type: ignore[method-assign,assignment]


def setup(app: Sphinx) -> None:
    use_own_kernel(Path(app.doctreedir, "jupyter"))
    _use_socket_files()
