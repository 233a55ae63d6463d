"""Counts the pages as they are read, for a ``pangames`` command that is waiting on the build."""

import os

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from ..build.progress import REPORT_VARIABLE, report


class _PageCounter:
    done = 0
    total = 0

    def start(self, _app: Sphinx, _env: BuildEnvironment, docnames: list[str]) -> None:
        self.total = len(docnames)
        report(self.done, self.total)

    def advance(self, _app: Sphinx, _doctree: nodes.document) -> None:
        self.done += 1
        report(self.done, self.total)


def setup(app: Sphinx) -> None:
    if os.environ.get(REPORT_VARIABLE):
        counter = _PageCounter()
        app.connect("env-before-read-docs", counter.start)
        app.connect("doctree-read", counter.advance)
