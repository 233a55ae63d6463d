"""A shared table in real browsers, when someone leaves, changes browser or loses the network."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import findings
from tests.support.browser.friends_page import PATIENCE, Friend, pair, play
from tests.support.browser.widgets import button, notice
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED, Client


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    limits = replace(UNHURRIED, absence=0.2)
    with Server(site, tmp_path_factory.mktemp("seats"), limits, seeded=True) as running:
        yield running


def check(friend, name):
    friend.page.set_viewport_size({"width": 320, "height": 640})
    assert friend.page.evaluate("document.documentElement.scrollWidth") <= 320, name
    assert findings(friend.page) == [], name
    assert friend.page.evaluate("document.activeElement.closest('.pg') !== null"), name


def table_of(link):
    return re.search("table=([0-9a-f]+)", link)[1]


def test_a_seat_is_lent_taken_back_freed_and_taken_by_a_newcomer(server, new_page):
    host, guest = pair(new_page, server)
    link = guest.page.url
    guest.page.goto("about:blank")
    host.sees("Hassan has been away for a while.")
    expect(button(host.page, "Free the seat")).to_be_hidden()
    host.click("Let the computer play")
    host.sees("The computer is playing for Hassan")
    check(host, "lent")
    guest.page.goto(link)
    guest.gets_notice("taken-back")
    expect(host.page.locator(".pg-absent-players")).not_to_contain_text("Hassan")

    guest.page.goto("about:blank")
    host.click("Give up")
    host.click("Yes, give up")
    host.click("Free the seat")
    check(host, "asking")
    host.click("Yes, free it")
    assert host.page.get_by_label("Invitation link").input_value() == link
    check(host, "freed")
    guest.page.goto(link)
    guest.gets_notice("seat-lost")
    guest.click("Take a free seat")
    guest.page.get_by_label("Your name").fill("Zosia")
    guest.page.reload()
    guest.click("Take a seat")
    guest.sees("You join at the next deal, when everyone is ready")
    check(guest, "newcomer")
    host.sees("Zosia is ready for the next deal.")
    host.click("Next deal")
    guest.sees("Deal 2.")


def test_a_guest_frees_an_absent_host_and_starts(server, new_page):
    host = Client(server).open("pan", 3, "Amir")
    guest = Friend(new_page, f"{server.url}friends.html#table={host.id}&v=1").sit("Ola")
    host.socket.close()
    guest.click("Free the seat")
    check(guest, "lobby")
    guest.click("Yes, free it")
    guest.click("Start with the computer")
    assert guest.hand()


def test_a_seat_moves_to_another_browser_once(server, new_page):
    host, guest = pair(new_page, server)
    play([host, guest], 1)
    guest.click("Move my seat")
    withdrawn = guest.page.get_by_label("Link to your seat").input_value()
    guest.click("Cancel the link")
    expect(guest.page.get_by_label("Link to your seat")).to_have_count(0)
    phone = Friend(new_page, withdrawn)
    phone.click("Move my seat here")
    phone.gets_notice("code-spent")
    phone.click("Go to the table")
    phone.gets_notice("table-full")

    guest.click("Move my seat")
    guest.page.get_by_role("img", name="QR code").wait_for()
    check(guest, "moving")
    cards = guest.hand()
    phone.page.goto(guest.page.get_by_label("Link to your seat").input_value())
    phone.click("Move my seat here")
    assert phone.hand() == cards and phone.page.url == host.page.url
    guest.gets_notice("seat-moved")
    assert not guest.page.locator(".pg-app [data-card]").count()


def test_a_host_is_recognised_at_the_servers_other_address(server, new_page):
    host = Friend(new_page, f"http://localhost:{server.port}/friends.html")
    link = host.open("Amir")
    host.page.goto(link.replace("localhost", "127.0.0.1"))
    host.sees("Your table of Panjpar is open")
    assert host.page.url == link


def test_a_move_that_did_not_arrive_says_so_and_no_message_outlasts_its_cause(server, new_page):
    network = {"up": True, "carries": True}

    def relay(near):
        if not network["up"]:
            return  # as a network that hangs
        far = near.connect_to_server()
        near.on_message(lambda text: network["carries"] and far.send(text))
        network["socket"] = near

    def page(**options):
        made = new_page(**options)
        made.clock.install()
        made.route_web_socket(re.compile("api/tables"), relay)
        return made

    host = Friend(page, server.url + "friends.html")
    guest = Client(server).join(table_of(host.open("Amir"))).sit()
    if guest.frame["turn"] == 1:
        guest.send("give-up", serial=guest.serial)
        guest.send("agree", serial=guest.serial + 1)
        host.click("Next deal")  # the first move goes round
        guest.until(lambda client: client.frame["turn"] == 0)
    host.page.wait_for_selector('[data-phase="move"]')
    serial = guest.serial

    network["carries"] = False
    host.click("Red")
    network.update(carries=True)
    network["socket"].close()
    host.gets_notice("not-arrived")

    network["up"] = False
    network["socket"].close()
    host.sees("No connection to the server")
    host.click("Red")
    host.gets_notice("not-sent")
    network["up"] = True
    host.page.clock.run_for(15_000)
    host.gets_notice("not-arrived")
    expect(notice(host.page, "not-sent")).to_have_count(0)
    expect(host.page.locator(".pg-offline")).to_be_empty()

    host.click("Red")
    assert guest.receive("frame")["frame"]["serial"] == serial + 1
    expect(notice(host.page, "not-arrived")).to_have_count(0, timeout=PATIENCE)


def test_a_replay_shows_every_hand_and_who_is_waiting(server, new_page):
    host = Friend(new_page, server.url + "friends.html")
    host.choose("Game", "Pan")
    guest = Client(server).join(table_of(host.open("Amir"))).sit("Ola")
    guest.send("give-up", serial=guest.serial)
    host.click("Replay")
    expect(host.page.get_by_role("switch", name="Open hands")).to_be_checked(timeout=PATIENCE)
    guest.send("agree", serial=guest.serial + 1)
    waiting = host.page.locator(".pg-replay-wait")
    expect(waiting).to_contain_text("Ola is ready for the next deal.", timeout=PATIENCE)
    expect(waiting).to_be_in_viewport()
    check(host, "replay")
    button(waiting, "Next deal").click()
    host.page.wait_for_selector(".pg-review", state="detached")


def test_the_list_of_tables_tells_of_absent_lent_and_freed_seats(server, new_page):
    other = Client(server).open("pan", 2, "Ola", length=0)
    friend = Friend(new_page, link := f"{server.url}friends.html#table={other.id}&v=1").sit("Jan")
    friend.reaches(1)
    if friend.frame["turn"] == 1:
        friend.move()

    def listed(words):
        friend.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(friend.page.locator(".pg-my-tables li")).to_contain_text(words, timeout=PATIENCE)

    friend.click("Your tables")
    other.until(lambda client: client.seats[1]["overdue"])
    other.send("lend", seat=1)
    other.until(lambda client: client.seats[1]["lent"])
    listed("The computer is playing for you")
    friend.page.goto(link)
    friend.gets_notice("taken-back")
    other.socket.close()
    friend.click("Your tables")
    listed("Ola’s turn, but they are away")

    friend.page.goto(link)
    friend.click("Give up")
    friend.click("Yes, give up")
    friend.click("Free the seat")
    friend.click("Yes, free it")
    friend.sees("Whoever takes it plays in the rematch.")
    friend.click("Your tables")
    listed(re.compile("Your table of Pan.*A seat is free"))
