"""The teacher makes a link, and a pupil answers its questions."""

import json
import re

import pytest
from playwright.sync_api import expect

from pangames._live import answer
from tests.support.browser.audit import audit
from tests.support.browser.qr_codes import scan
from tests.support.browser.widgets import answer as give
from tests.support.browser.widgets import button, keys_with, notice, widgets_on, written

SHARED = "http://192.168.1.5:8000/"
SET = "pan/practice.html#seed=77&questions=3&take=exactly-three&v=1"


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


@pytest.fixture(scope="module")
def expected():
    """The request for each question of `SET`, and the engine's question."""
    asking = {"to": "practice", "game": "pan", "seed": 77, "house_rules": {"take": "exactly-three"}}
    requests, questions, keys = [], [], []
    for number in range(3):
        weights = {question["rule"]: 0 for question in questions}
        requests.append(asking | {"number": number, "asked": list(keys), "weights": weights})
        reply = answer(requests[-1])
        keys.append(reply["key"])
        questions.append(reply["question"])
    return requests, questions


def reply_to(page, questions, number, tone):
    choice = questions[number - 1]["choice"]
    expect(page.get_by_text(f"Question {number} of 3", exact=True)).to_be_visible()
    expect(page.locator(".pg-prompt")).to_contain_text(written(choice["prompt"]))
    give(page, choice, keys_with(choice, tone)[0])
    expect(page.locator(f'.pg-notice[data-tone="{tone}"]')).to_be_visible()


def test_the_code_says_the_link_on_a_static_host_and_fills_a_screen(new_page, site_url):
    page = new_page(width=1920, height=1080, scheme="dark")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site_url}pan/practice.html")
    assert not any("qr-code" in address for address in fetched)
    button(page, "Link for a class").click()
    page.get_by_label("Number of questions").select_option("7")
    field = page.get_by_role("textbox", name="7 questions")
    link = field.input_value()
    assert re.fullmatch(rf"{site_url}pan/practice\.html#seed=\d+&questions=7&v=1", link)
    assert scan(page) == link
    assert any("qr-code" in address for address in fetched)

    page.reload()
    page.goto(f"{site_url}pan/practice.html#class-link")
    expect(field).to_have_value(link)
    button(page, "Show the code large").click()
    large = page.get_by_role("dialog")
    assert scan(large) == link
    assert large.get_by_role("img").bounding_box()["height"] > 0.9 * 1080
    page.keyboard.press("Escape")
    expect(button(page, "Show the code large")).to_be_focused()
    button(page, "Other questions").click()
    expect(field).not_to_have_value(link)


def test_the_code_warns_until_the_server_has_an_address_to_share(page, served_url):
    page.goto(served_url + SET)
    button(page, "Link for a class").click()
    warning = page.get_by_text("This link works on this machine only.")
    expect(warning).to_be_visible()
    audit(page, ".pg-practice")
    page.route("**/*.html", lambda route: route.fulfill(headers={"pangames-tables": SHARED}))
    page.evaluate("location.hash = location.hash.replace('=3', '=4')")
    expect(warning).to_be_hidden()
    button(page, "Link for a class").click()
    expect(warning).to_have_count(0)
    assert scan(page) == SHARED + SET.replace("=3", "=4")


def test_a_pupil_keeps_first_answers_through_reloads_and_sends_none(page, served_url, expected):
    requests, questions = expected
    sent = []
    page.on("request", lambda request: request.post_data and sent.append(request.post_data_json))
    page.goto(served_url + SET)
    button(page, "Start").click()
    reply_to(page, questions, 1, "wrong")
    button(page, "Try again").click()
    reply_to(page, questions, 1, "right")
    button(page, "Next question").click()
    reply_to(page, questions, 2, "wrong")
    page.reload()
    expect(page.get_by_role("img", name="0 right, 2 wrong, 1 to answer")).to_be_visible()
    button(page, "Carry on").click()
    reply_to(page, questions, 3, "right")
    button(page, "See your result").click()
    result = page.get_by_role("group", name="Your result")
    expect(result).to_be_focused()
    assert sent == requests

    page.reload()
    expect(result.locator(".pg-total")).to_have_text("1 of 3")
    expect(result).to_contain_text("set 77, attempt 1")
    for rule in {question["rule"] for question in questions}:
        marks = [one is questions[2] for one in questions if one["rule"] == rule]
        row = result.locator(f'[data-rule="{rule}"] .pg-fraction')
        expect(row).to_have_text(f"{sum(marks)} of {len(marks)}")
    audit(page, ".pg-practice")


def test_a_second_tab_changes_no_answer_and_a_new_attempt_is_counted(page, served_url, expected):
    _, questions = expected
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(served_url + SET)
        button(tab, "Start").click()
    reply_to(page, questions, 1, "wrong")
    expect(other.get_by_text("1 of 3 answered")).to_be_visible()
    reply_to(other, questions, 1, "right")
    expect(other.get_by_role("img", name="0 right, 1 wrong, 2 to answer")).to_be_visible()
    other.close()

    button(page, "Start again").click()
    button(page, "Clear them").click()
    button(page, "Start").click()
    for number, label in enumerate(["Next question", "Next question", "See your result"], 1):
        reply_to(page, questions, number, "right")
        button(page, label).click()
    expect(page.locator(".pg-total")).to_have_text("3 of 3")
    expect(page.get_by_role("group", name="Your result")).to_contain_text("attempt 2")


def test_answers_stored_in_format_1_open(page, served_url):
    page.goto(served_url + SET)
    answers = [{"key": key, "rule": "take", "right": key > 1} for key in (1, 2, 3)]
    stored = json.dumps({"format": 1, "data": {"attempt": 4, "answers": answers}})
    key = "pangames.class-set.pan.77.3.take=exactly-three"
    page.evaluate("([key, stored]) => localStorage.setItem(key, stored)", [key, stored])
    page.reload()
    expect(page.locator('[data-rule="take"]')).to_contain_text("2 of 3")


def test_a_number_of_questions_that_cannot_be_is_refused(page, served_url):
    for number in ("0", "51", "ten", "2.5", ""):
        page.goto(f"{served_url}pan/practice.html#seed=7&questions={number}&v=1")
        refusal = notice(widgets_on(page, "practice"), "link-damaged")
        expect(refusal).to_contain_text(f"1 to 50 questions, not “{number}”")
