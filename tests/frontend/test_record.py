"""Saving a reader's record to a file, and restoring it in another browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.play_page import store, stored
from tests.support.browser.widgets import button, notice

RIGHT = {"game": "pan", "rule": "take", "right": True}
WRONG = {**RIGHT, "right": False}
FIRST_DEVICE = {
    "progress": {"one": RIGHT, "two": RIGHT},
    "practice": {"pan.take": [True, True, True, True], "pan.set": [True, True]},
    "puzzles": {"fork": True},
    "settings": {"theme": "dark"},
    "house-rules": {"take": "exactly-three"},
    "setup.pan": {"game": "pan"},
    "play.pan": {"match": "first"},
    "play.panjpar": {"match": "first"},
}
COUNT_ASKING = "window.asked = 0; navigator.storage.persist = async () => Boolean(++window.asked)"


@pytest.fixture
def device(new_page, site_url):
    def make(holding=()):
        page = new_page()
        page.goto(f"{site_url}progress.html")
        for name, data in dict(holding).items():
            store(page, name, data)
        return page

    return make


def everything(page):
    return page.evaluate("({ ...localStorage })")


def saved(page):
    with page.expect_download() as download:
        button(page, "Save to a file").click()
    return download.value.path().read_text("utf-8")


def restore(page, text, outcome):
    shown = page.locator("#record-panel [role=status]")
    shown.evaluate("node => node.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        button(page, "Restore from a file").click()
    chooser.value.set_files({"name": "r.json", "mimeType": "text/plain", "buffer": text.encode()})
    expect(notice(shown, f"record-{outcome}")).to_be_visible()


def record(in_format=1, **more):
    """A file whose first entry is sound."""
    entries = {"puzzles": {"format": 1, "data": {"pin": True}}, **more}
    return json.dumps({"kind": "pangames-record", "format": in_format, "stored": entries})


def test_a_record_is_added_to_another_device_and_harms_nothing(device):
    secrets = {"seats": {"table": "SECRET"}, "seats.damaged.17": "SECRET"}
    text = saved(device(FIRST_DEVICE | secrets))
    assert "SECRET" not in text
    page = device(
        {
            "progress": {"two": WRONG, "three": WRONG},
            "practice": {"pan.take": [True], "pan.set": [False]},
            "play.pan": {"match": "second"},
            "play.panjpar": None,
        }
    )
    store(page, "puzzles", "of a later edition", in_format=2)
    restore(page, text, "restored")
    assert {name: stored(page, name) for name in FIRST_DEVICE} == FIRST_DEVICE | {
        "progress": {"one": RIGHT, "two": WRONG, "three": WRONG},
        "practice": {"pan.take": [True, True, True, True], "pan.set": [False]},
        "puzzles": "of a later edition",
        "house-rules": {"pan": {"take": "exactly-three"}},
        "play.pan": {"match": "second"},
    }
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    before = everything(page)
    restore(page, text, "nothing-new")
    assert everything(page) == before


def test_a_file_brings_no_seat(device):
    page = device()
    restore(page, record(seats={"format": 1, "data": {}}), "restored")
    assert list(everything(page)) == ["pangames.puzzles"]


def test_a_bad_file_changes_nothing(device):
    page = device({"puzzles": {"fork": True}})
    before = everything(page)
    for text, problem in [
        ("", "not-a-record"),
        ("null", "not-a-record"),
        ('game = "pan"', "not-a-record"),
        (record()[:-5], "damaged"),
        (record("1"), "damaged"),
        (record(progress=7), "damaged"),
        (record(progress={"format": 1, "data": {"one": None}}), "damaged"),
        (record(**{"play.pan": {"format": 1, "data": "text"}}), "damaged"),
        (record(2), "newer"),
        (record(**{"play.pan": {"format": 2, "data": {}}}), "newer"),
        (record(**{"play.pan": {"format": 1, "data": {"match": "x" * 6_000_000}}}), "full"),
    ]:
        restore(page, text, problem)
        assert everything(page) == before


@pytest.mark.parametrize(("agent", "quietly"), [("Safari/605", 1), ("Firefox/140", 0)])
def test_persistence_is_asked_for_but_never_in_a_learners_way(new_page, site_url, agent, quietly):
    page = new_page(user_agent=agent)
    page.add_init_script(COUNT_ASKING)
    page.goto(f"{site_url}progress.html")
    expect(notice(page, "record-not-persistent")).to_be_visible()
    assert page.evaluate("asked") == 0
    page.locator(".theme-button").click()
    assert page.evaluate("asked") == quietly
    saved(page)
    expect(notice(page, "record-persistent")).to_be_visible()
