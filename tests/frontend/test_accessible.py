"""The widgets at work: what a page looks like only once the reader has done something."""

import re

import pytest
from playwright.sync_api import expect

from pangames._engine.cards import CARDS
from tests.frontend.test_friends import pair, server  # noqa: F401 (server is a fixture)
from tests.frontend.test_play import PILE, sit_at, under_attack
from tests.frontend.test_referee_page import DISPUTES, settled, tap
from tests.support.browser.audit import audit
from tests.support.browser.play_page import at_rest
from tests.support.browser.widgets import answer, button, face_up, keys_with, pages_with, widgets_on
from tests.support.deals import written

# For each step, all the markup of the table, with the answer to each question about it.
TABLE_AT_EACH_STEP = """widget => {
  const steps = [], next = widget.querySelectorAll(".pg-buttons button")[2];
  for (;; next.click()) {
    const table = widget.querySelector(".pg-table");
    const answers = [...table.querySelectorAll(".pg-panel button")]
      .filter((topic) => topic.textContent !== "Last move")
      .map((topic) => (topic.click(), table.querySelector(".pg-spoken").textContent));
    steps.push(table.outerHTML + answers.join(" "));
    if (next.ariaDisabled === "true") return steps;
  }
}"""


@pytest.fixture
def page(new_page):
    return new_page(width=360, height=740, reduced_motion="reduce")


def check(page):
    """The widget has kept the focus, and passes the audit."""
    expect(page.locator(".pg-app :focus")).to_be_visible()
    audit(page, ".pg-app:focus-within")


def ask_about(widget, topic):
    """Asks by keyboard, and gives the answer that is announced."""
    widget.get_by_role("button", name="Table in words").press("Enter")
    button(widget, topic).press("Enter")
    said = widget.locator('.pg-spoken[role="status"]').inner_text().lower()
    widget.page.keyboard.press("Escape")
    return said


def given_away(codes, markup):
    return [c for c in codes if CARDS[c].name in markup.lower() or f'"{c}"' in markup]


def test_the_audit_bites(page, site_url):
    page.goto(site_url + "glossary.html")
    page.locator("h1").evaluate("""h1 => h1.insertAdjacentHTML("afterend",
      '<button></button><p style="width: 340px; color: #ccc">Faint</p>')""")
    with pytest.raises(AssertionError) as failure:
        audit(page, "main")
    for fault in ("320 px: scrolls sideways", "small", "button-name", "light: color-contrast"):
        assert fault in str(failure.value)


def test_a_narrated_deal_that_asks_and_judges(page, site, site_url):
    story = pages_with(site, "story")[site / "panjpar/index.html"][0]
    number, step = next((n, s) for n, s in enumerate(story["steps"], start=1) if s["asks"])
    page.goto(f"{site_url}panjpar/index.html#{story['id']}-step-{number}")
    widget, choice = widgets_on(page, "story").first, step["asks"][0]
    button(widget, "So far").click()
    expect(widget.get_by_role("list", name="The story so far").locator("li")).to_have_count(number)
    check(page)
    answer(widget, choice, keys_with(choice, "wrong")[0])
    widget.get_by_role("button", name="Table in words").click()
    button(widget, "Hand").click()
    check(page)


def test_a_quiz_with_a_notice_and_its_score(page, site, site_url):
    (quiz,) = pages_with(site, "quiz")[site / "pan/take.html"]
    page.goto(f"{site_url}pan/take.html")
    widget = widgets_on(page, "quiz")
    for question in quiz["questions"]:
        first = question is quiz["questions"][0]
        choice = question["choice"]
        answer(widget, choice, keys_with(choice, "wrong" if first else "right")[0])
        if first:
            check(page)
        widget.locator(".pg-outcome button").last.click()
    expect(widget.locator(".pg-total")).to_be_visible()
    check(page)


def test_live_play_with_thirty_cards_and_a_refusal(page, served_url):
    reader = sit_at(page, served_url, under_attack(30))
    reader.tap("2c")
    page.locator('.pg-bar [data-action="play"]').click()
    expect(page.locator('.pg-notice-area [data-tone="wrong"]')).to_be_visible()
    button(page, "Type a move").click()
    check(page)


def test_a_hand_over(page, served_url):
    page.goto(f"{served_url}pan/computer.html?seed=5")
    page.get_by_label("Seat 2", exact=True).select_option("person")
    button(page, "Start").click()
    expect(button(page, "Show my cards")).to_be_visible()
    check(page)


def test_the_end_of_a_deal_and_its_review(page, served_url):
    reader = sit_at(page, served_url, written("pan", "Kd As", "Ac Ad Ah", pile=PILE))
    reader.tap("As")
    reader.act("play")
    reader.finish()
    check(page)
    button(page, "Review").click()
    page.locator(".pg-review-note").first.click()
    check(page)


def test_a_puzzle_with_a_hint(page, served_url):
    page.goto(f"{served_url}pan/puzzles.html")
    button(page, "Hint").click()
    expect(page.locator(".pg-notice-area .pg-notice")).to_be_visible(timeout=60_000)
    check(page)


def test_the_referees_answer(page, served_url):
    page.goto(f"{served_url}referee.html")
    taps, headline, _ = DISPUTES[1]
    tap(page, *taps)
    settled(page, headline)
    check(page)


def test_practice_with_a_notice(page, served_url):
    page.goto(f"{served_url}panjpar/practice.html#seed=1&v=1")
    button(page, "Start practising").click()
    page.get_by_role("radio").first.check()
    button(page, "Check").click()
    check(page)


def test_a_shared_table(new_page, server):  # noqa: F811
    host, guest = pair(new_page, server)
    for friend in (host, guest):
        friend.page.wait_for_selector(".pg-live-table")
    check(guest.page)


def test_no_narrated_table_gives_away_a_hidden_card(page, site):
    kept_back = 0
    for path, stories in pages_with(site, "story").items():
        page.goto(path.as_uri())
        for widget, story in zip(widgets_on(page, "story").all(), stories, strict=True):
            tables = widget.evaluate(TABLE_AT_EACH_STEP)
            for step, table in zip(story["steps"], tables, strict=True):
                shown = face_up((step["asks"] or [step])[0].get("scene", step["scene"]))
                hidden = set(face_up(step["open"])) - {*face_up(step["scene"]), *shown}
                assert given_away(shown, table) == shown
                assert not given_away(hidden, table), f"{story['id']}: {step['heading']}"
                kept_back += len(hidden)
    assert kept_back


def test_a_blind_reader_asks_about_a_narrated_deal(page, site_url):
    page.goto(f"{site_url}pan/deals.html#pan-whole-deal-two-step-3")
    widget = widgets_on(page, "story").first
    top = widget.locator('[data-id="pile"] [data-card]').last.get_attribute("aria-label")
    held = widget.locator('[data-id="hand-0"] [data-card]').first.get_attribute("aria-label")
    assert top in ask_about(widget, "Top of the pile")
    assert f"plays all four {top.split()[0]}s" in ask_about(widget, "Last move")
    assert held in ask_about(widget, "Hand")
    page.goto(site_url)
    assert re.match(r"\w+ are trump", ask_about(widgets_on(page, "story").first, "Trump"))


def test_a_blind_reader_asks_about_a_live_table_which_gives_nothing_away(page, served_url):
    deal = written(
        "panjpar", "7h 7d 9s", "8h 3d Kc", stock="4c 5c Qs", turn="Ben", moves=["attack 8h"]
    )
    sit_at(page, served_url, deal)
    widget = widgets_on(page, "play")
    topics = ("Hand", "Trump", "Last move", "Table", "Other hands")
    hand, trump, last, *_ = said = [ask_about(widget, topic) for topic in topics]
    assert given_away(["7h", "7d", "9s"], hand) == ["7h", "7d", "9s"]
    assert "spades are trump" in trump
    assert "eight of hearts" in last
    assert not given_away(["3d", "Kc", "4c", "5c"], widget.inner_html() + " ".join(said))
    sit_at(page, served_url, written("pan", "Kd As", "Ac Ad Ah", pile=PILE))
    at_rest(page)
    assert "king of spades" in ask_about(widget, "Top of the pile")
