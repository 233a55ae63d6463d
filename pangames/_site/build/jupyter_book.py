"""Runs ``jupyter-book build`` for each edition, side by side in processes of their own."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pangames._language.languages import ENGLISH

from . import progress
from .checksums import is_intact, remove, write_checksum
from .editions import (
    check_catalogues,
    editions,
    environment,
    folder_of,
    missing_pages,
    translations,
)
from .errors import BuildError
from .processes import running

# Where JupyterLab has installed rfc3987_syntax, jsonschema spends seconds on importing it, to check
# a kind of address that no book has.
_SCRIPT = """
import sys
sys.modules["rfc3987_syntax"] = None
from jupyter_book.cli.main import main
main()
"""
_PROGRAM = (sys.executable, "-P", "-c", _SCRIPT)
_KEPT, _LOG = "_build", "build.log"  # in an edition's working folder
_NEARLY_FULL_BYTES = 1_000_000


def run_jupyter_book(book: Path, work: Path) -> Path:
    """Gives the folder of the pages. What the last run left in ``work`` is used if intact."""
    wanted, built = editions(book), work / "pages"
    for each in translations():
        if missing := missing_pages(book, each):
            progress.say(f"The edition {each.code} is left out: the book has no {missing[0]}.md")
        else:
            check_catalogues(each)
    remove(built)
    reading, writing = os.pipe()  # one for all, since each report is a short line
    with ExitStack() as stack:
        output = stack.enter_context(os.fdopen(reading, encoding="utf-8", errors="replace"))
        with os.fdopen(writing, "wb"):
            runs = (
                _running(book, work / folder_of(each), environment(each, wanted), writing)
                for each in wanted
            )
            processes = [stack.enter_context(run) for run in runs]
        progress.show(output, len(processes))
    for each, process in zip(wanted, processes, strict=True):
        own_work = work / folder_of(each)
        if process.returncode:
            what = "The book" if each is ENGLISH else f"The book's edition {each.code}"
            raise BuildError(f"{what} did not build.\n{_explanation(own_work)}")
        (own_work / _KEPT / "html").rename(built / folder_of(each))
        write_checksum(own_work / _KEPT)
    return built


@contextmanager
def _running(
    book: Path, work: Path, variables: dict[str, str], output: int
) -> Iterator["subprocess.Popen[bytes]"]:
    work.mkdir(exist_ok=True)
    if not is_intact(work / _KEPT):
        remove(work / _KEPT)
    with (
        (work / _LOG).open("wb") as errors,
        running(
            [*_PROGRAM, "build", "-q", "-W", "--keep-going", "--path-output", work, book],
            env={**os.environ, **variables, "PYTHONUTF8": "1", progress.REPORT_VARIABLE: "1"},
            stdout=output,
            stderr=errors,
        ) as process,
    ):
        yield process


def _explanation(work: Path) -> str:
    cause = _cause((work / _LOG).read_text(encoding="utf-8", errors="replace"))
    if shutil.disk_usage(work).free < _NEARLY_FULL_BYTES:  # so the log may be cut short
        cause = f"The disk that holds {work} is full.\n{cause}".rstrip()
    return f"{cause}\nThe log is {work / _LOG}"


def _cause(errors: str) -> str:
    """Sphinx's own report, without the traceback that Jupyter Book adds after it."""
    plain = re.sub(r"\x1b\[[\d;]*m", "", errors).strip()
    report = re.split(r"^Traceback \(most recent call last\):$", plain, flags=re.MULTILINE)[0]
    return report.strip() or plain[-2000:]
