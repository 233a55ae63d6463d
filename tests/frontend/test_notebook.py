"""The Python API in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.widgets import button, card

SLOW = 90_000
DEAL = """
import pangames
deal = pangames.loads('''
game = "pan"
players = ["Ola", "Jan"]
hands = ["10d Qc Kc Ac", "Qd Kd Ks Ad"]
pile = "9h 10c Jd"
''')
"""


@pytest.fixture
def lab(new_page, jupyterlab):
    """Runs a cell with the deal. Gives the page, and a function that runs code in a second cell."""
    page = new_page(height=1500, reduced_motion="reduce")

    def run(code):
        editor = page.locator(".jp-Cell .cm-content").nth(1)
        editor.click()
        editor.fill(code)
        page.keyboard.press("Control+Enter")
        return page.locator(".jp-Cell").nth(1).locator(".jp-OutputArea")

    def start(code):
        jupyterlab.run(page, [DEAL + code, ""])
        return page, run

    return start


def test_a_click_reaches_python_and_python_reaches_the_table(lab):
    page, run = lab("pangames.table(deal)")
    card(page, "Qc").click(timeout=SLOW)
    button(page, "Play 1").click()
    expect(page.locator('[data-id="hand-1"] button')).to_have_count(4, timeout=SLOW)
    expect(run("deal.history")).to_contain_text("((0, <play Qc>),)", timeout=SLOW)
    run('deal.play("take 3")')
    expect(page.locator('[data-id="hand-0"] button')).to_have_count(3, timeout=SLOW)
    run("deal.undo(); deal.undo()")
    expect(page.locator('[data-id="hand-0"] button')).to_have_count(4, timeout=SLOW)


def test_a_typed_move_triggers_no_shortcut_and_a_bot_answers_it(lab):
    page, run = lab('pangames.table(deal, lambda view, rng: "play Ks")')
    button(page, "Type a move").click(timeout=SLOW)
    # In a notebook these keys would add, cut and delete cells, and turn this one into Markdown.
    page.keyboard.type("abxddm1")
    expect(page.get_by_role("textbox", name="Your move")).to_have_value("abxddm1")
    page.keyboard.press("Control+a")
    page.keyboard.type("play queen of clubs\n")
    expect(card(page, "Ks")).to_be_visible(timeout=SLOW)
    expect(page.locator(".jp-Cell")).to_have_count(2)
    expect(page.locator(".jp-CodeCell")).to_have_count(2)
    expect(run("deal.history")).to_contain_text("((0, <play Qc>), (1, <play Ks>))", timeout=SLOW)


def test_step_goes_both_ways(lab):
    page, run = lab('deal.play("play Qc"); deal.play("play Kd")\n(story := pangames.show(deal))')
    button(page.locator(".pg-live"), "Next").click(timeout=SLOW)
    expect(run('print("step", story.step)')).to_contain_text("step 1", timeout=SLOW)
    run("story.step = 2")
    expect(page.get_by_role("slider", name="Step")).to_have_value("3", timeout=SLOW)


def test_a_position_draws_itself_and_replaces_the_last_from_its_cell(lab):
    page, run = lab("deal.view(1)")
    expect(card(page, "Kd")).to_be_visible(timeout=SLOW)
    expect(card(page, "Qc")).to_have_count(0)
    expect(card(run("deal"), "Qc")).to_be_visible(timeout=SLOW)
    shown = run(
        "from ipywidgets.widgets.widget import _instances\n"
        "display(deal)\n"
        "print(sum(hasattr(widget, 'kind') for widget in _instances.values()), 'open')"
    )
    expect(shown).to_contain_text("2 open", timeout=SLOW)
