"""Double taps, by finger, mouse and key. The page's clock is stopped, so each delay is exact."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.play_page import Pointer, at_rest, store
from tests.support.browser.widgets import bare_page, button, hand, quiz_of, scene
from tests.support.deals import written
from tests.support.local_games import new, play_on, sensible, step, until

YES_OR_NO = scene([hand(0, "Amir"), hand(1, "Hassan", hidden=2)])
DEVICES = ["touch", "mouse", "key"]


class Finger:
    """It presses where it was put, whatever has come there since."""

    def __init__(self, new_page, device, **options):
        self.device = device
        self.page = new_page(390, 800, has_touch=device == "touch", stray_taps=True, **options)
        self.page.clock.install()

    def open_match(self, url, reply):
        game = reply["frame"]["game"]
        self.page.goto(f"{url}{game}/computer.html")
        store(self.page, f"play.{game}", reply["save"])
        self.page.reload()
        return Pointer(self.page, f"play.{game}")

    def stop_the_clock(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def put_on(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        self.point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.device == "key":
            target.focus()

    def press(self, after=0):
        self.page.clock.run_for(after)
        if self.device == "key":
            self.page.keyboard.press("Enter")
        elif self.device == "touch":
            self.page.touchscreen.tap(*self.point)
        else:
            self.page.mouse.click(*self.point)


def count_requests(page):
    page.evaluate("""() => {
        const send = fetch;
        window.requests = 0;
        window.fetch = (...given) => (requests++, send(...given));
    }""")


@pytest.mark.parametrize(
    ("device", "motion"),
    [("touch", "no-preference"), ("touch", "reduce"), ("mouse", "reduce"), ("key", "reduce")],
)
def test_a_second_tap_never_shows_the_next_hand(new_page, served_url, device, motion):
    finger = Finger(new_page, device, reduced_motion=motion)
    page = finger.page
    reader = finger.open_match(served_url, new("pan", "person", "person", seed=5))
    reveal = button(page, "Show my cards")
    expect(reveal).to_be_visible()
    page.clock.fast_forward(1000)
    reveal.click()
    at_rest(page)
    for code in sensible(reader.match).cards:
        reader.tap(code)
    finger.stop_the_clock()
    finger.put_on(page.locator('[data-action="play"]'))
    finger.press()
    page.wait_for_selector('[data-phase="wait"]')
    count_requests(page)
    elapsed = 0
    for delay in (250, 500, 750, 1000, 1250):
        page.clock.run_for(delay - elapsed)
        elapsed = delay
        if reveal.count():
            finger.put_on(reveal)  # wherever it is
            expect(reveal).to_be_disabled()
        finger.press()
    expect(reveal).to_be_visible()
    assert page.evaluate("requests") == 0
    finger.press(after=1300)
    expect(page.locator(".pg-own [data-card]").first).to_be_visible()


@pytest.mark.parametrize("device", DEVICES)
def test_a_double_tap_on_next_deal_calls_no_colour(new_page, served_url, device):
    finger = Finger(new_page, device, reduced_motion="reduce")
    page = finger.page
    finger.open_match(served_url, a_deal_before_my_call())
    at_rest(page)
    finger.stop_the_clock()
    finger.put_on(button(page, "Next deal"))
    finger.press()
    expect(button(page, "Red")).to_be_disabled()
    count_requests(page)
    for _ in range(5):
        finger.press(after=250)
    assert page.evaluate("requests") == 0
    finger.press(after=300)
    assert page.evaluate("requests") > 0


def a_deal_before_my_call():
    for seed in range(20):
        over = until(new("panjpar", "person", "easy", seed=seed), "deal-over")[-1]
        if step(over)["frame"]["phase"] == "move":
            return over
    raise AssertionError("the reader never has the call")


def quiz_at_check(new_page, tmp_path, device):
    finger = Finger(new_page, device)
    finger.page.goto(bare_page(tmp_path, "quiz", quiz_of("quiz", *[YES_OR_NO] * 4)))
    finger.page.get_by_role("radio", name="yes").check()
    finger.stop_the_clock()
    finger.put_on(button(finger.page, "Check"))
    return finger


@pytest.mark.parametrize("device", DEVICES)
def test_a_double_tap_on_check_keeps_the_explanation(new_page, tmp_path, device):
    finger = quiz_at_check(new_page, tmp_path, device)
    page = finger.page
    # Where the explanation takes no room, the next button comes exactly under the finger.
    page.add_style_tag(content=".pg-outcome > [aria-live] { position: fixed; top: 0 }")
    finger.put_on(button(page, "Check"))
    finger.press()
    for _ in range(3):
        finger.press(after=180)
        expect(page.get_by_text("That is right.")).to_be_visible()
    expect(button(page, "Next question")).to_have_css("opacity", "0.6")
    finger.press(after=180)
    expect(page.get_by_text("Question 2 of 4")).to_be_visible()


def test_a_key_that_is_held_down_presses_nothing_new(new_page, tmp_path):
    page = quiz_at_check(new_page, tmp_path, "key").page
    for _ in range(6):
        page.keyboard.down("Enter")
        page.clock.run_for(500)
    expect(button(page, "Next question")).to_be_focused()
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Question 2 of 4")).to_be_visible()


@pytest.mark.parametrize("device", DEVICES)
def test_controls_that_keep_their_meaning_take_every_tap(new_page, served_url, device):
    finger = Finger(new_page, device, reduced_motion="reduce")
    page = finger.page
    pile = "9h 9c 9d 9s 10c 10d 10h 10s Jc Jd Jh Js Qc Qd Qh Qs Kc Kh Ks"
    finger.open_match(served_url, play_on(written("pan", "Kd As", "Ac Ad Ah", pile=pile), seed=1))
    at_rest(page)
    finger.stop_the_clock()
    finger.put_on(button(page, "More cards"))
    for _ in range(4):
        finger.press(after=50)
    expect(button(page, "Take 7")).to_be_enabled()
    ace = page.locator('[data-card="As"]')
    finger.put_on(ace)
    for pressed in ("true", "false", "true"):
        finger.press(after=50)
        expect(ace).to_have_attribute("aria-pressed", pressed)
    expect(page.locator('[data-action="play"]')).to_be_enabled()


def test_a_double_enter_leaves_a_confirmation_open(new_page, served_url):
    finger = Finger(new_page, "key")
    finger.open_match(served_url, play_on(written("panjpar", "As 2c", "8h 2s Kc"), seed=1))
    at_rest(finger.page)
    finger.stop_the_clock()
    finger.put_on(button(finger.page, "Give up"))
    finger.press()
    finger.press(after=200)
    expect(finger.page.get_by_role("alertdialog")).to_be_visible()
    finger.press(after=500)
    expect(finger.page.get_by_role("alertdialog")).to_be_hidden()


@pytest.mark.parametrize(("stray_taps", "presses"), [(True, 1), (False, 2)])
def test_a_change_just_before_a_drivers_click_loses_it_only_in_tests_of_the_guard(
    new_page, tmp_path, stray_taps, presses
):
    page = new_page(stray_taps=stray_taps)
    page.goto(bare_page(tmp_path, "quiz", quiz_of("quiz", YES_OR_NO)))
    page.locator(".pg-app").evaluate("""app => {
        window.presses = 0;
        const node = app.appendChild(document.createElement("button"));
        node.id = node.textContent = "count";
        node.onclick = () => presses++;
        node.onmousedown = () => (node.textContent = presses ? "other" : "count");
    }""")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.locator("#count").click()
    page.locator("#count").click()
    assert page.evaluate("presses") == presses
