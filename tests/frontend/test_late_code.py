"""A reading page has only its own code and styles, and fetches the rest when it is asked for."""

from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.play_page import at_rest
from tests.support.browser.widgets import button, notice

PLAY_ON = "Play on from here"


def test_play_on_fetches_its_code_when_pressed_and_tries_again(new_page, served_url):
    page, fetched = new_page(allow=["parts/match", "pangames.css"], reduced_motion="reduce"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(served_url)
    expect(button(page, PLAY_ON)).to_be_visible()
    assert not [url for url in fetched if "parts/match" in url or "pangames.css" in url]
    for lost in ("**/parts/match*", "**/pangames.css*"):
        page.route(lost, lambda route: route.abort())
    button(page, PLAY_ON).click()
    expect(notice(page, "code-missing")).to_be_visible()
    audit(page)
    page.unroute("**/parts/match*")
    with page.expect_event("requestfailed"):
        button(page, "Retry").click()
    expect(notice(page, "code-missing")).to_be_visible()
    page.unroute_all()
    button(page, "Retry").click()
    assert at_rest(page)
    expect(notice(page, "code-missing")).to_have_count(0)
    expect(page.locator('link[href*="pangames.css"]')).to_have_count(1)


def test_two_presses_while_the_code_is_coming_open_one_game(page, served_url):
    held = []
    page.route("**/parts/match*", lambda route: held.append(route))
    page.goto(served_url)
    with page.expect_request("**/parts/match*"):
        button(page, PLAY_ON).click()
    button(page, PLAY_ON).click()
    (route,) = held
    route.continue_()
    at_rest(page)
    expect(button(page, "Back to the narration")).to_have_count(1)


def test_late_code_comes_from_a_file_too(page, site):
    page.goto((site / "index.html").as_uri())
    button(page, PLAY_ON).click()
    expect(notice(page, "python-file")).to_be_visible()
