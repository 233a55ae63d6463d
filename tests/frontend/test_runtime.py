"""How the site reaches Python: Pyodide in a worker, or the server."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser.hosts import NO_PYODIDE, hosting
from tests.support.browser.play_page import SLOW, Pointer, at_rest
from tests.support.browser.widgets import button, notice
from tests.support.browser.worker import START_WORKER, hard_match
from tests.support.local_games import ask

FAILED_REQUEST = ["Failed to load resource"]


@pytest.fixture
def host(site):
    with hosting(site) as server:
        yield server


def start(page, url):
    page.goto(f"{url}pan/computer.html?seed=4")
    button(page, "Start").click()


def failure(page):
    expect(button(page, "Retry")).to_be_visible(timeout=SLOW)
    return page.locator(".pg-loading [data-notice]").get_attribute("data-notice")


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


def test_each_failure_says_why_and_retry_recovers(new_page, site, host):
    page = new_page(allow=FAILED_REQUEST)
    wasm = "/runtime/pyodide.asm.wasm"
    faults = [
        ({"/runtime/manifest.json": 404}, "python-missing", "manifest.json: 404"),
        ({"/runtime/worker.js": 503}, "python-download", "worker.js"),
        ({wasm: 503}, "python-download", "pyodide.asm.wasm: error 503"),
        ({wasm: b"cut short"}, "python-download", "not the right size"),
        ({wasm: bytes((site / wasm[1:]).stat().st_size)}, "python-crash", "WebAssembly"),
    ]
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


def test_a_reload_never_runs_a_cached_engine_of_an_older_book(page, site, host):
    start(page, host.url)
    at_rest(page)
    newer = io.BytesIO()
    with zipfile.ZipFile(site / "runtime/engine.zip") as old, zipfile.ZipFile(newer, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"Tap cards to play", b"A newer prompt"))
    manifest = json.loads((site / "runtime/manifest.json").read_text())
    manifest["version"], manifest["sizes"]["engine.zip"] = "newer", len(newer.getvalue())
    host.instead["/runtime/engine.zip"] = newer.getvalue()
    host.instead["/runtime/manifest.json"] = json.dumps(manifest).encode()
    page.reload()
    expect(page.locator(".pg-cue")).to_contain_text("A newer prompt", timeout=SLOW)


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
