"""How the benchmarks and the tests start Chromium."""

import os
import shutil

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium_path() -> str | None:
    """None leaves Playwright to use its own."""
    return (
        os.environ.get("PANGAMES_CHROMIUM")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )
