"""Five and six players of Pan: the table, the form, and a shared table."""

from itertools import combinations, pairwise
from math import atan2, tau

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import findings
from tests.support.browser.friends_page import Friend
from tests.support.browser.widgets import bare_page, hand, scene
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED, Client

BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
IS_CUT = "nodes => nodes.some(node => node.scrollWidth > node.clientWidth)"


def overlap(a, b):
    return all(
        a[low] < b[high] and b[low] < a[high]
        for low, high in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.parametrize("width", [320, 390, 1200])
def test_the_hands_go_clockwise_and_keep_clear_of_each_other(page, tmp_path, width):
    hands = [
        {**hand(seat, f"Player {seat + 1}", hidden=size), "score": "PA"}
        for seat, size in enumerate((1, 1, 19, 1, 1, 1))
    ]
    positions = [{"scene": scene(hands[:many]), "say": [], "rules": {}} for many in (5, 6)]
    page.set_viewport_size({"width": width, "height": 740})
    page.goto(bare_page(tmp_path, "position", *positions))
    tables = page.locator(".pg-table")
    expect(tables).to_have_count(2)
    for table in tables.all():
        *plates, _own = table.locator(".pg-plate").evaluate_all(BOXES)
        felt = table.bounding_box()
        x, y = felt["x"] + felt["width"] / 2, felt["y"] + felt["height"] / 2
        angles = [atan2(x - p["x"] - p["width"] / 2, p["y"] - y) % tau for p in plates]
        assert all(before < after for before, after in pairwise(angles))
        two_lines = len({plate["y"] for plate in plates}) > 1
        assert table.locator(".pg-clockwise").count() == two_lines

        parts = ".pg-plate, .pg-count, .pg-score, .pg-card"
        groups = table.locator('[data-id^="hand"]').all()
        boxes = [group.locator(parts).evaluate_all(BOXES) for group in groups]
        for one, other in combinations(boxes, 2):
            assert not any(overlap(a, b) for a in one for b in other)
        assert not table.locator(".pg-narrow .pg-name").evaluate_all(IS_CUT)


def test_the_form_has_room_for_six_on_a_small_phone(new_page, served_url):
    page = new_page(width=320, height=640)
    page.goto(f"{served_url}pan/computer.html")
    page.get_by_role("radio", name="6", exact=True).check()
    assert page.get_by_label("Name for seat 6").bounding_box()["width"] > 100
    label = page.get_by_text("Players", exact=True).bounding_box()
    assert label["width"] > label["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert findings(page) == []


def test_a_shared_table_of_six_counts_who_is_there_and_names_who_is_not(site, tmp_path, new_page):
    with Server(site, tmp_path / "data", UNHURRIED, seeded=True) as server:
        host = Client(server).open("pan", 6, "Ola")
        guests = [Client(server).join(host.id).sit(name) for name in ("Jan", "Ewa", "Piotr", "Iga")]
        friend = Friend(new_page, f"{server.url}friends.html#table={host.id}&v=1").sit("Zosia")
        presence = friend.page.get_by_role("list", name="Who is connected").get_by_role("listitem")
        expect(presence).to_have_text(["6 connected"])
        guests[1].socket.close()
        expect(presence).to_have_text(["5 connected", "Ewa away"])
        friend.click("Your tables")
        friend.sees("Pan with Ola, Jan and 3 others")
        friend.page.close()
