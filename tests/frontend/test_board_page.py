"""The board, as only a browser can show it: taps, links, reloads, Back and a second tab."""

import pytest
from playwright.sync_api import expect

from pangames._dealfile import load
from pangames._lessons.checking import checked
from tests.support.browser.audit import audit
from tests.support.browser.widgets import MARKUP, button, card, notice

PHONE = {"width": 390, "height": 844, "reduced_motion": "reduce"}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture
def board(new_page, served_url):
    page = new_page(**PHONE, permissions=CLIPBOARD)
    page.goto(f"{served_url}pan/analyse.html")
    return page


def worth(page, move):
    return page.locator(f'.pg-worth-move[data-move="{move}"]')


def at(page, words):
    expect(page.locator(".pg-board-place")).to_have_text(words)


def remark_box(page):
    return page.locator(".pg-remark-box textarea")


def copied(page, label):
    button(page, label).click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_position_is_set_up_by_taps_and_won_and_its_link_opens_for_someone_else(board, new_page):
    button(board, "Set up a position").click()
    for place, codes in (("hand-0", ["Kd", "As"]), ("hand-1", ["Ac", "Ad", "Ah"])):
        board.locator(f'[data-place="{place}"]').click()
        for code in codes:
            card(board.locator(".pg-whole-pack"), code).click()
    board.locator('[data-place="pile"]').click()
    button(board, "The rest to the pile").click()
    button(board, "Analyse this position").click()

    winning = board.locator('.pg-worth-move[data-value="win"]')
    expect(winning).to_have_attribute("data-move", "play Kd")
    expect(winning).to_contain_text("Wins in 2 turns")
    winning.click()
    at(board, "Move 1 of 1")
    remark_box(board).fill(f"The king first. {MARKUP}")
    link = copied(board, "Copy link to this line")

    friend = new_page(**PHONE)
    friend.goto(link)
    at(friend, "Move 1 of 1")
    expect(friend.locator(".pg-remark")).to_have_text(f"The king first. {MARKUP}")
    button(friend, "Back").click()
    expect(worth(friend, "play Kd")).to_have_attribute("data-value", "win")


def test_lines_and_remarks_outlast_a_reload_a_link_and_back(board, tmp_path):
    start = copied(board, "Copy link to this position")
    worth(board, "play Ac").dblclick()
    at(board, "Move 1 of 1")
    button(board, "Back").click()
    at(board, "The start")
    card(board.locator(".pg-live-table"), "Kc").click(position={"x": 12, "y": 16})
    board.locator('.pg-bar [data-action="play"]').click()
    at(board, "Line 2 Move 1 of 1")
    remark_box(board).fill("Half a tho")
    board.reload()
    expect(remark_box(board)).to_have_value("Half a tho")

    board.goto(start[:-9])
    expect(notice(board, "link-damaged")).to_be_visible()
    at(board, "Line 2 Move 1 of 1")
    board.goto(start)
    at(board, "The start")
    expect(notice(board, "board-kept")).to_be_visible()
    expect(board.locator(".pg-other-board")).to_have_count(1)
    board.go_back()
    at(board, "Line 2 Move 1 of 1")
    expect(worth(board, "play Ks")).to_be_visible()
    audit(board)

    with board.expect_download() as download:
        button(board, "Download this line").click()
    download.value.save_as(tmp_path / "line.toml")
    [entry] = checked(load(tmp_path / "line.toml")).entries
    assert entry.remark == "Half a tho"


def test_two_tabs_that_change_one_board_each_keep_their_own(board):
    worth(board, "play Kc").click()
    at(board, "Move 1 of 1")
    other = board.context.new_page()
    other.goto(board.url)
    at(other, "Move 1 of 1")
    tabs = {"Here": board, "There": other}
    for words, tab in tabs.items():
        remark_box(tab).fill(words)
        expect(tab.locator(".pg-remark")).to_have_text(words)
    for words, tab in tabs.items():
        tab.reload()
        expect(remark_box(tab)).to_have_value(words)


def test_a_question_outlasts_the_saving_of_a_remark_but_not_a_step(board):
    board.clock.install()
    worth(board, "play Kc").click()
    at(board, "Move 1 of 1")
    button(board, "Back").click()
    at(board, "The start")
    board.clock.pause_at(board.evaluate("Date.now()") / 1000 + 5)
    remark_box(board).fill("Too soon")
    button(board, "Delete the later moves").click()
    board.clock.resume()
    expect(board.locator(".pg-remark")).to_have_text("Too soon")
    expect(button(board, "No, keep")).to_be_focused()
    board.locator(".pg-line-moves button").last.click()
    expect(board.get_by_role("alertdialog")).to_be_hidden()
