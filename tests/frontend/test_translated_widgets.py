"""The widgets in an edition that reads from right to left, and in one that lacks a game."""

from playwright.sync_api import expect

from tests.support.browser.play_page import store, stored
from tests.support.browser.widgets import button, notice, widgets_on

PANJPAR_MATCH = {
    "game": "panjpar",
    "names": ["Amir", "Player 2"],
    "letters": [],
    "length": 3,
    "first": 0,
    "deals": [1],
    "started": 1_000,
    "changed": 2_000,
}
LEFT_EDGES = "nodes => nodes.map((node) => Math.round(node.getBoundingClientRect().left))"


def test_dari_mirrors_the_controls_and_never_the_cards(new_page, site_url):
    page = new_page(390, 800, reduced_motion="reduce")
    hands, tools = {}, {}
    for edition, forward in (("", "ArrowRight"), ("fa/", "ArrowLeft")):
        page.goto(f"{site_url}{edition}panjpar/index.html")
        story = widgets_on(page, "story").first
        for key in ("Home", forward, forward, forward):
            story.locator(".pg-table").press(key)
        expect(story.get_by_role("slider")).to_have_value("4")
        hands[edition] = story.locator(".pg-own [data-card]").evaluate_all(LEFT_EDGES)
        tools[edition] = story.locator(".pg-icon-board").count()
    assert len(hands[""]) == 5
    assert hands["fa/"] == hands[""]
    assert tools == {"": 1, "fa/": 0}  # Dari has no board to go to
    back, _, following = story.locator(".pg-buttons button").evaluate_all(LEFT_EDGES)
    assert following < back
    card = story.locator(".pg-narration .pg-inline").first
    box, pip = card.bounding_box(), card.locator(".pg-pip").bounding_box()
    assert pip["x"] + pip["width"] / 2 > box["x"] + box["width"] / 2


def test_the_polish_pad_keeps_a_match_of_panjpar(new_page, site_url):
    page = new_page(390, 800, reduced_motion="reduce")
    page.goto(f"{site_url}pl/score.html")
    store(page, "score-pad", [PANJPAR_MATCH])
    page.reload()
    link = notice(page, "only-in-english").get_by_role("link")
    assert link.evaluate("link => link.href") == f"{site_url}score.html"
    page.locator(".pg-setup .pg-primary").click()
    expect(page.locator(".pg-pad-name bdi")).to_have_text(["Amir", "Gracz 2"])
    kept, new = stored(page, "score-pad")
    assert kept == PANJPAR_MATCH
    assert (new["game"], new["names"]) == ("pan", ["Amir", "Player 2"])
    button(page, "Wyczyść notes").click()
    button(page, "Wyczyść").click()
    expect(link).to_be_visible()
    assert stored(page, "score-pad") == [PANJPAR_MATCH]


def test_the_polish_referee_passes_a_question_about_panjpar_to_english(page, site_url):
    asked = "referee.html#ask=panjpar.attack&v=1"
    page.goto(f"{site_url}pl/{asked}")
    link = notice(page, "only-in-english").get_by_role("link")
    assert link.evaluate("link => link.href") == site_url + asked
