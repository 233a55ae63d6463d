"""How the benchmarks and the tests start Chromium."""

import os
import shutil

from playwright.sync_api import Browser

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium_path() -> str | None:
    """None leaves Playwright to use its own.

    The headless shell builds no browser window, which is most of the cost of a new page.
    """
    return (
        os.environ.get("PANGAMES_CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )


def renderer_seconds(browser: Browser) -> float:
    """The processor time that the open tabs have used, with their workers."""
    session = browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return float(sum(process["cpuTime"] for process in found if process["type"] == "renderer"))
