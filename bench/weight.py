"""What a reading page costs, and how soon Next works on a slow phone, beside a stock Jupyter Book.

    python -m bench.weight [--site DIR] [--rounds N]

Everything is served from loopback. The stock page's requests to its two CDNs are routed to copies
of the same packages from npm, and any other request to another host stops the run.
"""

import argparse
import gzip
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlsplit

from myst_nb.core.config import ipywidgets_js_factory
from playwright.sync_api import Browser, Route, sync_playwright

from pangames._site.build import build
from pangames._site.build.sources import BOOK
from tests.support.browser.chromium import QUIET, chromium_path

# Lighthouse's "slow 4G", and a processor slowed four times.
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
SLOWDOWN = 4
# Each script of the stock page: the npm package that holds it, and its place there.
COPIES = {
    "require.min.js": ("requirejs@2.3.4", "require.js"),
    "embed-amd.js": ("@jupyter-widgets/html-manager@1.0.6", "dist/embed-amd.js"),
}
DEAL = BOOK / "deals/panjpar/five-at-once.toml"
STOCK_PAGE = f"""---
file_format: mystnb
kernelspec: {{name: python3}}
---
# A stepper

```{{code-cell}}
:tags: [remove-input]
import ipywidgets as w
from pangames._dealfile import load
from pangames._lessons.story import story

stops = story(load({str(DEAL)!r}))["steps"]
stack = w.Stack([w.HTML(f"Stop {{n + 1}}: {{s['heading']}}") for n, s in enumerate(stops)])
slider = w.IntSlider(max=len(stops) - 1)
w.jsdlink((slider, "value"), (stack, "selected_index"))
stack.selected_index = 0
w.VBox([slider, stack])
```
"""
# Each tries to step on, and says whether it has. With no kernel an ipywidgets button can do
# nothing, so the stock stepper's Next is the arrow key on its slider.
OUR_NEXT = """[...document.querySelectorAll(".pg-app button")]
  .find((button) => button.textContent === "Next")?.click();
return document.querySelector(".pg-app [type=range]")?.value > 1;"""
STOCK_NEXT = """document.querySelector(".noUi-handle")
  ?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
return /^Stop [2-9]/.test(document.querySelector(".widget-html-content")?.textContent);"""
KEEP_TRYING = """const trying = setInterval(() => {
  if (!(() => { STEP })()) return;
  clearInterval(trying);
  requestAnimationFrame(() => (window.workedAt = performance.now()));
}, 20);"""

_sent: list[int] = []


@cache
def _packed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    """Compresses every file, and counts what it sends."""

    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return self.send_error(404)
        body = _packed(path)
        _sent.append(len(body))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, *args: object) -> None:
        pass


@contextmanager
def hosting(top: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(top))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def build_stock(top: Path) -> None:
    """Jupyter Book's defaults, but for the scripts' checksums, which the copies would not match."""
    source = top / "source"
    source.mkdir()
    scripts: dict[str, object] = {address: {} for address in ipywidgets_js_factory()}
    config = {"title": "Stock", "sphinx": {"config": {"nb_ipywidgets_js": scripts}}}
    (source / "_config.yml").write_text(json.dumps(config))
    (source / "_toc.yml").write_text("format: jb-book\nroot: index\n")
    (source / "index.md").write_text(STOCK_PAGE, encoding="utf-8")
    program = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    subprocess.run([*program, "build", "-q", "-W", source], check=True, stdout=subprocess.DEVNULL)
    (source / "_build/html").rename(top / "stock")
    for name, (package, place) in COPIES.items():
        packed = subprocess.check_output(["npm", "pack", "--silent", package], cwd=top, text=True)
        with tarfile.open(top / packed.strip()) as archive:
            member = archive.extractfile(f"package/{place}")
            assert member
            (top / name).write_bytes(member.read())


def visit(browser: Browser, host: str, name: str, step: str = "") -> tuple[float, float]:
    """Kilobytes on a cold cache and, given a ``step``, seconds until it works on a slow phone."""
    strays = []

    def reroute(route: Route) -> None:
        script = Path(urlsplit(route.request.url).path).name
        if script in COPIES:  # A redirection, since an answer given here would not be throttled.
            route.fulfill(status=307, headers={"Location": host + script})
        else:
            strays.append(route.request.url)
            route.abort()

    with browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True) as context:
        page = context.new_page()
        page.set_default_timeout(180_000)
        page.route(lambda url: not url.startswith(host), reroute)
        if step:
            tools = context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
            tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.add_init_script(KEEP_TRYING.replace("STEP", step))
        _sent.clear()
        page.goto(host + name)
        seconds = page.wait_for_function("window.workedAt").json_value() / 1000 if step else 0
    if strays:
        sys.exit(f"{name} asked another host for {strays}")
    return sum(_sent) / 1000, seconds


def report(browser: Browser, host: str, top: Path, rounds: int) -> None:
    pages = [path.relative_to(top).as_posix() for path in sorted(top.glob("ours/**/*.html"))]
    weights = {name: visit(browser, host, name)[0] for name in pages}
    heaviest = max(weights, key=weights.__getitem__)
    print(
        f"{len(pages)} pages: {min(weights.values()):.0f} KB at least, "
        f"{median(weights.values()):.0f} at the median, {weights[heaviest]:.0f} for {heaviest}"
    )
    steps = {
        "ours/index.html": OUR_NEXT,
        "ours/pan/deals.html": OUR_NEXT,
        "stock/index.html": STOCK_NEXT,
    }
    runs = [[visit(browser, host, *pair) for pair in steps.items()] for _ in range(rounds)]
    print(f"{'page':22}{'KB gzip':>8}  seconds until Next works: median (range)")
    for name, visits in zip(steps, zip(*runs, strict=True), strict=True):
        sizes, times = zip(*visits, strict=True)
        spread = f"{min(times):.1f} to {max(times):.1f}"
        print(f"{name:22}{median(sizes):8.0f}  {median(times):.1f} ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description="Weigh and time a reading page.")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    parser.add_argument("--rounds", type=int, default=5, metavar="N")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        top = Path(folder)
        if args.site:
            shutil.copytree(args.site, top / "ours")
        else:
            build(top / "ours")
        build_stock(top)
        for path in [*top.glob("*.js"), *top.glob("*/_static/**/*.*s")]:
            _packed(path)  # now, so that no visit waits for it
        with hosting(top) as host, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
            report(browser, host, top, args.rounds)


if __name__ == "__main__":
    main()
