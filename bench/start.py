"""From opening a Play page to holding cards: two built sites side by side, in Chromium.

    git worktree add /tmp/first-release 7caece1
    (cd /tmp/first-release && python -m pangames build --out /tmp/first-site)
    python -m pangames build --out /tmp/site
    python -m bench.start /tmp/first-site /tmp/site [--rounds 9] [--mbits 20]

The sites take turns, each visit in a browser context of its own, and Start is pressed as soon as
it shows. The next page is the same one opened again, with the saved game removed. The host gzips
every file. The processor time is that of the whole tab, and is the figure to trust on a busy
machine.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.browser.chromium import QUIET, chromium_path, renderer_seconds

from .gzip_host import GzipHost, hosting

PAGE = "pan/computer.html?seed=4"
PRESS_START = """new MutationObserver(() => {
    const start = [...document.querySelectorAll(".pg button")]
        .find((button) => button.textContent === "Start");
    if (start && !window.pressed) setTimeout(() => start.click());
    window.pressed ||= Boolean(start);
    if (document.querySelector(".pg-live-table [data-card]")) window.heldAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


class Opening(NamedTuple):
    seconds: float
    processor: float
    megabytes: float


def _open(browser: Browser, page: Page, host: GzipHost) -> Opening:
    host.sent.clear()
    before = renderer_seconds(browser)
    page.goto(host.url + PAGE)
    seconds = page.wait_for_function("window.heldAt", polling=50).json_value() / 1000
    print(f"{host.url} {seconds:.1f} s", file=sys.stderr)
    return Opening(seconds, renderer_seconds(browser) - before, sum(host.sent) / 1e6)


def _visit(browser: Browser, host: GzipHost) -> tuple[Opening, Opening]:
    with browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(f"localStorage.clear(); {PRESS_START}")
        page = context.new_page()
        return _open(browser, page, host), _open(browser, page, host)


def _report(name: str, before: list[Opening], after: list[Opening]) -> None:
    for index, figure in enumerate(Opening._fields):
        old, new = ([opening[index] for opening in site] for site in (before, after))
        ratios = [mine / theirs for mine, theirs in zip(new, old, strict=True)]
        print(
            f"| {name}, {figure} | {median(old):.2f} | {median(new):.2f} "
            f"| {median(ratios):.2f} | {min(ratios):.2f} to {max(ratios):.2f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the start of a game on two built sites.")
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--mbits", type=float, help="the link's speed; by default, loopback's")
    options = parser.parse_args()
    with (
        hosting(options.before, options.mbits) as old,
        hosting(options.after, options.mbits) as new,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        rounds = [(_visit(browser, old), _visit(browser, new)) for _ in range(options.rounds)]
        print(f"Chromium {browser.version}; medians of {options.rounds} rounds\n")
    print("| | before | after | ratio | range |\n|---|---|---|---|---|")
    for index, name in enumerate(("first page", "next page")):
        _report(name, [pair[0][index] for pair in rounds], [pair[1][index] for pair in rounds])


if __name__ == "__main__":
    main()
