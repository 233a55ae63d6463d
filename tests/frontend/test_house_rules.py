import json

import pytest
from playwright.sync_api import expect

from pangames._games import GAMES
from pangames._games.pan.teaching.house_rules import HOUSE_RULES, HOUSE_SETS
from tests.support.browser.navigation import (
    choose_house_rules,
    copied_link,
    from_front_page,
    phone,
    press,
    stored_house_rules,
)
from tests.support.browser.play_page import store
from tests.support.browser.widgets import bare_page, notice, storage_warning, widgets_on

NOT_DEFAULT = (
    "Take exactly three",
    "Triples of nines only",
    "No last turn",
    "Repeats do not count",
)


def notes(page):
    return page.locator(".pg-house-note:visible")


def test_every_option_is_kept_with_no_runtime(new_page, site_url):
    page, fetched = phone(new_page), []
    page.on("request", lambda request: fetched.append(request.url))
    choose_house_rules(page, site_url)
    for rule in HOUSE_RULES:
        for option in reversed(rule.options):
            page.get_by_role("radio", name=str(option.label)).check()
            page.reload()
            expect(page.get_by_role("radio", name=str(option.label))).to_be_checked()
            kept = {} if option is rule.options[0] else {"pan": {rule.key: option.value}}
            assert stored_house_rules(page) == {"format": 2, "data": kept}
    assert not [url for url in fetched if "runtime/" in url]


def test_a_link_asks_before_it_replaces_another_choice(new_page, site_url):
    sender, newcomer, rival = (phone(new_page) for _ in range(3))
    choose_house_rules(sender, site_url, "Take exactly three")
    link = copied_link(sender)
    every = "take=exactly-three&triples=same-rank&last_turn=true&repetition=true&spades=plain"
    assert link == f"{site_url}house-rules.html#game=pan&{every}&v=1"

    newcomer.goto(link)
    expect(newcomer.get_by_role("radio", name="Take exactly three")).to_be_checked()
    expect(notice(newcomer, "house-rules-taken")).to_be_in_viewport(ratio=1)

    choose_house_rules(rival, site_url, "No last turn")
    for reply, kept in [
        ("Keep mine", {"last_turn": False}),
        ("Use the link’s", {"take": "exactly-three"}),
    ]:
        rival.goto(link)
        expect(notice(rival, "house-rules-differ")).to_contain_text("You have: no last turn.")
        expect(notice(rival, "house-rules-differ")).to_be_in_viewport(ratio=1)
        assert stored_house_rules(rival)["data"] == {"pan": {"last_turn": False}}
        press(rival, reply)
        assert stored_house_rules(rival)["data"] == {"pan": kept}

    rival.goto(f"{site_url}house-rules.html#triples=any&last_turn=fa")
    expect(notice(rival, "link-damaged")).to_be_visible()
    assert stored_house_rules(rival)["data"] == {"pan": {"take": "exactly-three"}}


def test_a_choice_stored_in_format_1_opens_whole(page, site_url):
    old = {
        "take": "exactly-three",
        "triples": "nines-only",
        "last_turn": False,
        "repetition": False,
    }
    page.goto(f"{site_url}pan/crib.html")
    store(page, "house-rules", old, in_format=1)
    page.reload()
    expect(page.get_by_text("three cards exactly")).to_be_visible()
    page.goto(f"{site_url}house-rules.html")
    for label in NOT_DEFAULT:
        expect(page.get_by_role("radio", name=label)).to_be_checked()
    assert stored_house_rules(page) == {"format": 1, "data": old}
    page.get_by_role("radio", name="Take three or more").check()
    del old["take"]
    assert stored_house_rules(page) == {"format": 2, "data": {"pan": old}}


def test_a_link_from_before_the_rule_on_spades_means_plain(page, site_url):
    old = "game=pan&take=exactly-three&triples=same-rank&last_turn=true&repetition=true&v=1"
    page.goto(f"{site_url}house-rules.html#{old}")
    expect(notice(page, "house-rules-taken")).to_be_visible()
    expect(page.get_by_role("radio", name="Spades change nothing")).to_be_checked()
    assert stored_house_rules(page)["data"] == {"pan": {"take": "exactly-three"}}


def test_each_set_names_only_rules_that_differ_from_the_books():
    for game in GAMES.values():
        for one in game.house_sets:
            changed = game.changed_house_rules(game.read_house(dict(one.choice)))
            assert {rule.key: option.value for rule, option in changed} == one.choice


@pytest.mark.parametrize("chapter", ["house-rules", "pan/index"])
def test_one_tap_chooses_a_set_and_another_goes_back(new_page, site_url, chapter):
    page, own = phone(new_page), {"spades": "back"}
    page.goto(f"{site_url}{chapter}.html")
    sets = widgets_on(page, "house-sets")
    expect(sets.get_by_role("button", pressed=True)).to_contain_text("This book’s rules")
    expect(sets.get_by_role("button")).to_have_count(3)
    store(page, "house-rules", {"pan": own}, in_format=2)
    page.reload()
    for name, kept in [
        *((f"{one.label} {one.who}", {"pan": one.choice}) for one in HOUSE_SETS),
        ("This book’s rules", {}),
        ("Your own mix", {"pan": own}),
    ]:
        tapped = sets.get_by_role("button", name=name)
        tapped.scroll_into_view_if_needed()
        top = tapped.bounding_box()["y"]
        tapped.dblclick()
        expect(sets.get_by_role("button", pressed=True)).to_contain_text(name[:12])
        expect(tapped).to_have_attribute("aria-pressed", "true")
        assert stored_house_rules(page)["data"] == kept
        assert tapped.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_what_this_edition_does_not_know_is_neither_used_nor_lost(page, site_url):
    def copies():
        stored = page.evaluate("({ ...localStorage })")
        return [json.loads(text)["data"] for key, text in stored.items() if ".damaged." in key]

    unknown = {"pan": {"take": "exactly-two", "jokers": True}, "rummy": {"aces": "low"}}
    page.goto(f"{site_url}house-rules.html")
    store(page, "house-rules", unknown, in_format=2)
    page.reload()
    expect(page.get_by_role("radio", name="Take three or more")).to_be_checked()
    page.get_by_role("radio", name="No last turn").check()
    press(page, "Use this book’s rules")
    assert (stored_house_rules(page)["data"], copies()) == (unknown, [])
    page.get_by_role("radio", name="Take exactly three").check()
    replaced = unknown | {"pan": {"take": "exactly-three", "jokers": True}}
    assert (stored_house_rules(page)["data"], copies()) == (replaced, [unknown])


@pytest.mark.parametrize(("named", "game"), [("", "pan"), ("game=rummy&", "rummy")])
def test_a_link_is_for_the_game_that_it_names_or_else_for_pan(page, tmp_path, named, game):
    options = [{"value": value, "label": value, "text": [], "who": "some"} for value in "ab"]
    house = [{"key": "take", "question": "Which?", "options": options}]
    games = [{"game": each, "name": each, "house": house} for each in ("pan", "rummy")]
    page.goto(f"{bare_page(tmp_path, 'house-rules', *games)}#{named}take=b&v=1")
    expect(notice(page, "house-rules-taken")).to_be_visible()
    expect(widgets_on(page, "house-rules").locator("[data-notice]")).to_have_count(1)
    assert stored_house_rules(page)["data"] == {game: {"take": "b"}}


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("""localStorage['pangames.house-rules'] = '{"format":1,"data":{"take":7}}'""", "damaged"),
        ("Storage.prototype.getItem = () => { throw new Error('no') }", "blocked"),
    ],
)
def test_bad_storage_gives_a_warning_and_a_working_page(page, site_url, script, problem):
    page.add_init_script(script)
    page.goto(f"{site_url}house-rules.html")
    expect(storage_warning(page.locator(".pg-app").first, problem)).to_be_in_viewport()
    page.get_by_role("radio", name="No last turn").check()
    expect(page.locator(".pg-house-summary")).to_have_text("Your table: no last turn.")


def test_chapters_note_only_what_differs_at_the_readers_table(new_page, site_url):
    page = phone(new_page)
    for chapter in ("pan/rules", "pan/take"):
        page.goto(f"{site_url}{chapter}.html")
        expect(notes(page)).to_have_count(0)
    choose_house_rules(page, site_url, "Take exactly three")
    page.goto(f"{site_url}pan/rules.html")
    expect(notes(page)).to_have_count(1)
    expect(page.locator("#take")).to_contain_text("three cards and never more", use_inner_text=True)
    page.goto(f"{site_url}pan/take.html")
    expect(page.locator(".pg-rule .pg-house-note:visible")).to_contain_text("never more")
    expect(notes(page).last).to_contain_text("These questions use this book’s rules")
    page.goto(f"{site_url}panjpar/quiz.html")
    expect(notes(page)).to_have_count(0)


def test_the_crib_follows_the_house_rules(new_page, site_url):
    page = phone(new_page)
    default = ("three cards, or more", "only on its own rank", "one more turn", "third time")
    varied = ("three cards exactly", "only if they are nines", "loses at once", "However often")
    for labels, shown, hidden in [((), default, varied), (NOT_DEFAULT, varied, default)]:
        choose_house_rules(page, site_url, *labels)
        from_front_page(page, site_url, "Pan on one page")
        expect(page.get_by_role("button", name="Print this page")).to_be_visible()
        text = page.locator(".pg-crib").inner_text()
        assert all(words in text for words in shown)
        assert not any(words in text for words in hidden)


def test_without_javascript_a_crib_gives_the_default_rules(new_page, site_url):
    page = phone(new_page, java_script_enabled=False)
    page.goto(f"{site_url}pan/crib.html")
    text = page.locator("main").inner_text()
    assert "three cards, or more" in text
    assert "exactly" not in text
    assert "Print" not in text
