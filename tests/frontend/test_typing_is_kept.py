"""What a reader has typed is still there after a reload, and after Back."""

from playwright.sync_api import expect

from pangames._live import answer
from tests.frontend.test_your_deal_page import upload
from tests.live.test_your_deal import SHORT
from tests.support.browser.navigation import press
from tests.support.browser.play_page import at_rest, store
from tests.support.browser.widgets import button, card

OTHER = SHORT.replace("Qc", "Qs").replace("Żaneta", "Ola")


def own_deal_box(page, served_url):
    page.goto(f"{served_url}your-deal.html")
    return page.get_by_role("textbox", name="Paste a deal file")


def narrate(page, box, text, name):
    box.fill(text)
    press(page, "Narrate it")
    expect(page.locator(".pg-stepper:visible")).to_contain_text(name)


def away_and_back(page, served_url):
    page.goto(f"{served_url}progress.html")
    page.go_back()


def expect_game_with(page, code):
    expect(card(page.locator(".pg-live-table"), code)).to_be_visible()


def test_an_own_deal_keeps_its_text_its_seat_and_its_step(page, served_url):
    box = own_deal_box(page, served_url)
    upload(page, SHORT.encode("utf-16"))
    page.get_by_label("Watch as").select_option(label="Jan")
    expect(page.get_by_label("Watch as")).to_be_focused()
    press(page, "Next")
    page.reload()
    expect(box).to_have_value(SHORT)
    expect(page.get_by_label("Watch as")).to_have_value("Jan")
    expect(page.locator(".pg-counter")).to_contain_text("2 /")

    press(page, "Try an example")  # an upload may be replaced, but not what was typed
    expect(box).not_to_have_value(SHORT)
    box.fill("game = pan")
    press(page, "Narrate it")
    expect(button(page, "Go to line 1")).to_be_visible()
    away_and_back(page, served_url)
    expect(button(page, "Go to line 1")).to_be_visible()
    press(page, "Try an example")
    expect(page.locator(".pg-stepper")).to_be_visible()
    expect(box).to_have_value("game = pan")


def test_each_own_deal_has_its_own_game(page, served_url):
    box = own_deal_box(page, served_url)
    narrate(page, box, SHORT, "Żaneta")
    press(page, "Play on from here")
    expect_game_with(page, "Qc")
    page.reload()
    expect_game_with(page, "Qc")

    narrate(page, box, OTHER, "Ola")
    expect(button(page, "Back to my game")).to_be_hidden()
    press(page, "Play on from here")
    expect_game_with(page, "Qs")
    away_and_back(page, served_url)
    expect_game_with(page, "Qs")
    narrate(page, box, SHORT, "Żaneta")
    press(page, "Back to my game")
    expect_game_with(page, "Qc")


def test_the_own_deal_game_that_release_0_1_0_saved_opens(page, served_url):
    box = own_deal_box(page, served_url)
    expect(button(page, "Find my saved game")).to_have_count(0)
    save = answer({"to": "play", "do": "play-on", "file": SHORT, "moves": 0})["save"]
    store(page, "play-on.your-deal", save)
    page.reload()
    narrate(page, box, OTHER, "Ola")
    expect(button(page, "Back to my game")).to_be_hidden()
    press(page, "Find my saved game", "Back to my game")
    expect_game_with(page, "Qc")


def test_a_match_keeps_its_names_and_a_half_typed_move(page, served_url):
    page.goto(f"{served_url}pan/computer.html?seed=1")
    name = page.get_by_label("Name for seat 1")
    name.fill("Ola")
    away_and_back(page, served_url)
    expect(name).to_have_value("Ola")
    press(page, "Start")
    at_rest(page)
    press(page, "Type a move")
    move = page.get_by_role("textbox", name="Your move")
    move.fill("play 1")
    page.reload()
    expect(move).to_have_value("play 1")
