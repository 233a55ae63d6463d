"""Fetches Pyodide with npm, at the version that this folder pins.

314.0.8 has no guard against a crash in iOS 18 (Pyodide's issue 5428). A browser test looks for it.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ..checksums import is_intact, move_into_cache
from ..digests import file_digest
from ..errors import BuildError, complaint
from ..processes import run
from ..progress import say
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


def fetch_pyodide(seconds: float | None = None) -> Path:
    """The folder in the cache that holds Pyodide, which is fetched if it is not intact."""
    folder = cache_folder() / f"pyodide-{file_digest(PINS / 'package-lock.json')}"
    if is_intact(folder):
        return folder
    npm = shutil.which("npm")
    if not npm:
        raise BuildError(
            "npm is missing. It fetches Pyodide, which runs the games in the browser. "
            "Install Node.js, which includes npm."
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as temporary:
        work = Path(temporary)
        package = _install(npm, work, seconds or _NPM_SECONDS)
        (work / "made").mkdir()
        for name in PYODIDE_FILES:
            if not ((package / name).is_file() and (package / name).stat().st_size):
                raise BuildError(f"npm fetched Pyodide without its file {name}.")
            (package / name).rename(work / "made" / name)
        move_into_cache(work / "made", folder)
    return folder


def _install(npm: str, work: Path, seconds: float) -> Path:
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(PINS / name, work / name)
    say(f"Fetching Pyodide, which runs the games in the browser (for up to {seconds:g} seconds)…")
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
    try:
        run([*command, "--cache", work / "npm"], seconds, work)
    except subprocess.TimeoutExpired:
        raise BuildError(
            f"npm had not fetched Pyodide after {seconds:g} seconds. Is the network working?"
        ) from None
    except subprocess.SubprocessError as error:
        raise BuildError(f"npm could not fetch Pyodide:\n{complaint(error)}") from None
    return work / "node_modules" / "pyodide"
