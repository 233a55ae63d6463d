"""The built site's files, compressed and with cache headers."""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, QueryParams
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from pangames._language import languages
from pangames._site.build.file_list import FILE_LIST

# What is worth compressing. The types are stated because a system's own list may be wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ipynb": "application/x-ipynb+json",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}
_HAS_DIGEST = re.compile(r"\.[0-9a-f]{16}\.\w+$")
_LOCAL = re.compile(r"(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")


@lru_cache(maxsize=512)
def _compressed(path: Path, _version: str) -> tuple[bytes, str]:
    body = gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)
    return body, f'"{sha256(body).hexdigest()[:32]}"'


def _names_one_version(path: str, scope: Scope) -> bool:
    parts = Path(path).parts
    folder = parts[1:2] if parts and parts[0] in languages() else parts[:1]
    if folder == ("runtime",) and _HAS_DIGEST.search(path):
        return True
    return folder in {("_static",), ("runtime",)} and "v" in QueryParams(scope["query_string"])


class SiteFiles(StaticFiles):
    def __init__(self, site: Path, share_url: str) -> None:
        super().__init__(directory=site, html=True)
        self._share_url = share_url

    def is_not_modified(self, response_headers: Headers, request_headers: Headers) -> bool:
        """By tag alone: going back to an older build must not look like no change."""
        tags = request_headers.get("if-none-match", "").split(",")
        return response_headers["etag"] in [tag.strip().removeprefix("W/") for tag in tags]

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        request = Headers(scope=scope)
        if isinstance(response, FileResponse) and (kind := _TYPES.get(Path(response.path).suffix)):
            file, status = Path(response.path), response.status_code
            if _TAKES_GZIP.search(request.get("accept-encoding", "")):
                body, tag = await run_in_threadpool(_compressed, file, response.headers["etag"])
                headers = {"etag": tag, "content-encoding": "gzip"}
                response = Response(body, status, headers, kind)
                if self.is_not_modified(response.headers, request):
                    response = Response(status_code=304, headers={"etag": tag})
            else:
                response = FileResponse(file, status, {"etag": response.headers["etag"]}, kind)
        response.headers["cache-control"] = (
            "max-age=31536000, immutable" if _names_one_version(path, scope) else "no-cache"
        )
        response.headers["vary"] = "Accept-Encoding"
        response.headers["x-content-type-options"] = "nosniff"
        if path == FILE_LIST:
            response.headers["pangames-server"] = "yes"  # so a kept copy asks here before each page
        if Path(path) == Path("runtime/manifest.json"):
            # So a page knows that it may ask here, and never has to try that on a static host.
            response.headers["pangames-engine"] = "here"
        if Path(path).suffix in {".html", ""}:
            # So a page knows that there are tables here, and which address its links should have.
            local = _LOCAL.fullmatch(request.get("host", ""))
            response.headers["pangames-tables"] = (
                self._share_url if local and self._share_url else "here"
            )
        return response
