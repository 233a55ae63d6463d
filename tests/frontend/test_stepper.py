"""Narrated deals: every one in the book, and the stepper's controls on a deal of our own."""

import pytest
from playwright.sync_api import expect

from pangames._dealfile import load
from pangames._lessons.story import story as make_story
from tests.support.browser.phone import touch_phone
from tests.support.browser.widgets import (
    MARKUP,
    answer,
    bare_page,
    button,
    card,
    face_up,
    keys_with,
    notice,
    pages_with,
    shown_cards,
    widgets_on,
    written,
)

DEAL = f"""
game = "panjpar"
title = "{MARKUP}"
players = ["Amir", "Hassan"]
hands = ["7h 7d 4c 9c Kd", "8h 9d 2c 3c 5h"]
stock = "6c 6d 6h 10c 10d 10h Jc Jd Qs"
moves = [
  "attack 4c",
  "pick up",
  {{ move = "attack 7h 7d 9c", ask = "", remark = "A good start." }},
  "beat 7h with 8h",
]
"""

# Press Next until it is spent, and note what each step shows.
PLAY_THROUGH = """widget => {
  const shown = [], buttons = [...widget.querySelectorAll(".pg-buttons button")];
  const corner = (node) => [node.getBoundingClientRect().x, node.getBoundingClientRect().y];
  for (;;) {
    shown.push({
      words: widget.querySelector(".pg-narration[aria-live=polite]").textContent,
      cards: [...widget.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
      buttons: buttons.map((b) => corner(b).map((n, i) => Math.round(n - corner(widget)[i]))),
      overflow: document.documentElement.scrollWidth > innerWidth,
    });
    if (buttons[2].ariaDisabled === "true") return shown;
    buttons[2].click();
  }
}"""


@pytest.fixture
def story(tmp_path):
    (tmp_path / "ours.toml").write_text(DEAL, encoding="utf-8")
    return make_story(load(tmp_path / "ours.toml")) | {"id": "ours"}


@pytest.fixture
def address(story, tmp_path):
    return bare_page(tmp_path, "story", story)


def expect_step(widget, number):
    expect(widget.get_by_role("slider", name="Step")).to_have_value(str(number))


def first_ask(story):
    return next((n, s["asks"][0]) for n, s in enumerate(story["steps"], start=1) if s["asks"])


def test_every_deal_plays_to_its_end_with_buttons_that_stay_put(page, site):
    page.set_viewport_size({"width": 320, "height": 740})
    for path, stories in pages_with(site, "story").items():
        page.goto(path.as_uri())
        for widget, data in zip(widgets_on(page, "story").all(), stories, strict=True):
            shown = widget.evaluate(PLAY_THROUGH)
            for step, seen in zip(data["steps"], shown, strict=True):
                where = f"{data['id']}: {step['heading']}"
                table = (step["asks"] or [step])[0].get("scene", step["scene"])
                for text in (step["say"], step["ahead"], step["remark"]):
                    assert written(text) in seen["words"], where
                assert sorted(seen["cards"]) == face_up(table), where
                if not step["asks"]:  # a prompt takes their place
                    assert seen["buttons"] == shown[-1]["buttons"], where
                assert not seen["overflow"], where


def test_the_reader_can_make_every_move_that_the_book_asks_for(page, site):
    page.emulate_media(reduced_motion="reduce")
    made = 0
    for path, stories in pages_with(site, "story").items():
        page.goto(path.as_uri())
        for widget, data in zip(widgets_on(page, "story").all(), stories, strict=True):
            for number, step in enumerate(data["steps"], start=1):
                if step["asks"]:
                    widget.get_by_role("slider").fill(str(number))
                    for choice in step["asks"]:
                        answer(widget, choice, keys_with(choice, "right")[0])
                        assert widget.locator(":focus").count(), data["id"]
                    expect_step(widget, number + 1)
                    made += 1
    assert made


def test_without_script_and_in_print_a_deal_is_a_transcript(new_page, page, site):
    path, stories = next(iter(pages_with(site, "story").items()))
    plain = new_page(java_script_enabled=False)
    plain.goto(path.as_uri())
    lines = widgets_on(plain, "story").first.locator(".pg-transcript li:visible")
    expect(lines).to_contain_text([written(step["say"]) for step in stories[0]["steps"]])
    page.goto(path.as_uri())
    widget = widgets_on(page, "story").first
    expect(widget.locator(".pg-transcript")).to_be_hidden()
    page.emulate_media(media="print")
    expect(widget.locator(".pg-transcript")).to_be_visible()
    expect(widget.locator(".pg-table")).to_be_hidden()


@pytest.mark.parametrize("width", [320, 360])
def test_the_tools_share_one_row_on_a_phone(page, address, width):
    page.set_viewport_size({"width": width, "height": 740})
    page.goto(address)
    tools = page.locator(".pg-tools > :is(button, label):visible").all()
    assert len(tools) == 5
    assert len({tool.bounding_box()["y"] for tool in tools}) == 1


def test_a_link_scrolls_to_a_step_far_down_a_chapter(page, site):
    path, stories = max(pages_with(site, "story").items(), key=lambda item: len(item[1]))
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{path.as_uri()}#{stories[-1]['id']}-step-2")
    widget = widgets_on(page, "story").last
    expect_step(widget, 2)
    expect(widget.locator(".pg-table")).to_be_in_viewport(ratio=0.99)


def test_a_link_is_followed_on_an_open_page_and_kept_within_the_deal(page, story, address):
    for asked, shown in (("3", 3), ("999", len(story["steps"])), ("0", 1), ("x", 1)):
        page.goto(f"{address}#ours-step-{asked}")
        expect_step(page, shown)


def test_a_link_can_be_copied_where_there_is_no_clipboard_object(page, address):
    page.add_init_script("""delete Navigator.prototype.clipboard;
        addEventListener("copy", (event) => (window.copied = event.target.value));""")
    page.goto(address)
    button(page, "Next").click()
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("window.copied") == f"{address}#ours-step-2"
    expect(button(page, "Copy link")).to_be_focused()


def test_arrow_keys_step_the_focused_table_only(page, story, tmp_path):
    page.goto(bare_page(tmp_path, "story", story, {**story, "id": "other"}))
    first, second = widgets_on(page, "story").all()
    page.keyboard.press("ArrowRight")
    second.locator(".pg-table").focus()
    for key, number in (("ArrowRight", 2), ("End", len(story["steps"])), ("Home", 1)):
        page.keyboard.press(key)
        expect_step(second, number)
        expect_step(first, 1)


def test_back_keeps_the_focus_when_it_reaches_the_start(page, address):
    page.goto(f"{address}#ours-step-2")
    button(page, "Back").click()
    expect(button(page, "Back")).to_be_disabled()
    expect(button(page, "Back")).to_be_focused()


def test_each_step_is_announced_once(page, address):
    page.goto(address)
    page.evaluate("""() => { window.heard = 0;
      for (const region of document.querySelectorAll("[aria-live], [role=status]"))
        new MutationObserver((changes) => (window.heard += changes.length))
          .observe(region, { childList: true, subtree: true, characterData: true }) }""")
    button(page, "Next").click()
    page.get_by_role("switch", name="Open hands").check()
    button(page, "So far").click()
    assert page.evaluate("window.heard") == 1


def test_autoplay_pauses_for_the_readers_move_and_goes_on_after_it(page, story, address):
    number, choice = first_ask(story)
    page.clock.install()
    page.goto(address)
    button(page, "Autoplay").click()
    expect(button(page, "Pause")).to_be_visible()
    page.clock.run_for(200_000)
    expect_step(page, number)
    expect(button(page, "Autoplay")).to_be_visible()
    answer(page, choice, keys_with(choice, "right")[0])
    expect(button(page, "Pause")).to_be_visible()
    page.clock.run_for(200_000)
    expect_step(page, len(story["steps"]))
    button(page, "Autoplay").click()
    expect_step(page, 1)
    button(page, "Pause").click()
    page.clock.run_for(200_000)
    expect_step(page, 1)


def test_autoplay_that_is_started_at_the_readers_move_waits_for_it(page, story, address):
    number, choice = first_ask(story)
    page.clock.install()
    page.goto(f"{address}#ours-step-{number}")
    button(page, "Autoplay").click()
    expect(notice(page, "autoplay-waits")).to_be_visible()
    page.clock.run_for(200_000)
    expect_step(page, number)
    expect(page.locator(".pg-primary")).to_have_attribute("data-action", "attack")
    answer(page, choice, keys_with(choice, "right")[0])
    page.clock.run_for(200_000)
    expect_step(page, len(story["steps"]))


def test_a_reload_or_back_keeps_the_place_in_each_deal_unless_a_link_names_one(
    page, story, tmp_path
):
    address = bare_page(tmp_path, "story", story, {**story, "id": "other"})
    page.goto(f"{address}#ours-step-2")
    entries = page.evaluate("history.length")
    first, second = widgets_on(page, "story").all()
    for widget in (first, second):
        button(widget, "Next").click()
    assert page.evaluate("history.length") == entries
    page.reload()
    expect_step(first, 3)
    expect_step(second, 2)
    page.goto(bare_page(tmp_path, "position"))
    page.go_back()
    expect_step(first, 3)
    page.goto(bare_page(tmp_path, "position"))
    page.goto(f"{address}#ours-step-1")
    expect_step(first, 1)
    expect_step(second, 2)


def test_a_link_in_the_page_brings_the_readers_move_into_view_each_time(new_page, story, address):
    number, _ = first_ask(story)
    page = touch_phone(new_page)
    page.goto(address)
    link = f'<a href="#ours-step-{number}">Try it now</a><div style="height: 900px"></div>'
    page.locator("main").evaluate(
        "(main, link) => main.insertAdjacentHTML('afterbegin', link)", link
    )
    for _ in range(2):
        page.get_by_role("link", name="Try it now").tap()
        for part in (".pg-table", ".pg-prompt", '[data-action="attack"]'):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_wrong_move_is_explained_and_another_legal_one_is_not_marked_wrong(page, story, address):
    number, choice = first_ask(story)
    page.goto(f"{address}#ours-step-{number}")
    answer(page, choice, "attack 7d 7h")
    said = page.locator(".pg-ask [aria-live] .pg-notice")
    expect(said).to_have_attribute("data-tone", "wrong")
    expect(said.locator('a[href$="rules.html#attack-size"]')).to_be_visible()
    expect(card(page, "7h")).to_contain_class("pg-faulty")
    button(page, "Try again").click()
    answer(page, choice, "attack Kd")
    expect(said).to_have_attribute("data-tone", "fine")
    expect(page.locator(".pg-faulty")).to_have_count(0)
    expect_step(page, number)
    button(page, "Show me").click()
    expect_step(page, number + 1)
    expect(page.locator(".pg-remark")).to_contain_text("A good start.")
    expect(button(page, "Next")).to_be_focused()


def test_the_switch_opens_all_hands_even_during_a_question(page, story, address):
    number, _ = first_ask(story)
    page.goto(f"{address}#ours-step-{number}")
    step = story["steps"][number - 1]
    assert "8h" not in shown_cards(page)
    page.get_by_role("switch", name="Open hands").check()
    assert shown_cards(page) == face_up(step["open"])


def test_the_story_so_far_stops_at_the_present(page, story, address):
    page.goto(f"{address}#ours-step-3")
    button(page, "So far").click()
    lines = page.get_by_role("list", name="The story so far").get_by_role("listitem")
    expect(lines).to_have_count(3)
    expect(lines).to_contain_text([written(step["say"]) for step in story["steps"][:3]])


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(page, address, motion, glides):
    page.emulate_media(reduced_motion=motion)
    page.goto(address)
    moving = button(page, "Next").evaluate(
        "next => (next.click(), document.getAnimations().length)"
    )
    assert bool(moving) == glides


def test_a_title_stays_text(page, address):
    page.goto(address)
    expect(page.locator(".pg-title")).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
