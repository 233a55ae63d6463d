"""The engine, and as much of the standard library as it imports, compiled for Pyodide."""

import shutil
import subprocess
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .checksums import is_intact, move_into_cache
from .digests import digest, file_digest
from .errors import BuildError, complaint
from .processes import run
from .pyodide import PINS
from .sources import PACKAGE, cache_folder, files, package_files

_NOT_FOR_THE_BROWSER = (
    "__main__.py",
    "_cli.py",
    "_frontend",
    "_server",
    "_site",
    "_widgets",
    "locales",  # each language is a download of its own
    "widgets.py",
)
_ARCHIVES = ("stdlib", "engine")
_LAUNCHER = PINS / "run-python.mjs"
_COMPILER = PINS / "compile_imports.py"
_NODE_SECONDS = 600


def browser_files(suffix: str) -> dict[str, Path]:
    """The package's files that a browser may need, by their paths once installed."""
    found = (path for path in package_files(without=_NOT_FOR_THE_BROWSER) if path.suffix == suffix)
    return {path.relative_to(PACKAGE.parent).as_posix(): path for path in found}


def compile_python(pyodide: Path) -> Path:
    """The folder in the cache with ``stdlib.zip`` and ``engine.zip``, made if not intact."""
    sources = browser_files(".py")
    key = digest(
        pyodide.name,
        [file_digest(path) for path in (Path(__file__), _LAUNCHER, _COMPILER)],
        {name: file_digest(path) for name, path in sources.items()},
    )
    folder = cache_folder() / "bytecode" / key
    if is_intact(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as temporary:
        work = Path(temporary)
        for name, path in sources.items():
            (work / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / "source" / name)
        shutil.copyfile(_COMPILER, work / "main.py")
        _run_in_pyodide(pyodide, work)
        (work / "made").mkdir()
        for name in _ARCHIVES:
            _zip(work / name, work / "made" / f"{name}.zip")
        move_into_cache(work / "made", folder)
    return folder


def _run_in_pyodide(pyodide: Path, work: Path) -> None:
    node = shutil.which("node")
    if not node:
        raise BuildError("Node.js is missing. It compiles the games for the browser. Install it.")
    try:
        run([node, _LAUNCHER, pyodide, work], _NODE_SECONDS)
    except subprocess.SubprocessError as error:
        raise BuildError(
            "Node.js could not compile the games for the browser. It must be version 18 or later:\n"
            + complaint(error)
        ) from None


def _zip(folder: Path, target: Path) -> None:
    """Uncompressed: the whole archive is compressed later, and a browser unpacks that faster."""
    with zipfile.ZipFile(target, "w") as archive:
        for path in files(folder):
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            archive.writestr(entry, path.read_bytes())
