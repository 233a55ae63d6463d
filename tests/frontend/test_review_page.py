"""Hints, the review and Undo, as far as only a browser can show them."""

from playwright.sync_api import expect

from pangames._dealfile import loads
from pangames._live.local_game import LocalGame
from pangames._live.match import Match
from tests.frontend.test_play import PILE, sit_at
from tests.live.test_your_deal import endless
from tests.support.browser.audit import audit
from tests.support.browser.play_page import at_rest, store, stored
from tests.support.browser.widgets import button, card, notice
from tests.support.deals import written


def open_save(page, url, local):
    page.goto(f"{url}pan/computer.html")
    store(page, "play.pan", local.write())
    page.reload()


def test_a_hinted_card_is_chosen_and_stops_looking_so_when_it_is_put_back(page, served_url):
    sit_at(page, served_url, written("pan", "Kd As", "Ac Ad Ah", pile=PILE))
    card(page, "As").click()
    button(page, "Hint").click()
    expect(page.locator('.pg-card[aria-pressed="true"]')).to_have_attribute("data-card", "Kd")
    expect(button(page, "Play 1")).to_be_visible()
    card(page, "Kd").click()
    marked = '.pg-live-table .pg-card:is(.pg-lit, [aria-pressed="true"])'
    expect(page.locator(marked)).to_have_count(0)


def test_a_hinted_defence_is_laid_out_and_made_with_one_press(page, served_url):
    deal = written("panjpar", "9h 8d 5c", "7h 7d 2c 3c", turn="Ben", moves=["attack 7h 7d 2c"])
    reader = sit_at(page, served_url, deal)
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_be_visible()
    reader.act("play")
    assert {(str(a), str(b)) for a, b in reader.match.record.moves[1].pairs} == {
        ("7h", "9h"),
        ("7d", "8d"),
        ("2c", "5c"),
    }


def test_an_undo_of_another_persons_move_asks_first(page, served_url):
    match = Match.of_one_deal(loads(endless(2)), ("person", "person"))
    open_save(page, served_url, LocalGame(match, 1, 0))
    button(page, "Show my cards").click()
    at_rest(page)
    before = stored(page, "play.pan")
    button(page, "Undo").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("what Player 2 did after it?")
    button(page, "No, leave it").click()
    assert stored(page, "play.pan") == before
    button(page, "Undo").click()
    button(page, "Yes, undo").click()
    expect(card(page.locator(".pg-own"), "10c")).to_be_visible()


def test_a_long_review_is_paged_and_judges_only_the_readers_moves(new_page, served_url):
    page = new_page(width=390, reduced_motion="reduce")
    match = Match.of_one_deal(loads(endless(206)), ("person", "easy")).give_up(0)
    open_save(page, served_url, LocalGame(match, 1, 0, inherited=204))
    button(page, "Review").click()
    review = page.get_by_role("group", name="Review")
    expect(review).to_contain_text("You gave up this deal. The moves from before you took over")
    menu, heading = review.get_by_label("Part"), review.locator(".pg-told .pg-heading")
    menu.select_option("Moves 101 to 200")
    expect(heading).to_contain_text("Turn 101")
    expect(menu).to_be_focused()
    expect(button(review, "Moves 201 to 206")).to_be_hidden()
    review.locator(".pg-table").press("End")
    audit(page, ".pg-review")
    button(review, "Moves 201 to 206").click()
    expect(heading).to_contain_text("Turn 201")
    review.locator(".pg-table").press("End")
    expect(review.locator(".pg-told")).to_contain_text("You give up")
