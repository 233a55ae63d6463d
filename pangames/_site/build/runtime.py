"""The site's ``runtime`` folder: Pyodide and the engine, for play without a server."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from .sources import PACKAGE, BuildError, cache_folder, content_digest, digest, files

PINS = Path(__file__).parent / "pyodide"
NOTICE = PINS / "NOTICE.txt"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_NOT_ENGINE = ("_book", "_cli.py", "__main__.py", "_frontend", "_server", "_site", "_widgets")
_NPM_SECONDS = 300


def fetch_pyodide() -> Path:
    """The folder in the cache that holds Pyodide, which is fetched the first time."""
    folder = cache_folder() / f"pyodide-{content_digest(PINS / 'package-lock.json')}"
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
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            raise BuildError(f"npm could not fetch Pyodide:\n{said or error}") from None
        for name in PYODIDE_FILES:
            Path(work, "node_modules", "pyodide", name).replace(folder / name)
    return folder


def write_runtime(folder: Path, pyodide: Path | None) -> None:
    """Without Pyodide, the manifest tells the pages to ask the server."""
    folder.mkdir(exist_ok=True)
    manifest = _write_engine(folder, pyodide) if pyodide else {"engine": "server"}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _write_engine(folder: Path, pyodide: Path) -> dict[str, object]:
    worker = PACKAGE / "_frontend" / "worker.js"
    for path in [*(pyodide / name for name in PYODIDE_FILES), NOTICE, worker]:
        shutil.copyfile(path, folder / path.name)
    data = []
    with zipfile.ZipFile(folder / "engine.zip", "w") as archive:
        for path in files(PACKAGE, without=_NOT_ENGINE):
            name = path.relative_to(PACKAGE.parent).as_posix()
            if path.suffix == ".xz":
                flat = name.replace("/", "-")
                shutil.copyfile(path, folder / flat)
                data.append({"file": flat, "path": name, "size": path.stat().st_size})
            else:  # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return {
        "engine": "pyodide",
        "version": digest([content_digest(path) for path in files(folder)]),
        "sizes": {name: (folder / name).stat().st_size for name in (*PYODIDE_FILES, "engine.zip")},
        "data": data,
    }
