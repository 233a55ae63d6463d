"""The site's ``runtime`` folder: Pyodide and the engine, for play without a server.

Each file but the manifest and the notice is named after its content, so it can be kept for ever.
"""

import gzip
import json
import shutil
from hashlib import sha256
from pathlib import Path

from .bytecode import browser_files, compile_python
from .manifest import Download, Manifest, PyodideManifest, ServerManifest, StartFiles
from .pyodide import NOTICE
from .sources import PACKAGE


def write_runtime(folder: Path, pyodide: Path | None) -> None:
    """Without Pyodide, the manifest tells the pages to ask the server."""
    folder.mkdir(exist_ok=True)
    manifest: Manifest = (
        _write_pyodide_runtime(folder, pyodide) if pyodide else ServerManifest(engine="server")
    )
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _write_pyodide_runtime(folder: Path, pyodide: Path) -> PyodideManifest:
    def copy(source: Path) -> Download:
        return _write(folder, source.stem, source.suffix, source.read_bytes())

    def pack(source: Path) -> Download:
        # Not ".gz", which some hosts would have the browser unpack.
        return _write(folder, source.name, ".bin", gzip.compress(source.read_bytes(), 6, mtime=0))

    compiled = compile_python(pyodide)
    shutil.copyfile(NOTICE, folder / NOTICE.name)
    return PyodideManifest(
        engine="pyodide",
        worker=copy(PACKAGE / "_frontend" / "worker.js")["file"],
        start=StartFiles(
            wasm=pack(pyodide / "pyodide.asm.wasm"),
            glue=pack(pyodide / "pyodide.asm.mjs"),
            loader=pack(pyodide / "pyodide.mjs"),
            lock=pack(pyodide / "pyodide-lock.json"),
            stdlib=pack(compiled / "stdlib.zip"),
            engine=pack(compiled / "engine.zip"),
        ),
        data={name: copy(path) for name, path in browser_files(".xz").items()},
    )


def _write(folder: Path, stem: str, suffix: str, content: bytes) -> Download:
    name = f"{stem}.{sha256(content).hexdigest()[:16]}{suffix}"
    (folder / name).write_bytes(content)
    return Download(file=name, size=len(content))
