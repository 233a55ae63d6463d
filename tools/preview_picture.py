"""Draws the picture that chats show beside a link, with the book's own cards.

python -m tools.preview_picture
"""

from playwright.sync_api import sync_playwright

from pangames._site.build.sources import PACKAGE
from pangames._widgets import bundle
from tests.support.browser.chromium import QUIET, chromium_path

PICTURE = PACKAGE / "_site/sphinx/theme/static/preview.png"
CARDS = ["9h", "10s", "Qd", "Kc", "Ah"]
# Some chats show only the square in the middle. A flat green keeps the file small.
STYLE = """
body { margin: 0; background: #1d7052; overflow: hidden }
.pg { margin: 0; max-width: none; zoom: 2.6 }
.pg .pg-cover { height: 240px; background: none; box-shadow: none }
.pg .pg-cover .pg-card { top: 26px; left: calc(50% - 39px); width: 78px }
h1 { position: absolute; inset: 440px 0 0; margin: 0; color: #fffdf8; text-align: center;
  font: 700 92px serif }
"""


def main() -> None:
    modules = bundle.definitions(bundle.read_modules(bundle.JS, "play/cover.js").values())
    cover = f'$require("play/cover.js").drawCover({CARDS})'
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(
            f"<!doctype html><style>{bundle.stylesheet()}{STYLE}</style>"
            '<div class="pg"></div><h1>Panjpar &amp; Pan</h1>'
            f"<script>const $sources = {{}};{modules}{bundle.linker()}"
            f'document.querySelector(".pg").append({cover});</script>'
        )
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
