"""The referee, practice and worksheets mean the same in another language."""

import pytest

from pangames import widgets
from pangames._games import GAMES
from pangames._language import using
from pangames._live import answer


def ask(language, tapped=(), **values):
    request = {"to": "referee", "dispute": "pan.play", "values": values, "tapped": [*tapped]}
    return answer(request | {"language": language})


TYPED = {
    "dwie damy": "Q Q",
    "trzy króle i walet": "K K K J",
    "Trzy KROLE oraz walet": "K K K J",
    "damę trefl": "Qc",
    "dame trefl": "Qc",
    "dama kierowa": "Qh",
    "para asów": "A A",
    "trójka króli": "K K K",
    "kareta dam": "Q Q Q Q",
    "wszystkie cztery dziesiątki": "10 10 10 10",
    "3 dziewiątki": "9 9 9",
    "3 dziewiatki": "9 9 9",
    "dwie 10": "10 10",
    "na waleta": "J",
    "jednego asa": "A",
    "as": "A",
    "as pik": "As",
    "oba czarne walety": "Jc Js",
    "D D W": "Q Q J",
    "9 kier, 10h": "9h 10h",
    "two jacks": "J J",
}


def test_the_polish_referee_reads_polish():
    assert {text: ask("pl", cards=text)["values"]["cards"] for text in TYPED} == TYPED


def test_the_english_referee_reads_no_more_than_english():
    assert ask("en", cards="as")["values"] == {"cards": "As"}
    assert ask("en", cards="dwie damy")["error"].startswith('Played: Unknown card "dwie".')


def test_an_error_quotes_the_word_that_was_typed():
    assert "kiery" in ask("pl", cards="dama i kiery")["error"]


@pytest.mark.parametrize("cards", ["As", "as", "3 9s,", "two jacks", "K K K"])
def test_a_link_means_the_same_in_both_editions(cards):
    english, polish = (ask(code, ["top", "cards"], top="10", cards=cards) for code in ("en", "pl"))
    assert polish["values"] == english["values"]
    assert polish["ruling"]["id"] == english["ruling"]["id"]


def test_the_examples_in_the_boxes_can_be_typed_back():
    with using("pl"):
        forms = widgets.referee().data["forms"]
    assert {form["id"].split(".")[0] for form in forms} == {"pan"}
    top, cards = forms[0]["fields"]
    assert "ruling" in ask("pl", top=top["example"], cards=cards["example"])
    assert ask("pl", top=top["none"].lower())["values"] == {"top": "none"}


def test_a_card_without_a_suit_is_shown_and_spoken_as_a_rank():
    say = ask("pl", top="na waleta", cards="trzy króle")["ruling"]["say"]
    assert {"rank": "J", "spoken": "waleta"} in say
    assert not [part for part in say if isinstance(part, dict) and "card" in part]


def without_words(question):
    choice = question["choice"]
    tones = {key: (notice["id"], notice["tone"]) for key, notice in choice["notices"].items()}
    named = [part["card"] for part in choice["prompt"] if isinstance(part, dict) and "card" in part]
    return question["id"], question["rule"], sorted(named), tones


@pytest.mark.parametrize("game", GAMES)
def test_a_practice_seed_gives_the_same_questions_in_every_language(game):
    for number in range(8):
        request = {"to": "practice", "game": game, "seed": 7, "number": number}
        english, polish = (answer(request | {"language": code}) for code in ("en", "pl"))
        assert polish["key"] == english["key"]
        assert without_words(polish["question"]) == without_words(english["question"])


def test_a_worksheet_has_the_same_questions_in_every_language():
    request = {"to": "worksheet", "game": "pan", "seed": 7, "count": 6, "rules": ["rank", "turn"]}
    english, polish = (answer(request | {"language": code})["questions"] for code in ("en", "pl"))
    assert [*map(without_words, polish)] == [*map(without_words, english)]
    assert polish[0]["choice"]["prompt"] != english[0]["choice"]["prompt"]
