"""At one shared table, each person is answered in their own language."""

import json
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from pangames._teaching.text import plain
from tests.support.shared_tables import Client, move, server_in


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.fixture(scope="module")
def server(folder):
    with server_in(folder, request_bytes=1000) as running:
        yield running


def speaking(server, language, secret=None):
    client = Client(server, secret)
    client.send("ping", language=language)
    client.receive("pong")
    return client


def two_at_a_table(server, game):
    polish = speaking(server, "pl").open(game)
    english = Client(server).join(polish.id).sit()
    return polish.catch_up(), english


def names(client):
    return [seat["name"] for seat in client.seats]


def words(client):
    return [client.frame["headline"], *(plain(entry["say"]) for entry in client.frame["log"])]


def test_two_people_and_two_tabs_of_one_seat_each_read_their_own_language(server):
    polish, english = two_at_a_table(server, "pan")
    other_tab = Client(server, polish.secret).join(polish.id)
    assert names(polish) == ["Player 1", "Player 2"]  # as stored, for the page to translate
    for _ in range(4):
        move([polish, english, other_tab])
        headlines = [client.frame["headline"] for client in (polish, other_tab, english)]
        assert headlines == (
            ["Twoja kolej", "Your turn", "Player 1's turn"]
            if polish.frame["turn"] == 0
            else ["Ruch ma Gracz 2", "Player 2's turn", "Your turn"]
        )
        assert set(words(polish)) & set(words(other_tab)) <= {""}
    assert "Player" not in json.dumps(polish.frame)
    assert "Gracz" not in "".join(english.received + other_tab.received)


def test_refusals_are_in_the_language_of_whoever_is_refused(server):
    polish, english = two_at_a_table(server, "pan")
    assert polish.refusal("agree", serial=0)["why"] == "Rozdanie już trwa."
    assert english.refusal("agree", serial=0)["why"] == "A deal is already under way."
    if polish.frame["turn"] == 1:
        move([polish, english])
    notice = polish.refusal("move", serial=polish.serial, text="weź dwanaście kart")
    assert notice["why"] == "Ten ruch jest niezgodny z zasadami."


def test_the_database_holds_no_language(server, folder):
    host = speaking(server, "pl").open("pan")
    host.send("start", level="easy")
    host.receive("table")
    assert "Komputer" in json.dumps(host.frame)
    (path,) = (folder / "data").glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as database:
        stored = "".join(database.iterdump())
    assert "Computer" in stored and "Komputer" not in stored and "Gracz" not in stored


def test_a_game_that_the_edition_lacks_is_wholly_in_english(server):
    polish, english = two_at_a_table(server, "panjpar")
    other_tab = Client(server, polish.secret).join(polish.id)
    move([polish, english, other_tab])
    assert (polish.frame, names(polish)) == (other_tab.frame, names(other_tab))
    assert polish.refusal("agree", serial=0)["why"] == "A deal is already under way."


def test_an_unknown_language_is_refused_and_changes_nothing(server):
    client = speaking(server, "pl")
    assert client.refusal("ping", language="../pl")["id"] == "unreadable"
    assert client.refusal("leave")["why"] == "Najpierw załóż stół albo do jakiegoś dołącz."


def test_nobody_may_be_called_you_in_their_own_language(server):
    host = Client(server).open("pan")
    guest = speaking(server, "pl").join(host.id)
    assert guest.refusal("sit", name="Ty", secret=guest.secret)["id"] == "name-reserved"


def test_a_worker_and_an_early_refusal_answer_in_the_requests_language(server):
    def post(message):
        body = json.dumps({**message, "language": "pl"}).encode()
        request = Request(f"{server.url}api/engine", body, {"Content-Language": "pl"})
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return json.load(response)
        except HTTPError as error:
            with error:
                return json.load(error)

    assert post({"to": "your-deal", "text": ""})["fault"] == "Twoje rozdanie: Plik jest pusty."
    assert post({"text": "x" * 1000})["error"].startswith("Wiadomość może mieć najwyżej")
