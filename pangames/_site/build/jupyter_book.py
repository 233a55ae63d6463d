"""Runs ``jupyter-book build`` in a process of its own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from . import progress
from .checksums import is_intact, remove, write_checksum
from .errors import BuildError
from .processes import running

_PROGRAM = (sys.executable, "-P", "-c", "from jupyter_book.cli.main import main; main()")
_NEARLY_FULL_BYTES = 1_000_000


def run_jupyter_book(book: Path, work: Path) -> Path:
    """Gives the folder of the pages. What the last run left in ``work`` is used if intact."""
    kept, built, log = work / "_build", work / "pages", work / "build.log"
    remove(built)
    if not is_intact(kept):
        remove(kept)
    with (
        log.open("wb") as errors,
        running(
            [*_PROGRAM, "build", "-q", "-W", "--keep-going", "--path-output", work, book],
            env={**os.environ, "PYTHONUTF8": "1", progress.REPORT_VARIABLE: "1"},
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        progress.show(process.stdout or ())
    if process.returncode:
        cause = _cause(log.read_text(encoding="utf-8", errors="replace"))
        if shutil.disk_usage(work).free < _NEARLY_FULL_BYTES:  # so the log may be cut short
            cause = f"The disk that holds {work} is full.\n{cause}".rstrip()
        raise BuildError(f"The book did not build.\n{cause}\nThe log is {log}")
    (kept / "html").rename(built)
    write_checksum(kept)
    return built


def _cause(errors: str) -> str:
    """Sphinx's own report, without the traceback that Jupyter Book adds after it."""
    plain = re.sub(r"\x1b\[[\d;]*m", "", errors).strip()
    report = re.split(r"^Traceback \(most recent call last\):$", plain, flags=re.MULTILINE)[0]
    return report.strip() or plain[-2000:]
