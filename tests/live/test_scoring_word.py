"""The word that Pan's loser spells is counted in letters, whatever their script."""

import pytest

from pangames._games import GAMES
from pangames._teaching.text import plain
from tests.support.local_games import ask, new


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [("किताब", "कि-ता-ब"), ("süß", "S-Ü-ß"), ("\u200fخـرس", "خ-ر-س"), ("დათ", "დ-ა-თ")],
)
def test_a_word_is_spelled_by_its_letters_and_its_save_opens(typed, spelled):
    save = new("pan", "person", "easy", word=typed)["save"]
    assert spelled in plain(ask(to="play", do="resume", save=save)["frame"]["status"])


def test_a_score_keeps_a_letter_with_its_vowel_sign():
    assert [GAMES["pan"].scoring.mark(n, "किताब") for n in range(3)] == ["", "कि", "किता"]


@pytest.mark.parametrize("typed", ["कित", "a b", "12a", "abc" + "\u0301" * 100])
def test_what_is_not_three_letters_is_refused(typed):
    assert "three letters" in new("pan", "person", "easy", word=typed)["error"]


def test_a_word_that_the_first_release_saved_is_kept():
    assert "error" not in new("pan", "person", "easy", word="ทำา")
