import json

from playwright.sync_api import expect

from pangames._live import answer
from pangames.widgets import progress
from tests.support.browser.play_page import store
from tests.support.browser.widgets import answer as give
from tests.support.browser.widgets import bare_page, button, keys_with, widgets_on, written

SLOW = 90_000  # the runtime has to load
# The page draws the seed of its questions from Math.random.
SAME_CHANCE = "{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"


def start(page):
    widget = widgets_on(page, "practice")
    button(widget, "Start practising").click()
    expect(widget.get_by_text("Question 1", exact=True)).to_be_visible(timeout=SLOW)
    return widget


def test_a_newcomer_practises_and_sees_their_progress(new_page, site_url):
    page = new_page(width=360)
    page.add_init_script(SAME_CHANCE)
    page.goto(site_url)
    page.get_by_role("main").get_by_role("link", name="Practise Panjpar").click()
    widget = start(page)
    for number in range(1, 4):
        expect(widget.get_by_text(f"Question {number}", exact=True)).to_be_visible()
        widget.get_by_role("radio").first.check()
        button(widget, "Check").click()
        button(widget, "Next question").click()
    expect(widget).to_contain_text("of 3 right")
    widget.get_by_role("link", name="Your progress").click()
    expect(widgets_on(page, "progress").first.locator(".pg-dot[data-tone]")).to_have_count(3)


def test_a_link_gives_a_class_the_same_questions_however_they_answer(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    link = f"{site_url}pan/practice.html#seed=77&take=exactly-three&v=1"
    page.goto(link)
    widget = start(page)
    asking = {"to": "practice", "game": "pan", "seed": 77, "house_rules": {"take": "exactly-three"}}
    asked = []
    for number, tone in enumerate(["wrong", "right", "wrong", "right"]):
        reply = answer(asking | {"number": number, "asked": asked})
        asked.append(reply["key"])
        choice = reply["question"]["choice"]
        expect(widget.get_by_text(f"Question {number + 1}", exact=True)).to_be_visible()
        expect(widget).to_contain_text(written(choice["prompt"]))
        give(widget, choice, keys_with(choice, tone)[0])
        notice = widget.locator(f'.pg-notice[data-tone="{tone}"]')
        expect(notice).to_be_visible()
        assert ("The mistake is to think" in notice.inner_text()) == (tone == "wrong")
        button(widget, "Next question").click()
    button(widget, "Link for a class").click()
    button(widget, "Copy link").click()
    expect(widget.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_a_damaged_link_says_so_and_leaves_a_working_page(page, site_url):
    page.goto(f"{site_url}pan/practice.html#seed=<b>7&v=1")
    widget = widgets_on(page, "practice")
    expect(widget).to_contain_text("“<b>7” is not the number of a set")
    expect(button(widget, "Start practising")).to_be_visible()


def test_progress_shows_what_is_mastered_and_can_be_reset(page, site_url):
    marks = {"pan.take": [False, *[True] * 4], "pan.set": [True, False], "panjpar.beat": [True]}
    page.goto(f"{site_url}progress.html")
    page.evaluate(
        "v => localStorage.setItem('pangames.practice', v)",
        json.dumps({"format": 1, "data": marks}),
    )
    page.reload()
    panjpar, pan = widgets_on(page, "progress").all()
    for rule, level in [("take", "Mastered"), ("set", "Needs practice"), ("rank", "Not tried")]:
        expect(pan.locator(f'[data-rule="{rule}"]')).to_contain_text(level)
    button(pan, "Reset practice").click()
    expect(pan.locator('[data-rule="take"]')).to_contain_text("Not tried")
    expect(panjpar.locator('[data-rule="beat"]')).to_contain_text("Getting there")
    button(pan, "Undo reset").click()
    expect(pan.locator('[data-rule="take"]')).to_contain_text("Mastered")


def asked_rule(page, widget, label, tone=None):
    """Press for a question, and give it an answer with this tone, if any."""
    with page.expect_response("**/api/engine") as sent:
        button(widget, label).click()
    question = sent.value.json()["question"]
    if tone:
        choice = question["choice"]
        expect(widget.locator(".pg-notice")).to_have_count(0)
        give(widget, choice, keys_with(choice, tone)[0])
    return question["rule"]


def test_a_missed_rule_comes_back_on_time_through_a_reload(page, served_url):
    page.add_init_script(SAME_CHANCE)
    page.goto(f"{served_url}panjpar/practice.html")
    store(
        page, "practice", {f"panjpar.{rule}": [False] for rule in ("attack-limit", "beat", "win")}
    )
    widget = widgets_on(page, "practice")
    assert asked_rule(page, widget, "Start practising", "wrong") == "attack-limit"
    assert asked_rule(page, widget, "Next question", "right") == "beat"
    page.reload()
    assert asked_rule(page, widget, "Start practising", "right") == "win"
    assert asked_rule(page, widget, "Next question") == "attack-limit"


def test_a_rule_that_the_house_removes_is_not_counted(page, tmp_path):
    data = progress("pan").data
    data["topics"] = [
        {"rule": "set", "only_with": []},
        {"rule": "repetition", "only_with": [{"repetition": True}]},
    ]
    for kind, counted in [("practice", "0 of {} rules mastered"), ("progress", "0 of {}")]:
        page.goto(bare_page(tmp_path, kind, data))
        for house, count in [({}, 2), ({"pan": {"repetition": False}}, 1)]:
            store(page, "house-rules", house, in_format=2)
            page.reload()
            expect(widgets_on(page, kind)).to_contain_text(counted.format(count))
