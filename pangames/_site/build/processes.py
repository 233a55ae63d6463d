"""Runs the programs that a build needs, and leaves none behind when it stops."""

import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil

Command = Sequence[str | Path]


@contextmanager
def running(command: Command, **options: Any) -> Iterator["subprocess.Popen[Any]"]:
    """As `subprocess.Popen`, but an exception kills the program and all that it has started."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        except BaseException:
            if process.poll() is None:
                _kill_with_descendants(process.pid)
            raise


def run(command: Command, seconds: float, folder: Path | None = None) -> None:
    """Raises a `subprocess.SubprocessError` if the program fails or takes longer."""
    with running(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        _, errors = process.communicate(timeout=seconds)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command, stderr=errors)


def _kill_with_descendants(pid: int) -> None:
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for process in [parent, *parent.children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()


@contextmanager
def tidying_up_when_terminated() -> Iterator[None]:
    """SIGTERM raises an exception, as Ctrl+C does, in place of ending the process on the spot."""
    is_ours = threading.current_thread() is threading.main_thread()
    if not is_ours or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
