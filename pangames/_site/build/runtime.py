"""The site's ``runtime`` folder: Pyodide and the engine, for play without a server."""

import json
import shutil
import zipfile
from pathlib import Path

from .digests import digest, file_digest
from .manifest import DataFile, Manifest, PyodideManifest, ServerManifest
from .pyodide import NOTICE, PYODIDE_FILES
from .sources import PACKAGE, files, package_files

_NOT_FOR_THE_BROWSER = (
    "__main__.py",
    "_cli.py",
    "_frontend",
    "_server",
    "_site",
    "_widgets",
    "widgets.py",
)
_DATA_SUFFIX = ".xz"


def write_runtime(folder: Path, pyodide: Path | None) -> None:
    """Without Pyodide, the manifest tells the pages to ask the server."""
    folder.mkdir(exist_ok=True)
    manifest: Manifest = (
        _write_pyodide_runtime(folder, pyodide) if pyodide else ServerManifest(engine="server")
    )
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _write_pyodide_runtime(folder: Path, pyodide: Path) -> PyodideManifest:
    worker = PACKAGE / "_frontend" / "worker.js"
    for path in [*(pyodide / name for name in PYODIDE_FILES), NOTICE, worker]:
        shutil.copyfile(path, folder / path.name)
    sources = package_files(without=_NOT_FOR_THE_BROWSER)
    _write_zip(folder / "engine.zip", [path for path in sources if path.suffix != _DATA_SUFFIX])
    data = [_copy_data_file(path, folder) for path in sources if path.suffix == _DATA_SUFFIX]
    return PyodideManifest(
        engine="pyodide",
        version=digest([file_digest(path) for path in files(folder)]),
        sizes={name: (folder / name).stat().st_size for name in (*PYODIDE_FILES, "engine.zip")},
        data=data,
    )


def _write_zip(target: Path, sources: list[Path]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sources:
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            entry = zipfile.ZipInfo(_installed_path(path))
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def _copy_data_file(source: Path, folder: Path) -> DataFile:
    path = _installed_path(source)
    flat_name = path.replace("/", "-")
    shutil.copyfile(source, folder / flat_name)
    return DataFile(file=flat_name, path=path, size=source.stat().st_size)


def _installed_path(source: Path) -> str:
    return source.relative_to(PACKAGE.parent).as_posix()
