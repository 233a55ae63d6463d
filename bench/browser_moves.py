"""How long the hard level takes over a move in Chromium, in the site's own worker.

    python -m bench.browser_moves [--deals 10]

A move is timed from the page's message to the reply, so it includes reading the save and writing
the narration. The first moves also load the strategy and its tables. The processor time is that of
the whole tab, and is the figure to trust on a busy machine.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter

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


def _timed(page: Page, browser: Browser, first: object) -> Iterator[tuple[float, float]]:
    page.evaluate("async (first) => { window.reply = await ask(first); }", first)
    for _ in range(MOST_MOVES):
        processor, clock = renderer_seconds(browser), perf_counter()
        goes_on = page.evaluate(NEXT_MOVE)
        yield perf_counter() - clock, renderer_seconds(browser) - processor
        if not goes_on:
            return


def _measure(url: str, deals: int) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        page = browser.new_page()
        page.goto(url)
        page.evaluate(START_WORKER, url)
        print(f"Chromium {browser.version}; seconds a move\n")
        print("| table | moves | median | worst | processor, median | processor, worst |")
        print("|---|---|---|---|---|---|")
        for name, table in TABLES.items():
            firsts = [hard_match(*table, seed) for seed in range(deals)]
            times = [pair for first in firsts for pair in _timed(page, browser, first)]
            columns = zip(*times, strict=True)
            figures = [f"{of(column):.2f}" for column in columns for of in (median, max)]
            print(f"| {name} | {len(times)} | {' | '.join(figures)} |", flush=True)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the hard level's moves in Chromium.")
    parser.add_argument("--deals", type=int, default=10, help="at each table")
    deals = parser.parse_args().deals
    with TemporaryDirectory() as folder:
        write_runtime(Path(folder), fetch_pyodide())
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            _measure(f"http://127.0.0.1:{server.server_port}/", deals)
            server.shutdown()


if __name__ == "__main__":
    main()
