"""How the site reaches Python: Pyodide in a worker, or the server."""

import gzip
import json
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support.browser.hosts import NO_PYODIDE, hosting
from tests.support.browser.nginx import stock_nginx
from tests.support.browser.play_page import SLOW, Pointer, at_rest, store
from tests.support.browser.widgets import button, notice
from tests.support.browser.worker import START_WORKER, hard_match
from tests.support.every_request import every_request
from tests.support.local_games import ask, new, step, until
from tests.support.server_process import Server

FAILED_REQUEST = ["Failed to load resource"]
# Put before the worker's code, it is Safari on a Mac or an iPad, where wasm-gc may crash.
CRASH_ON_WASM_GC = b"""
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
const usesGc = (bytes) => /,251,(20|26),/.test(new Uint8Array(bytes).join()); // ref.test, convert
// Pyodide tries wasm-gc in small modules. In the large one, any two bytes occur by chance.
const check = (bytes) =>
    bytes.byteLength < 100_000 &&
    usesGc(bytes) &&
    postMessage({ failure: { kind: "crash", detail: "wasm-gc" } });
WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (compile, _, [bytes]) => (check(bytes), compile(bytes)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => (check(bytes), new Module(bytes)),
});
"""


@pytest.fixture
def host(site):
    with hosting(site) as server:
        yield server


@pytest.fixture
def manifest(site):
    return json.loads((site / "runtime/manifest.json").read_text())


def path_of(download):
    return f"/runtime/{download['file']}"


def replace_file(host, manifest, part, name, content):
    """Let the host serve another build, which differs in one of the files loaded at the start."""
    manifest["start"][part] = {"file": name, "size": len(content)}
    host.instead[f"/runtime/{name}"] = content
    host.instead["/runtime/manifest.json"] = json.dumps(manifest).encode()


def change_worker(host, site, manifest, prelude):
    path = f"runtime/{manifest['worker']}"
    host.instead[f"/{path}"] = prelude + (site / path).read_bytes()


def start(page, url, game="pan"):
    page.goto(f"{url}{game}/computer.html?seed=4")
    button(page, "Start").click()


def failure(page):
    return page.locator(".pg-loading [data-notice]").get_attribute("data-notice", timeout=SLOW)


def test_seeded_games_have_the_same_moves_in_pyodide_and_in_cpython(page, site_url):
    page.goto(f"{site_url}pan/computer.html")
    page.evaluate(START_WORKER, f"{site_url}runtime/")
    for game, seats, most in (("panjpar", 2, 200), ("pan", 2, 200), ("pan", 3, 20)):
        message = hard_match(game, seats, {}, seed=11)
        for _ in range(most):
            reply = ask(to="play", **message)
            assert page.evaluate("message => ask(message)", message) == reply
            if not reply["computer"]:
                break
            message = {"do": "computer", "save": reply["save"]}
        assert reply["frame"]["serial"] > 15


def test_the_trimmed_runtime_answers_every_kind_of_request_as_cpython_does(page, site_url):
    page.goto(f"{site_url}pan/computer.html")
    page.evaluate(START_WORKER, f"{site_url}runtime/")
    for request, reply in every_request():
        assert page.evaluate("json => askJson(json)", request) == reply, request[:300]


def test_no_page_asks_for_the_runtime_before_the_reader_does(page, site, host):
    pages = sorted(path.relative_to(site).as_posix() for path in site.glob("pan*/*.html"))
    for name in ["index.html", *pages]:
        page.goto(host.url + name)
    assert "/pan/computer.html" in host.asked
    assert not [path for path in host.asked if path.startswith(("/runtime", "/api"))]


def test_progress_is_shown_and_a_table_is_fetched_only_when_it_is_missed(page, host):
    page.goto(f"{host.url}pan/computer.html?seed=4")
    page.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => seen.add(document.querySelector("progress")?.value))
            .observe(document.body, { subtree: true, attributeFilter: ["value"] });
    }""")
    button(page, "Start").click()
    at_rest(page)
    assert [value for value in page.evaluate("[...seen]") if value and value < 1]
    assert not [path for path in host.asked if path.endswith(".xz")]
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_be_visible(timeout=SLOW)
    tables = [path for path in host.asked if path.endswith(".xz")]
    assert tables and len(set(tables)) == len(tables)
    assert all("three-or-more" in path for path in tables)
    expect(page.locator("progress")).to_have_count(0)


def test_each_failure_says_why_and_retry_recovers(new_page, host, manifest):
    page = new_page(allow=FAILED_REQUEST)
    wasm, size = path_of(manifest["start"]["wasm"]), manifest["start"]["wasm"]["size"]
    faults = [
        ({"/runtime/manifest.json": 404}, "python-missing", "manifest.json: 404"),
        ({f"/runtime/{manifest['worker']}": 503}, "python-download", manifest["worker"]),
        ({wasm: 503}, "python-download", ".bin: error 503"),
        ({wasm: b"cut short"}, "python-download", "not the right size"),
        ({wasm: bytes(size)}, "python-download", "damaged"),
    ]
    replace_file(host, manifest, "wasm", "wrong.bin", gzip.compress(b"not WebAssembly"))
    faults.append((host.instead, "python-crash", "WebAssembly"))
    page.goto(f"{host.url}pan/computer.html?seed=4")
    page.context.set_offline(True)
    button(page, "Start").click()
    assert failure(page) == "python-offline"
    page.context.set_offline(False)
    for host.instead, its_id, detail in faults:
        button(page, "Retry").click()
        assert failure(page) == its_id
        expect(page.locator(".pg-loading .pg-detail")).to_contain_text(detail)
    host.instead = {}
    button(page, "Retry").click()
    assert at_rest(page) == "move"
    expect(page.locator(".pg :focus")).to_have_count(1)


def test_a_book_opened_as_a_file_says_what_to_do(page, site):
    start(page, f"{site.as_uri()}/")
    assert failure(page) == "python-file"
    expect(page.locator(".pg-loading")).to_contain_text("pangames serve")


@pytest.mark.parametrize(
    ("cache_control", "prelude"),
    [("no-store", b""), ("no-cache", b"delete WorkerGlobalScope.prototype.caches;")],
    ids=["a host that forbids caching", "a browser with no Cache API"],
)
def test_the_next_page_does_not_download_the_runtime_again(
    page, site, host, manifest, cache_control, prelude
):
    host.cache_control = cache_control
    change_worker(host, site, manifest, prelude)
    for game in ("pan", "panjpar"):
        start(page, host.url, game)
        at_rest(page)
    assert [host.asked.count(path_of(file)) for file in manifest["start"].values()] == [1] * 6
    assert "/api/engine" not in host.asked


def test_a_newer_book_replaces_what_changed_and_nothing_else(page, site, host, manifest):
    start(page, host.url)
    at_rest(page)
    older = path_of(manifest["start"]["engine"])
    engine = gzip.decompress((site / older[1:]).read_bytes())
    newer = engine.replace(b"Tap cards to play", b"A prompt made new")  # of the same length
    replace_file(host, manifest, "engine", "newer.bin", gzip.compress(newer))
    host.asked.clear()
    page.reload()
    expect(page.locator(".pg-cue")).to_contain_text("A prompt made new", timeout=SLOW)
    assert [path for path in host.asked if path.endswith(".bin")] == ["/runtime/newer.bin"]
    assert not page.evaluate("path => caches.match(path).then(Boolean)", older)


def test_the_book_plays_on_stock_nginx_for_6_mb_or_less(page, site, tmp_path):
    with stock_nginx(site, tmp_path) as nginx:
        start(page, nginx.url)
        assert at_rest(page) == "move"
    assert 4_000_000 < sum(sent for _, sent in nginx.responses()) <= 6_000_000
    assert {status for status, _ in nginx.responses()} == {200}


@pytest.mark.parametrize(("touch_points", "crashes"), [(5, False), (0, True)], ids=["iPad", "Mac"])
def test_an_ipad_is_kept_from_wasm_gc(page, site, host, manifest, touch_points, crashes):
    """If this fails after an upgrade, Pyodide has lost its guard against a crash in iOS 18."""
    change_worker(host, site, manifest, CRASH_ON_WASM_GC)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    start(page, host.url)
    if crashes:
        assert failure(page) == "python-crash"
        expect(page.locator(".pg-detail")).to_have_text("wasm-gc")
    else:
        expect(page.locator('[data-phase="move"], .pg-detail')).to_have_attribute(
            "data-phase", "move", timeout=SLOW
        )


@pytest.mark.parametrize(
    ("lacks", "reason"),
    [
        ("delete window.WebAssembly", "python-no-webassembly"),
        ("delete window.DecompressionStream; delete AbortSignal.timeout", "python-old-browser"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_why_or_served(page, host, lacks, reason):
    page.add_init_script(lacks)
    start(page, host.url)
    assert failure(page) == reason
    expect(button(page, "Retry")).to_have_count(0)
    host.says_it_answers = True
    start(page, host.url)
    assert at_rest(page) == "move"
    assert {path for path in host.asked if "runtime" in path} == {"/runtime/manifest.json"}


def test_the_real_server_plays_for_a_browser_with_no_webassembly(page, site, tmp_path):
    page.add_init_script("delete window.WebAssembly")
    with Server(site, tmp_path) as server:
        start(page, server.url)
        assert at_rest(page) == "move"


def test_the_server_answers_until_the_runtime_has_come(new_page, host, manifest):
    page = new_page(reduced_motion="reduce")
    host.says_it_answers = True
    runtime = host.gates[path_of(manifest["start"]["wasm"])] = Event()
    start(page, host.url)
    reader = Pointer(page, "play.pan")
    at_rest(page)
    reader.move()
    at_rest(page)
    expect(page.locator("progress")).to_have_count(0)
    host.gates["/api/engine"] = Event()  # from now on the server hangs
    runtime.set()
    reader.move()
    at_rest(page)
    host.asked.clear()
    reader.move()
    at_rest(page)
    assert not host.asked


def test_the_server_goes_on_answering_if_the_runtime_never_comes(new_page, host, manifest):
    page = new_page(allow=FAILED_REQUEST, reduced_motion="reduce")
    host.says_it_answers = True
    host.instead[path_of(manifest["start"]["wasm"])] = 503
    start(page, host.url)
    for _ in range(3):
        assert at_rest(page) == "move"
        Pointer(page, "play.pan").move()


def test_a_hint_with_no_network_costs_only_the_hint(new_page, host):
    page = new_page(allow=FAILED_REQUEST, reduced_motion="reduce", width=360, height=640)
    start(page, host.url)
    at_rest(page)
    cue = page.locator(".pg-cue").inner_text()
    page.context.set_offline(True)
    button(page, "Hint").click()
    assert failure(page) == "python-data"
    expect(notice(page, "python-data")).to_be_in_viewport()
    expect(page.locator(".pg-cue")).to_have_text(cue)
    Pointer(page, "play.pan").move()
    assert at_rest(page) == "move"
    expect(notice(page, "python-data")).to_have_count(0)
    button(page, "Hint").click()
    assert failure(page) == "python-data"
    page.context.set_offline(False)
    button(page, "Retry").click()
    expect(notice(page, "hint")).to_be_visible(timeout=SLOW)


def test_a_hard_level_that_lacks_its_tablebase_can_hand_over(new_page, host, manifest):
    page = new_page(allow=FAILED_REQUEST, reduced_motion="reduce")
    host.instead |= {path_of(file): 503 for file in manifest["data"].values()}
    page.goto(f"{host.url}pan/computer.html")
    settings = {"game": "pan", "seats": [{"level": "person"}, {"level": "hard"}]}
    reply = ask(to="play", do="new", seed=4, settings=settings)
    store(page, "play.pan", (reply if reply["computer"] else step(reply))["save"])
    page.reload()
    assert failure(page) == "python-data"
    button(page, "Play on at the medium level").click()
    assert at_rest(page) == "move"
    assert Pointer(page, "play.pan").match.settings.levels == ("person", "medium")


def test_a_review_with_no_network_leaves_the_match_running(new_page, host):
    page = new_page(allow=FAILED_REQUEST, reduced_motion="reduce")
    page.goto(f"{host.url}pan/computer.html")
    store(page, "play.pan", until(new("pan", "person", "easy"), "deal-over")[-1]["save"])
    page.reload()
    at_rest(page)
    page.context.set_offline(True)
    button(page, "Review").click()
    assert failure(page) == "python-data"
    page.get_by_role("button", name="Back").first.click()
    button(page, "Next deal").click()
    expect(page.locator('[data-phase="move"]')).to_be_visible(timeout=SLOW)


def test_without_pyodide_the_server_answers_and_a_move_outlasts_its_failure(new_page, host):
    page = new_page(allow=FAILED_REQUEST, reduced_motion="reduce")
    host.instead |= NO_PYODIDE
    start(page, host.url)
    at_rest(page)
    reader = Pointer(page, "play.pan")
    made = len(reader.match.record.moves)
    host.instead["/api/engine"] = 502
    button(page, "Type a move").click()
    match = reader.match
    move = match.game.rules.moves(match.state)[0]
    page.keyboard.type(f"{match.game.notation.write_move(move)}\n")
    assert failure(page) == "python-server"
    del host.instead["/api/engine"]
    button(page, "Retry").click()
    expect(button(page, "Undo")).to_be_enabled()
    assert reader.match.record.moves[made] == move
    assert {path for path in host.asked if "runtime" in path} == {"/runtime/manifest.json"}
