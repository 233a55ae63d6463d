"""How far a build has come: Sphinx's processes report it, and their parent shows it.

Only reading the pages is counted, since that runs their cells and takes nearly all the time.
"""

import re
import sys
from collections.abc import Iterable, Iterator

from tqdm import tqdm

REPORT_VARIABLE = "PANGAMES_REPORT_PROGRESS"  # set for a process whose reports are wanted
_REPORT = re.compile(r"pangames-progress (\d+)/(\d+)$")
_PAGES_A_LINE = 10

Count = tuple[int, int]  # the pages that have been read, and all that are to be


def report(done: int, total: int) -> None:
    print(f"pangames-progress {done}/{total}\n", end="", flush=True)  # in one write


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def show(output: Iterable[str], runs: int = 1) -> None:
    """Follows the output of the ``runs`` to its end: a bar in a terminal, a few lines in a log."""
    say("Building the book…")
    reports = filter(None, map(_REPORT.search, output))
    counts = _added_up(((int(found[1]), int(found[2])) for found in reports), runs)
    if sys.stderr.isatty():
        _draw_bar(counts)
    else:
        _print_lines(counts)


def _added_up(counts: Iterable[Count], runs: int) -> Iterator[Count]:
    """Each run begins by reporting no page read. The count waits until all have, for its total."""
    totals: list[int] = []
    read = shown = 0
    for done, total in counts:
        if done:
            read += 1
        else:
            totals.append(total)
        while len(totals) >= runs and shown <= read:
            yield shown, sum(totals)
            shown += 1


def _draw_bar(counts: Iterator[Count]) -> None:
    _, total = next(counts, (0, 0))
    for _ in tqdm(counts, total=total, unit="page", leave=False, disable=not total):
        pass


def _print_lines(counts: Iterator[Count]) -> None:
    for done, total in counts:
        if done and (done % _PAGES_A_LINE == 0 or done == total):
            say(f"Pages read: {done} of {total}")
