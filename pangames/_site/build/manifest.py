"""``runtime/manifest.json``, which tells a page where the engine runs. It is private."""

from typing import Literal, TypedDict


class DataFile(TypedDict):
    """A file that the engine loads only when it needs it."""

    file: str  # in the runtime folder
    path: str  # in the package
    size: int


class PyodideManifest(TypedDict):
    engine: Literal["pyodide"]
    version: str
    sizes: dict[str, int]  # of the files that are loaded at the start
    data: list[DataFile]


class ServerManifest(TypedDict):
    engine: Literal["server"]


Manifest = PyodideManifest | ServerManifest
