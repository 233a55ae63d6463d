"""People at a shared table, each in a browser of their own."""

import json
import re
import socket
from contextlib import contextmanager, suppress
from threading import Thread

from tests.support.server_process import simple_move

from ..browser.play_page import Pointer
from ..browser.widgets import button, notice

PATIENCE = 60_000


class Friend(Pointer):
    """A browser of its own. It chooses moves from the frames that its page was sent."""

    def __init__(self, new_page, url, **options):
        super().__init__(new_page(width=360, height=740, reduced_motion="reduce", **options), "")
        self.frame = None
        self.page.set_default_timeout(PATIENCE)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self.overhear))
        self.page.goto(url)

    def overhear(self, text):
        self.frame = json.loads(text).get("frame") or self.frame

    def click(self, label):
        button(self.page, label).click()

    def choose(self, group, option):
        self.page.get_by_role("radiogroup", name=group).get_by_label(option, exact=True).check()

    def open(self, name=""):
        self.page.get_by_label("Your name").fill(name)
        self.click("Open a table")
        return self.page.get_by_label("Invitation link").input_value()

    def sit(self, name=""):
        self.page.get_by_label("Your name").fill(name)
        self.click("Take a seat")
        self.page.wait_for_selector(".pg-invitation, .pg-live-table")
        return self

    def sees(self, words):
        shown = self.page.locator(".pg-app").get_by_text(words).filter(visible=True)
        shown.first.wait_for()

    def gets_notice(self, its_id):
        notice(self.page, its_id).wait_for()

    def reaches(self, serial):
        """Wait for a frame, and hurry the table on to it."""
        for _ in range(PATIENCE // 10):
            if self.frame and self.frame["serial"] >= serial:
                self.page.locator(".pg-live-table").dispatch_event("keydown", {"key": "Escape"})
                return
            self.page.wait_for_timeout(10)
        raise AssertionError(f"no frame {serial} came")

    def move(self):
        self.page.wait_for_selector('[data-phase="move"]')
        message = simple_move(self.frame)
        for code in message.get("cards", []):
            self.tap(code)
        if message["button"] == "red":
            self.click("Red")
        else:
            self.page.locator(f'.pg-bar [data-action="{message["button"]}"]').click()
        self.reaches(message["serial"] + 1)

    def hand(self):
        self.page.wait_for_selector(".pg-live-table [data-card]")
        cards = self.page.locator(".pg-live-table [data-card]")
        return sorted(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def play(friends, moves=5000):
    """To the end of the deal, or for this many moves."""
    serial = 1
    for _ in range(moves):
        for friend in friends:
            friend.reaches(serial)
        frame = max((friend.frame for friend in friends), key=lambda frame: frame["serial"])
        serial = frame["serial"]
        if any(friend.frame["serial"] < serial for friend in friends):
            continue
        if frame["turn"] is None:
            return
        if frame["turn"] < len(friends):
            friends[frame["turn"]].move()
        serial += 1
    for friend in friends:
        friend.reaches(serial)


def pair(new_page, server, **options):
    host = Friend(new_page, server.url + "friends.html", **options)
    guest = Friend(new_page, host.open("Amir"), **options).sit("Hassan")
    host.reaches(1)
    return host, guest


@contextmanager
def proxy_to(server):
    """Gives the book's address under /cards/, and a function that cuts every connection."""
    ends = []

    def carry(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(re.sub(rb"^(GET|POST) /(cards/)?", strip, data))
            sink.shutdown(socket.SHUT_WR)

    def strip(found):
        return found[1] + (b" /" if found[2] else b" /outside/")

    def accept():
        with suppress(OSError):
            while True:
                near, far = door.accept()[0], socket.create_connection(("127.0.0.1", server.port))
                ends.extend([near, far])
                for way in ((near, far), (far, near)):
                    Thread(target=carry, args=way, daemon=True).start()

    def cut():
        while ends:
            with ends.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    with socket.create_server(("127.0.0.1", 0)) as door:
        Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{door.getsockname()[1]}/cards/", cut
    cut()
