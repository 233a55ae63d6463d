"""A narrated deal in real JupyterLab."""

from playwright.sync_api import expect

from tests.support.browser.widgets import button

DEAL = """
game = "panjpar"
hands = ["7h 4c", "9h 5d"]
stock = ""
trump = "spades"
moves = ["attack 7h", "beat 7h with 9h", "attack 5d", "pick up"]
"""
CELLS = ['import pangames\ndeal = pangames.show("deal.toml")\ndeal', ""]


def test_a_deal_is_stepped_by_mouse_by_keyboard_and_from_python(new_page, jupyterlab):
    page = new_page(height=1400)
    (jupyterlab.folder / "deal.toml").write_text(DEAL, encoding="utf-8")
    jupyterlab.run(page, CELLS)
    widget = page.locator(".pg-live")
    slider = widget.get_by_role("slider", name="Step")
    expect(slider).to_have_value("1", timeout=90_000)
    button(widget, "Next").click()
    expect(widget.locator(".pg-narration")).to_contain_text("attack with the 7♥")

    widget.locator(".pg-narration .pg-link").first.click()
    expect(widget.locator(".pg-note")).to_be_visible()

    # In a notebook these would add a cell, delete this one and turn it into Markdown.
    cells = page.locator(".jp-CodeCell").count()
    widget.locator(".pg-table").click()
    for key in ("b", "b", "d", "d", "m", "ArrowRight"):
        page.keyboard.press(key)
    expect(slider).to_have_value("3")
    expect(page.locator(".jp-CodeCell")).to_have_count(cells)

    editor = page.locator(".jp-Cell .cm-content").nth(1)
    editor.click()
    editor.fill('print("Python sees", deal.state); deal.state = {"step": 0}')
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Python sees {'step': 2}")).to_be_visible(timeout=30_000)
    expect(slider).to_have_value("1")
