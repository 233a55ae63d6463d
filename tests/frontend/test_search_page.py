"""The search page. What it finds for a question is tested in tests/site/test_search.py."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit


def first_result(page):
    return page.locator("#search-results ol > li").first


@pytest.mark.parametrize("from_file", [False, True])
def test_typing_shows_an_answer_which_opens_at_its_place_and_back_returns(
    new_page, site, site_url, from_file
):
    page = new_page(width=360, height=640)
    page.goto((site / "index.html").as_uri() if from_file else site_url)
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").press_sequentially("who starts in pan")
    page.wait_for_url("**/search.html?q=who+starts+in+pan")
    found = first_result(page)
    expect(found).to_be_in_viewport(ratio=1)
    expect(found.get_by_role("link")).to_have_text("Pan · Short answer Who goes first?")
    expect(found.get_by_role("img", name="nine of hearts")).to_be_visible()
    found.click()
    expect(page.locator(":target h3")).to_contain_text("Who goes first?")
    expect(page.locator(":target h3")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("who starts in pan")
    expect(found).to_contain_text("Who goes first?")


def test_back_returns_to_the_question_before(page, site_url):
    page.goto(site_url + "search.html?q=rang")
    page.get_by_role("searchbox").fill("8-8-8")
    page.keyboard.press("Enter")
    expect(first_result(page)).to_contain_text("three of a kind")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("rang")
    expect(first_result(page)).to_contain_text("What is rang?")


def test_results_are_counted_light_and_accessible(new_page, site_url):
    page = new_page(width=360, reduced_motion="reduce")
    loaded = []
    page.on("response", lambda response: loaded.append(response))
    page.goto(site_url + "search.html?q=trump")
    listed = page.locator("#search-results li").count()
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(f"{listed} results")
    assert sum(len(gzip.compress(response.body())) for response in loaded) <= 150_000
    audit(page)


def test_nothing_found_points_to_the_referee_and_markup_stays_text(page, site_url):
    page.goto(site_url + "search.html?q=<xyzzy>")
    expect(page.get_by_role("searchbox")).to_have_value("<xyzzy>")
    expect(page.get_by_role("main").get_by_role("status")).to_have_text("Nothing found.")
    expect(page.locator("xyzzy, #search-results li")).to_have_count(0)
    page.get_by_role("main").get_by_role("link", name="ask the referee").click()
    expect(page).to_have_url(site_url + "referee.html")


def test_the_masthead_works_without_the_widgets_script(page, site_url):
    page.goto(site_url + "search.html")
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
