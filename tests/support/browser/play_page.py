"""Playing at a live table, by pointer or by keyboard. CPython chooses the moves."""

import json

from playwright.sync_api import expect

from pangames._dealfile import loads
from pangames._games.pan.rules import Take
from pangames._games.panjpar.rules import Defend, Guess
from pangames._lessons.puzzle import read_puzzle
from pangames._live.local_game import LocalGame

from ..browser.widgets import button, card
from ..local_games import sensible

SLOW = 120_000  # for anything that may have to start Pyodide
AT_REST = '[data-phase]:not([data-phase="wait"])'
NEXT_KEY = """target => {
    const now = document.activeElement;
    if (now === target) return null;
    if (!now.closest(".pg")) return "lost";
    const later = now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (now.dataset.card && target.dataset.card) return later ? "ArrowRight" : "ArrowLeft";
    return later ? "Tab" : "Shift+Tab";
}"""


def stored(page, name):
    text = page.evaluate("key => localStorage.getItem(key)", f"pangames.{name}")
    return text and json.loads(text)["data"]


def store(page, name, data, in_format=1):
    value = json.dumps({"format": in_format, "data": data})
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [f"pangames.{name}", value])


def at_rest(page):
    """Wait until the table wants something of the reader, and return its phase."""
    return page.wait_for_selector(AT_REST, timeout=SLOW).get_attribute("data-phase")


def moves_of_puzzle(puzzle):
    """Its position, the moves that solve it, and one that does not."""
    record = loads(puzzle["start"]["save"]["puzzle"])
    state, key = record.states[-1], record.game.notation.move_key
    solutions = read_puzzle(record).solutions
    wrong = next(m for m in record.game.rules.moves(state) if key(m) not in map(key, solutions))
    return state, solutions, wrong


class Pointer:
    def __init__(self, page, name):
        self.page, self.name = page, name

    @property
    def match(self):
        return LocalGame.read(stored(self.page, self.name)).match

    def press(self, target):
        target.click()

    def tap(self, code):
        card(self.page.locator(".pg-live-table"), code).click(position={"x": 12, "y": 16})

    def select_from_spread(self, pile, count):
        self.tap(pile[-count])

    def act(self, action):
        """Press a button under the table, and wait for the game to be saved."""
        key = f"pangames.{self.name}"
        before = self.page.evaluate("key => localStorage.getItem(key)", key)
        self.press(self.page.locator(f'.pg-bar [data-action="{action}"]'))
        changed = "([key, before]) => localStorage.getItem(key) !== before"
        self.page.wait_for_function(changed, arg=[key, before], timeout=SLOW)

    def make(self, move, state):
        if isinstance(move, Guess):
            return self.act(move.colour)
        if isinstance(move, Take):
            self.select_from_spread(state.pile, move.count)
            return self.act("take")
        if not isinstance(move, Defend):
            for code in move.cards:
                self.tap(code)
            return self.act("play")
        for target, answer in move.pairs:
            if len(state.attack) > 1:
                self.tap(target)
            self.tap(answer)
        return self.act("play" if move.pairs else "pick-up")

    def move(self, choose=sensible):
        match = self.match
        move = choose(match)
        self.make(move, match.state)
        assert self.match.record.moves[len(match.record.moves)] == move
        self.page.keyboard.press("Escape")

    def finish(self, choose=sensible):
        while (phase := at_rest(self.page)) != "match-over":
            if phase == "move":
                self.move(choose)
            else:
                self.act("next")


class Keyboard(Pointer):
    """It fails if the focus ever leaves the widget."""

    def press(self, target, key="Enter"):
        for _ in range(60):
            if not (way := target.evaluate(NEXT_KEY)):
                expect(target).to_be_enabled()
                return self.page.keyboard.press(key)
            assert way != "lost"
            self.page.keyboard.press(way)
        raise AssertionError(f"the keyboard cannot reach {target}")

    def tap(self, code):
        self.press(card(self.page.locator(".pg-live-table"), code), "Space")

    def select_from_spread(self, pile, count):
        take = self.page.locator('.pg-bar [data-action="take"]')
        for _ in range(count - int(take.inner_text().split()[-1])):
            self.press(button(self.page, "More cards"))
