"""The score pad, and that it scores as the engine does."""

import json
import re

import pytest
from playwright.sync_api import expect

from pangames._engine.fields import as_text
from pangames._engine.game import Outcome
from pangames._games import GAMES
from pangames._live.match import whose_deal
from pangames._teaching.letters import capital, letters_of
from pangames._widgets import bundle
from pangames.widgets import score_pad
from tests.frontend.test_record import restore, saved
from tests.support.browser.audit import audit
from tests.support.browser.play_page import store, stored
from tests.support.browser.widgets import MARKUP, button, notice, storage_warning

FOUR = ["Ada", "Bartek", "Celina", "Darek"]
# Format 1, which every later edition must open.
KEPT = {
    "game": "pan",
    "names": FOUR,
    "letters": ["P", "A", "N"],
    "length": 3,
    "first": 0,
    "deals": [1, None, 1],
    "started": 1_000,
    "changed": 2_000,
}
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = Object.assign(new EventTarget(), { released: false });
  lock.release = () => { lock.released = true; lock.dispatchEvent(new Event("release")); };
  locks.push(lock);
  return lock;
};"""


@pytest.fixture
def open_pad(new_page, site_url):
    def make(matches=None, script=""):
        page = new_page(390, 800, reduced_motion="reduce")
        page.clock.install()
        page.add_init_script(script)
        page.goto(f"{site_url}score.html")
        if matches:
            store(page, "score-pad", matches)
            page.reload()
        return page

    return make


def fill_in(page, game, names, word=None):
    page.get_by_role("radio", name=game, exact=True).check()
    if word is not None:
        page.get_by_role("radio", name=str(len(names))).check()
        page.get_by_label("The loser spells").fill(word)
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_role("combobox").select_option(index=1)


def player(page, name):
    return page.locator(".pg-pad-player").filter(has=page.get_by_text(name, exact=True))


def tap(page, *names):
    for name in names:
        player(page, name).or_(button(page, name)).click()
        page.clock.fast_forward(2000)


def shows(page, headline, scores):
    expect(page.locator(".pg-pad-headline")).to_have_text(headline)
    expect(page.locator(".pg-pad-cards")).to_have_text(scores)


def tally(page):
    rows = page.locator(".pg-pad-tally tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")


def call(page, module, function, cases):
    """A function of the front end, with each list of arguments."""
    code = bundle.definitions(bundle.read_modules(bundle.JS, module).values()) + bundle.linker()
    calls = f'JSON.parse(cases).map((each) => $require("{module}").{function}(...each))'
    script = f"(cases) => {{ const $sources = {{}}; {code} return JSON.stringify({calls}); }}"
    return json.loads(page.evaluate(script, json.dumps(cases)))


def every_standing(game, players, length):
    """A run of taps to each score that can arise, with and without a tie, by the engine."""

    def ended(seat):
        if seat is None:
            return Outcome("")
        if game.id == "pan":
            return Outcome("", 1 - seat if players == 2 else None, seat)
        return Outcome("", seat, 1 - seat)

    waiting, seen = [[], [None]], set()
    while waiting:
        deals = waiting.pop()
        score = game.rules.score([ended(seat) for seat in deals], players)
        if (key := (*score, None in deals)) in seen:
            continue
        seen.add(key)
        outcome = game.rules.match_outcome(score, length)
        yield deals, score, outcome
        if not outcome:
            waiting += [[*deals, seat] for seat in range(players)]


@pytest.mark.parametrize("data", score_pad().data["games"], ids=lambda data: data["game"])
def test_the_pad_agrees_with_the_engine_at_every_score(page, data):
    game = GAMES[data["game"]]
    assert data["seats"] == list(game.players)
    matches, expected = [], []
    for players in game.players:
        for length in game.match_lengths:
            for deals, score, outcome in every_standing(game, players, length):
                first = len(matches) % players
                match = {"names": [""] * players, "length": length, "first": first}
                matches.append({**match, "deals": deals})
                ender = outcome and getattr(outcome, data["words"]["scores"])
                expected.append([score, ender, whose_deal(first, len(deals), players)])
    tables = {"tables": data["tables"]}
    found = call(page, "score/standing.js", "standing", [[tables, match] for match in matches])
    assert [[each["score"], each["ender"], each["next"]] for each in found] == expected


def test_letters_are_counted_as_their_readers_count_them(page):
    words = {
        " z\u0307uk ": ["Ż", "U", "K"],
        "süß": ["S", "Ü", "ß"],
        "किताब": ["कि", "ता", "ब"],
        "\u200fخـرس": list("خرس"),
        "नमस्ते": ["न", "म", "स्ते"],
        "தமிழ்": ["த", "மி", "ழ்"],
        "น้ำตา": ["น้ำ", "ต", "า"],
        "바보야": list("바보야"),
        "𠮷野家": list("𠮷野家"),
        "დათ": list("დათ"),
        "a b": None,
        "12a": None,
    }
    found = call(page, "score/letters.js", "lettersOf", [[word] for word in words])
    assert found == list(words.values())
    for word in filter(words.get, words):  # Play and shared tables count in Python
        assert [capital(letter) for letter in letters_of(as_text(word))] == words[word]


def test_an_evening_of_four_is_kept_across_a_reload(open_pad):
    page = open_pad()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    fill_in(page, "Pan", FOUR, "żuk")
    page.reload()
    tap(page, "Start", "Bartek", "Nobody: a tie", "Celina", "Bartek", "Ada", "Undo")
    page.reload()
    shows(page, "Ada deals", ["", "ŻU", "Ż", ""])
    tap(page, "Bartek")
    shows(page, "Bartek loses the game", ["", "ŻUK", "Ż", ""])
    player(page, "Ada").click(force=True)
    tap(page, "Rematch", "Undo")
    shows(page, "Bartek loses the game", ["", "ŻUK", "Ż", ""])
    tap(page, "Rematch", "Darek")
    page.reload()
    shows(page, "Celina deals", ["", "", "", "Ż"])
    assert tally(page) == [
        ["Ada", "0", "0"],
        ["Bartek", "1", "3"],
        ["Celina", "0", "1"],
        ["Darek", "0", "1"],
    ]
    assert requests
    assert not [url for url in requests if re.search("runtime/|api/", url)]
    audit(page)


def test_panjpar_by_keyboard_and_then_a_clean_pad(open_pad):
    page = open_pad()
    fill_in(page, "Panjpar", ["You", MARKUP[:19]])
    tap(page, "Start")
    shows(page, "Player You calls red or black", ["0", "0"])
    player(page, "You").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
        page.clock.fast_forward(2000)
    shows(page, "Player You wins the match", ["3", "0"])
    expect(player(page, "You")).to_be_focused()
    tap(page, "Rematch")
    expect(button(page, "Nobody: a draw")).to_be_focused()
    shows(page, f"{MARKUP[:19]} calls red or black", ["0", "0"])
    tap(page, "Clear the pad", "Keep them")
    assert len(stored(page, "score-pad")) == 2
    tap(page, "Clear the pad", "Clear them")
    expect(page.get_by_label("Name of player 1")).to_have_value("")
    assert stored(page, "score-pad") is None


def test_the_form_says_what_is_wrong_and_takes_a_joined_word(open_pad):
    page = open_pad()
    for names, word, fault in [
        (["Ada", "ada "], "PAN", "same-name"),
        (["Ada", "Bo"], "PANS", "word-length"),
        (["Ada", "Bo"], "P4N", "not-letters"),
    ]:
        fill_in(page, "Pan", names, word)
        tap(page, "Start")
        expect(notice(page, fault)).to_be_visible()
    page.get_by_label("Name of player 1").press("Enter")
    expect(page.get_by_label("Name of player 2")).to_be_focused()
    fill_in(page, "Pan", ["مریم", "W" * 20, "", "", "", ""], "خرس")
    audit(page)
    tap(page, "Start", "مریم", "مریم")
    expect(player(page, "مریم").locator(".pg-pad-card")).to_have_text(["خر"])
    expect(player(page, "Player 6")).to_be_visible()


def test_a_double_tap_counts_once_and_moves_no_button(open_pad):
    page = open_pad([{**KEPT, "deals": []}])
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    place = player(page, "Darek").bounding_box()
    for control, deals in [
        (player(page, "Ada"), [0]),
        (button(page, "Nobody: a tie"), [0, None]),
        (button(page, "Undo"), [0]),
    ]:
        control.dblclick()
        page.clock.run_for(2000)
        assert stored(page, "score-pad")[0]["deals"] == deals
        assert player(page, "Darek").bounding_box() == place


def test_two_tabs_keep_one_score(open_pad):
    page = open_pad([KEPT])
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Ada")
    shows(page, "Ada deals", ["P", "PA", "", ""])
    tap(page, "Darek")
    shows(other, "Bartek deals", ["P", "PA", "", "P"])
    store(page, "score-pad", [KEPT])  # of which this tab does not hear
    tap(page, "Celina")
    shows(page, "Darek deals", ["", "PA", "", ""])


def test_the_tally_starts_afresh_on_another_evening(open_pad):
    page = open_pad([{**KEPT, "deals": [1, 1, 1]}])
    assert tally(page)[1] == ["Bartek", "1", "3"]
    tap(page, "New game or players", "Start", "Ada")
    assert tally(page)[:2] == [["Ada", "0", "1"], ["Bartek", "0", "0"]]


def test_a_damaged_pad_is_kept_aside(open_pad):
    page = open_pad([{**KEPT, "game": "bridge"}])
    expect(storage_warning(page, "damaged")).to_be_visible()
    tap(page, "Start", "Player 2")
    expect(page.locator(".pg-pad-cards")).to_have_text(["0", "1"])
    assert "bridge" in str(page.evaluate("({ ...localStorage })"))


def test_the_score_travels_in_the_record_and_replaces_none(page, site_url):
    page.goto(f"{site_url}progress.html")
    store(page, "score-pad", [KEPT])
    file = saved(page)
    page.evaluate("localStorage.clear()")
    restore(page, file, "restored")
    assert stored(page, "score-pad") == [KEPT]
    store(page, "score-pad", [{**KEPT, "deals": []}])
    restore(page, file, "nothing-new")
    assert stored(page, "score-pad")[0]["deals"] == []


def test_the_screen_stays_on_while_the_pad_is_in_use(open_pad):
    page = open_pad([KEPT], WAKE_LOCK)
    expect(notice(page, "screen-awake")).to_be_visible()
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    tap(page, "Ada")
    assert page.evaluate("locks.map(lock => lock.released)") == [True, False]
    page.clock.fast_forward("46:00")
    expect(notice(page, "screen-resting")).to_be_visible()
    tap(page, "Ada")
    expect(notice(page, "screen-awake")).to_be_visible()
    tap(page, "New game or players")
    assert page.evaluate("locks.map(lock => lock.released)") == [True] * 3


def test_it_says_when_the_screen_cannot_be_kept_on(open_pad):
    page = open_pad([KEPT], "delete Navigator.prototype.wakeLock")
    expect(notice(page, "screen-refused")).to_be_visible()
