"""Shared tables in real browsers, against a real server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from pangames._dealfile import loads
from pangames._site.build.runtime import write_runtime
from tests.support.browser.audit import findings
from tests.support.browser.chromium import QUIET, chromium_path
from tests.support.browser.friends_page import PATIENCE, Friend, pair, play, proxy_to
from tests.support.browser.play_page import Pointer, at_rest, store, stored
from tests.support.browser.qr_codes import scan
from tests.support.browser.widgets import button
from tests.support.server_process import Server
from tests.support.shared_tables import UNHURRIED

SERVER_DOWN = ["WebSocket connection"]


@pytest.fixture
def server(site, tmp_path):
    """Ask for it before ``new_page``, so that it outlives the pages."""
    with Server(site, tmp_path / "data", UNHURRIED, seeded=True) as running:
        yield running


def test_two_browsers_finish_a_match_though_the_server_is_killed(server, new_page):
    host = Friend(new_page, server.url + "friends.html", allow=SERVER_DOWN)
    host.choose("Deals to win", "1")
    link = host.open("Amir")
    secret = next(iter(stored(host.page, "seats").values()))["secret"]
    assert re.fullmatch(r".*/friends\.html#table=[0-9a-f]{20}&v=1", link) and secret not in link
    guest = Friend(new_page, link, allow=SERVER_DOWN)
    guest.sees("First to 1.")
    host.sees("Empty seat")  # opening the link has taken none
    friends = [host, guest.sit()]
    play(friends, 12)

    before = [friend.frame for friend in friends]
    server.kill()
    for friend in friends:
        friend.sees("No connection to the server")
        friend.frame = None
    server.start()
    guest.page.reload()
    for friend, frame in zip(friends, before, strict=True):
        friend.reaches(frame["serial"])
        assert friend.frame["steps"][-1]["scene"]["hands"] == frame["steps"][-1]["scene"]["hands"]
    expect(host.page.locator(".pg-offline")).to_be_empty()

    play(friends)
    while host.frame["phase"] == "deal-over":  # a draw
        serial = host.frame["serial"]
        for friend in friends:
            friend.click("Next deal")
        for friend in friends:
            friend.reaches(serial + 1)
        play(friends)
    for friend in friends:
        friend.sees(re.compile("wins? the match"))
    with guest.page.expect_download() as download:
        guest.click("Download this deal")
    record = loads(download.value.path().read_text("utf-8"))
    assert record.players == ("Amir", "Player 2") and record.result.endswith("wins")
    host.click("Rematch")
    guest.sees("Amir is ready for a rematch.")
    guest.click("Rematch")
    host.sees("Level at 0–0")


def test_three_browsers_and_a_bot_finish_a_deal_of_pan(server, new_page):
    host = Friend(new_page, server.url + "friends.html")
    store(host.page, "house-rules", {"take": "exactly-three"})
    host.choose("Game", "Pan")
    host.choose("Players", "4")
    link = host.open("Ola")
    guests = []
    for name in ("Jan", "<b>Łucja</b>"):
        guests.append(Friend(new_page, link))
        guests[-1].sees("House rules: take exactly three.")
        guests[-1].sit(name)
    host.sees("<b>Łucja</b>")
    host.page.get_by_label("The computer’s level").select_option("medium")
    host.click("Start with the computer")
    play([host, *guests])
    for friend in (host, *guests):
        expect(button(friend.page, "Next deal")).to_be_visible(timeout=PATIENCE)
    record = loads(host.frame["file"])
    assert record.players == ("Ola", "Jan", "<b>Łucja</b>", "Computer") and record.result
    assert record.start.house.take == "exactly-three"


def test_giving_up_the_replay_and_the_next_deal(server, new_page):
    host, guest = pair(new_page, server)
    asked = []
    host.page.on("request", lambda request: asked.append(request.url))
    play([host, guest], 3)
    assert not host.page.get_by_role("button", name=re.compile("Undo|Hint")).count()
    guest.click("Give up")
    guest.click("Yes, give up")
    host.sees("Hassan gives up")
    host.click("Replay")
    host.click("Next")
    host.sees(re.compile("calls? red"))
    assert asked == [server.url + "api/engine"]
    guest.click("Next deal")
    guest.sees("Waiting for Amir to agree to the next deal.")
    host.click("Back to the table")
    assert host.page.url == guest.page.url  # a reload would come back to this table
    host.page.reload()
    host.click("Next deal")
    guest.sees("Deal 2. First to 3. Amir leads by 1–0")
    for friend, result in ((host, "win"), (guest, "loss")):
        assert list(stored(friend.page, "results").values()) == [result]
        assert [deal["where"] for deal in stored(friend.page, "finished-deals")] == ["table"]


def test_a_player_comes_back_and_may_have_two_tabs(server, new_page):
    friends = pair(new_page, server)
    play(friends, 1)
    mover, other = friends if friends[0].frame["turn"] == 0 else reversed(friends)
    mover.page.wait_for_selector('[data-phase="move"]')
    cards, context = mover.hand(), mover.page.context
    mover.page.close()
    other.sees("is not connected")
    tabs = [Friend(lambda **_: context.new_page(), server.url + "friends.html") for _ in range(2)]
    for tab in tabs:
        tab.page.get_by_role("link", name="Panjpar with").click()
        assert tab.hand() == cards
    expect(other.page.locator('[data-presence="connected"]')).to_have_count(2)
    tabs[1].move()
    tabs[0].sees("You attack with")
    assert tabs[0].page.title() == tabs[1].page.title() != other.page.title()


def test_a_table_under_a_sub_path_survives_a_dropped_connection(server, new_page):
    with proxy_to(server) as (url, cut):
        host = Friend(new_page, url + "friends.html", allow=SERVER_DOWN)
        link = host.open()
        assert link.startswith(url)
        friends = [host, Friend(new_page, link, allow=SERVER_DOWN).sit()]
        play(friends, 3)
        for friend in friends:
            friend.frame = None
        cut()
        play(friends, 2)
        assert [friend.frame["serial"] for friend in friends] == [6, 6]


def test_a_latecomer_and_a_bad_link_are_told(server, new_page):
    host = Friend(new_page, server.url + "friends.html")
    link = host.open("Amir")
    late, guest = Friend(new_page, link), Friend(new_page, link)
    guest.page.get_by_label("Your name").fill("amir")
    guest.click("Take a seat")
    guest.sees("Names must differ")
    guest.sit("Hassan")
    late.gets_notice("table-full")
    late.page.goto(link[:-8])
    late.gets_notice("link-damaged")
    late.page.goto(re.sub("=[0-9a-f]{20}", "=" + "0" * 20, link))
    late.gets_notice("table-gone")
    late.click("Start afresh")
    late.open()
    late.click("Close the table")
    late.click("Keep it open")
    late.click("Close the table")
    late.click("Yes, close it")
    late.sees("Open a table")
    assert not late.page.get_by_role("list", name="Your tables").count()


def test_the_link_has_its_code_and_warns_on_loopback(server, new_page):
    host = Friend(new_page, server.url + "friends.html")
    link = host.open()
    host.sees("This link works on this machine only.")
    assert scan(host.page) == link


def test_copying_works_on_plain_http(browser, server):
    """The browser is told that a name on a home network is this machine."""
    flags = ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server", *QUIET]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as home:
        page = home.new_page()
        host = Friend(lambda **_: page, f"http://table.test:{server.port}/friends.html")
        link = host.open()
        assert page.evaluate("!isSecureContext && !navigator.clipboard")
        assert (
            link.startswith("http://table.test:")
            and not page.locator(".pg-loopback-warning").count()
        )
        host.click("Copy link")
        host.sees("Link copied.")
        host.click("Your tables")
        page.get_by_label("Your name").evaluate("box => box.removeAttribute('maxlength')")
        page.get_by_label("Your name").press("ControlOrMeta+v")
        expect(page.get_by_label("Your name")).to_have_value(link)


@pytest.mark.parametrize("from_file", [False, True])
def test_a_static_host_says_how_to_start_the_server(new_page, site, site_url, from_file):
    url = (site / "friends.html").as_uri() if from_file else site_url + "friends.html"
    reader = Friend(new_page, url)
    reader.sees("Shared tables need the server")
    reader.sees("pangames serve --host 0.0.0.0")
    reader.page.get_by_role("link", name="Play Pan on one device").click()
    expect(button(reader.page, "Start")).to_be_visible()


def test_a_served_book_without_pyodide_plays_through_the_server(new_page, site, tmp_path):
    bare = tmp_path / "site"
    shutil.copytree(site, bare, ignore=shutil.ignore_patterns("runtime"))
    write_runtime(bare / "runtime", None)
    with Server(bare, tmp_path / "data") as server:
        page = new_page(reduced_motion="reduce")
        page.goto(server.url + "pan/computer.html?seed=1")
        button(page, "Start").click()
        player = Pointer(page, "play.pan")
        for _ in range(3):
            assert at_rest(page) == "move"
            player.move()
        assert len(player.match.record.moves) >= 5


def test_every_screen_is_accessible_and_fits_a_small_phone(server, new_page):
    def check(friend):
        friend.page.set_viewport_size({"width": 320, "height": 640})
        assert friend.page.evaluate("document.documentElement.scrollWidth") <= 320
        assert findings(friend.page) == []

    host = Friend(new_page, server.url + "friends.html")
    host.choose("Game", "Pan")
    check(host)
    guest = Friend(new_page, host.open("W" * 20), scheme="dark")
    guest.sees("Take a seat")
    for friend in (host, guest):
        check(friend)
    guest.sit("M" * 20)
    for friend in (host, guest):
        friend.hand()
        check(friend)
        assert friend.page.evaluate("document.activeElement.closest('.pg') !== null")
