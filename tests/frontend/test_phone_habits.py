"""What phones, chats and input methods do to a page."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from pangames._teaching.text import listed, people, plain
from pangames._widgets import bundle
from tests.support.browser.play_page import at_rest, stored
from tests.support.browser.widgets import button, notice, pages_with

ADDITIONS = [".", ").", "]", "”", "?utm_source=chat&utm_medium=x", "&fbclid=Iw.x-1", ".?si=1"]
ALI, HASAN = "علی", "حسن"
LEFT_EDGE = """(word) => {
  const text = document.querySelector("p").firstChild, range = new Range();
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, range.startOffset + word.length);
  return range.getBoundingClientRect().left;
}"""


def open_afresh(page, address):
    page.goto("about:blank")
    page.goto(address)


def first_widget(site, kind):
    path, widgets = next(iter(pages_with(site, kind).items()))
    return path.relative_to(site).as_posix(), widgets[0]


def test_automatic_darkening_leaves_the_light_theme_alone(new_page, site_url):
    page = new_page(width=360, scheme="dark", reduced_motion="reduce")
    page.goto(site_url + "panjpar/attack.html")
    page.get_by_role("button", name="Dark theme").click()
    spade = page.locator('p .pg-inline[data-suit="s"]').first
    parts = [spade, page.locator(".pg-table").first]
    before = [part.screenshot() for part in parts]
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert [part.screenshot() for part in parts] == before
    page.add_style_tag(content="* { color-scheme: light !important }")
    assert spade.screenshot() != before[0]


def test_cards_and_names_are_not_for_translation(page, site_url):
    page.goto(site_url + "panjpar/attack.html")
    for kind in ("main > section p > .pg-inline", ".pg-app .pg-inline", ".pg-name"):
        flags = page.locator(kind).evaluate_all("all => all.map((el) => el.translate)")
        assert set(flags) == {False}
    page.goto(site_url + "panjpar/deals.html#panjpar-whole-deal-step-5")
    name = page.locator(".pg-say").first.get_by_text("Hassan", exact=True).first
    assert name.evaluate("(el) => el.translate") is False


@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}])
def test_the_enter_that_confirms_a_word_starts_no_match(page, served_url, composing):
    page.goto(served_url + "pan/computer.html")
    name = page.get_by_label("Name for seat 1")
    name.dispatch_event("keydown", {"key": "Enter", **composing})
    name.fill(ALI)
    name.press("Enter")
    at_rest(page)
    assert stored(page, "play.pan")["match"]["settings"]["seats"][0]["name"] == ALI


def test_persian_names_keep_their_order(page):
    names = [ALI, HASAN, "مریم"]
    modules = bundle.definitions(bundle.read_modules(bundle.JS, "friends/people.js").values())
    names_of = f"""(seats) => {{ const $sources = {{}}; {modules}{bundle.linker()}
        return $require("friends/people.js").namesOf(seats); }}"""
    from_script = page.evaluate(names_of, [{"name": name} for name in names])
    from_python = plain(listed([str(person) for person in people(names, None)]))

    def in_order(sentence):
        page.set_content(f"<p>Waiting for {sentence}.</p>")
        lefts = [page.evaluate(LEFT_EDGE, name) for name in names]
        return lefts == sorted(lefts)

    assert in_order(from_python) and in_order(from_script)
    assert not in_order(listed(names))


def test_a_link_to_a_step_survives_additions(page, site, site_url):
    name, story = first_widget(site, "story")
    slider = page.get_by_role("slider", name="Step").first
    # The page remembers its step, so each link names another than the last.
    for addition, step in zip(ADDITIONS, cycle("23")):
        open_afresh(page, f"{site_url}{name}#{story['id']}-step-{step}{addition}")
        expect(slider).to_have_value(step)
    page.goto(f"{site_url}{name}#{story['id']}-step-4.")  # on the page that is open
    expect(slider).to_have_value("4")


def test_a_link_to_a_rule_survives_additions(new_page, site_url):
    page = new_page(width=360, reduced_motion="reduce")
    page.goto(site_url + "pan/rules.html")
    anchor = page.locator("main section[id]").last.get_attribute("id")
    for addition in (").", "?utm_source=chat"):
        open_afresh(page, f"{site_url}pan/rules.html#{anchor}{addition}")
        expect(page.locator(f"#{anchor}:target")).to_be_in_viewport()


def test_a_link_to_a_puzzle_survives_additions(page, site, site_url):
    name, data = first_widget(site, "puzzles")
    puzzle = data["puzzles"][-1]
    page.goto(f"{site_url}{name}#{puzzle['id']}).")
    expect(page.locator(".pg-app").get_by_text(puzzle["title"]).last).to_be_visible()
    expect(page.locator(".pg-chip").last).to_have_attribute("aria-current", "true")


@pytest.mark.parametrize("addition", [".", "?utm_source=chat"])
def test_a_seed_survives_additions(page, served_url, addition):
    def deal(address):
        page.goto(address)
        button(page, "Start").click()
        at_rest(page)
        save = stored(page, "play.pan")
        page.evaluate("localStorage.clear()")
        return save

    address = served_url + "pan/computer.html?seed=12"
    assert deal(address + addition) == deal(address)


def test_a_link_of_pairs_survives_additions_but_not_a_cut(page, served_url):
    link = served_url + "pan/practice.html#seed=12&v=1"
    for addition in ADDITIONS:
        open_afresh(page, link + addition)
        expect(page.locator(".pg-app .pg-title").first).to_have_text("Set 12")
    for cut in (link[:-1], link[:-4], link[:-5] + ".", link[:-4] + "&utm_source=chat"):
        open_afresh(page, cut)
        expect(notice(page, "link-damaged")).to_be_visible()
