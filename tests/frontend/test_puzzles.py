import pytest
from playwright.sync_api import expect

from pangames._live.local_game import LocalGame
from tests.support.browser.play_page import Pointer, at_rest, moves_of_puzzle, stored
from tests.support.browser.widgets import button, face_up, notice, pages_with, shown_cards


def puzzles_of(site, game):
    (data,) = pages_with(site, "puzzles")[site / game / "puzzles.html"]
    return data["puzzles"]


def chip(page, number):
    return page.locator(".pg-chip").nth(number - 1)


def best(match):
    return LocalGame(match, 0, 0).advice("hard").move


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_every_position_shows_before_the_runtime_loads(page, site, site_url, game):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}{game}/puzzles.html")
    puzzles = puzzles_of(site, game)
    assert len(puzzles) >= 10
    expect(page.locator(".pg-grade > span")).to_have_text(["Easy", "Medium", "Hard"])
    for number, puzzle in enumerate(puzzles, start=1):
        chip(page, number).click()
        expect(page.locator(".pg-puzzle")).to_contain_text(puzzle["title"])
        assert shown_cards(page) == face_up(puzzle["start"]["frame"]["steps"][-1]["scene"])
    assert not [url for url in asked if "/runtime/" in url]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_puzzle_is_failed_undone_solved_and_remembered(new_page, site, site_url, game):
    page = new_page(width=360, reduced_motion="reduce")
    page.goto(f"{site_url}{game}/puzzles.html")
    first, second = puzzles_of(site, game)[:2]
    reader = Pointer(page, f"puzzle.{first['id']}")
    state, solutions, wrong = moves_of_puzzle(first)

    reader.make(wrong, state)
    at_rest(page)
    expect(notice(page, "puzzle-missed")).to_be_visible()
    button(page, "Undo").click()
    expect(page.locator(".pg-notice-area")).to_be_empty()
    reader.make(solutions[0], state)
    while at_rest(page) == "move":
        match = reader.match
        reader.make(best(match), match.state)
    expect(notice(page, "puzzle-solved")).to_be_visible()
    assert stored(page, "puzzles") == {first["id"]: True}
    button(page, "Next puzzle").click()
    page.reload()
    expect(page.locator(".pg-puzzle")).to_contain_text(second["title"])
    expect(chip(page, 1)).to_have_accessible_name(f"Puzzle 1: {first['title']}, solved")


def test_an_attempt_survives_a_reload_until_it_is_restarted(new_page, site, served_url):
    page = new_page(reduced_motion="reduce")
    puzzle = puzzles_of(site, "pan")[-1]
    page.goto(f"{served_url}pan/puzzles.html#{puzzle['id']}")
    start = shown_cards(page.locator('[data-id="hand-0"]'))
    match = LocalGame.read(puzzle["start"]["save"]).match
    Pointer(page, f"puzzle.{puzzle['id']}").make(best(match), match.state)
    at_rest(page)
    page.reload()
    expect(notice(page, "puzzle-on-course")).to_be_visible()
    assert shown_cards(page.locator('[data-id="hand-0"]')) != start
    button(page, "Restart").click()
    assert shown_cards(page.locator('[data-id="hand-0"]')) == start
