"""Going from one edition to another, and keeping one offline."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.hosts import hosting
from tests.support.browser.offline_page import NETWORK_ERRORS, keep, stands
from tests.support.browser.play_page import SLOW
from tests.support.browser.widgets import button


def switch(page, name):
    page.locator("footer").get_by_role("link", name=name).click()


def test_the_switch_keeps_the_query_the_fragment_and_the_place(page, site_url):
    place = "pan/rules.html?game=pan&take=exactly-three#take"
    page.goto(site_url + place)
    page.evaluate("history.replaceState({ board: 7 }, '')")
    switch(page, "Polski")
    expect(page).to_have_url(f"{site_url}pl/{place}")
    page.wait_for_function("history.state?.board === 7")
    switch(page, "دری")
    expect(page).to_have_url(f"{site_url}fa/index.html")

    page.goto(f"{site_url}pan/deals.html")
    story = page.locator('[data-pg="story"]').first
    button(story, "Next").click()
    step = story.get_by_role("slider").input_value()
    switch(page, "Polski")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(story.get_by_role("slider")).to_have_value(step)
    assert step != story.get_by_role("slider").get_attribute("min")


@pytest.mark.parametrize(
    ("languages", "opened", "offered"),
    [
        (["de", "pl-PL", "en"], "", "pl"),
        (["prs"], "glossary.html", "fa-AF"),
        (["en-US", "pl"], "glossary.html", None),
        (["pl"], "pl/offline.html", None),
    ],
)
def test_the_readers_language_is_offered_before_any_script_file_comes(
    new_page, site_url, languages, opened, offered
):
    page = new_page(allow=["pangames.js"])
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {languages}}})")
    page.route("**/pangames.js*", lambda route: route.abort())
    page.goto(site_url + opened)
    shown = page.locator(".offer:visible").evaluate_all("all => all.map((each) => each.lang)")
    assert shown == ([offered] if offered else [])
    assert page.url == site_url + opened


def test_an_offer_that_is_closed_stays_closed_in_every_edition(new_page, site_url):
    page = new_page(locale="pl-PL", reduced_motion="reduce")
    page.goto(f"{site_url}offline.html")
    audit(page)
    page.locator(".offer:visible button").click()
    expect(page.locator(".offer:visible")).to_have_count(0)
    expect(page.locator(".brand")).to_be_focused()
    page.goto(f"{site_url}fa/offline.html")
    expect(page.locator(".offer:visible")).to_have_count(0)


def test_a_kept_copy_has_the_languages_that_were_asked_for(new_page, site):
    page = new_page(allow=NETWORK_ERRORS)
    with hosting(site) as host:
        keep(page, host.url)
        assert not [path for path in host.asked if "/pl/" in path or "/fa/" in path]
        page.goto(f"{host.url}pl/offline.html")
        stands(page, "other-language")
        page.locator("#offline-panel .pg-primary").click()
        stands(page, "ready")
        page.goto(f"{host.url}offline.html")
        stands(page, "ready")

    page.goto(f"{host.url}pl/referee.html#ask=pan.play&top=10&cards=K+K+K+K&v=1")
    expect(page.locator(".pg-headline")).to_have_text("Tak", timeout=SLOW)  # from Pyodide
    page.goto(f"{host.url}fa/panjpar/rules.html")
    expect(page.locator("html")).to_have_attribute("lang", "fa-AF")
    page.get_by_role("link").click()
    expect(page).to_have_url(f"{host.url}panjpar/rules.html")
    expect(page.locator("h1")).to_contain_text("The rules of Panjpar")
