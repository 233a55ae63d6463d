"""Laying out a position on the board's page. tests/live/test_editor.py has what makes one."""

from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.widgets import MARKUP, button, notice


def open_editor(new_page, url):
    page = new_page(390, 740, reduced_motion="reduce")
    page.goto(url)
    button(page, "Set up a position").click()
    return page


def place(page, name):
    return page.locator(f'[data-place="{name}"]')


def in_pack(page, card):
    return page.locator(f'.pg-whole-pack [data-card="{card}"]')


def lay(page, name, cards):
    place(page, name).click()
    for card in cards.split():
        in_pack(page, card).click()


def test_taps_make_a_position_that_outlasts_a_reload(new_page, served_url):
    page = open_editor(new_page, f"{served_url}pan/analyse.html")
    button(page, "Players and rules").click()
    page.get_by_role("radio", name="3").check()
    page.get_by_role("textbox", name="Player 3").fill(MARKUP)
    page.get_by_label("How many cards is a take?").select_option("Take exactly three")
    lay(page, "hand-0", "Qc Ah")
    lay(page, "hand-2", "Kd Ah")
    lay(page, "pile", "Jd 10c")
    button(page, "Analyse this position").click()
    expect(notice(page, "pile-order")).to_be_in_viewport()
    expect(place(page, "pile").locator(".pg-faulty")).to_have_count(1)
    audit(page, ".pg-app")
    button(page, "Clear").click()
    expect(notice(page, "too-few-hands")).to_be_visible()

    page.reload()
    button(page, "Undo").click()
    button(page, "Put the pile in order").click()
    button(page, "Analyse this position").click()
    expect(page.locator('[data-id="pile"] [data-card]').last).to_have_attribute("data-card", "Jd")

    button(page, "Change this one").click()
    expect(in_pack(page, "Ah")).to_have_accessible_name(f"ace of hearts: {MARKUP}")
    expect(page.get_by_text("House rules: take exactly three.")).to_be_visible()


def test_keys_lay_out_an_attack_and_the_pack_stays_put(new_page, served_url):
    page = open_editor(new_page, f"{served_url}panjpar/analyse.html")
    place(page, "hand-0").focus()
    for key in ["Tab", "Enter", "ArrowRight", "Space", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    held = place(page, "hand-0").locator(".pg-card")
    expect(held).to_have_count(3)
    expect(held.last).to_have_accessible_name("ten of clubs")
    lay(page, "attack", "7h")
    place(page, "stock").click()
    rest = button(page, "The rest to the stock")
    rest.focus()
    top = rest.bounding_box()["y"]
    page.keyboard.press("Enter")
    expect(place(page, "stock").locator(".pg-card")).to_have_count(47)
    expect(rest).to_be_focused()
    assert abs(rest.bounding_box()["y"] - top) <= 1
    button(page, "Analyse this position").click()
    expect(page.locator('[data-id="battle"] [data-card="7h"]')).to_be_visible()
