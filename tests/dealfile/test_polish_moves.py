"""Moves typed in Polish, and what one edition makes of another's files and saves."""

import re

import pytest

from pangames._dealfile import dumps, loads
from pangames._engine.errors import PangamesError
from pangames._language import using
from pangames._live import answer

FILE = """
game = "pan"
hands = ["9c Qc Qd Qh Qs As", "10c Jd Kh"]
pile = "9h 9d 9s 10h 10d"
"""


def read(text, language="pl"):
    record = loads(FILE)
    with using(language):
        return record.game.notation.write_move(record.read_move(text))


def error_of(text, language="pl"):
    with pytest.raises(PangamesError) as caught:
        read(text, language)
    return str(caught.value)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("wyłóż damę trefl", "play Qc"),
        ("WYLOZ DAME TREFL", "play Qc"),
        ("damę trefl", "play Qc"),
        ("kładę asa pik.", "play As"),
        ("wyłóż As", "play As"),
        ("wyłóż as pik", "play As"),
        ("1. Gracz 1 wykłada dziewiątkę trefl", "play 9c"),
        ("Player 1 plays the queen of clubs", "play Qc"),
        ("wyłóż damę karo, damę kier, D pik i Qc z damą karo na wierzchu", "play Qh Qs Qc Qd"),
        ("weź 3", "take 3"),
        ("biorę trzy", "take 3"),
        ("ja biore trzy karty ze stosu", "take 3"),
        ("weź jedną kartę", "take 1"),
        ("biorę kartę", "take 1"),
        ("weź cały stos", "take 4"),
    ],
)
def test_polish_is_read(typed, clean):
    assert read(typed) == clean


@pytest.mark.parametrize(
    "typed", ["", "pasuję", "weź", "weź dużo", "wyłóż", "wyłóż damę", "wyłuż damę trefl", "hop"]
)
def test_an_error_speaks_no_english_and_suggests_what_can_be_typed(typed):
    error = error_of(typed)
    assert not re.search(r"\b(play|take|queen|the)\b", error)
    suggestions = re.findall("(?:przykład|chodzi o|albo|lub) „(.*?)”", error)
    assert suggestions
    for suggestion in suggestions:
        assert read(suggestion)


@pytest.mark.parametrize("unread", ["kartę", "kiera", "damę", "cały stos", "ze stosu"])
def test_an_error_quotes_the_words_that_were_typed(unread):
    assert error_of(f"wyłóż {unread}").startswith(f"Nieznana karta „{unread}”.")


def test_a_slip_in_a_verb_is_mended_in_polish():
    assert "„wyłóż Q trefl”" in error_of("wyłuż damę trefl")


def test_what_is_written_in_one_language_is_the_same_in_the_other():
    with using("pl"):
        in_polish = dumps(loads(FILE + 'moves = ["wyłóż damę trefl"]'))
    assert in_polish == dumps(loads(FILE + 'moves = ["play Qc"]'))


def test_a_save_is_the_same_in_every_language_and_its_names_are_the_readers():
    settings = {
        "game": "pan",
        "seats": [{"name": "", "level": level} for level in ("person", "easy")],
        "length": 3,
        "word": "",
        "house_rules": {},
    }
    new = {"to": "play", "do": "new", "settings": settings, "seed": 1}
    english, polish = answer(new), answer({**new, "language": "pl"})
    assert english["save"] == polish["save"]
    shown = str(polish["frame"]["steps"])
    assert "Komputer" in shown and "Computer" not in shown and "You" not in shown


def test_a_deal_of_a_game_that_the_edition_lacks_is_told_and_played_in_english():
    def same_in_both(**request):
        reply = answer(request)
        assert "error" not in reply and answer({**request, "language": "pl"}) == reply
        return reply

    text = 'game = "panjpar"\nhands = ["7h 2c", "9h 4c"]\ntrump = "s"'
    file = same_in_both(to="your-deal", text=text)["story"]["file"]
    save = same_in_both(to="play", do="play-on", file=file, moves=0, seat=0, seed=1)["save"]
    same_in_both(to="play", do="move", save=save, text="attack 7h")
