"""Draws the home screen's icons from the logo. Run ``python -m tools.icons`` when that changes."""

from playwright.sync_api import sync_playwright

from pangames._site.build.sources import BOOK, PACKAGE
from tests.support.browser.chromium import QUIET, chromium_path

SIZES = (192, 512)
# A phone may cut the icon to a circle, so the cards keep to the middle of the felt.
STYLE = """
body { display: grid; place-items: center; height: 100vh; margin: 0; background: #114a37 }
svg { width: 76vw }
svg > rect { stroke: #fffdf7 }
"""


def main() -> None:
    logo = (BOOK / "_static" / "logo.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<!doctype html><style>{STYLE}</style>{logo}")
            page.screenshot(path=PACKAGE / f"_site/sphinx/theme/static/icon-{size}.png")


if __name__ == "__main__":
    main()
