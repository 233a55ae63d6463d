from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.chromium import QUIET, chromium_path
from tests.support.browser.hosts import NO_PYODIDE, hosting
from tests.support.browser.jupyterlab import running_lab
from tests.support.browser.meant_presses import MEANT_PRESSES

# As long as Playwright gives a click. Its default of 5 s would time the engine on a busy machine.
expect.set_options(timeout=30_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def site_url(site, tmp_path_factory):
    """The site on a plain static server, under a sub-path. It ends in a slash."""
    top = tmp_path_factory.mktemp("host")
    (top / "games").mkdir()
    (top / "games" / "book").symlink_to(site)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=top)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/games/book/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Makes pages, each with storage of its own. Other options go to Playwright's context.

    A console error, a page error or a request to another host fails the test, unless its text
    contains one of the strings in ``allow``. Each single press counts as meant, unless the test is
    one of ``stray_taps``.
    """
    contexts, faults = [], []

    def make(width=1280, height=800, scheme="light", allow=(), stray_taps=False, **options):
        def fault(text):
            if not any(expected in text for expected in allow):
                faults.append(text)

        def on_console(message):
            if message.type == "error":
                fault(f"console error: {message.text} ({message.location['url']})")

        def on_request(request):
            if urlsplit(request.url).hostname not in {None, "127.0.0.1", "localhost"}:
                fault(f"request to another host: {request.url}")

        context = browser.new_context(
            viewport={"width": width, "height": height}, color_scheme=scheme, **options
        )
        contexts.append(context)
        if not stray_taps:
            context.add_init_script(MEANT_PRESSES)
        context.on("console", on_console)
        context.on("weberror", lambda failure: fault(f"page error: {failure.error}"))
        context.on("request", on_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def jupyterlab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def served_url(site):
    """The site with no Pyodide: this process answers its live parts, which then start at once."""
    with hosting(site, NO_PYODIDE) as server:
        yield server.url
