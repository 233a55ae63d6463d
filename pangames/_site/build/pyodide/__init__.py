"""Fetches Pyodide with npm, at the version that this folder pins.

314.0.8 has no guard against a crash in iOS 18 (Pyodide's issue 5428). A browser test looks for it.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ..digests import file_digest
from ..errors import BuildError, complaint
from ..sources import cache_folder

PINS = Path(__file__).parent
NOTICE = PINS / "NOTICE.txt"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_NPM_SECONDS = 300


def fetch_pyodide() -> Path:
    """The folder in the cache that holds Pyodide, which is fetched the first time."""
    folder = cache_folder() / f"pyodide-{file_digest(PINS / 'package-lock.json')}"
    if all((folder / name).is_file() for name in PYODIDE_FILES):
        return folder
    npm = shutil.which("npm")
    if not npm:
        raise BuildError(
            "npm is missing. It fetches Pyodide, which runs the games in the browser. "
            "Install Node.js, which includes npm."
        )
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as work:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(PINS / name, Path(work, name))
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
        try:
            subprocess.run(
                [*command, "--cache", str(Path(work, "npm"))],
                cwd=work,
                check=True,
                capture_output=True,
                timeout=_NPM_SECONDS,
            )
        except subprocess.SubprocessError as error:
            raise BuildError(f"npm could not fetch Pyodide:\n{complaint(error)}") from None
        for name in PYODIDE_FILES:
            Path(work, "node_modules", "pyodide", name).replace(folder / name)
    return folder
