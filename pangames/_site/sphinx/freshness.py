"""Keeps a warm build quick and never stale.

A page is read and run again when the engine changes, or any file or folder of the book that was
looked at while the page was read. Every page is written again in every build, which is cheap.
"""

import os
import sys
from pathlib import Path
from typing import Any

from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.environment import BuildEnvironment

from ..build.sources import content_digest, engine_digest


class _Watcher:
    def __init__(self, app: Sphinx) -> None:
        self.book = Path(app.srcdir)
        self.seen: set[Path] | None = None  # None between pages

    def audit(self, event: str, args: tuple[Any, ...]) -> None:
        if self.seen is not None and event in {"open", "os.listdir", "os.scandir"}:
            name = args[0]
            if isinstance(name, str | os.PathLike):
                self.seen.add(Path(name).absolute())

    def start(self, app: Sphinx, docname: str, _source: list[str]) -> None:
        self.seen = {Path(app.env.doc2path(docname))}

    def finish(self, app: Sphinx, _doctree: object) -> None:
        seen, self.seen = self.seen or set(), None
        _inputs(app.env)[app.env.docname] = {
            path: content_digest(path)
            for path in map(Path.resolve, seen)
            if path.is_relative_to(self.book) and "_build" not in path.relative_to(self.book).parts
        }


def _inputs(env: BuildEnvironment) -> dict[str, dict[Path, str]]:
    inputs: dict[str, dict[Path, str]] = vars(env).setdefault("pangames_inputs", {})
    return inputs


def _outdated(
    app: Sphinx, env: BuildEnvironment, _added: set[str], _changed: set[str], removed: set[str]
) -> list[str]:
    for page in removed:
        Path(app.outdir, f"{page}.html").unlink(missing_ok=True)
    return [
        page
        for page, inputs in _inputs(env).items()
        if page in env.found_docs and any(content_digest(p) != was for p, was in inputs.items())
    ]


def _forget_after_warnings(app: Sphinx, _error: Exception | None) -> None:
    """Otherwise the next build would skip the page that warned, and pass."""
    if app._warncount:
        Path(app.doctreedir, ENV_PICKLE_FILENAME).unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    watcher = _Watcher(app)
    sys.addaudithook(watcher.audit)
    app.add_config_value("pangames_engine", engine_digest(), rebuild="env")
    app.connect("source-read", watcher.start)
    app.connect("doctree-read", watcher.finish, priority=999)
    app.connect("env-get-outdated", _outdated)
    app.connect("env-updated", lambda _app, env: sorted(env.found_docs))
    app.connect("build-finished", _forget_after_warnings)
