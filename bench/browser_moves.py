"""How long the hard level takes over a move in Chromium, in the site's own worker.

    python -m bench.browser_moves [--deals 10]

A move is timed from the page's message to the reply, so it includes reading the save and writing
the narration. The first moves also load the strategy and its tables. The processor time is that of
the whole tab, and is the figure to trust on a busy machine.
"""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from pangames._site.build.pyodide import fetch_pyodide
from pangames._site.build.runtime import write_runtime
from tests.support.browser.chromium import QUIET, chromium_path, renderer_seconds
from tests.support.browser.worker import START_WORKER, hard_match

TABLES: dict[str, tuple[str, int, dict[str, str]]] = {
    "Panjpar": ("panjpar", 2, {}),
    "Pan, two players": ("pan", 2, {}),
    "Pan, two players, threes on lower cards": ("pan", 2, {"triples": "any"}),
    "Pan, four players": ("pan", 4, {}),
}
MOST_MOVES = 80  # of each deal
NEXT_MOVE = """async () => {
    window.reply = await ask({ do: "computer", save: reply.save });
    return reply.computer;
}"""


Seconds = tuple[float, float]  # by the clock, and of the processor


@dataclass(frozen=True)
class TimedWorker:
    browser: Browser
    page: Page

    def timed(self, script: str, argument: object = None) -> tuple[Any, Seconds]:
        processor, clock = renderer_seconds(self.browser), perf_counter()
        result = self.page.evaluate(script, argument)
        return result, (perf_counter() - clock, renderer_seconds(self.browser) - processor)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_args: object) -> None:
        pass


@contextmanager
def timed_worker(unit: str, kind: str, counted: str) -> Iterator[TimedWorker]:
    """A page on which Python has started. It prints the head of a table for `print_row`."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_runtime(Path(folder), fetch_pyodide())
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{server.server_port}/"
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
            page = browser.new_page()
            page.goto(url)
            page.evaluate(START_WORKER, url)
            page.evaluate("askJson('{}')")
            print(f"Chromium {browser.version}; seconds {unit}\n")
            print(f"| {kind} | {counted} | median | worst | processor, median | processor, worst |")
            print("|---|---|---|---|---|---|")
            yield TimedWorker(browser, page)
            server.shutdown()


def print_row(name: str, number: int, times: list[Seconds]) -> None:
    figures = [f"{of(column):.2f}" for column in zip(*times, strict=True) for of in (median, max)]
    print(f"| {name} | {number} | {' | '.join(figures)} |", flush=True)


def _moves(worker: TimedWorker, first: object) -> Iterator[Seconds]:
    worker.page.evaluate("async (first) => { window.reply = await ask(first); }", first)
    for _ in range(MOST_MOVES):
        goes_on, seconds = worker.timed(NEXT_MOVE)
        yield seconds
        if not goes_on:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the hard level's moves in Chromium.")
    parser.add_argument("--deals", type=int, default=10, help="at each table")
    deals = parser.parse_args().deals
    with timed_worker("a move", "table", "moves") as worker:
        for name, table in TABLES.items():
            firsts = [hard_match(*table, seed) for seed in range(deals)]
            times = [seconds for first in firsts for seconds in _moves(worker, first)]
            print_row(name, len(times), times)


if __name__ == "__main__":
    main()
