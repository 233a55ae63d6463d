"""Quizzes: every question in the book, and what the browser keeps of the answers."""

import json

import pytest
from playwright.sync_api import expect

import pangames
from tests.support.browser.widgets import (
    answer,
    bare_page,
    button,
    hand,
    keys_with,
    pages_with,
    quiz_of,
    scene,
    storage_warning,
    widgets_on,
    written,
)
from tests.support.paths import BOOK

KEY = "pangames.progress"
YES_OR_NO = scene([hand(0, "Amir"), hand(1, "Hassan", hidden=2)])
QUIZ = quiz_of("first", YES_OR_NO, YES_OR_NO)
OTHER = quiz_of("other", YES_OR_NO)


@pytest.fixture
def address(tmp_path):
    return bare_page(tmp_path, "quiz", QUIZ, OTHER)


def say(widget, word):
    answer(widget, QUIZ["questions"][0]["choice"], word)


def everything_stored(page):
    return page.evaluate("({ ...localStorage })")


def scored(page):
    stored = json.loads(everything_stored(page)[KEY])
    assert stored["format"] == 1
    return {name: given["right"] for name, given in stored["data"].items()}


def open_with(page, address, stored):
    page.goto(address)
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, stored])
    page.reload()
    return widgets_on(page, "quiz").first


def test_every_question_is_answered_wrongly_and_then_rightly(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")
    for path, quizzes in pages_with(site, "quiz").items():
        page.goto(path.as_uri())
        page.evaluate("localStorage.clear()")
        page.reload()
        for widget, quiz in zip(widgets_on(page, "quiz").all(), quizzes, strict=True):
            said = widget.locator("[aria-live] .pg-notice")
            for question in quiz["questions"]:
                choice = question["choice"]
                for tone, label in (("wrong", "Try again"), ("right", "")):
                    key = keys_with(choice, tone)[-1]
                    assert not said.count(), question["id"]
                    answer(widget, choice, key)
                    assert widget.locator(":focus").count(), question["id"]
                    assert said.get_attribute("data-notice") == choice["notices"][key]["id"]
                    assert said.get_attribute("data-tone") == tone, question["id"]
                    assert written(choice["notices"][key]["say"]) in said.text_content()
                    assert tone == "right" or said.get_by_role("link").count(), question["id"]
                    # Any key shows that the next tap is meant, so that it need not wait.
                    page.keyboard.press("Shift")
                    widget.locator(".pg-outcome button", has_text=label).click()
                    page.keyboard.press("Shift")
            expect(widget.locator(".pg-total")).to_have_text(f"0 of {len(quiz['questions'])}")
            rules = {question["rule"] for question in quiz["questions"]}
            expect(widget.locator("[data-rule] a")).to_have_count(len(rules))


@pytest.mark.parametrize(
    ("more", "marked"), [({}, 2), ({"faulty": []}, 0), ({"faulty": ["3c"]}, 1)]
)
def test_a_selection_that_is_not_listed_gets_the_notice_for_its_size(page, tmp_path, more, marked):
    quiz = quiz_of("q", scene([hand(0, "Amir", ["2c", "3c", "4c"])]))
    choice = quiz["questions"][0]["choice"]
    choice["single"] = False
    choice["notices"]["check #2"] = choice["notices"]["check 3c"] | {"id": "any-two"} | more
    page.goto(bare_page(tmp_path, "quiz", quiz))
    answer(page, choice, "check 2c 3c")
    expect(page.locator(".pg-notice")).to_have_attribute("data-notice", "any-two")
    expect(page.locator(".pg-faulty")).to_have_count(marked)


def test_no_answer_is_in_the_page_and_arrow_keys_submit_none(page, address):
    page.goto(address)
    widget = widgets_on(page, "quiz").first
    button(widget, "Check").click()
    expect(widget.get_by_text("Choose an answer first.")).to_be_visible()
    widget.get_by_role("radio").first.focus()
    page.keyboard.press("ArrowDown")
    expect(widget.get_by_role("radio", name="no")).to_be_checked()
    assert "That is" not in page.locator("main").inner_html()
    assert everything_stored(page) == {}


def test_a_quiz_can_be_finished_by_keyboard_alone(page, address):
    page.goto(address)
    widget = widgets_on(page, "quiz").first
    page.keyboard.press("Tab")
    for _ in QUIZ["questions"]:
        for key in ("Tab", "Space", "Tab", "Enter", "Enter"):
            expect(page.locator(":focus[data-pg-not-ready]")).to_have_count(0)
            page.keyboard.press(key)
    expect(widget.locator(":focus .pg-total")).to_have_text("2 of 2")


def test_the_first_answer_is_scored_and_survives_a_reload(page, address):
    page.goto(address)
    widget = widgets_on(page, "quiz").first
    say(widget, "no")
    say(widget, "yes")
    page.reload()
    expect(widget.get_by_text("Question 2 of 2")).to_be_visible()
    say(widget, "yes")
    page.reload()
    expect(widget.locator('[data-rule="beat"]')).to_contain_text("1 of 2")
    button(widget, "Go over the ones you missed").click()
    say(widget, "yes")
    button(widget, "See your score").click()
    expect(widget.locator(".pg-total")).to_have_text("1 of 2")
    kept = json.loads(everything_stored(page)[KEY])["data"]["first-0"]
    assert kept == {"game": "panjpar", "rule": "beat", "right": False}


def test_a_reload_keeps_the_place_after_a_miss_or_a_skip(page, address):
    page.goto(address)
    widget = widgets_on(page, "quiz").first
    say(widget, "no")
    page.reload()
    expect(widget.locator(".pg-question")).to_have_attribute("data-question", "first-0")
    for _ in QUIZ["questions"]:
        button(widget, "Skip").click()
    page.reload()
    expect(widget.locator(".pg-total")).to_have_text("0 of 2")


def test_a_reset_forgets_one_quiz_and_can_be_undone(page, address):
    page.goto(address)
    first, other = widgets_on(page, "quiz").all()
    say(first, "no")
    say(other, "yes")
    button(first, "Reset").click()
    assert scored(page) == {"other-0": True}
    expect(first.get_by_role("img", name="0 right, 0 wrong, 2 to answer")).to_be_visible()
    button(first, "Undo reset").click()
    assert scored(page) == {"first-0": False, "other-0": True}


def test_two_tabs_keep_each_others_answers(page, address):
    tab = page.context.new_page()
    page.goto(address)
    tab.goto(address)
    say(widgets_on(tab, "quiz").last, "no")
    expect(page.get_by_role("img", name="0 right, 1 wrong, 0 to answer")).to_be_visible()
    say(widgets_on(page, "quiz").first, "yes")
    assert scored(page) == {"first-0": True, "other-0": False}


@pytest.mark.parametrize(
    "stored", ["{", "null", '{"data": {}}', '{"format": 1, "data": {"first-0": null}}']
)
def test_damaged_progress_is_kept_aside_with_a_warning(page, address, stored):
    widget = open_with(page, address, stored)
    expect(storage_warning(widget, "damaged")).to_be_visible()
    say(widget, "yes")
    assert scored(page) == {"first-0": True}
    assert stored in everything_stored(page).values()


def test_progress_from_a_newer_edition_is_left_alone(page, address):
    stored = '{"format": 2, "data": []}'
    widget = open_with(page, address, stored)
    say(widget, "yes")
    expect(storage_warning(widget, "newer")).to_be_visible()
    button(widget, "Reset").click()
    assert everything_stored(page) == {KEY: stored}


BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError") } })"""
FILL = """for (let size = 2 ** 23, n = 0; size >= 1; )
  try { localStorage.setItem(n++, "x".repeat(size)) } catch { size /= 2 }"""


@pytest.mark.parametrize(("fault", "problem"), [(BLOCK, "blocked"), (FILL, "full")])
def test_a_quiz_works_with_a_warning_when_nothing_can_be_saved(page, address, fault, problem):
    page.add_init_script(fault)
    page.goto(address)
    widget = widgets_on(page, "quiz").first
    for label in ("Next question", "See your score"):
        say(widget, "yes")
        button(widget, label).click()
    expect(storage_warning(widget, problem)).to_be_visible()
    expect(widget.locator(".pg-total")).to_have_text("2 of 2")


def test_an_answer_to_an_authors_own_question_is_found_under_its_former_id(page, tmp_path):
    (tmp_path / "01.toml").write_bytes((BOOK / "deals/pan/quiz/index/02-a-pair.toml").read_bytes())
    quiz = pangames.quiz(tmp_path).data
    (question,) = quiz["questions"]
    released = {"format": 1, "data": {"01": {"game": "pan", "rule": "set", "right": True}}}
    open_with(page, bare_page(tmp_path, "quiz", quiz), json.dumps(released))
    expect(page.get_by_text("Your score")).to_be_visible()
    assert scored(page) == {question["id"]: True} != {"01": True}
