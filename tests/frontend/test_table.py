"""The card table, with the most crowded scenes that the games can make."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.widgets import MARKUP, bare_page, button, card, hand, quiz_of, scene

PACK = [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "cdhs"]

# The cards of which some of this part, given as fractions or pixels from the corner, is covered.
COVERED = """(cards, [right, bottom]) => cards.filter(card => {
  card.scrollIntoView({ block: "center" });
  const box = card.getBoundingClientRect(), angle = parseFloat(card.style.rotate) * Math.PI / 180;
  const [w, h] = [card.offsetWidth, card.offsetHeight];
  const pixels = (amount, whole) => amount > 1 ? amount : amount * whole;
  return [3, pixels(right, w)].some(x => [3, pixels(bottom, h)].some(y => {
    const [dx, dy] = [x - w / 2, y - h / 2], [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const top = document.elementFromPoint(
      box.x + box.width / 2 + dx * cos - dy * sin, box.y + box.height / 2 + dx * sin + dy * cos);
    return top?.closest(".pg-card") !== card;
  }));
}).map(card => card.dataset.card)"""


def battle(attack, covers=()):
    stock = {"cards": ["As"], "backs": True, "suit": "s", "note": "Spades are trump"}
    pairs = {"cards": attack, "covers": dict(zip(attack, covers, strict=False))}
    return [
        {"id": "stock", "layout": "stock", "label": "Stock", **stock},
        {"id": "battle", "layout": "pairs", "label": "Battle", **pairs},
        {"id": "aside", "layout": "heap", "label": "Set aside", "cards": [], "backs": True},
    ]


def pile(cards):
    return [{"id": "pile", "layout": "spread", "label": "Pile", "cards": cards}]


def show(page, folder, *scenes, width=360):
    page.set_viewport_size({"width": width, "height": 740})
    positions = [{"scene": each, "say": [], "rules": {}} for each in scenes]
    page.goto(bare_page(folder, "position", *positions))


@pytest.mark.parametrize("width", [320, 360, 1200])
def test_every_index_can_be_read_on_a_crowded_table(page, tmp_path, width):
    six = [hand(seat, "Małgorzata Maria", PACK[seat * 4 : seat * 4 + 4]) for seat in range(6)]
    show(
        page,
        tmp_path,
        scene(
            [hand(0, "A", PACK[:30]), hand(1, "B", PACK[40:50])], battle(PACK[30:35], PACK[35:40])
        ),
        scene([hand(0, "A", PACK[:5]), hand(1, "B", hidden=30)], battle(PACK[5:8], PACK[8:10])),
        scene(six, pile(PACK[28:])),
        width=width,
    )
    cards = page.locator("[data-card]")
    expect(cards).to_have_count(51 + 11 + 48)
    assert cards.evaluate_all(COVERED, [0.29, 0.47]) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_ten_keeps_clear_of_its_neighbour_in_a_pile_of_any_length(page, tmp_path):
    piles = [PACK[28 : 28 + length] for length in range(12, 25)]
    show(page, tmp_path, *[scene([hand(0, "A")], pile(cards)) for cards in piles])
    gaps = page.locator('[data-card="10c"]').evaluate_all("""tens => tens.map((ten) =>
      ten.nextSibling.getBoundingClientRect().left
        - ten.querySelector(".pg-rank").getBoundingClientRect().right)""")
    assert len(gaps) == len(piles)
    assert min(gaps) >= 3.5  # the width of the stroke's edge and of a lit neighbour's ring


def test_a_beating_card_lies_on_the_card_that_it_beats(page, tmp_path):
    show(page, tmp_path, scene([hand(0, "A"), hand(1, "B")], battle(["7h", "9c"], ["Jh"])))
    under, over, other = (card(page, code).bounding_box() for code in ("7h", "Jh", "9c"))
    assert under["x"] < over["x"] < under["x"] + under["width"] < other["x"]
    assert under["y"] < over["y"] < under["y"] + under["height"]
    expect(card(page, "Jh")).to_have_accessible_name("jack of hearts, on the seven of hearts")
    trump = card(page, "As").bounding_box()
    assert trump["width"] > trump["height"]


def test_cards_have_spoken_names_and_backs_have_none(page, tmp_path):
    show(page, tmp_path, scene([hand(0, "A", ["2c", "10h", "Qs", "Ad"]), hand(1, "B", hidden=3)]))
    for name in ("two of clubs", "ten of hearts", "queen of spades", "ace of diamonds"):
        expect(page.get_by_role("img", name=name, exact=True)).to_be_visible()
    other = page.get_by_role("group", name="B", exact=True)
    expect(other.locator(".pg-reverse")).to_have_count(3)
    expect(other.get_by_role("img")).to_have_accessible_name("3 cards")


@pytest.mark.parametrize("size", [5, 6, 7, 30])
def test_each_selectable_card_is_a_target_of_44_px(page, tmp_path, size):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(bare_page(tmp_path, "quiz", quiz_of("q", scene([hand(0, "A", PACK[:size])]))))
    cards = page.locator("button[data-card]")
    expect(cards).to_have_count(size)
    assert cards.evaluate_all(COVERED, [43, 43]) == []


def test_cards_are_picked_by_keyboard_and_keep_the_focus_through_a_redraw(page, tmp_path):
    page.set_viewport_size({"width": 900, "height": 740})
    page.goto(bare_page(tmp_path, "quiz", quiz_of("q", scene([hand(0, "A", PACK[:4])]))))
    card(page, "2c").focus()
    for key in ("Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator('[aria-pressed="true"]')).to_have_accessible_name("two of diamonds")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(card(page, "2d")).to_have_css("width", re.compile(r"^5\d"))
    expect(card(page, "2d")).to_be_focused()
    expect(card(page, "2d")).to_have_attribute("aria-pressed", "true")


def test_a_blind_reader_can_ask_about_the_table(page, tmp_path):
    show(page, tmp_path, scene([hand(0, "A", ["2c"])]))
    for key in ("Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status").first).to_have_text("You hold a few.")
    page.keyboard.press("Escape")
    expect(button(page, "Hand")).to_be_hidden()
    expect(page.get_by_role("button", name="Table in words")).to_be_focused()


def test_the_four_colour_pack_colours_every_table_and_is_remembered(page, tmp_path):
    def colours():
        last = page.locator(".pg").last.locator("[data-card]")
        return set(last.evaluate_all("cards => cards.map(card => getComputedStyle(card).color)"))

    show(page, tmp_path, *[scene([hand(0, "A", PACK[:4])])] * 2)
    assert len(colours()) == 2
    page.get_by_role("button", name="Table in words").first.click()
    page.get_by_role("switch", name="Four-colour pack").check()
    assert len(colours()) == 4
    page.reload()
    assert len(colours()) == 4


def test_names_stay_text(page, tmp_path):
    show(page, tmp_path, scene([hand(0, MARKUP, ["2c"])]))
    expect(page.locator(".pg-name")).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
