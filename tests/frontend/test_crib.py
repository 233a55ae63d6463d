"""A crib's picture, its score grid and a family's own line, on a phone and on paper."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from pangames._games import GAMES
from pangames._site.build.editions import translations
from tests.support.browser.navigation import phone, press, scrolls_sideways
from tests.support.browser.play_page import store
from tests.support.browser.widgets import notice

MARKUP = '<img src=x onerror="window.ran = 1"> & <b>Babcia</b> deals'
SET_HOUSE = """([game, choice]) => {
    const key = "pangames.house-rules";
    localStorage[key] = JSON.stringify({ format: 2, data: { [game]: choice } });
    dispatchEvent(new StorageEvent("storage", { key }));
    return document.querySelector("main").offsetHeight;
}"""


def own_line(page):
    return page.get_by_role("textbox", name="Our table")


def every_choice(game):
    keys = [rule.key for rule in game.house_rules]
    for options in product(*(rule.options for rule in game.house_rules)):
        yield dict(zip(keys, (option.value for option in options), strict=True))


def tallest_choice(page, game):
    """Leaves it in force."""
    tallest = max(every_choice(game), key=lambda one: page.evaluate(SET_HOUSE, [game.id, one]))
    page.evaluate(SET_HOUSE, [game.id, tallest])


def pages_printed(page, game):
    tallest_choice(page, game)
    pdfs = {paper: page.pdf(format=paper) for paper in ("A4", "Letter")}
    return {paper: len(re.findall(rb"/Type\s*/Page\b", pdf)) for paper, pdf in pdfs.items()}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_crib_prints_on_one_page_under_every_house_rule(new_page, site_url, game):
    page = new_page(width=672, height=900)  # the width of A4 within the margins
    page.goto(f"{site_url}{game.id}/crib.html")
    own_line(page).fill("W" * int(own_line(page).get_attribute("maxlength")))
    grid = page.locator(".pg-crib-grid")
    expect(grid).to_be_hidden()
    page.emulate_media(media="print")
    expect(grid.get_by_role("row").first.get_by_role("cell")).to_have_count(max(game.players))
    expect(page.get_by_role("group", name="The table during a deal")).to_be_visible()
    expect(page.locator(".pg-crib-printed")).to_be_visible()
    assert pages_printed(page, game) == {"A4": 1, "Letter": 1}


@pytest.mark.parametrize("edition", translations(), ids=lambda each: each.code)
def test_a_translated_crib_prints_on_one_page_too(new_page, site_url, edition):
    page = new_page(width=672, height=900)
    for game in edition.games:
        page.goto(f"{site_url}{edition.code}/{game}/crib.html")
        line = page.get_by_role("textbox")
        line.fill("W" * int(line.get_attribute("maxlength")))
        page.emulate_media(media="print")
        assert pages_printed(page, GAMES[game]) == {"A4": 1, "Letter": 1}
        page.emulate_media(media="screen")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_cribs_rules_fit_two_screens_of_a_phone(new_page, site_url, game):
    page = phone(new_page)
    page.goto(f"{site_url}{game.id}/crib.html")
    expect(own_line(page)).to_be_visible()
    tallest_choice(page, game)
    box = page.locator(".pg-crib dl").bounding_box()
    assert box["y"] + box["height"] <= 2 * 740
    assert not scrolls_sideways(page)


def test_a_familys_line_is_kept_and_printed_as_plain_text(page, site_url):
    page.goto(f"{site_url}pan/crib.html")
    own_line(page).press_sequentially("We say ")
    expect(own_line(page)).to_have_value("We say ")
    own_line(page).fill(MARKUP)
    page.goto(f"{site_url}panjpar/crib.html")
    expect(own_line(page)).to_have_value("")
    page.emulate_media(media="print")
    expect(page.get_by_text("Our table")).to_be_hidden()
    page.goto(f"{site_url}pan/crib.html")
    expect(page.locator(".pg-crib-printed")).to_have_text(MARKUP)
    expect(page.locator(".pg-crib-printed *")).to_have_count(0)
    page.emulate_media(media="screen")
    own_line(page).fill(" ")
    page.reload()
    expect(own_line(page)).to_have_value("")


def test_a_familys_line_travels_in_the_record_and_replaces_none(new_page, site_url):
    first, second = new_page(), new_page()
    for page, lines in [
        (first, {"pan": MARKUP, "panjpar": "Theirs"}),
        (second, {"panjpar": "Ours"}),
    ]:
        page.goto(f"{site_url}progress.html")
        store(page, "crib-lines", lines)
    with first.expect_download() as download:
        press(first, "Save to a file")
    with second.expect_file_chooser() as chooser:
        press(second, "Restore from a file")
    chooser.value.set_files(download.value.path())
    expect(notice(second, "record-restored")).to_be_visible()
    for game, line in [("pan", MARKUP), ("panjpar", "Ours")]:
        second.goto(f"{site_url}{game}/crib.html")
        expect(own_line(second)).to_have_value(line)
