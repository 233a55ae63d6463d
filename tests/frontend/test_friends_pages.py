"""Around a shared table: its form, the list of tables, and the links to its rules."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.friends_page import Friend
from tests.support.browser.navigation import stored_house_rules
from tests.support.browser.play_page import stored
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED, Client


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    with Server(site, tmp_path_factory.mktemp("data"), UNHURRIED, seeded=True) as running:
        yield running


def test_the_form_survives_the_way_to_house_rules_and_a_reload(server, new_page):
    host = Friend(new_page, server.url + "friends.html")
    page = host.page
    host.choose("Game", "Pan")
    host.choose("Players", "3")
    host.choose("Length", "One deal")
    page.get_by_label("The loser spells").fill("KOT")
    page.get_by_label("Your name").fill("Ola")
    page.get_by_role("link", name="Change").click()
    page.get_by_role("radio", name="Take exactly three").check()
    for come_back in (page.go_back, page.reload):
        come_back()
        for chosen in ("Pan", "3", "One deal"):
            expect(page.get_by_role("radio", name=chosen, exact=True)).to_be_checked()
        expect(page.get_by_label("The loser spells")).to_have_value("KOT")
        expect(page.get_by_label("Your name")).to_have_value("Ola")
    host.click("Open a table")
    host.sees("3 players. One deal. House rules: take exactly three.")


def test_the_list_says_how_each_table_stands_and_keeps_a_removed_seat(server, new_page):
    friend = Friend(new_page, server.url + "friends.html")
    page, hosts = friend.page, {}
    for name, players in (("Ola", 3), ("Amir", 2)):
        host = hosts[name] = Client(server).open("pan", players, name, length=0)
        page.goto(link := f"{server.url}friends.html#table={host.id}&v=1")
        friend.sit("Jan")
        friend.click("Your tables")
    rows = {name: page.locator(".pg-my-tables li", has_text=f"Pan with {name}") for name in hosts}
    ola, amir = (host.catch_up() for host in hosts.values())
    expect(rows["Ola"]).to_contain_text("Waiting for players")
    expect(rows["Amir"]).to_contain_text("Your turn" if amir.frame["turn"] else "Amir’s turn")

    ola.send("leave")
    ola.receive("gone")
    amir.send("give-up", serial=amir.serial)
    amir.receive("frame")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(rows["Ola"]).to_contain_text("Closed")
    expect(rows["Amir"]).to_contain_text("Ended: you won")
    assert not amir.catch_up().seats[1]["connected"]

    rows["Amir"].get_by_role("button", name="Remove from the list").click()
    audit(page, ".pg-my-tables")
    friend.click("Keep it")
    rows["Ola"].get_by_role("button", name="Remove from the list").click()
    expect(page.locator(".pg-my-tables li")).to_have_count(1)
    rows["Amir"].get_by_role("button", name="Remove from the list").click()
    friend.click("Remove it")
    expect(page.get_by_role("list", name="Your tables")).to_have_count(0)
    assert page.evaluate("document.activeElement.closest('.pg-friends') !== null")
    assert stored(page, "seats").keys() == {ola.id, amir.id}
    page.goto(link)
    friend.sees("Rematch")


@pytest.mark.parametrize("at_table", [{"take": "exactly-three"}, {}])
def test_a_tables_rules_govern_its_links_and_leave_the_readers_alone(server, new_page, at_table):
    host = Client(server).open("pan", house_rules=at_table)
    guest = Friend(new_page, server.url + "house-rules.html")
    page = guest.page
    page.route("**/runtime/manifest.json", lambda route: route.fulfill(json={"engine": "server"}))
    page.get_by_role("radio", name="Triples on lower cards too").check()
    own = stored_house_rules(page)
    page.goto(link := f"{server.url}friends.html#table={host.id}&v=1")
    guest.sit()
    page.locator(".pg-commentary a.pg-link").first.click()
    expect(page.get_by_text("follows the rules of the game that you came from")).to_be_visible()
    notes = {rule: page.locator(f"#{rule} .pg-house-note:visible") for rule in ("take", "triple")}
    expect(notes["take"]).to_have_count(len(at_table))
    expect(notes["triple"]).to_have_count(0)
    page.get_by_role("button", name="Show my house rules").click()
    page.reload()
    expect(notes["take"]).to_have_count(0)
    expect(notes["triple"]).to_contain_text("Here your house rules differ.", use_inner_text=True)

    page.goto(link)
    page.locator(".pg-table-rules").get_by_role("link", name="Ask the referee").click()
    page.get_by_role("group", name="Pan", exact=True).get_by_role("button").first.click()
    page.reload()
    described = "take exactly three" if at_table else "this book’s rules"
    guest.sees(f"Judged by the rules of the game that you came from: {described}.")
    guest.click("Judge by mine")
    guest.sees("Judged by your house rules: triples on lower cards too.")
    assert stored_house_rules(page) == own
