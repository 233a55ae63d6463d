"""On a phone, whatever the reader needs at one moment is on the screen together."""

import re

import pytest
from playwright.sync_api import expect

from pangames._site.build.editions import translations
from tests.support.browser.phone import (
    BROKEN_WORDS,
    OFF_SCREEN,
    OVERFLOWING_LABELS,
    SIZES,
    touch_phone,
)
from tests.support.browser.play_page import Pointer, at_rest, moves_of_puzzle, store
from tests.support.browser.widgets import (
    bare_page,
    button,
    card,
    english_pages,
    hand,
    notice,
    pages_with,
    quiz_of,
    scene,
    widgets_on,
)

# What both walks share. `answer` gives the answer with the longest notice of a tone.
WALKING = f"""
  const faults = [], one = (selector) => widget.querySelector(selector);
  const need = (where, selector) =>
    faults.push(...({OFF_SCREEN})(widget, selector).map((what) => `${{where}}: ${{what}}`));
  const TO_ACT = ".pg-own .pg-card, .pg-prompt, .pg-option, .pg-outcome button";
  const answer = (where, choice, tone) => {{
    const length = (key) => JSON.stringify(choice.notices[key].say).length;
    const [key] = Object.keys(choice.notices)
      .filter((key) => choice.notices[key].tone === tone && !key.includes("#"))
      .sort((a, b) => length(b) - length(a));
    if (!key) return false;
    const [action, ...cards] = choice.options.length ? [] : key.split(" ");
    if (!action) one(`input[value="${{key}}"]`).click();
    for (const card of cards) one(`[data-card="${{card}}"]`).click();
    need(where, TO_ACT);
    one(action ? `[data-action="${{action}}"]` : ".pg-outcome button").click();
    return true;
  }};
  const answerWrongly = (where, choice) => {{
    if (!answer(where, choice, "wrong")) return;
    need(`${{where}}, refused`, ".pg-outcome .pg-notice, .pg-outcome button, .pg-own .pg-faulty");
    one(".pg-outcome button").click();
    need(`${{where}}, again`, TO_ACT);
  }};
"""

WALK_DEAL = f"""(widget, story) => {{ {WALKING}
  const [back, , next] = widget.querySelectorAll(".pg-buttons button");
  next.click();
  back.click();
  const scrolled = scrollY;
  story.steps.forEach((step, index) => {{
    const where = `${{story.id}}-step-${{index + 1}}`;
    if (Math.abs(scrollY - scrolled) > 1) faults.push(`${{where}}: the page has moved`);
    if (one("input[type=range]").valueAsNumber !== index + 1) faults.push(`${{where}}: missed`);
    if (!step.asks.length) {{
      need(where, ".pg-table, .pg-told, .pg-buttons");
      return next.click();
    }}
    for (const choice of step.asks) {{
      need(where, `.pg-table, ${{TO_ACT}}`);
      if (widget.querySelectorAll(".pg-primary").length > 1 || one(".pg-buttons .pg-primary"))
        faults.push(`${{where}}: the move is not the one primary button`);
      answerWrongly(where, choice);
      answer(where, choice, "right");
    }}
  }});
  return faults;
}}"""

WALK_QUIZ = f"""(widget, quiz) => {{ {WALKING}
  const [previous, skip] = widget.querySelectorAll(".pg-tools button");
  skip.click();
  previous.click();
  for (const {{ id, choice }} of quiz.questions) {{
    need(id, `.pg-table > div > :not([data-id^=hand]) .pg-card, ${{TO_ACT}}`);
    answerWrongly(id, choice);
    answer(id, choice, "right");
    need(`${{id}}, answered`, ".pg-outcome .pg-notice, .pg-outcome button");
    one(".pg-outcome button").click();
  }}
  need(quiz.id, ".pg-total");
  return faults;
}}"""


def off_screen(page, selector):
    return page.locator("main").evaluate(OFF_SCREEN, selector)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("kind", "walk"), [("story", WALK_DEAL), ("quiz", WALK_QUIZ)], ids=["deals", "quizzes"]
)
def test_every_step_and_question_of_the_book_is_in_view(new_page, site, size, kind, walk):
    page = touch_phone(new_page, size)
    faults = []
    for path, found in pages_with(site, kind).items():
        page.goto(path.as_uri())
        page.evaluate("localStorage.clear()")
        for widget, data in zip(widgets_on(page, kind).all(), found, strict=True):
            faults += widget.evaluate(walk, data)
    assert not faults, "\n".join(faults)


def test_a_first_tap_brings_the_button_under_a_hand_of_twelve_into_view(new_page, tmp_path):
    twelve = [rank + suit for rank in "9JQ" for suit in "cdhs"]
    others = [hand(seat, "Hassan", hidden=4) for seat in (1, 2, 3)]
    pile = {"id": "pile", "layout": "spread", "label": "Pile", "cards": ["10c"]}
    quiz = quiz_of("q", scene([hand(0, "Amir", twelve), *others], [pile]))
    page = touch_phone(new_page)
    page.goto(bare_page(tmp_path, "quiz", quiz))
    page.add_style_tag(content="main { margin-block: 300px }")
    assert off_screen(page, ".pg-outcome button")
    card(page, "9c").dispatch_event("click")
    assert off_screen(page, ".pg-table, .pg-prompt, .pg-outcome button") == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_every_puzzle_opens_in_view_and_so_does_a_notice(new_page, site, served_url, size, game):
    page = touch_phone(new_page, size)
    page.goto(f"{served_url}{game}/puzzles.html")
    for chip in reversed(page.locator(".pg-chip").all()):
        chip.dispatch_event("click")
        assert off_screen(page, ".pg-puzzle > .pg-words, .pg-table, .pg-bar, .pg-cue") == []
    puzzle = pages_with(site, "puzzles")[site / game / "puzzles.html"][0]["puzzles"][0]
    state, _, wrong = moves_of_puzzle(puzzle)
    Pointer(page, f"puzzle.{puzzle['id']}").make(wrong, state)
    at_rest(page)
    expect(notice(page, "puzzle-missed")).to_be_visible()
    assert off_screen(page, ".pg-own .pg-card, .pg-bar, .pg-notice") == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_live_play_stays_in_view_and_its_banner_covers_no_card(new_page, served_url, size, game):
    page = touch_phone(new_page, size)
    page.goto(f"{served_url}{game}/computer.html?seed=1")
    page.locator(".pg-setup > .pg-primary").tap()
    reader = Pointer(page, f"play.{game}")
    for _ in range(3):
        assert at_rest(page) == "move"
        assert off_screen(page, ".pg-table, .pg-bar, .pg-cue, .pg-fresh > :first-child") == []
        reader.move()
    at_rest(page)
    button(page, "Give up").tap()
    button(page, "Yes, give up").tap()
    expect(page.locator(".pg-banner")).to_be_visible()
    table, banner = (page.locator(part).bounding_box() for part in (".pg-table", ".pg-banner"))
    assert banner["y"] >= table["y"] + table["height"]
    assert off_screen(page, ".pg-banner, .pg-bar") == []
    assert page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("size", SIZES)
def test_a_practice_question_arrives_in_view(new_page, served_url, size):
    page = touch_phone(new_page, size)
    page.goto(f"{served_url}panjpar/practice.html#seed=7&v=1")
    button(page, "Start practising").tap()
    for number in range(1, 7):
        expect(page.get_by_text(f"Question {number}", exact=True)).to_be_visible()
        assert off_screen(page, ".pg-own .pg-card, .pg-prompt, .pg-outcome button") == []
        page.locator(".pg-option input, button.pg-card").first.tap(position={"x": 12, "y": 16})
        page.locator(".pg-outcome button").first.tap()
        assert off_screen(page, ".pg-notice, .pg-outcome button") == []
        button(page, "Next question").tap()


@pytest.mark.parametrize("folder", ["", *(each.code for each in translations())])
def test_no_word_of_a_widget_breaks_in_the_middle_or_leaves_its_button(
    new_page, site, site_url, folder
):
    page = touch_phone(new_page, (320, 640))
    page.goto(site_url)
    store(page, "practice", {"pan.take": [True] * 4, "pan.set": [False], "pan.rank": [True]})
    first_pages = {}
    for path in sorted((site / folder).rglob("*.html")) if folder else english_pages(site):
        for kind in re.findall(r'data-pg="([\w-]+)"', path.read_text(encoding="utf-8")):
            first_pages.setdefault(kind, path.relative_to(site).as_posix())
    assert ("story" if folder else "progress") in first_pages
    faults = []
    for address in sorted(set(first_pages.values())):
        page.goto(site_url + address)
        for width in (320, 360, 540):
            page.set_viewport_size({"width": width, "height": 640})
            found = page.evaluate(BROKEN_WORDS) + page.evaluate(OVERFLOWING_LABELS)
            faults += [(address, width, text) for text in found]
    assert not faults
