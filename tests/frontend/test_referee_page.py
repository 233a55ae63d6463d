from playwright.sync_api import expect

from tests.support.browser.navigation import (
    RUNTIME_START,
    choose_house_rules,
    copied_link,
    from_front_page,
    phone,
    press,
    scrolls_sideways,
    stored_house_rules,
)

# Every tap, from the referee's page on. "row: key" is a key in one row of several.
DISPUTES = [
    (["Is this attack legal?", "8", "8", "8", "K", "The attack: 4"], "No", "attack-shape"),
    (["Does this beat that?", "A", "hearts", "spades", "2", "spades"], "Yes", "beat"),
    (
        [
            "Who draws, and attacks next?",
            "Beat every card",
            "attacker: 2",
            "defender’s: 2",
            "stock: 4",
        ],
        "The defender attacks nextThe attacker draws three, then the defender one.",
        "draw-up",
    ),
    (["Who has won?", "attacker: 0", "defender: 0", "stock: 2"], "The defender wins", "win"),
    (["May I play this on that?", "10", "K", "K", "K", "K"], "Yes", "set"),
    (["How many may I take?", "lying: 5"], "Three to five cards", "take"),
    (
        ["Who plays next?", "A take", "Heart", "Two or more", "Right"],
        "The player on their left",
        "turn",
    ),
    (["Who has won, or lost?", "One", "Yes"], "The last player loses", "last-turn"),
]


def tap(page, *taps):
    for one in taps:
        row, _, key = one.rpartition(": ")
        press(page.get_by_role("group", name=row).first if row else page, key)


def settled(page, headline):
    expect(page.locator(".pg-answer:not([data-stale]) .pg-headline")).to_have_text(
        headline, timeout=RUNTIME_START
    )


def small_targets(page):
    boxes = [key.bounding_box() for key in page.locator(".pg-dispute .pg-button:visible").all()]
    return [box for box in boxes if min(box["width"], box["height"]) < 44]


def test_each_dispute_is_settled_in_six_taps(new_page, site_url):
    page, fetched = phone(new_page), []
    page.on("request", lambda request: fetched.append(request.url))
    from_front_page(page, site_url, "Ask the referee")
    assert not [url for url in fetched if "runtime/" in url]
    with page.expect_request("**/runtime/manifest.json"):
        tap(page, "Who has won?")
    for taps, headline, rule in DISPUTES:
        press(page, "Other questions")
        assert len(taps) <= 6
        tap(page, *taps)
        settled(page, headline)
        expect(page.locator(".pg-headline")).to_be_in_viewport(ratio=1)
        order = [".pg-headline", ".pg-picture", f".pg-cited a[href$='#{rule}']"]
        tops = [page.locator(part).bounding_box()["y"] for part in order]
        assert tops == sorted(tops)
        expect(page.locator(".pg-cited").first).to_contain_text("Source: ")
        assert not small_targets(page)
    page.set_viewport_size({"width": 320, "height": 640})
    for taps, headline, _ in DISPUTES:
        press(page, "Other questions")
        tap(page, *taps)
        settled(page, headline)
        assert not small_targets(page)
        assert not scrolls_sideways(page)


def test_a_house_rule_that_would_change_the_answer_stands_beside_it(new_page, served_url):
    page = phone(new_page)
    page.goto(f"{served_url}referee.html")
    for taps, headline, other in [
        (["May I play this on that?", "10", "K", "K", "K"], "No", "lower cards too: Yes."),
        (["How many may I take?", "lying: 5", "Wants: 4"], "Yes", "exactly three: No."),
        (
            ["Who plays next?", "A set", "Spade", "Two or more", "Neither"],
            "The player on their left",
            "The player on their right.",
        ),
    ]:
        tap(page, *taps)
        settled(page, headline)
        beside = page.get_by_role("status").locator(".pg-otherwise")
        expect(beside).to_contain_text(other)
        expect(page.locator(".pg-otherwise")).to_have_count(1)
        for part in (page.locator(".pg-headline"), beside):
            expect(part).to_be_in_viewport(ratio=1)
        press(page, "Other questions")


def test_a_link_to_who_plays_next_carries_the_spades(new_page, served_url):
    page = phone(new_page)
    link = f"{served_url}referee.html#ask=pan.next&move=take&top=s&others=2up&out=right"
    page.goto(f"{link}&spades=back&v=1")
    settled(page, "The next on their right with cards")
    assert copied_link(page) == f"{link}&spades=back&v=1"
    expect(page.locator(".pg-reasons .pg-otherwise")).to_contain_text("The player on their left.")


def test_typing_mending_and_going_back(new_page, site_url):
    page = phone(new_page)
    from_front_page(page, site_url, "Ask the referee")
    tap(page, "Is this attack legal?", "Type")
    page.keyboard.type("<b>0s")
    expect(page.locator(".pg-error")).to_contain_text('Unknown card "<b>0s"', timeout=RUNTIME_START)
    page.get_by_role("textbox", name="The attack").fill("W♠, jack of hearts")
    settled(page, "No")
    tap(page, "Tap", "6")
    settled(page, "YesIf the defender holds at least three cards.")
    expect(page.locator(".pg-picture").get_by_role("img")).to_have_count(3)
    tap(page, "defender: 2")
    settled(page, "No")
    tap(page, "Take back the last card", "Take back the last card")
    settled(page, "Yes")
    page.go_back()
    expect(page.get_by_role("button", name="Is this attack legal?")).to_be_focused()
    page.go_forward()
    settled(page, "Yes")


def test_typed_cards_are_shown_as_understood_and_a_doubt_is_asked_about(new_page, site_url):
    page = phone(new_page)
    page.goto(f"{site_url}referee.html")
    tap(page, "Is this attack legal?", "Type")
    box, legal = page.get_by_role("textbox"), "YesIf the defender holds at least three cards."
    box.fill("two sevens and a 9")
    settled(page, legal)
    understood = page.get_by_role("group", name="Understood as").get_by_role("img")
    expect(understood).to_have_text(["7", "7", "9"])
    expect(box).to_have_value("two sevens and a 9")
    assert "cards=7+7+9&" in page.url

    box.fill("3 8s")
    readings = page.get_by_role("group", name="What you may mean").get_by_role("button")
    expect(readings).to_have_count(2)
    expect(understood).to_have_count(0)
    expect(page.locator(".pg-headline")).to_have_count(0)
    press(page, "eight eight eight")
    settled(page, legal)

    box.fill("3 8s")
    expect(readings).to_have_count(2)
    page.reload()
    expect(readings).to_have_count(2, timeout=RUNTIME_START)
    press(page, "three eight of spades")
    settled(page, "No")
    assert "cards=3+8s&" in page.url


def test_a_link_to_an_objection_opens_its_form(new_page, site_url):
    page = phone(new_page)
    page.goto(f"{site_url}referee.html#ask=pan.play&top=K&cards=K+K+K+K&v=1")
    expect(page.locator(".pg-error")).to_contain_text("only four kings", timeout=RUNTIME_START)
    expect(page.get_by_role("alert")).to_be_empty()
    tap(page, "Take back the last card")
    settled(page, "Yes")


def test_a_link_gives_the_same_answer_to_a_table_with_other_rules(new_page, site_url):
    sender, visitor = phone(new_page), phone(new_page)
    choose_house_rules(sender, site_url, "Triples on lower cards too")
    from_front_page(sender, site_url, "Ask the referee")
    tap(sender, "May I play this on that?", "10", "K", "K", "K")
    settled(sender, "Yes")
    expect(sender.locator(".pg-otherwise")).to_contain_text("(this book’s rule): No.")
    link = copied_link(sender)
    assert link == f"{site_url}referee.html#ask=pan.play&top=10&cards=K+K+K&triples=any&v=1"

    choose_house_rules(visitor, site_url, "No last turn")
    visitor.goto(link)
    settled(visitor, "Yes")
    expect(visitor.locator(".pg-link-rules")).to_contain_text("triples on lower cards too")
    press(visitor, "Judge by mine")
    settled(visitor, "No")
    assert stored_house_rules(visitor) == {"format": 2, "data": {"pan": {"last_turn": False}}}

    # The sender's own page is no link, and follows a change of house rules.
    sender.get_by_role("link", name="Choose house rules").click()
    press(sender, "Use this book’s rules")
    sender.go_back()
    settled(sender, "No")


DAMAGED = {
    "ask=pan.play&top=10&cards=K+K": "its end is missing",
    "ask=pan.play&top=10&v=2": "newer edition",
    "ask=%3Cimg+src%3Dx%3E&v=1": "no question called “<img src=x>”",
    "ask=pan.play&colour=red&v=1": "“colour” does not belong",
    "ask=pan.take&above=5&take=two&v=1": "no house rule “take=two”",
    "ask=panjpar.beat&take=exactly-three&v=1": "“take” does not belong",
    "ask=pan.play&top=10&cards=K+X&v=1": 'Unknown card "x"',
}


def test_a_damaged_link_says_so_and_leaves_a_working_page(page, site_url):
    for fragment, cause in DAMAGED.items():
        page.goto(f"{site_url}referee.html#{fragment}")
        expect(page.get_by_role("alert")).to_contain_text(cause, timeout=RUNTIME_START)
    tap(page, "How many may I take?", "lying: 2")
    settled(page, "Two cards")
    expect(page.get_by_role("alert")).to_be_empty()


def test_every_short_answer_is_checked_and_cites_a_rule(page, site_url):
    page.goto(f"{site_url}answers.html")
    answers = page.locator("section:has(> h3)")
    assert answers.count() >= 25
    for part in (".pg-checked", "a[href*='rules.html#']"):
        expect(answers.filter(has=page.locator(part))).to_have_count(answers.count())
