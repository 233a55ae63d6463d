"""Worksheets and printed quizzes. A key is checked from what is drawn, by the rules' oracle."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.widgets import button, notice, widgets_on
from tests.support.oracle import pan, panjpar

# What a person with the paper can see of each question, and what the key says of it.
READ_SHEET = """() => {
  const all = (el, selector) => [...el.querySelectorAll(selector)];
  const cards = (el) => all(el, "[data-code]").map((card) => card.dataset.code);
  const key = all(document, ".pg-paper-key li");
  return all(document, ".pg-paper-question").map((question, i) => ({
    prompt: question.querySelector(".pg-paper-prompt").textContent,
    named: all(question, ".pg-paper-prompt [data-suit]").map((c) => c.textContent + c.dataset.suit),
    rows: all(question, ".pg-paper-row").map((row) => ({
      label: row.querySelector("b").textContent,
      text: row.textContent,
      cards: cards(row),
      down: Number(row.querySelector(".pg-paper-backs")?.textContent ?? 0),
    })),
    options: all(question, ".pg-paper-option").map((option) => option.textContent),
    answer: key[i].querySelector(".pg-paper-answer").textContent,
    reason: key[i].querySelector(".pg-paper-reason").textContent,
  }));
}"""
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def sheet(page):
    expect(page.get_by_text("The worksheet is ready")).to_be_visible()
    return page.evaluate(READ_SHEET)


def open_sheet(page, url, link):
    page.goto(f"{url}worksheets.html#{link}&v=1")
    return sheet(page)


def row(question, label):
    return next(one for one in question["rows"] if one["label"].startswith(label))


def allowed_in_pan(question, house):
    hand, pile = question["rows"][-1]["cards"], row(question, "Pile")["cards"]
    if cards := question["named"]:
        return set(cards) <= set(hand) and not pan.play_breaks(cards, pile[-1], house)
    many = re.search(r"to (?:pass|take (\w+) card)", question["prompt"])[1] or "no"
    return (int(many) if many.isdigit() else NUMBERS.index(many)) in pan.takes(pile, house)


def allowed_in_panjpar(question, _house):
    if "to beat" in question["prompt"]:
        card, answer = question["named"]
        trump = re.search(r"([CDHS])[a-z]+ are trump", row(question, "Stock")["text"])[1]
        return panjpar.beats(answer, card, trump.lower())
    defender = question["rows"][0]
    return not panjpar.attack_breaks(question["named"], len(defender["cards"]) + defender["down"])


@pytest.mark.parametrize(
    ("link", "house", "allowed"),
    [
        ("game=pan&rules=own-cards+set+triple+take", {}, allowed_in_pan),
        (
            "game=pan&rules=triple+take",
            {"take": "exactly-three", "triples": "any"},
            allowed_in_pan,
        ),
        ("game=panjpar&rules=attack-size+attack-shape+attack-limit+beat", {}, allowed_in_panjpar),
    ],
)
def test_the_key_agrees_with_the_rules(page, served_url, link, house, allowed):
    pairs = "".join(f"&{key}={value}" for key, value in house.items())
    questions = open_sheet(page, served_url, f"{link}&seed=482913&questions=30{pairs}")
    assert len(questions) == 30
    truths = [allowed(question, pan.HOUSES[0] | house) for question in questions]
    assert set(truths) == {True, False}
    for question, truth in zip(questions, truths, strict=True):
        letter, words = question["answer"].split(": ")
        assert letter + words in question["options"]
        assert words.startswith("Yes" if truth else "No"), question
        assert re.match(rf"It is {'not ' * (not truth)}allowed\. \w", question["reason"])


def test_the_key_names_the_right_player(page, served_url):
    questions = open_sheet(page, served_url, "game=panjpar&rules=guess&seed=5&questions=10")
    for question in questions:
        (turned,) = row(question, "Stock")["cards"]
        guessed = ("called red" in question["prompt"]) == (turned[-1] in "dh")
        first = "You attack" if guessed else f"{question['rows'][0]['label']} attacks"
        assert question["answer"][3:] == f"{first} first"
    assert len({question["answer"][3:6] == "You" for question in questions}) == 2


def test_the_form_makes_a_sheet_that_its_link_gives_to_anyone(new_page, served_url):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{served_url}worksheets.html")
    widget = widgets_on(page, "worksheets")
    page.get_by_label("Game", exact=True).select_option("Pan")
    button(widget, "Tick none").click()
    button(widget, "Make the worksheet").click()
    expect(widget.get_by_text("Tick at least one rule")).to_be_focused()
    page.get_by_label("Taking", exact=True).check()
    page.get_by_label("Questions", exact=True).select_option("3")
    page.get_by_label("How many cards is a take?").select_option("Take exactly three")
    page.get_by_label("Sheet number").fill("77")
    page.keyboard.press("Enter")
    link = "#game=pan&seed=77&questions=3&rules=take&take=exactly-three&v=1"
    expect(page).to_have_url(f"{served_url}worksheets.html{link}")
    made = sheet(page)
    expect(page.locator(".pg-paper-key")).to_be_hidden()
    page.get_by_label("Show the key").check()
    expect(page.locator(".pg-paper-key")).to_contain_text("Sheet 77")
    audit(page, "main")
    colleague = new_page()
    colleague.goto(page.url)
    assert sheet(colleague) == made


def test_a_damaged_link_is_refused(page, served_url):
    for link, named in [
        ("game=snap", "snap"),
        ("game=pan&rules=beat", "beat"),
        ("game=pan&questions=31", "31"),
        ("game=pan&seed=x1", "x1"),
        ("game=pan&colour=red", "colour"),
    ]:
        page.goto(f"{served_url}worksheets.html#{link}&v=1")
        expect(notice(widgets_on(page, "worksheets"), "link-damaged")).to_contain_text(named)
    expect(page.locator(".pg-paper")).to_have_count(0)


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_key_has_a_page_of_its_own_and_either_part_prints_alone(new_page, served_url):
    page = new_page(scheme="dark")
    page.add_init_script("window.print = () => {}")
    open_sheet(page, served_url, "game=pan&seed=1&questions=1")
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [2, 2]
    for label, part in (("Print the questions", "questions"), ("Print the key", "key")):
        page.emulate_media(media="screen")
        button(page, label).click()
        page.emulate_media(media="print")
        assert page.locator("main").inner_text() == page.locator(f".pg-paper-{part}").inner_text()
        assert pages(page, "A4") == 1


def test_a_quiz_has_its_key_only_on_paper_and_last(new_page, served_url):
    page = new_page(scheme="dark")
    page.goto(f"{served_url}pan/quiz.html")
    count = widgets_on(page, "quiz").locator(".pg-quiz-head .pg-dot")
    expect(count.first).to_be_attached()
    expect(page.locator(".pg-paper")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    key = page.locator("main > :last-child > .pg-paper-key")
    expect(key).to_be_hidden()
    page.emulate_media(media="print")
    expect(key).to_be_visible()
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".pg-transcript")).to_be_hidden()
    questions = page.evaluate(READ_SHEET)
    assert len(questions) == count.count()
    assert all(question["answer"].strip() and question["reason"] for question in questions)
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator(".pg-paper")).to_have_count(0)
