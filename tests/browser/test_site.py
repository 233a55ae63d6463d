"""The site around the widgets: every page, the menu, the theme and the search."""

import gzip

import pytest
from playwright.sync_api import expect

from pangames._site.sources import BOOK, files

PAGES = [
    *(
        p.relative_to(BOOK).with_suffix(".html").as_posix()
        for p in files(BOOK)
        if p.suffix == ".md"
    ),
    "search.html",
]
AXE = BOOK.parent / "node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  return violations
    .filter((found) => ["serious", "critical"].includes(found.impact))
    .map((found) => `${found.id}: ${found.nodes[0].html}`);
}"""


def findings(page):
    if page.evaluate("!window.axe"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(FINDINGS)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_opens_clean_light_and_accessible(new_page, site_url, name):
    page = new_page(width=320, reduced_motion="reduce")
    loaded = []
    page.on("response", lambda response: loaded.append(response))
    page.goto(site_url + name)
    expect(page.locator("h1")).to_be_visible()
    assert sum(len(gzip.compress(response.body())) for response in loaded) <= 350_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert findings(page) == [], (scheme, width)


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
    link.click()
    expect(page).to_have_url(site_url + "pan/take.html")


def test_the_chosen_theme_is_kept(page, site_url):
    page.goto(site_url)
    page.get_by_role("button", name="Dark theme").click()
    page.goto(site_url + "pan/index.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("from_file", [False, True])
def test_the_search_finds_a_chapter(page, site, site_url, from_file):
    page.goto((site / "index.html").as_uri() if from_file else site_url)
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("trump")
    page.keyboard.press("Enter")
    expect(page.locator('#search-results a[href^="panjpar/"]').first).to_be_visible()
