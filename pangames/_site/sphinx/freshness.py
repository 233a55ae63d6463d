"""Keeps a warm build quick and never stale.

A page is read, and its cells are run, again after a change to the page itself or to what all pages
share: the engine, and the book's other files. Every page is written in every build, which is cheap.
"""

from pathlib import Path

from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.environment import BuildEnvironment

from ..build.digests import digest, file_digest, shared_inputs_digest


def _current_digests(env: BuildEnvironment) -> dict[str, str]:
    paths = {page: Path(env.doc2path(page)) for page in env.found_docs}
    shared = shared_inputs_digest(Path(env.srcdir), set(paths.values()))
    return {page: digest(shared, file_digest(path)) for page, path in paths.items()}


def _saved_digests(env: BuildEnvironment) -> dict[str, str]:
    """What each page was last read from. Sphinx keeps the environment from build to build."""
    saved: dict[str, str] = vars(env).setdefault("pangames_digests", {})
    return saved


def _changed_pages(env: BuildEnvironment) -> dict[str, str]:
    saved = _saved_digests(env)
    return {page: now for page, now in _current_digests(env).items() if now != saved.get(page)}


def _pages_to_read(
    app: Sphinx, env: BuildEnvironment, _added: set[str], _changed: set[str], removed: set[str]
) -> list[str]:
    for page in removed:
        Path(app.outdir, f"{page}.html").unlink(missing_ok=True)
    changed = _changed_pages(env)
    _saved_digests(env).update(changed)
    return list(changed)


def _pages_to_write(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    for page in _changed_pages(env):  # edited during the build, so it may hold either version
        _saved_digests(env).pop(page, None)
    return sorted(env.found_docs)


def _forget_after_warnings(app: Sphinx, _error: Exception | None) -> None:
    """Otherwise the next build would skip the page that warned, and pass."""
    if app._warncount:
        Path(app.doctreedir, ENV_PICKLE_FILENAME).unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", _pages_to_read)
    app.connect("env-updated", _pages_to_write)
    app.connect("build-finished", _forget_after_warnings)
