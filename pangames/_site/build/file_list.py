"""What a browser needs to keep the site offline: the list of its files, and a service worker."""

import json
from mimetypes import MimeTypes
from pathlib import Path
from typing import Literal, TypedDict

from .digests import digest, file_digest
from .sources import files

FILE_LIST = "edition.json"
SERVICE_WORKER = "service-worker.js"
_TYPES = MimeTypes()  # Python's own, which no system's list can change


class BuildFile(TypedDict):
    path: str  # from the top of the site
    size: int
    digest: str  # the start of its SHA-256
    type: str  # what it is served as, whatever the host said


class Build(TypedDict):
    """One build of the site."""

    format: Literal[1]
    id: str
    needs_server: bool  # for its live parts, since it has no Pyodide
    files: list[BuildFile]


def write_file_list(site: Path, *, needs_server: bool) -> None:
    """Comes last in a build, since a file that changes afterwards would be refused."""
    unlisted = {site / FILE_LIST, site / SERVICE_WORKER}
    listed = [_describe(path, site) for path in files(site, without=unlisted)]
    build = Build(format=1, id=digest(listed), needs_server=needs_server, files=listed)
    (site / FILE_LIST).write_text(json.dumps(build, separators=(",", ":")), encoding="utf-8")


def _describe(path: Path, site: Path) -> BuildFile:
    kind = _TYPES.types_map[True].get(path.suffix, "application/octet-stream")
    return BuildFile(
        path=path.relative_to(site).as_posix(),
        size=path.stat().st_size,
        digest=file_digest(path),
        type=f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
    )
