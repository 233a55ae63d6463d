"""In a language with no Latin letters, any word in them has escaped the catalogues.

``tests/frontend/test_no_escape_on_pages.py`` asks the same of pages in a browser.
"""

import json
import re
import tomllib
from random import Random

import pytest
from bs4 import BeautifulSoup
from starlette.testclient import TestClient

import pangames
from pangames import PangamesError, widgets
from pangames._dealfile import from_data, loads
from pangames._games import GAMES
from pangames._language import using
from pangames._lessons.checking import checked
from pangames._lessons.rule_notes import rule_notes
from pangames._server.app import create_app
from pangames._site.build.sources import files
from pangames._widgets.house_rules import house_sets_markup
from tests.support.every_request import every_request
from tests.support.local_games import do, new, until
from tests.support.made_up_language import CODE, latin_words, write_made_up_language
from tests.support.paths import BOOK
from tests.support.shared_tables import SECRETS, UNHURRIED
from tests.test_fuzz import damaged, garbled, sample_texts

# No reader is shown the strings under these keys, nor anything at all under the stored ones.
IDS = {"id", "game", "kind", "rule", "rules", "level", "levels", "layout", "phase", "uses", "tone"}
IDS |= {"actions", "flows", "shuffle", "to", "do", "key", "value", "href", "scores", "stage"}
TIE_IDS = [("tie", "tie"), ("tie", "draw")]  # by which the progress page chooses its messages
STORED = {"save", "file", "position", "settings", "move", "house_rules", "values", "when"}
STORED |= {"only_with", "players", "seats"}  # the page itself translates a stored name
FAULTS = {"error", "fault", "why"}
# A fault repeats what was typed, and names the keys of a file.
REPEATED = re.compile(r'«.*?»|(?<=[=:] )".*"|\b(?:hands|stock|pile|turn)\b|\b\w+(?=: )')
FOR_PROGRAMMERS = ("Unknown action ", "Unknown part of the book ")
LEFT_FOR_THE_PAGE_TO_FILL = re.compile(r"\{(?:name|number|word)\}")


@pytest.fixture(scope="module")
def made_up(tmp_path_factory, forget_added_languages):
    pages = [path.relative_to(BOOK) for path in files(BOOK) if path.suffix == ".md"]
    names = [page.with_suffix("").as_posix() for page in pages]
    return write_made_up_language(tmp_path_factory.mktemp("locales"), names)


@pytest.fixture(autouse=True)
def _speaking_it(made_up):
    with using(CODE):
        yield


def texts(value, key=""):
    """Each string that a reader may be shown, with the key that it lies under."""
    if isinstance(value, str):
        if not value.startswith(('format = 1\ngame = "', 'game = "')):  # a deal file
            yield key, value
    elif isinstance(value, list):
        is_id_and_label = key == "options" and value and isinstance(value[0], str)
        for inner in value[1:] if is_id_and_label else value:
            yield from texts(inner, key)
    elif isinstance(value, dict):
        for name, inner in value.items():
            if key == "spoken":  # its keys are the labels of buttons
                yield key, name
            is_id = (name in IDS and not isinstance(inner, dict)) or (name, inner) in TIE_IDS
            if not (is_id or name in STORED or (name == "name" and "shown" in value)):
                yield from texts(inner, name)


def escapes(value, typed=()):
    found = set()
    for key, text in set(texts(value)):
        own = (REPEATED if key in FAULTS else LEFT_FOR_THE_PAGE_TO_FILL).sub("", text)
        if latin_words(own) - set(typed) and not text.startswith(FOR_PROGRAMMERS):
            found.add(f"{key}: {text}")
    return sorted(found)


def without_script(html):
    page = BeautifulSoup(html, "html.parser")
    page.script.decompose()
    return [*page.stripped_strings, *(tag["aria-label"] for tag in page.select("[aria-label]"))]


def shown_by(widget):
    return [widget.data, without_script(widget._repr_mimebundle_()[0]["text/html"])]


def test_english_is_found():
    with using("en"):
        assert "headline: Your turn" in escapes(until(new("pan", "person", "easy"), "move"))
    assert escapes({"error": "hands: Too many «cards»."}) == ["error: hands: Too many «cards»."]


def test_every_kind_of_request():
    replies = [json.loads(reply) for _, reply in every_request()]
    assert escapes(replies, typed=["hrad", "take"]) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_books_stories_and_quizzes(game):
    chapters = "".join(path.read_text("utf-8") for path in sorted(BOOK.glob(f"{game}/*.md")))
    stories, quizzes = (re.findall(rf'{call}\("\.\./(.+?)"', chapters) for call in ("show", "quiz"))
    assert stories and quizzes
    made = [pangames.show(BOOK / name) for name in stories]
    made += [pangames.quiz(BOOK / name, "Яуиз") for name in quizzes]
    assert escapes(list(map(shown_by, made))) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_other_widget(game):
    deals = BOOK / "deals" / game
    arguments = {
        **dict.fromkeys(["friends", "referee", "score_pad", "worksheets"], ()),
        **dict.fromkeys(["play", "practice", "progress"], (game,)),
        **dict.fromkeys(["analyse", "your_deal"], (deals / "board.toml",)),
        "puzzles": (deals / "puzzles",),
        "house_rules": ("pan",),
    }
    made = [getattr(widgets, name)(*arguments[name]) for name in widgets.__all__]
    assert escapes(list(map(shown_by, made))) == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_and_every_house_rule(game):
    houses = [{rule.key: one.value} for rule in game.house_rules for one in rule.options]
    said = [rule_notes(game, game.read_house(house)) for house in [{}, *houses]]
    for rule in game.rulebook.values():
        said += [str(rule.source), str(rule.objection)]
        said += [rule.standing.label, str(rule.standing.text)] if rule.standing else []
    said += without_script(house_sets_markup(game)) if game.house_sets else []
    assert escapes(said, typed=["Pagat", "Ultra", "Food", "Mess"]) == []


@pytest.mark.parametrize(("game", "others"), [("panjpar", 1), ("pan", 1), ("pan", 3)])
def test_a_hint_at_every_turn_of_a_deal(game, others):
    replies = until(new(game, "person", *["easy"] * others, seed=2), "deal-over", "match-over")
    hints = [do(reply, "hint") for reply in replies if "hint" in reply["actions"]]
    assert hints
    assert escapes(replies + hints) == []


def test_faulty_deal_files():
    rng, samples, faults = Random(1), sample_texts(), []
    for _ in range(600):
        text = rng.choice(samples)
        table = damaged(tomllib.loads(text), rng)
        for reader, content in ((loads, garbled(text, rng)), (from_data, table)):
            try:
                checked(reader(content, "файл"))
            except PangamesError as error:
                faults.append({"fault": error._reason})
    assert len(faults) > 600
    assert escapes(faults, typed=["Ada", "Ben"]) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_table_and_its_refusals(game, tmp_path):
    received = []

    def ask(socket, reply, do, **more):
        socket.send_json({"do": do, "language": CODE, **more})
        while True:
            received.append(socket.receive_json())
            if received[-1]["kind"] == reply:
                return received[-1]
            assert received[-1]["kind"] != "refused"

    with (
        TestClient(create_app(tmp_path, tmp_path / "data", UNHURRIED)) as server,
        server.websocket_connect("/api/tables") as host,
        server.websocket_connect("/api/tables") as guest,
    ):
        ask(host, "refused", "leave")
        table = ask(host, "table", "open", settings={"game": game}, players=2, secret=SECRETS[0])
        ask(host, "refused", "join", table=table["id"])
        ask(host, "refused", "agree", serial=0)
        ask(guest, "table", "join", table=table["id"])
        ask(guest, "refused", "leave")
        for name, secret in (("", "я"), ("я" * 99, SECRETS[1]), ("ыоу", SECRETS[1])):
            ask(guest, "refused", "sit", name=name, secret=secret)
        ask(guest, "refused", "move-seat", code="0" * 32, secret=SECRETS[1])
        serial = ask(guest, "table", "sit", secret=SECRETS[1])["frame"]["serial"]
        for socket in (host, guest):
            ask(socket, "refused", "sit", secret=SECRETS[2])
            ask(socket, "refused", "start", level="easy")
            ask(socket, "refused", "agree", serial=serial)
            ask(socket, "refused", "lend", seat=0)
            ask(socket, "refused", "move", serial=serial + 1, text="я")
            ask(socket, "refused", "move", serial=serial, text="я")
            ask(socket, "refused", "move", serial=serial, button="play", cards=["Ah", "Ks"])
        ask(host, "frame", "give-up", serial=serial)
        ask(guest, "summary", "summary", table=table["id"], secret=SECRETS[1])
    assert len({one["id"] for one in received if one["kind"] == "refused"}) > 12
    assert escapes(received) == []
