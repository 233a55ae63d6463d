from playwright.sync_api import expect

from tests.support.browser.play_page import SLOW, at_rest
from tests.support.browser.widgets import button, card

CELL = """
from ipywidgets import Button, Label, VBox
from pangames._live import answer
from pangames._widgets.play import play

table, heard, load = play("pan"), Label(), Button(description="Load")
file = 'game = "pan"\\nhands = ["Qc Kd", "Ac Ad"]\\npile = "9h Jd"'
save = answer({"to": "play", "do": "play-on", "file": file, "moves": 0})["save"]
load.on_click(lambda _: setattr(table, "state", {"save": save}))

def hear(change):
    deal = change["new"]["save"]["match"]["deals"][-1]["deal"]
    heard.value = f"{len(deal['hands'][0].split())} cards, then {deal['moves'][:1]}"

table.observe(hear, "state")
VBox([load, heard, table])
"""


def test_a_match_in_jupyterlab_follows_its_state_both_ways(new_page, jupyterlab):
    page = new_page(height=1200, reduced_motion="reduce")
    jupyterlab.run(page, [CELL])
    button(page.locator(".pg"), "Start").click(timeout=SLOW)
    at_rest(page)
    expect(page.locator(".widget-label")).to_contain_text("12 cards")
    button(page, "Load").click()
    expect(page.locator('[data-id="hand-0"] button')).to_have_count(2)
    card(page, "Qc").click()
    button(page, "Play 1").click()
    expect(page.locator(".widget-label")).to_have_text("2 cards, then ['play Qc']")
    assert not page.evaluate("Object.keys(localStorage).some(key => key.startsWith('pangames.'))")
