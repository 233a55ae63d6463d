"""The kept copy. A host is gone when its ``with`` block ends, so nothing answers at its port."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser.hosts import Handler, hosting
from tests.support.browser.offline_page import (
    CACHED,
    KEEP,
    NETWORK_ERRORS,
    fetched,
    keep,
    publish,
    small_copy,
    stands,
    stop_service_workers,
    until,
    wait_for_build,
)
from tests.support.browser.play_page import SLOW, Pointer, at_rest, stored
from tests.support.browser.widgets import button, notice
from tests.support.server_process import Server

REGISTERED = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
NOTE_IN_A_WORKER = """() => new Promise((resolve, reject) => {
    const worker = new Worker("note.js");
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
})"""


@pytest.fixture
def page(new_page):
    return new_page(width=360, height=740, reduced_motion="reduce", allow=NETWORK_ERRORS)


@pytest.fixture
def small(site, tmp_path):
    return small_copy(site, tmp_path / "site")


def start(page, url, game, level=None):
    page.goto(f"{url}{game}/computer.html?seed=4")
    if level:
        page.get_by_role("combobox", name="Seat 2").select_option(level)
    button(page, "Start").click()
    at_rest(page)
    return Pointer(page, f"play.{game}")


def hint(page):
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_be_visible(timeout=SLOW)


def test_a_kept_book_works_with_its_host_gone(page, site, tmp_path):
    (tmp_path / "cards").symlink_to(site)
    with hosting(tmp_path) as host:
        url = f"{host.url}cards/"
        page.goto(url)
        page.locator('main a[href="offline.html"]').click()
        expect(stands(page, "none")).to_contain_text("MB")
        assert page.evaluate(REGISTERED) == page.evaluate(CACHED) == []
        button(page, KEEP).click()
        expect(stands(page, "ready")).to_contain_text("Ready to use offline")

    page.goto(f"{url}pan/take.html")
    button(page.locator('[data-pg="story"]').first, "Next").click()
    page.goto(f"{url}search.html?q=trump")
    expect(page.locator("#search-results a").first).to_be_visible()
    page.goto(f"{url}friends.html")
    expect(page.get_by_text("pangames serve --host").first).to_be_visible()
    page.goto(f"{url}pan/practice.html#seed=1&v=1")
    button(page, "Start practising").click()
    expect(page.get_by_role("radio").first).to_be_visible(timeout=SLOW)
    button(page, "Link for a class").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    page.goto(f"{url}referee.html#ask=pan.play&top=10&cards=K+K+K+K&v=1")
    expect(page.locator(".pg-headline")).to_have_text("Yes", timeout=SLOW)

    start(page, url, "pan", "hard").move()
    at_rest(page)
    hint(page)
    reader = start(page, url, "panjpar")
    while at_rest(page) == "move":
        reader.move()
    assert reader.match.deals[0].outcome


def test_a_new_build_comes_in_the_middle_of_a_match(page, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    mark = "<p id='second-build'></p>"
    with hosting(folder) as host:
        keep(page, host.url)
        reader = start(page, host.url, "pan")
        reader.move()
        at_rest(page)
        page.evaluate("window.undisturbed = true")
        before = stored(page, reader.name)
        # The match has yet to load these, and would refuse them at their new sizes.
        tablebases = {path.relative_to(folder): "new" for path in folder.glob("runtime/*.xz")}
        assert tablebases
        second = publish(folder, {"pan/computer.html": mark, **tablebases})
        other = page.context.new_page()
        other.goto(host.url)
        wait_for_build(other, host.url, second)

    stop_service_workers(other)
    other.reload()
    assert stored(page, reader.name) == before
    hint(page)
    assert mark not in fetched(page, "computer.html")
    assert page.evaluate("window.undisturbed")

    page.reload()
    expect(page.locator("#second-build")).to_be_attached()
    assert at_rest(page) == "move"
    assert stored(page, reader.name) == before
    reader.move()


def test_an_interrupted_download_resumes_and_the_copy_can_be_removed(page, small):
    with hosting(small, {"/note.txt": 503}) as host:
        page.goto(f"{host.url}offline.html")
        button(page, KEEP).click()
        stands(page, "unreachable")
        page.reload()
        stands(page, "unfinished")
        host.instead.clear()
        host.asked.clear()
        button(page, KEEP).click()
        stands(page, "ready")
        assert set(host.asked) == {"/edition.json", "/note.txt", "/service-worker.js"}

        page.reload()
        button(page, "Remove the copy").click()
        stands(page, "removed")
        assert page.evaluate(REGISTERED) == page.evaluate(CACHED) == []
        button(page, KEEP).click()
        stands(page, "ready")
    page.goto(host.url)
    assert fetched(page, "note.txt") == "1"


def test_a_build_comes_whole_or_not_at_all(page, small):
    publish(small, {"note.js": "fetch('note.txt').then((got) => got.text()).then(postMessage)"})
    with hosting(small) as host:
        keep(page, host.url)
        second = publish(small, {"note.txt": "2", "glossary.html": "<p>second</p>"})
        host.instead["/glossary.html"] = b"what a cache on the way still held"
        page.reload()
        stands(page, "mismatch")
        stands(page, "ready")
        host.asked.clear()
        host.instead.clear()
        other = page.context.new_page()
        other.goto(f"{host.url}offline.html")
        wait_for_build(other, host.url, second)
        assert set(host.asked) - {"/service-worker.js"} == {"/edition.json", "/glossary.html"}
    stop_service_workers(page)
    assert fetched(page, "note.txt") == page.evaluate(NOTE_IN_A_WORKER) == "1"
    page.reload()
    assert fetched(page, "note.txt") == page.evaluate(NOTE_IN_A_WORKER) == "12"


def test_an_old_build_is_deleted_once_no_page_can_need_it(page, small):
    with hosting(small) as host:
        keep(page, host.url)
        first = publish(small)
        page.goto(host.url)
        wait = "async () => !(await navigator.locks.query()).held.length"
        until(page, wait)
        second = publish(small, {"note.txt": "2"})
        page.goto(f"{host.url}offline.html")
        wait_for_build(page, host.url, second)
        (old,) = [file for file in first["files"] if file not in second["files"]]
        key = f"{host.url}kept/file/{old['digest']}"
        (worker,) = page.context.service_workers
        for _ in range(20):  # each page that opens sets off a sweep, unless one is under way
            worker.evaluate("() => { const now = Date.now; Date.now = () => now() + 7_200_000 }")
            page.goto(host.url)
            until(page, wait)
            if key not in page.evaluate(CACHED):
                break
        assert key not in page.evaluate(CACHED)
    page.goto(f"{host.url}offline.html")
    stands(page, "ready")


def test_a_full_or_emptied_cache_is_reported(page, small):
    with hosting(small) as host:
        page.goto(f"{host.url}offline.html")
        session, origin = page.context.new_cdp_session(page), {"origin": host.url.rstrip("/")}
        session.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 100_000})
        button(page, KEEP).click()
        stands(page, "full")
        session.send("Storage.overrideQuotaForOrigin", origin)
        button(page, KEEP).click()
        stands(page, "ready")

        (note,) = [file for file in publish(small)["files"] if file["path"] == "note.txt"]
        page.evaluate(
            "async (key) => (await caches.open((await caches.keys())[0])).delete(key)",
            f"{host.url}kept/file/{note['digest']}",
        )
        page.reload()
        stands(page, "lost")
        assert fetched(page, "note.txt") == "1"
        page.evaluate("async () => caches.delete((await caches.keys())[0])")
        page.reload()
        stands(page, "lost")
        button(page, KEEP).click()
        stands(page, "ready")


def test_a_copy_nested_in_another_is_its_own(page, site, small):
    inner = small_copy(site, small / "inner")
    publish(inner, {"note.txt": " inner"})
    with hosting(small) as host:
        keep(page, host.url)
        page.goto(f"{host.url}inner/offline.html")
        stands(page, "none")
        keep(page, f"{host.url}inner/")
        page.goto(host.url)
        assert fetched(page, "note.txt") == "1"
        page.goto(f"{host.url}offline.html")
        button(page, "Remove the copy").click()
        stands(page, "removed")
    page.goto(f"{host.url}inner/")
    assert fetched(page, "note.txt") == "1 inner"
    assert page.evaluate(REGISTERED) == [f"{host.url}inner/"]


def test_a_host_that_shortens_addresses_and_knows_few_types(page, small, monkeypatch):
    def shortening(handler):
        path = handler.path.partition("?")[0]
        if path.endswith(".html"):
            handler.send_response(308)
            handler.send_header("Location", path.removesuffix(".html").removesuffix("index"))
            return handler.end_headers()
        if (small / f"{path[1:]}.html").is_file():
            handler.path = f"{path}.html"
        return plain(handler)

    plain = Handler.do_GET
    monkeypatch.setattr(Handler, "do_GET", shortening)
    unknown = dict.fromkeys([".json", ".svg", ".webmanifest"], "application/octet-stream")
    monkeypatch.setattr(Handler, "extensions_map", unknown)
    with hosting(small) as host:
        keep(page, host.url)
    for address in ("", "index.html", "glossary", "glossary.html?from=chat"):
        page.goto(host.url + address)
        assert page.locator(".brand img").evaluate("logo => logo.naturalWidth")


def test_the_server_is_never_stale_and_is_still_found(page, small, tmp_path):
    with Server(small, tmp_path / "data") as server:
        keep(page, server.url)
        page.goto(f"{server.url}friends.html")
        expect(button(page, "Open a table")).to_be_visible()
        second = publish(small, {"note.txt": "2", "index.html": "<p id='second'></p>"})
        page.goto(server.url)
        expect(page.locator("#second")).to_be_attached()
        assert fetched(page, "note.txt") == "12"
        page.goto(f"{server.url}offline.html")
        wait_for_build(page, server.url, second)
    page.goto(f"{server.url}friends.html")
    expect(notice(page, "no-answer")).to_be_visible()
    assert fetched(page, "note.txt") == "12"


@pytest.mark.parametrize(
    ("browser_is", "obstacle"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "insecure"),
        ("delete Navigator.prototype.serviceWorker", "refused"),
    ],
)
def test_a_browser_that_allows_no_service_worker_says_so(page, site_url, browser_is, obstacle):
    page.add_init_script(browser_is)
    page.goto(f"{site_url}offline.html")
    stands(page, obstacle)
    expect(button(page, KEEP)).to_have_count(0)


def test_a_book_opened_as_a_file_says_so(new_page, site):
    page = new_page()
    page.goto((site / "offline.html").as_uri())
    stands(page, "file")


def test_the_book_can_go_on_a_home_screen(page, site_url):
    page.goto(f"{site_url}pan/take.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site_url
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    icons.append(page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"))
    assert all(page.request.get(icon).body().startswith(b"\x89PNG") for icon in icons)
