"""The site's ``runtime`` folder: Pyodide and the engine, for play without a server.

Each file but the manifest and the notice is named after its content, so it can be kept for ever.
"""

import gzip
import json
import shutil
from hashlib import sha256
from pathlib import Path

from pangames._language import Language
from pangames._language.languages import COMPILED

from .bytecode import browser_files, compile_python
from .editions import translations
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
        return _pack(folder, source.name, source.read_bytes())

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
        languages={each.code: _write_language(folder, each) for each in translations()},
    )


def _write_language(folder: Path, language: Language) -> dict[str, Download]:
    # Imported here, so that serving a book that is already built never loads Babel.
    from pangames._language.compiling import compiled

    contents = {
        name: (language.folder / name).read_bytes() for name in ("grammar.py", "edition.toml")
    }
    contents[COMPILED] = compiled(language.folder / "python")
    (folder / language.code).mkdir(exist_ok=True)
    return {
        f"pangames/locales/{language.code}/{name}": _pack(
            folder, f"{language.code}/{name}", content
        )
        for name, content in contents.items()
    }


def _pack(folder: Path, name: str, content: bytes) -> Download:
    # Not ".gz", which some hosts would have the browser unpack.
    return _write(folder, name, ".bin", gzip.compress(content, 6, mtime=0))


def _write(folder: Path, stem: str, suffix: str, content: bytes) -> Download:
    name = f"{stem}.{sha256(content).hexdigest()[:16]}{suffix}"
    (folder / name).write_bytes(content)
    return Download(file=name, size=len(content))
