"""Projector mode: a clicker drives it, everything fits, and it leaves no trace but the place."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import SMALL_TARGETS, findings
from tests.support.browser.widgets import (
    answer,
    button,
    keys_with,
    notice,
    pages_with,
    widgets_on,
    written,
)

DEAL, QUIZ = "panjpar-whole-deal", "pan-quiz-final"
SCREENS = [(1920, 1080), (1280, 720), (1024, 768)]
# Clicks to the end. For each slide: what sticks out, and the sizes of the type and of a card.
WALK = """async () => {
  const screen = document.querySelector(".pg-projector"), slides = [];
  const find = (selector) => screen.querySelector(selector);
  const outside = (node, box) => {
    const [a, b] = [node, box].map((each) => each.getBoundingClientRect());
    return Math.max(b.top - a.top, b.left - a.left, a.right - b.right, a.bottom - b.bottom) > 1;
  };
  const longSide = (card) => {
    const { width, height } = card.getBoundingClientRect(); // the face-up trump lies crosswise
    return Math.max(width, height);
  };
  for (;;) {
    const cards = [...screen.querySelectorAll(".pg-table .pg-face")];
    const pairs = [
      [find(".pg-words"), find(".pg-words-box")],
      [find(".pg-table"), find(".pg-table-box")],
      [find(".pg-forward"), document.querySelector("dialog")],
      ...cards.map((card) => [card, find(".pg-table")]),
    ];
    slides.push({
      place: location.hash,
      cut: pairs.filter((pair) => outside(...pair)).map(([node]) => node.className),
      type: parseFloat(getComputedStyle(find(".pg-words")).fontSize) / innerHeight,
      card: Math.min(9999, ...cards.map(longSide)) / innerHeight,
    });
    if (find(".pg-forward").hasAttribute("data-unavailable")) return slides;
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    await null;
  }
}"""


@pytest.fixture(scope="module")
def lessons(site):
    """The page and the data of each deal and quiz, by id."""
    return {
        lesson["id"]: (path.relative_to(site).as_posix(), lesson)
        for kind in ("story", "quiz")
        for path, found in pages_with(site, kind).items()
        for lesson in found
    }


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def projector(page):
    screen = page.get_by_role("dialog", name="Projector")
    expect(screen).to_be_visible()
    return screen


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def longest_narration(story):
    return max(len(written(s["say"] + s["ahead"] + s["remark"])) for s in story["steps"])


def largest_hand(story):
    return max(len(hand["cards"]) for step in story["steps"] for hand in step["scene"]["hands"])


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_fullest_slides_fit_and_are_large(new_page, site_url, lessons, width, height):
    page = new_page(width, height, reduced_motion="reduce")
    stories = [lesson for _, lesson in lessons.values() if "steps" in lesson]
    fullest = {max(stories, key=size)["id"] for size in (longest_narration, largest_hand)}
    for name in sorted({*fullest, QUIZ, "panjpar-quiz-final"}):
        page.goto(f"{site_url}{lessons[name][0]}#{name}-projector")
        page.wait_for_url(f"**#{name}-projector-1")
        slides = page.evaluate(WALK)
        assert len(slides) > 1
        assert not [s for s in slides if s["cut"] or s["type"] < 1 / 34 or s["card"] < 1 / 14]


def test_a_quiz_holds_its_answer_back_and_stores_none(page, site_url, lessons):
    path, quiz = lessons[QUIZ]
    first, second = (question["choice"] for question in quiz["questions"][:2])
    page.goto(f"{site_url}{path}#{QUIZ}-projector")
    screen = projector(page)
    expect(screen).to_contain_text(written(first["prompt"]))
    expect(screen.locator("[data-tone]")).to_have_count(0)
    press(page, "PageDown")
    (right,) = keys_with(first, "right")
    expect(screen.locator(":checked[type=radio]")).to_have_value(right)
    expect(screen.locator(".pg-notice")).to_contain_text(written(first["notices"][right]["say"]))
    assert not findings(page)
    assert not page.evaluate(SMALL_TARGETS)
    press(page, "PageUp")
    expect(screen.locator("[data-tone]")).to_have_count(0)
    press(page, "Space", "ArrowRight")
    answer(screen, second, keys_with(second, "wrong")[0])  # what the class said
    expect(screen.locator('.pg-notice[data-tone="wrong"]')).to_be_visible()
    press(page, "PageDown")
    expect(screen.locator('.pg-notice[data-tone="right"]')).to_be_visible()
    press(page, "Escape")
    expect(screen).to_have_count(0)
    expect(widgets_on(page, "quiz")).to_contain_text("Question 2 of")
    expect(page).to_have_url(site_url + path)
    assert page.evaluate("Object.keys(localStorage)") == []


def test_a_clicker_goes_through_a_prompt_and_blanks_the_screen(page, site, lessons):
    path, story = lessons[DEAL]
    index, step = next((i, s) for i, s in enumerate(story["steps"]) if len(s["asks"]) == 1)
    page.goto(f"{(site / path).as_uri()}#{DEAL}-projector-{index + 1}")
    screen = projector(page)
    prompt = screen.locator(".pg-prompt")
    expect(prompt).to_be_hidden()
    press(page, "PageDown")
    expect(prompt).to_be_visible()
    for blank, back in (("b", "b"), (".", "PageDown")):
        press(page, blank)
        expect(screen.locator(".pg-blank")).to_be_visible()
        press(page, back)
        expect(screen.locator(".pg-blank")).to_be_hidden()
    press(page, "F5", "PageDown")
    (right,) = keys_with(step["asks"][0], "right")
    expect(notice(screen, "answer")).to_contain_text(written([{"card": right.split()[-1]}]))
    expect(screen).to_contain_text(written(story["steps"][index + 1]["say"]))
    page.reload()
    expect(projector(page).locator(".pg-slide-number")).to_contain_text(f"{index + 2} /")


@pytest.fixture(params=["", "undefined", "() => Promise.reject(new TypeError('refused'))"])
def has_full_screen(request, page):
    """A test may enter it only once: a busy Chromium can end it again, late, for the first exit."""
    if request.param:
        page.add_init_script(f"Element.prototype.requestFullscreen = {request.param}")
    return not request.param


def wait_for_its_size(page, has_full_screen):
    page.wait_for_function("full => !!document.fullscreenElement === full", arg=has_full_screen)


def test_it_comes_when_asked_for_and_back_leaves_it(page, site_url, lessons, has_full_screen):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site_url}{lessons[DEAL][0]}#{DEAL}-step-2")
    deal = widgets_on(page, "story").first
    expect(button(deal, "Projector")).to_be_visible()
    assert not [url for url in fetched if "projector" in url]
    button(deal, "Projector").click()
    screen = projector(page)
    wait_for_its_size(page, has_full_screen)
    press(page, "PageUp")
    page.go_back()
    expect(screen).to_have_count(0)
    expect(deal.get_by_role("slider")).to_have_value("1")
    expect(button(deal, "Projector")).to_be_focused()
    page.wait_for_function("!document.fullscreenElement")


def test_a_clicker_starts_it_and_leaves_at_its_place(page, site_url, lessons, has_full_screen):
    page.goto(f"{site_url}{lessons[DEAL][0]}")
    deal = widgets_on(page, "story").first
    button(deal, "Projector").press("F5")
    screen = projector(page)
    wait_for_its_size(page, has_full_screen)
    press(page, "End")
    page.evaluate("document.fullscreenElement && document.exitFullscreen()")  # Escape's doing
    if not has_full_screen:
        press(page, "Escape")
    expect(screen).to_have_count(0)
    expect(deal.get_by_role("slider")).to_have_value(str(len(lessons[DEAL][1]["steps"])))
    expect(deal.locator(".pg-table")).to_be_in_viewport()


def test_it_is_out_of_a_learners_way(new_page, site_url, lessons):
    for width, path in ((1280, "index.html"), (390, lessons[DEAL][0])):
        page = new_page(width)
        page.goto(site_url + path)
        expect(button(page, "So far").first).to_be_visible()
        expect(button(page, "Projector")).to_have_count(0)
