"""The Play pages. Whole matches run on Pyodide; the rest ask this process, which starts sooner."""

import json
import re

import pytest
from playwright.sync_api import expect

from pangames._dealfile import load, loads
from pangames._engine.cards import PACK
from pangames._site.build.sources import BOOK
from tests.support.browser.play_page import Keyboard, Pointer, at_rest, store, stored
from tests.support.browser.widgets import MARKUP, button, card, notice, shown_cards
from tests.support.deals import written
from tests.support.local_games import play_on, sensible
from tests.support.paths import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def recklessly(match):
    """Play well for a few turns and then take all that there is, so that Pan ends soon."""
    moves = match.game.rules.moves(match.state)
    takes = [move for move in moves if hasattr(move, "count")]
    return takes[-1] if takes and len(match.record.moves) > 7 else sensible(match)


@pytest.mark.parametrize("player", [Pointer, Keyboard])
@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_whole_match_in_the_static_site(new_page, site_url, game, player):
    page = new_page(width=360, height=740, reduced_motion="reduce")
    page.goto(f"{site_url}{game}/computer.html?seed=4")
    reader = player(page, f"play.{game}")
    while player is Keyboard and not page.evaluate("!!document.activeElement.closest('.pg')"):
        page.keyboard.press("Tab")
    if game == "panjpar" and player is Keyboard:
        reader.press(page.get_by_role("radio", name="3"), "ArrowLeft")
    elif game == "panjpar":
        page.get_by_role("radio", name="1").check()
    reader.press(button(page, "Start"))
    reader.finish(sensible if game == "panjpar" else recklessly)

    match = reader.match
    assert max(match.score) == (1 if game == "panjpar" else 3)
    verb = "lose" if match.outcome.loser == 0 else "win"
    expect(page.locator(".pg-banner")).to_have_text(re.compile(f"You {verb} the (match|game)"))
    with page.expect_download() as download:
        reader.press(button(page, "Download this deal"))
    assert loads(download.value.path().read_text("utf-8")).moves == match.record.moves
    reader.press(page.locator('[data-action="new"]'))
    expect(button(page, "Start")).to_be_visible()


@pytest.fixture
def page(new_page):
    return new_page(width=360, height=740, reduced_motion="reduce")


def start(page, url, game, seed=4):
    page.goto(f"{url}{game}/computer.html?seed={seed}")
    button(page, "Start").click()
    at_rest(page)
    return Pointer(page, f"play.{game}")


def sit_at(page, url, record):
    """Open the Play page on this position."""
    name = f"play.{record.game.id}"
    page.goto(f"{url}{record.game.id}/computer.html")
    store(page, name, play_on(record, seed=1)["save"])
    page.reload()
    at_rest(page)
    return Pointer(page, name)


def under_attack(held):
    attack = "7h 7d 9s 9c 2h"
    rest = [str(each) for each in PACK if str(each) not in attack.split()]
    hand, stock = " ".join(rest[:held]), " ".join(rest[-12:])
    return written("panjpar", hand, attack, stock=stock, turn="Ben", moves=[f"attack {attack}"])


def test_an_illegal_move_is_explained_whether_tapped_or_typed(page, served_url):
    deal = written("panjpar", "7h 7d 9s", "8h 2s Kc", stock="2c 3c 4c 5c 6c 8c 9c 10c Jc Qc As")
    reader = sit_at(page, served_url, deal)
    before, notices = stored(page, reader.name), page.locator(".pg-notice-area")
    reader.tap("7h")
    reader.tap("7d")
    button(page, "Attack with two cards").click()
    expect(notices.get_by_role("link")).to_have_attribute("href", re.compile("#attack-size$"))
    expect(page.locator(".pg-faulty")).to_have_count(2)
    button(page, "Type a move").click()
    page.keyboard.type("attack 0s\n")
    expect(notices).to_contain_text('Did you mean "10s"?')
    assert stored(page, reader.name) == before
    page.get_by_label("Your move").fill("ATTACK 7♥, 7♦, 9♠")
    page.keyboard.press("Enter")
    assert at_rest_after(page, reader, before).record.moves[0].cards[2].name == "nine of spades"
    expect(page.get_by_label("Your move")).to_be_focused()
    expect(page.get_by_label("Your move")).to_have_value("")


def test_the_move_box_hands_on_the_focus_when_the_deal_ends(page, served_url):
    sit_at(page, served_url, written("panjpar", "As", "8h 2s Kc"))
    button(page, "Type a move").click()
    page.keyboard.type("attack As\n")
    expect(page.get_by_label("Your move")).to_be_hidden()
    expect(page.locator(".pg-bar button").first).to_be_focused()


def at_rest_after(page, reader, before):
    while stored(page, reader.name) == before:
        page.wait_for_timeout(20)
    at_rest(page)
    return reader.match


def test_answers_are_laid_on_targets_and_the_button_says_what_will_happen(page, served_url):
    reader = sit_at(page, served_url, under_attack(6))
    beat = page.locator('[data-action="play"]')
    reader.tap("9c")
    reader.tap("2s")
    reader.tap("3h")
    expect(card(page, "2s")).to_have_accessible_name("two of spades, on the nine of clubs")
    expect(card(page, "3h")).to_have_accessible_name("three of hearts, on the two of hearts")
    expect(beat).to_have_text("Beat 2, pick up 3")
    reader.tap("2s")
    expect(card(page, "2s")).to_have_accessible_name("two of spades")
    expect(beat).to_have_text("Beat 1, pick up 4")


def test_thirty_cards_and_the_buttons_are_in_reach_on_a_small_phone(new_page, served_url):
    page = new_page(width=360, height=640, reduced_motion="reduce")
    sit_at(page, served_url, under_attack(30))
    page.locator('[data-id="hand-0"] button').last.scroll_into_view_if_needed()
    page.locator(".pg-table").evaluate("table => table.scrollIntoView()")
    hit = """cards => cards.filter(card => {
        const { left, top } = card.getBoundingClientRect();
        const at = (x, y) => document.elementFromPoint(left + x, top + y) === card;
        return at(5, 5) && at(42, 5) && at(5, 42) && at(42, 42);
    }).length"""
    assert page.locator('[data-id="hand-0"] button').evaluate_all(hit) == 30
    expect(button(page, "Pick up all 5")).to_be_in_viewport(ratio=1)
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_the_cards_are_one_tab_stop_and_the_arrows_cross_their_rows(page, served_url):
    sit_at(page, served_url, under_attack(30))
    hand = page.locator('[data-id="hand-0"] button')
    button(page, "New match").focus()
    for key, reached in [("Tab", 0), ("ArrowRight", 1), ("ArrowDown", 7), ("End", 29)]:
        page.keyboard.press(key)
        expect(hand.nth(reached)).to_be_focused()
    page.keyboard.press("Home")
    page.keyboard.press("Tab")
    expect(page.locator(".pg-card:focus")).to_have_count(0)


def test_the_buttons_stay_put_and_keep_the_focus_as_the_hand_grows(page, served_url):
    reader = sit_at(page, served_url, under_attack(6))
    bar = page.locator(".pg-bar")
    page.set_viewport_size({"width": 360, "height": 900})  # so that the words need no scroll
    bar.evaluate("bar => scrollBy(0, bar.getBoundingClientRect().top - 450)")
    before = bar.bounding_box()
    reader.act("pick-up")
    at_rest(page)
    assert bar.bounding_box() == pytest.approx(before, abs=1)
    expect(bar.locator(":focus")).to_have_count(1)


def test_each_step_is_announced_once_and_can_be_skipped(new_page, served_url):
    page = new_page()
    page.clock.install()
    reader = sit_at(page, served_url, under_attack(6))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.evaluate("""() => {
        window.heard = [];
        new MutationObserver(changes => heard.push(
            ...changes.flatMap(change => [...change.addedNodes].map(n => n.firstChild.textContent))
        )).observe(document.querySelector(".pg-commentary [aria-live]"), { childList: true });
    }""")
    button(page, "Pick up all 5").click()
    expect(page.locator(".pg-fresh")).to_contain_text("the pick-up")
    assert page.evaluate("heard") == ["Battle 1: the pick-up"]
    button(page, "Skip").click()
    page.clock.resume()
    at_rest(page)
    headings = ["Battle 1: the pick-up", "Battle 1: the draw", "Battle 2: the attack"]
    assert page.evaluate("heard") == headings
    assert reader.match.turn == 0


def test_hint_undo_give_up_and_review(page, served_url):
    deal = written("pan", "Kd As", "Ac Ad Ah", pile=PILE)
    reader = sit_at(page, served_url, deal)
    before = stored(page, reader.name)
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_contain_text("play the K♦")
    expect(card(page, "Kd")).to_have_attribute("aria-pressed", "true")
    button(page, "Give up").click()
    button(page, "Keep playing").click()
    assert stored(page, reader.name) == before
    button(page, "Give up").click()
    button(page, "Yes, give up").click()
    expect(page.locator(".pg-banner")).to_have_text("You lose the deal")
    button(page, "Undo").click()
    expect(page.locator(".pg-banner")).to_be_empty()
    reader.tap("As")
    reader.act("play")
    reader.finish()
    button(page, "Review").click()
    button(page, "Turn 1: a proved mistake").click()
    expect(button(page, "Turn 1: a proved mistake")).to_have_attribute("aria-current", "true")
    expect(page.locator(".pg-review-notes")).to_contain_text("It was better to play the K♦")
    button(page, "Back to the table").click()
    expect(page.locator(".pg-banner")).to_be_visible()


def test_a_review_lets_the_better_move_be_tried_and_keeps_the_match(page, served_url):
    reader = sit_at(page, served_url, written("pan", "Kd As", "Ac Ad Ah", pile=PILE))
    reader.tap("As")
    reader.act("play")
    reader.finish()
    lost = stored(page, reader.name)
    button(page, "Review").click()
    review = page.get_by_role("group", name="Review")
    expect(button(review, "Turn 1: a proved mistake")).to_be_visible()
    expect(review).not_to_contain_text("The author remarks")
    button(review, "Play on from here").click()
    card(review.locator(".pg-live-table"), "Kd").click()
    button(review, "Play 1").click()
    expect(review.locator(".pg-live-table")).to_contain_text("You play the K♦")
    assert stored(page, "play-on.pan.review")["save"]["match"] != lost["match"]
    assert stored(page, reader.name) == lost
    button(review, "Back to the narration").first.click()
    button(page, "Back to the table").click()
    button(page, "Undo").click()
    button(page, "Give up").click()
    button(page, "Yes, give up").click()
    button(page, "Review").click()
    expect(button(review, "Play on from here")).to_be_visible()
    expect(button(review, "Back to my game")).to_be_hidden()


def test_a_hint_to_take_more_sets_the_button(page, served_url):
    deal = load(BOOK / "deals/pan/chosen-take.toml").upto(0)
    sit_at(page, served_url, deal)
    button(page, "Hint").click()
    expect(notice(page, "hint")).to_contain_text("take four cards")
    expect(button(page, "Take 4")).to_be_visible()


PILE = "9h 9c 9d 9s 10c 10d 10h 10s Jc Jd Jh Js Qc Qd Qh Qs Kc Kh Ks"


def test_the_hand_over_screen_holds_no_card_and_names_stay_text(page, served_url):
    page.goto(f"{served_url}pan/computer.html?seed=5")
    page.get_by_label("Seat 2", exact=True).select_option("person")
    page.get_by_label("Name for seat 2").fill(MARKUP)
    button(page, "Start").click()
    reader = Pointer(page, "play.pan")
    for _ in range(3):
        expect(button(page, "Show my cards")).to_be_focused()
        expect(page.locator(".pg-app :is(.pg-card, .pg-inline, img)")).to_have_count(0)
        match = reader.match
        expect(page.locator(".pg-info")).to_contain_text(match.settings.names[match.turn])
        expect(button(page, "Show my cards")).to_be_enabled()
        page.keyboard.press("Enter")
        at_rest(page)
        seen = match.state.hands[match.turn] + match.state.pile
        assert shown_cards(page) == sorted(map(str, seen))
        reader.move()


def test_the_set_up_follows_the_house_rules_and_refuses_a_bad_word(page, served_url):
    page.goto(f"{served_url}pan/computer.html")
    unknown = {"triples": "from-a-newer-edition", "jokers": True}
    store(page, "house-rules", {"pan": {"take": "exactly-three", **unknown}}, in_format=2)
    page.reload()
    expect(page.locator(".pg-setup")).to_contain_text("House rules: take exactly three.")
    page.get_by_role("radio", name="4").check()
    page.get_by_label("The loser spells").fill("no")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("three letters")
    page.get_by_label("The loser spells").fill("kot")
    button(page, "Start").click()
    expect(page.locator(".pg-status")).to_contain_text("K-O-T loses. House rules: take exactly")
    settings = Pointer(page, "play.pan").match.settings
    assert (len(settings.names), settings.house["take"]) == (4, "exactly-three")


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_reload_in_the_middle_of_a_deal_loses_nothing(page, served_url, game):
    reader = start(page, served_url, game)
    for _ in range(3):
        reader.move()
        at_rest(page)
    cards, save = shown_cards(page), stored(page, reader.name)
    page.reload()
    assert at_rest(page) == "move"
    assert (shown_cards(page), stored(page, reader.name)) == (cards, save)
    button(page, "New match").click()
    button(page, "Back to my game").click()
    at_rest(page)
    assert shown_cards(page) == cards


def test_a_save_that_cannot_be_read_is_reported_and_kept(page, served_url):
    reader = start(page, served_url, "pan")
    save = stored(page, reader.name)
    save["match"]["deals"][0]["deal"]["moves"] = ["play 2c"]
    store(page, reader.name, save)
    page.reload()
    expect(notice(page, "save-unreadable")).to_be_visible()
    assert stored(page, reader.name) == save
    button(page, "Start afresh").click()
    button(page, "Start").click()
    at_rest(page)
    kept = page.evaluate("Object.entries(localStorage).filter(([key]) => /damaged/.test(key))")
    assert [json.loads(value)["data"] for _, value in kept] == [save]


def test_a_second_tab_never_overwrites_the_first_unnoticed(page, served_url):
    reader = start(page, served_url, "pan")
    other = page.context.new_page()
    other.goto(page.url)
    at_rest(other)
    reader.move()
    at_rest(page)
    expect(notice(other, "other-tab")).to_be_visible()
    button(other, "Continue here").click()
    at_rest(other)
    assert shown_cards(other) == shown_cards(page)


def test_play_on_from_a_narrated_deal_survives_a_reload_and_leads_back(page, served_url):
    page.goto(f"{served_url}pan/take.html")
    widget = page.locator('.pg[data-pg="story"]').first
    button(widget, "Next").click()
    cards = shown_cards(widget)
    button(widget, "Play on from here").click()
    at_rest(page)
    (name,) = page.evaluate("Object.keys(localStorage).map(key => key.slice('pangames.'.length))")
    reader = Pointer(page, name)
    match = reader.match
    assert any(cards == sorted(map(str, s.hands[0] + s.pile)) for s in match.record.states[:2])
    page.get_by_label("The computer’s level").select_option("easy")
    at_rest_after(page, reader, play_on(match.record)["save"])
    reader.move()
    at_rest(page)
    cards = shown_cards(page.locator(".pg-live-table"))
    page.reload()
    at_rest(page)
    assert shown_cards(page.locator(".pg-live-table")) == cards
    expect(page.get_by_label("The computer’s level")).to_have_value("easy")
    button(widget, "Back to the narration").first.click()
    expect(button(widget, "Play on from here")).to_be_focused()
    expect(button(widget, "Back to my game")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_at_a_live_table(new_page, served_url, scheme):
    page = new_page(width=360, scheme=scheme, reduced_motion="reduce")
    sit_at(page, served_url, under_attack(6))
    page.add_script_tag(path=AXE)
    for press, shows in [
        ("Hint", ".pg-notice"),
        ("Give up", ".pg-confirm"),
        ("New match", "form"),
    ]:
        button(page, press).click()
        expect(page.locator(f".pg {shows}:visible")).to_have_count(1)
        found = page.evaluate("axe.run('.pg')")["violations"]
        assert [v for v in found if v["impact"] in ("serious", "critical")] == []
