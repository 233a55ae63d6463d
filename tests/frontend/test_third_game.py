"""Climb, a game that the package has never heard of, in the real build, server and widgets."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from pangames._games import GAMES
from pangames._site.build import build
from pangames._site.build.runtime import write_runtime
from tests.support.browser.friends_page import Friend
from tests.support.browser.play_page import Pointer, at_rest
from tests.support.browser.widgets import button, card, widgets_on
from tests.support.paths import BOOK, ROOT
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED
from tests.support.tiny_game import GAME

FOLDER = ROOT / "tests" / "support" / "tiny_game"
STARTUP = os.pathsep.join(map(str, [ROOT, FOLDER / "startup"]))


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    top = tmp_path_factory.mktemp("climb")
    book = shutil.copytree(FOLDER / "book", top / "book")
    shutil.copy(BOOK / "_config.yml", book)
    shutil.copytree(BOOK / "_static", book / "_static")
    server = Server(top / "site", top / "data", UNHURRIED, seeded=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", STARTUP)
        build(top / "site", book=book)
        write_runtime(top / "site" / "runtime", None)  # so that the server answers
        server.start()
    yield server.url
    server.kill()


def test_its_files_are_checked(tmp_path):
    true, false = FOLDER / "book/deals/climb/whole.toml", tmp_path / "false.toml"
    false.write_text(true.read_text("utf-8").replace("Ada wins", "Ben wins"), "utf-8")
    command = [sys.executable, "-m", "pangames", "check", "--json", true, false]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": STARTUP}, capture_output=True)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["result"], first["ladder"], second["ok"]) == (
        "Ada wins",
        ["2c", "3d", "4c"],
        False,
    )


def test_it_is_narrated_and_quizzed(url, page):
    page.goto(url)
    story, quiz = widgets_on(page, "story"), widgets_on(page, "quiz")
    card(story, "2c").click()
    button(story, "Lay it").click()
    expect(story).to_contain_text("Ben may not lay")
    quiz.get_by_label("No, it is not").check()
    button(quiz, "Check").click()
    expect(quiz.locator("[data-notice]")).to_have_attribute("data-notice", "right")


def test_it_is_played_by_its_own_house_rules(url, page, monkeypatch):
    monkeypatch.setitem(GAMES, GAME.id, GAME)  # so that the test can read the save
    page.goto(url + "house-rules.html")
    page.get_by_label("Take exactly three").check()
    page.get_by_label("Equal will do").check()
    page.goto(url + "climb/computer.html?seed=1")
    expect(page.locator(".pg-app")).to_contain_text("House rules: equal will do.")
    button(page, "Start").click()
    player = Pointer(page, "play.climb")
    while at_rest(page) == "move":
        move = GAME.rules.moves(player.match.state)[0]
        if move.laid:
            player.tap(move.laid)
        player.act("lay" if move.laid else "clear")
    assert player.match.deals[0].outcome and player.match.settings.house == {"equal": True}


def test_it_is_practised_and_refereed(url, page):
    page.goto(url + "climb/practice.html")
    button(page, "Start practising").click()
    expect(page.locator(".pg-app")).to_contain_text("Is that allowed?")
    page.goto(url + "referee.html#ask=climb.lay&top=3&card=3&v=1")
    expect(page.locator(".pg-app")).to_contain_text("Equal will do: Yes.")


@pytest.mark.parametrize("name", ["Climb", "Pan"])
def test_it_and_the_other_games_sit_at_a_shared_table(url, new_page, name):
    host = Friend(new_page, url + "friends.html")
    host.choose("Game", name)
    guest = Friend(new_page, host.open("Ada")).sit("Ben")
    guest.reaches(1)
    assert guest.frame["game"] == name.lower()
    expect(guest.page.locator(".pg-live-table [data-card]").first).to_be_visible()
