import re
from itertools import product

import pytest
from playwright.sync_api import expect

from pangames._games.pan.teaching.house_rules import HOUSE
from tests.support.browser.visiting import (
    choose_house_rules,
    copied_link,
    from_front_page,
    phone,
    press,
    scrolls_sideways,
    stored_house_rules,
)

UNUSUAL = ("Take exactly three", "Triples of nines only", "No last turn", "Repeats do not count")
CRIBS = ("Panjpar on one page", "Pan on one page")


def notes(page):
    return page.locator(".pg-house-note:visible")


def test_every_setting_is_kept_with_no_runtime(new_page, site_url):
    page, fetched = phone(new_page), []
    page.on("request", lambda request: fetched.append(request.url))
    choose_house_rules(page, site_url)
    for rule in HOUSE:
        for setting in reversed(rule.settings):
            page.get_by_role("radio", name=setting.label).check()
            page.reload()
            expect(page.get_by_role("radio", name=setting.label)).to_be_checked()
            kept = {} if setting is rule.settings[0] else {rule.key: setting.value}
            assert stored_house_rules(page) == {"format": 1, "data": kept}
    assert not [url for url in fetched if "runtime/" in url]


def test_a_link_asks_before_it_replaces_another_choice(new_page, site_url):
    sender, newcomer, rival = (phone(new_page) for _ in range(3))
    choose_house_rules(sender, site_url, "Take exactly three")
    link = copied_link(sender)
    every = "take=exactly-three&triples=same-rank&last_turn=true&repetition=true"
    assert link == f"{site_url}house-rules.html#{every}&v=1"

    newcomer.goto(link)
    expect(newcomer.get_by_role("radio", name="Take exactly three")).to_be_checked()
    expect(newcomer.locator(".pg-callout")).to_contain_text("You now play by this link’s rules")

    choose_house_rules(rival, site_url, "No last turn")
    for reply, kept in [
        ("Keep mine", {"last_turn": False}),
        ("Use the link’s", {"take": "exactly-three"}),
    ]:
        rival.goto(link)
        expect(rival.locator(".pg-callout")).to_contain_text("You have: no last turn.")
        assert stored_house_rules(rival)["data"] == {"last_turn": False}
        press(rival, reply)
        assert stored_house_rules(rival)["data"] == kept

    rival.goto(f"{site_url}house-rules.html#triples=any&last_turn=fa")
    expect(rival.locator(".pg-callout")).to_contain_text("This link is damaged")
    assert stored_house_rules(rival)["data"] == {"take": "exactly-three"}


@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ("""localStorage['pangames.house-rules'] = '{"format":1,"data":{"take":7}}'""", "damaged"),
        ("Storage.prototype.getItem = () => { throw new Error('no') }", "blocks storage"),
    ],
)
def test_bad_storage_gives_a_notice_and_a_working_page(page, site_url, script, notice):
    page.add_init_script(script)
    page.goto(f"{site_url}house-rules.html")
    expect(page.locator(".pg-app > .pg-warning")).to_contain_text(notice)
    expect(page.locator(".pg-app > .pg-warning")).to_be_in_viewport()
    page.get_by_role("radio", name="No last turn").check()
    expect(page.locator(".pg-house-summary")).to_have_text("Your table: no last turn.")


def test_chapters_flag_only_what_differs_at_the_readers_table(new_page, site_url):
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
    expect(notes(page).last).to_contain_text("These questions use the usual rules")
    page.goto(f"{site_url}panjpar/quiz.html")
    expect(notes(page)).to_have_count(0)


def test_the_crib_follows_the_house_rules(new_page, site_url):
    page = phone(new_page)
    usual = ("three cards, or more", "only on its own rank", "one more turn", "third time")
    varied = ("three cards exactly", "only if they are nines", "loses at once", "However often")
    for labels, shown, hidden in [((), usual, varied), (UNUSUAL, varied, usual)]:
        choose_house_rules(page, site_url, *labels)
        from_front_page(page, site_url, "Pan on one page")
        expect(page.get_by_role("button", name="Print this page")).to_be_visible()
        text = page.locator(".pg-crib").inner_text()
        assert all(words in text for words in shown)
        assert not any(words in text for words in hidden)


@pytest.mark.parametrize(("title", "labels"), [*product(CRIBS, [()]), (CRIBS[1], UNUSUAL)])
def test_a_crib_fits_two_screens_and_one_page(new_page, site_url, title, labels):
    page = phone(new_page)
    choose_house_rules(page, site_url, *labels)
    from_front_page(page, site_url, title)
    expect(page.get_by_role("button", name="Print this page")).to_be_visible()
    box = page.locator("main").bounding_box()
    assert box["y"] + box["height"] <= 2 * 740
    assert not scrolls_sideways(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_without_javascript_a_crib_gives_the_usual_rules(new_page, site_url):
    page = phone(new_page, java_script_enabled=False)
    page.goto(f"{site_url}pan/crib.html")
    text = page.locator("main").inner_text()
    assert "three cards, or more" in text
    assert "exactly" not in text
    assert "Print" not in text
