"""Finished deals: keeping and counting them, looking back on one, and the review's graph."""

import json

from playwright.sync_api import expect

from pangames._dealfile import loads
from pangames._live.local_game import LocalGame
from pangames._live.match import Match
from tests.frontend.test_play import PILE
from tests.frontend.test_record import restore, saved
from tests.frontend.test_review_page import open_save
from tests.live.test_your_deal import endless
from tests.support.browser.audit import audit
from tests.support.browser.play_page import Pointer, at_rest, store, stored
from tests.support.browser.widgets import button, notice
from tests.support.deals import written

FILL_STORAGE = """() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("another site", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""


def kept(number, file="x"):
    """As format 1 has it."""
    names = [{"name": name, "shown": name} for name in ("Player 1", "Player 2")]
    return {"id": f"pan.easy.{number}", "game": "pan", "time": number, "file": file} | {
        "where": "computer",
        "level": "easy",
        "names": names,
        "persons": [0],
        "inherited": 0,
        "loser": 0,
        "givenUp": True,
    }


def give_up(page):
    button(page, "Give up").click()
    page.get_by_role("alertdialog").get_by_role("button").first.click()
    expect(button(page, "Review")).to_be_visible()


def test_a_deal_counts_once_by_its_last_ending_and_opens_again(new_page, served_url):
    page = new_page(width=390, reduced_motion="reduce")
    deal = written("pan", "As", "Ac Ad Ah Kd", pile=PILE)
    open_save(page, served_url, LocalGame(Match.of_one_deal(deal, ("person", "easy")), 1, 0))
    give_up(page)
    assert list(stored(page, "results").values()) == ["loss"]
    page.reload()
    button(page, "Undo").click()
    expect(button(page, "Review")).to_be_hidden()
    at_rest(page)
    Pointer(page, "play.pan").finish()
    assert list(stored(page, "results").values()) == ["win"]

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{served_url}progress.html#pan-deals")
    history = page.locator("#pan-deals")
    expect(history.locator('[data-opponent="easy"] td')).to_have_text(["1", "0", "0"])
    expect(history.get_by_role("listitem")).to_contain_text(["You won"])
    expect(history).to_be_in_viewport()
    assert not [url for url in fetched if "runtime/" in url or "api/" in url]
    audit(page)
    button(history, "Replay").click()
    expect(history.locator(".pg-told")).to_be_visible()
    button(history, "Back to your deals").click()
    expect(button(history, "Replay")).to_be_focused()


def test_kept_deals_merge_up_to_their_limit_and_give_way_to_a_match(new_page, served_url):
    first, page = new_page(), new_page()
    for device, numbers in ((first, range(60, 20, -1)), (page, range(30, 0, -1))):
        device.goto(f"{served_url}progress.html")
        store(device, "finished-deals", [kept(n) for n in numbers])
        store(device, "results", {f"pan.easy.{n}": "loss" for n in numbers})
    text = saved(first)
    restore(page, text, "restored")
    restore(page, text, "nothing-new")
    assert [deal["time"] for deal in stored(page, "finished-deals")] == list(range(60, 10, -1))
    expect(page.locator('#pan-deals [data-opponent="easy"] td')).to_have_text(["0", "0", "60"])

    match = Match.of_one_deal(loads(endless(2)), ("person", "easy"))
    open_save(page, served_url, LocalGame(match, 1, 0))
    page.evaluate(FILL_STORAGE)
    give_up(page)
    assert Pointer(page, "play.pan").match.outcome.loser == 0
    newest, *older = stored(page, "finished-deals")
    assert loads(newest["file"]).given_up_by == 0
    assert [deal["time"] for deal in older] == list(range(60, 60 - len(older), -1))
    assert 40 < len(older) < 49 and len(stored(page, "results")) == 61

    page.goto(f"{served_url}progress.html")
    before = page.evaluate("({ ...localStorage })")
    too_large = json.loads(text)
    too_large["stored"]["play.panjpar"] = {"format": 1, "data": {"match": "x" * 100_000}}
    restore(page, json.dumps(too_large), "full")
    assert page.evaluate("({ ...localStorage })") == before


def test_the_graph_of_a_paged_review_jumps_by_touch_and_by_key(new_page, served_url):
    page = new_page(width=390, reduced_motion="reduce", has_touch=True)
    page.goto(f"{served_url}progress.html")
    store(page, "finished-deals", [kept(2, endless(104)) | {"inherited": 96}, kept(1, None)])
    page.reload()
    expect(notice(page, "deal-too-long")).to_be_visible()
    button(page, "Review").click()
    graph = page.get_by_role("slider", name="How the deal swung")
    heading = page.locator(".pg-told .pg-heading")
    page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")
    graph.tap(position={"x": graph.bounding_box()["width"] - 10, "y": 30})
    expect(heading).to_contain_text("Turn 103")
    for key, turn in (("Home", 97), ("ArrowRight", 99), ("ArrowRight", 101)):
        page.keyboard.press(key)
        expect(heading).to_contain_text(f"Turn {turn}")
        assert graph.get_attribute("aria-valuetext").startswith(f"Move {turn}. You chose")
    assert page.evaluate("clicks") == 0  # it would land on whatever had scrolled under the finger
    expect(graph).to_be_focused()
    expect(graph).to_be_in_viewport()
    audit(page)
