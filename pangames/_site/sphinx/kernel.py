"""Makes the kernel named ``python3`` this very Python, whatever kernels the user has installed."""

import json
import os
import sys
from pathlib import Path

from sphinx.application import Sphinx


def use_own_kernel(folder: Path) -> None:
    """Writes a kernelspec in ``folder``, and has this process look there before anywhere else."""
    launcher = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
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


def setup(app: Sphinx) -> None:
    use_own_kernel(Path(app.doctreedir, "jupyter"))
