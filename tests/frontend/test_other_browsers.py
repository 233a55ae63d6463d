"""The main jobs, in real Firefox and real WebKit."""

import json

import pytest

from pangames._live.local_game import LocalGame
from tests.support.browser.other_browsers import firefox, until, webkit
from tests.support.browser.widgets import keys_with, pages_with
from tests.support.local_games import sensible
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED

MY_MOVE = '[data-phase="move"]'


def step_a_deal(tab, site_url):
    tab.go(site_url)
    tab.press("Next")
    tab.find(".pg [data-card]")
    assert tab.run("return document.querySelector('.pg [type=range]').value") == "2"


def select_no_label(tab):
    for target in (".pg-table .pg-name", ".pg-tools .pg-switch"):
        tab.tap(target, times=2)
        assert tab.run("return String(getSelection())") == ""
    tab.tap("h1", times=2)
    assert tab.run("return String(getSelection())")


def answer_a_quiz(tab, site, site_url):
    path, choice = next(
        (path, quizzes[0]["questions"][0]["choice"])
        for path, quizzes in pages_with(site, "quiz").items()
        if quizzes[0]["questions"][0]["choice"]["cards"]
    )
    action, *cards = keys_with(choice, "right")[0].split()
    tab.go(site_url + path.relative_to(site).as_posix())
    for code in cards:
        tab.tap(f'[data-pg="quiz"] [data-card="{code}"]')
    tab.click(f'[data-pg="quiz"] [data-action="{action}"]')
    tab.find('[data-pg="quiz"] [data-tone="right"]')


def play_a_move_through_pyodide(tab, site_url):
    def match():
        save = json.loads(tab.run("return localStorage.getItem('pangames.play.pan')"))["data"]
        return LocalGame.read(save).match

    tab.go(site_url + "pan/computer.html?seed=1")
    tab.press("Start")
    tab.find(MY_MOVE)
    made, move = len(match().record.moves), sensible(match())
    for code in move.cards:
        tab.tap(f'.pg-live-table [data-card="{code}"]')
    tab.click('.pg-bar [data-action="play"]')
    assert until(lambda: match().record.moves[made:], "the move to be saved")[0] == move


def ask_the_referee(tab, served_url):
    tab.go(served_url + "referee.html")
    tab.press("Does this beat that?", "A", "hearts", "spades", "2", "spades")
    assert tab.text(".pg-answer:not([data-stale]) .pg-headline") == "Yes"


def sit_at_a_shared_table(tab, server, page):
    page.goto(server.url + "friends.html")
    page.get_by_role("radio", name="Pan", exact=True).check()
    page.get_by_role("button", name="Open a table").click()
    tab.go(page.get_by_label("Invitation link").input_value())
    tab.press("Take a seat")
    tab.find('.pg-live-table [data-id="hand-1"] [data-card]')
    page.locator('.pg-live-table [data-id="hand-0"] [data-card]').first.wait_for()


@pytest.fixture
def server(site, tmp_path):
    with Server(site, tmp_path / "data", UNHURRIED, seeded=True) as running:
        yield running


# One test for each browser, so that each starts once however the tests are shared out.
@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_main_jobs(start, site, site_url, served_url, server, page, tmp_path):
    with start(tmp_path) as tab:
        step_a_deal(tab, site_url)
        select_no_label(tab)
        answer_a_quiz(tab, site, site_url)
        play_a_move_through_pyodide(tab, site_url)
        ask_the_referee(tab, served_url)
        sit_at_a_shared_table(tab, server, page)
