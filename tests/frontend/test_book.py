"""Finding one's way in the book on a phone: the front page, the menu, and links to a heading."""

import re

import pytest
from playwright.sync_api import expect

from pangames._dealfile import load
from pangames._engine.cards import PACK
from tests.support.paths import BOOK


@pytest.fixture
def phone(new_page):
    return new_page(width=360, height=640, has_touch=True, is_mobile=True)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 720)])
def test_the_first_screen_has_both_games_their_homes_and_a_table(phone, site_url, width, height):
    phone.set_viewport_size({"width": width, "height": height})
    phone.goto(site_url)
    for name in ("Learn Panjpar from Afghanistan", "Learn Pan from Poland"):
        expect(phone.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    expect(phone.locator(".pg-table")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)


def test_the_front_page_opens_on_a_fresh_deal():
    name = re.findall(r'show\("(.+)"\)', (BOOK / "index.md").read_text("utf-8"))[0]
    start = load(BOOK / name).start
    assert (*map(len, start.hands), len(start.stock)) == (5, 5, len(PACK) - 10)


@pytest.mark.parametrize("already_open", [False, True])
def test_a_link_into_the_old_front_deal_still_opens_it(phone, site_url, already_open):
    link = "#panjpar-five-at-once-step-3"
    if already_open:
        phone.goto(site_url + "index.html")
        phone.evaluate("link => { location.hash = link }", link)
    else:
        phone.goto(site_url + "index.html" + link, wait_until="commit")
    expect(phone).to_have_url(site_url + "panjpar/ending.html" + link)
    counter = phone.locator(".pg-counter").first
    expect(counter).to_have_text(re.compile(r"^3 /"))
    expect(counter).to_be_in_viewport()


@pytest.mark.parametrize(("game", "name"), [("panjpar", "Panjpar"), ("pan", "Pan")])
def test_a_games_menu_is_grouped_and_pages_turn_in_its_order(phone, site_url, game, name):
    phone.goto(f"{site_url}{game}/analyse.html")
    expect(phone.locator("a[rel=next]")).to_have_attribute("href", "rules.html")
    phone.get_by_role("button", name="Chapters", exact=True).tap()
    expect(phone.locator("#menu .group:visible")).to_have_text(["Learn", "Play", "Look up"])
    for group, page in {"Learn": "index", "Play": "computer", "Look up": "rules"}.items():
        links = phone.get_by_role("list", name=f"{name}: {group}").get_by_role("link")
        expect(links.first).to_have_attribute("href", re.compile(rf"(^|/){page}\.html"))


@pytest.mark.parametrize("page", ["pan/rules.html", "answers.html"])
def test_a_finger_can_get_the_link_to_a_rule_or_an_answer(phone, site_url, page):
    phone.goto(site_url + page)
    section = phone.locator("section:not(:has(section))").nth(5)
    link = section.locator(".headerlink")
    box = link.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    assert box["x"] + box["width"] <= 360
    link.tap()
    expect(phone).to_have_url(f"{site_url}{page}#{section.get_attribute('id')}")
    expect(section.get_by_role("heading")).to_be_in_viewport(ratio=1)
