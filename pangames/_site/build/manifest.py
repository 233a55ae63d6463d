"""``runtime/manifest.json``, which tells a page where the engine runs. It is private."""

from typing import Literal, TypedDict


class Download(TypedDict):
    file: str  # in the runtime folder
    size: int


class StartFiles(TypedDict):
    """What the worker needs in order to start. Each is gzipped."""

    wasm: Download
    glue: Download  # the JavaScript half of the WebAssembly
    loader: Download
    lock: Download
    stdlib: Download
    engine: Download


class PyodideManifest(TypedDict):
    engine: Literal["pyodide"]
    worker: str  # in the runtime folder
    start: StartFiles
    data: dict[str, Download]  # loaded only when needed; by their paths in the package
    languages: dict[str, dict[str, Download]]  # by code, the data that a page in it starts with


class ServerManifest(TypedDict):
    engine: Literal["server"]


Manifest = PyodideManifest | ServerManifest
