"""Gathers a book's faults as its pages are read, and fails the build at the end with all of them.

Sphinx forgets what it has read when a build fails, so the next one finds every fault again.
"""

import re
from weakref import WeakKeyDictionary

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.docutils import SphinxDirective

from pangames._engine.errors import PangamesError

_found: WeakKeyDictionary[BuildEnvironment, dict[str, str]] = WeakKeyDictionary()


class BookError(SphinxError):
    category = "The book has faults"


def report(env: BuildEnvironment, place: str, why: object, details: str = "") -> None:
    """``place`` is ``file:line``. The ``details``, such as a traceback, go only into the log."""
    _found.setdefault(env, {})[f"{place}: {why}"] = details


class CheckedDirective(SphinxDirective):
    """A directive that raises a `PangamesError` where it is misused."""

    def render(self) -> list[nodes.Node]:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        try:
            return self.render()
        except PangamesError as error:
            report(self.env, self.get_location(), error)
            return []


def _file_and_line(fault: str) -> tuple[str, int]:
    found = re.match(r"(.*?):(\d+): ", fault)
    return (found[1], int(found[2])) if found else (fault, 0)


def _fail(app: Sphinx, failure: Exception | None) -> None:
    """If something else has stopped the build early, that is told last."""
    if found := _found.pop(app.env, None):
        stopped = [f"The build stopped early: {failure}"] if failure else []
        error = BookError("\n".join([*sorted(found, key=_file_and_line), *stopped]))
        for fault, details in found.items():
            if details:
                error.add_note(f"\n{fault}\n{details}")
        raise error


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _fail, priority=100)  # before anything more is written
