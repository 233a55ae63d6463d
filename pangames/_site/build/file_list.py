"""What a browser needs to keep the site offline: the list of its files, and a service worker."""

import json
from html import escape
from mimetypes import MimeTypes
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

from pangames._language import Language, tr, using

from .digests import digest, file_digest
from .editions import translations
from .sources import files

FILE_LIST = "edition.json"
SERVICE_WORKER = "service-worker.js"
_TYPES = MimeTypes()  # Python's own, which no system's list can change


class BuildFile(TypedDict):
    path: str  # from the top of the site
    size: int
    digest: str  # the start of its SHA-256
    type: str  # what it is served as, whatever the host said


class EditionFiles(TypedDict):
    """What a translated edition adds to a kept copy."""

    files: list[BuildFile]
    fallback: str  # a page, for when it is not kept. "{english}" stands for an address.


class Build(TypedDict):
    """One build of the site."""

    format: Literal[1]
    id: str
    needs_server: bool  # for its live parts, since it has no Pyodide
    files: list[BuildFile]  # English and the runtime, which every copy has
    editions: NotRequired[dict[str, EditionFiles]]  # by code. An older build has none.


def write_file_list(site: Path, *, needs_server: bool) -> None:
    """Comes last in a build, since a file that changes afterwards would be refused."""
    unlisted = {site / FILE_LIST, site / SERVICE_WORKER}
    listed = [_describe(path, site) for path in files(site, without=unlisted)]
    editions = {
        each.code: _edition_files(each, listed)
        for each in translations()
        if (site / each.code).is_dir()
    }
    translated = {file["path"] for each in editions.values() for file in each["files"]}
    build = Build(
        format=1,
        id=digest(listed),
        needs_server=needs_server,
        files=[file for file in listed if file["path"] not in translated],
        editions=editions,
    )
    (site / FILE_LIST).write_text(json.dumps(build, separators=(",", ":")), encoding="utf-8")


def _edition_files(edition: Language, listed: list[BuildFile]) -> EditionFiles:
    folders = (f"{edition.code}/", f"runtime/{edition.code}/")
    own = [file for file in listed if file["path"].startswith(folders)]
    return EditionFiles(files=own, fallback=_fallback_page(edition))


def _fallback_page(edition: Language) -> str:
    """It stands alone, since nothing else of its edition is there."""
    with using(edition.code):
        title = escape(tr("No connection"))
        why = escape(tr("The copy on this device does not have this language. Try again online."))
        link = escape(tr("Open the English page"))
    return (
        f'<!DOCTYPE html><html lang="{edition.grammar.tag}" dir="{edition.grammar.direction}">'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f'<meta name="color-scheme" content="light dark"><title>{title}</title>'
        '<main style="max-width:30rem;margin:2rem auto;padding:1rem;font:1.1rem/1.6 system-ui">'
        f'<h1>{title}</h1><p>{why}</p><a href="{{english}}" hreflang="en" '
        f'style="display:inline-block;padding:.6rem 0">{link}</a></main></html>'
    )


def _describe(path: Path, site: Path) -> BuildFile:
    kind = _TYPES.types_map[True].get(path.suffix, "application/octet-stream")
    return BuildFile(
        path=path.relative_to(site).as_posix(),
        size=path.stat().st_size,
        digest=file_digest(path),
        type=f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
    )
