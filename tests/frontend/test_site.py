"""The site around the widgets: every page, the menu and the theme."""

import gzip

import pytest
from playwright.sync_api import expect

from pangames._site.build.sources import BOOK, files
from pangames._site.sphinx.front_end import LIVE_SHEETS
from pangames._widgets import bundle
from tests.support.browser.audit import TWO_FRAMES, audit, findings
from tests.support.browser.widgets import storage_warning

PAGES = [
    *(
        p.relative_to(BOOK).with_suffix(".html").as_posix()
        for p in files(BOOK)
        if p.suffix == ".md"
    ),
    "search.html",
    # A page of each kind. tests/site/test_editions.py weighs all the translated ones.
    *(f"pl/{name}.html" for name in ("index", "pan/index", "pan/computer", "referee")),
    *(f"fa/{name}.html" for name in ("index", "panjpar/index", "panjpar/rules")),
]
KEPT_SHEETS = {path.name for path in bundle.CSS.iterdir()} - set(LIVE_SHEETS)
RULES_MISSED = """(leftOut) => {
  if (document.querySelector('link[href*="pangames.css"]')) return [];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(leftOut);
  const selectors = (rule) => rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectors);
  return selectors(sheet).filter((selector) => document.querySelector(selector));
}"""
SHIFTS = """window.shifted = 0;
new PerformanceObserver((seen) => seen.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift", buffered: true });"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opens_clean_light_and_accessible(new_page, site_url, name):
    page = new_page(reduced_motion="reduce")
    loaded = []
    page.on("response", lambda response: loaded.append(response))
    page.goto(site_url + name)
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator(".pg[data-pg]:not(.pg-live)")).to_have_count(0)
    assert sum(len(gzip.compress(response.body())) for response in loaded) <= 150_000
    assert not page.evaluate(RULES_MISSED, bundle.stylesheet(without=KEPT_SHEETS))
    audit(page)


@pytest.mark.parametrize("name", ["index.html", "pan/deals.html", "panjpar/puzzles.html"])
def test_a_page_does_not_jump_when_its_script_comes_late(new_page, site_url, name):
    page = new_page(width=360, height=1600)
    page.add_init_script(SHIFTS)
    page.route("**/pangames.js*", lambda route: (page.wait_for_timeout(700), route.continue_()))
    page.goto(site_url + name)
    expect(page.locator(".pg-table").first).to_be_visible()
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("shifted") < 0.01


def test_a_deal_can_still_be_read_if_the_script_never_comes(new_page, site_url):
    page = new_page(allow=["pangames.js"])
    page.route("**/pangames.js*", lambda route: route.abort())
    page.goto(site_url)
    expect(page.locator(".pg-transcript li").last).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1280, 720)])
def test_the_first_screen_has_the_table_its_buttons_and_its_words(page, site_url, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(site_url)
    for part in (".pg-table", ".pg-buttons", ".pg-say", ".pg-ahead"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)


def test_the_front_page_is_alive_from_a_file(page, site):
    page.goto((site / "index.html").as_uri())
    expect(page.locator(".pg").get_by_role("button", name="Next").first).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_menu_works_on_a_phone(new_page, site_url, scripts):
    page = new_page(width=360, java_script_enabled=scripts)
    page.goto(site_url + "pan/index.html")
    link = page.locator('#menu a[href="take.html"]')
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Chapters", exact=True).click()
    assert link.bounding_box()["height"] >= 44
    assert not (scripts and findings(page, "#menu"))
    link.click()
    expect(page).to_have_url(site_url + "pan/take.html")


def test_the_chosen_theme_is_kept(page, site_url):
    page.goto(site_url)
    page.get_by_role("button", name="Dark theme").click()
    page.goto(site_url + "pan/index.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_four_colour_pack_is_on_every_page_and_colours_prose(new_page, site_url):
    page = new_page(width=360, reduced_motion="reduce")
    page.goto(site_url + "panjpar/attack.html")
    pack, cards = page.get_by_role("button", name="Four-colour pack"), page.locator("p .pg-inline")
    colours = "cards => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert cards.evaluate_all(colours) == 2
    expect(pack).to_be_in_viewport()
    pack.click()
    assert cards.evaluate_all(colours) == 4
    page.reload()
    expect(pack).to_have_attribute("aria-pressed", "true")
    assert cards.evaluate_all(colours) == 4
    audit(page)


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        ("localStorage.setItem('pangames.settings', '{')", "damaged"),
        ("Storage.prototype.setItem = () => { throw new Error() }", "blocked"),
    ],
)
def test_settings_that_cannot_be_kept_give_a_warning_and_still_work(page, site_url, fault, problem):
    page.add_init_script(fault)
    page.goto(site_url + "glossary.html")
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(storage_warning(page, problem)).to_be_in_viewport()


def test_pyodides_notice_is_linked_from_a_page(page, site_url):
    page.goto(site_url + "pan/computer.html")
    address = page.get_by_role("link", name="Pyodide’s notice").evaluate("link => link.href")
    assert "Mozilla Public License" in page.request.get(address).text()
