from itertools import count

import pytest
from playwright.sync_api import expect

from pangames._live.local_game import LocalGame
from tests.support.browser.play_page import Pointer, at_rest, moves_of_puzzle, store, stored
from tests.support.browser.widgets import button, face_up, notice, pages_with, shown_cards
from tests.support.poor_deals import POOR_DEFENCE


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


def solve(page, reader):
    while at_rest(page) == "move":
        match = reader.match
        reader.make(best(match), match.state)
        page.keyboard.press("Escape")
    expect(notice(page, "puzzle-solved")).to_be_visible()


def seed_fresh_puzzles(page):
    seeds = count()

    def add_seed(route):
        request = route.request.post_data_json
        if request.get("do") == "fresh":
            request["seed"] = next(seeds)
        route.continue_(post_data=request)

    page.route("**/api/engine", add_seed)


def test_fresh_puzzles_follow_the_reader_and_bring_back_a_mistake(new_page, served_url):
    page = new_page(width=320, reduced_motion="reduce")
    seed_fresh_puzzles(page)
    page.goto(f"{served_url}panjpar/puzzles.html")
    names = [{"name": name, "shown": name} for name in ("Amir", "Hassan")]
    deal = {"id": "a", "game": "panjpar", "time": 1, "file": POOR_DEFENCE, "where": "computer"}
    deal |= {"level": "easy", "names": names, "persons": [1], "inherited": 0, "loser": 1}
    store(page, "finished-deals", [deal])
    record = {"solved": 5, "mistakes": 0, "grade": 1, "run": 2, "seen": [], "searched": ["gone"]}
    store(page, "fresh-puzzles", {"panjpar": record | {"current": None}})
    reader, heading = Pointer(page, "puzzle.panjpar.fresh"), page.locator(".pg-puzzle > .pg-words")
    tally = page.locator(".pg-fresh-puzzles .pg-detail")

    button(page, "New puzzle").click()
    expect(heading).to_contain_text("From one of your deals")
    solve(page, reader)
    expect(tally).to_have_text("Your grade: Easy. Solved: 6.")

    button(page, "Next puzzle").click()
    expect(heading).to_contain_text("A fresh puzzle (easy)")
    at_rest(page)
    cards = shown_cards(page)
    page.reload()
    at_rest(page)
    assert shown_cards(page) == cards
    solve(page, reader)
    page.reload()
    expect(notice(page, "puzzle-solved")).to_contain_text("It is tempting to")
    expect(tally).to_have_text("Your grade: Medium. Solved: 7.")

    # A hint and then a skip are one failure, and skipping the next puzzle is the second.
    button(page, "Next puzzle").click()
    expect(heading).to_contain_text("A fresh puzzle (medium)")
    at_rest(page)
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_be_visible()
    button(page, "Skip this one").click()
    at_rest(page)
    expect(tally).to_contain_text("Medium")
    button(page, "Skip this one").click()
    expect(heading).to_contain_text("A fresh puzzle (easy)")
    kept = stored(page, "fresh-puzzles")["panjpar"]
    assert (kept["mistakes"], kept["searched"]) == (1, ["a 1"])
    assert page.evaluate("document.documentElement.scrollWidth") == 320
