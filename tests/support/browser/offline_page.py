"""Keeping the book offline, and publishing builds of it."""

import json
import shutil

from playwright.sync_api import expect

from pangames._language import languages
from pangames._site.build.file_list import FILE_LIST, write_file_list

from .play_page import SLOW
from .widgets import button, notice

KEEP = "Keep this book offline"
# What the browser logs when the host has gone, or has not got a file.
NETWORK_ERRORS = ("net::ERR_", "Failed to load resource")
CACHED = """async () => {
    const names = await caches.keys();
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url).filter((url) => url.includes("/kept/"));
}"""


def publish(site, changes=()):
    """Make a new build of the site in this folder, with these texts added to its files."""
    for name, text in dict(changes).items():
        with (site / name).open("a", encoding="utf-8") as file:
            file.write(text)
    write_file_list(site, needs_server=False)
    return json.loads((site / FILE_LIST).read_text("utf-8"))


def small_copy(site, folder):
    """The English pages at the top of the site, and a file to tell builds apart."""
    shutil.copytree(
        site, folder, ignore=shutil.ignore_patterns("runtime", "pan", "panjpar", *languages())
    )
    publish(folder, {"note.txt": "1"})
    return folder


def stands(page, how):
    found = notice(page, f"offline-{how}")
    expect(found).to_be_visible(timeout=SLOW)
    return found


def keep(page, url):
    page.goto(f"{url}offline.html")
    button(page, KEEP).click()
    stands(page, "ready")


def fetched(page, address):
    return page.evaluate("async (address) => (await fetch(address)).text()", address)


def until(page, script, argument=None):
    """Playwright's own waiting takes any promise for a yes."""
    for _ in range(SLOW // 100):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {script}")


def wait_for_build(page, url, build):
    current = "async ([key, id]) => (await (await caches.match(key))?.json()) === id"
    until(page, current, [f"{url}kept/current", build["id"]])


def stop_service_workers(page):
    """As a browser does with those that are idle."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
