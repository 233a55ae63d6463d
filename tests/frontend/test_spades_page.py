"""Three players at a live table where a spade sends the turn back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.play_page import Keyboard, Pointer, at_rest, store
from tests.support.deals import written
from tests.support.local_games import play_on

NAME = "play.pan"


def select_the_queens(page, url, player):
    hands = ("Qc Qd Qh Qs Ad", "9s 10c Kc", "9d 10d Kd")
    record = written("pan", *hands, pile="9h 9c", house_rules={"spades": "back"})
    page.goto(f"{url}pan/computer.html")
    store(page, NAME, play_on(record, seed=1)["save"])
    page.reload()
    at_rest(page)
    reader = player(page, NAME)
    page.locator('.pg-bar [data-action="play"]').focus()
    for code in ("Qs", "Qc", "Qd", "Qh"):
        expect(page.get_by_role("radiogroup", name="On top")).to_be_hidden()
        reader.tap(code)
    return reader


@pytest.mark.parametrize("player", [Pointer, Keyboard])
def test_a_three_player_deal_with_spades_going_back(new_page, served_url, player):
    page = new_page(width=360, height=740, reduced_motion="reduce")
    reader = select_the_queens(page, served_url, player)
    tops = page.get_by_role("radiogroup", name="On top")
    heart, spade = (tops.get_by_role("radio", name=f"queen of {s}") for s in ("hearts", "spades"))
    expect(heart).to_be_checked()
    expect(tops).to_contain_text("goes clockwise")
    if player is Keyboard:
        reader.press(heart, "ArrowRight")
    else:
        spade.check()
    expect(tops).to_contain_text("goes back")
    reader.act("play")
    while at_rest(page) == "move":
        reader.move()

    record = reader.match.record
    assert str(record.states[1].pile[-1]) == "Qs"
    assert record.states[1].turn == 2
    assert record.outcome
    expect(page.locator(".pg-commentary")).to_contain_text("the turn goes back to Cem")
    expect(page.locator(".pg-banner")).not_to_be_empty()
