"""A Polish reader learns and plays Pan, and an Afghan one learns Panjpar, with no English."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from pangames._language import language
from pangames._language.compiling import forms, merged, read_catalogue
from pangames._language.grammar import Grammar
from tests.frontend.test_friends import server  # noqa: F401 (a fixture)
from tests.frontend.test_play import recklessly
from tests.support.browser.friends_page import Friend, play
from tests.support.browser.play_page import SLOW, Pointer, at_rest
from tests.support.browser.widgets import (
    answer,
    button,
    keys_with,
    notice,
    widgets_of,
    widgets_on,
)
from tests.support.browser.words_met import watch_words, words_met
from tests.support.made_up_language import latin_words, prose_of


def words_of(texts):
    return set(re.findall(r"[^\W\d]{2,}", " ".join(texts).lower()))


@cache
def only_english():
    """The words of the English messages and cards that no Polish one has."""
    polish = language("pl")
    catalogues = map(read_catalogue, polish.folder.rglob("*.po"))
    messages = [message for catalogue in catalogues for message in catalogue if message.id]
    english = [prose_of(text) for message in messages for text in forms(message.id)]
    english += [*Grammar.RANKS.values(), *Grammar.SUITS.values(), *Grammar.NUMBERS]
    translated = [prose_of(text) for message in messages for text in forms(message.string)]
    return words_of(english) - words_of(translated)


@cache
def label(code, english):
    """From the catalogue, so that a translator may mend it."""
    return merged(language(code).folder / "javascript")[english].string


def english_met(page):
    return [text for text in words_met(page) if words_of([text]) & only_english()]


@pytest.fixture
def page(new_page):
    return watch_words(new_page(width=390, height=800, reduced_motion="reduce"))


def step_through(widget, story, code):
    """Where it asks for a move, a wrong one comes first."""
    slider = widget.get_by_role("slider", include_hidden=True)
    for number, step in enumerate(story["steps"][:-1], start=1):
        for choice in step["asks"]:
            for key in keys_with(choice, "wrong")[:1]:
                answer(widget, choice, key, label(code, "Check"))
                expect(notice(widget, choice["notices"][key]["id"])).to_be_visible()
                button(widget, label(code, "Try again")).click()
            answer(widget, choice, keys_with(choice, "right")[0], label(code, "Check"))
        if not step["asks"]:
            button(widget, label(code, "Next")).click()
        expect(slider).to_have_value(str(number + 1))


def take(widget, quiz, code):
    """The first answer is wrong."""
    for number, question in enumerate(quiz["questions"]):
        choice = question["choice"]
        key = keys_with(choice, "right" if number else "wrong")[0]
        answer(widget, choice, key, label(code, "Check"))
        widget.locator(".pg-outcome button").last.click()
    expect(widget.locator(".pg-total")).to_be_visible()


def test_pan_is_learned_and_played_without_a_word_of_english(page, site, site_url):
    page.goto(f"{site_url}pl/")
    button(page, label("pl", "Next")).click()
    page.locator('main a[href="pan/index.html"]').first.click()
    lesson = site / "pl/pan/index.html"
    for number, story in enumerate(widgets_of(lesson, "story")):
        step_through(widgets_on(page, "story").nth(number), story, "pl")
    take(widgets_on(page, "quiz"), *widgets_of(lesson, "quiz"), "pl")

    with page.context.expect_event("request", lambda one: "runtime/pl/" in one.url, timeout=SLOW):
        page.goto(f"{site_url}pl/pan/computer.html?seed=4")
        page.locator(".pg-app .pg-primary").click()
    reader = Pointer(page, "play.pan")
    at_rest(page)
    button(page, label("pl", "Hint")).click()
    expect(notice(page, "hint")).to_be_visible(timeout=SLOW)
    reader.act("play")
    while at_rest(page) == "move":
        reader.move(recklessly)
    button(page, label("pl", "Review")).click()
    page.locator(".pg-review-note").first.click(timeout=SLOW)
    assert english_met(page) == []

    score = reader.match.score
    page.goto(f"{site_url}pan/computer.html")
    button(page, "Next deal").click(timeout=SLOW)
    expect(page.locator('[data-phase="move"]')).to_contain_text("Your turn", timeout=SLOW)
    assert reader.match.score == score and sum(score) == 1
    assert any("Your turn" in text for text in english_met(page))


def test_a_polish_and_an_english_reader_share_a_table(server, new_page):  # noqa: F811
    host = Friend(
        lambda **options: watch_words(new_page(**options)), f"{server.url}pl/friends.html"
    )
    button(host.page, label("pl", "Open a table")).click()
    link = host.page.locator(".pg-invitation input").input_value()
    guest = Friend(new_page, link.replace("/pl/", "/")).sit()
    play([host, guest], 4)
    expect(host.page.locator(".pg-live-table")).to_contain_text("Gracz 2")
    expect(guest.page.locator(".pg-live-table")).to_contain_text("Player 1")
    assert english_met(host.page) == []


def test_panjpar_is_learned_from_right_to_left_with_the_cards_as_they_are(page, site, site_url):
    page.goto(f"{site_url}fa/panjpar/index.html")
    lesson, widget = site / "fa/panjpar/index.html", widgets_on(page, "story").first
    expect(widget.locator(".pg-say")).to_have_css("direction", "rtl")
    for part in (".pg-table", ".pg-card", ".pg-inline"):
        expect(widget.locator(part).first).to_have_css("direction", "ltr")
    step_through(widget, widgets_of(lesson, "story")[0], "fa")
    take(widgets_on(page, "quiz"), *widgets_of(lesson, "quiz"), "fa")
    assert [text for text in words_met(page) if latin_words(text) - {"Pyodide"}] == []
