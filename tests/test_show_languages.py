"""``pangames show --lang``."""

import io
import sys

import pytest

from pangames._cli import main

DEALS = {
    "pan": 'game = "pan"\nhands = ["Qc As", "10c Kh"]\npile = "9h"\nmoves = ["play Qc"]',
    "panjpar": 'game = "panjpar"\nhands = ["7h 2c", "9h 4c"]\ntrump = "s"\nmoves = ["attack 7h"]',
}


@pytest.fixture
def show(tmp_path):
    def show(game, *options):
        (tmp_path / "a.toml").write_text(DEALS[game])
        return main(["show", str(tmp_path / "a.toml"), *map(str, options)])

    return show


def test_it_narrates_in_polish(show, capsys):
    assert show("pan", "--lang", "pl_PL") == 0
    out = capsys.readouterr().out
    assert "Grasz jako Gracz 1." in out and "Q♣" in out and "Player" not in out


@pytest.mark.parametrize(
    ("game", "code", "root"),
    [
        ("pan", "en", '<html lang="en">'),
        ("pan", "pl", '<html lang="pl" dir="ltr">'),
        ("panjpar", "fa", '<html lang="fa-AF" dir="rtl">'),
    ],
)
def test_a_page_has_its_language_and_direction(show, tmp_path, game, code, root):
    assert show(game, "--lang", code, "--html", tmp_path / "a.html") == 0
    assert root in (tmp_path / "a.html").read_text("utf-8")


def test_a_language_that_is_unknown_or_lacks_the_game_is_refused(show, capsys):
    assert show("panjpar", "--lang", "pl") == 1
    out, err = capsys.readouterr()
    assert not out and "Panjpar has not been translated for --lang pl. Choose from en, fa" in err
    with pytest.raises(SystemExit, match="2"):
        show("pan", "--lang", "de")
    assert "there is no language 'de'; choose from en, fa, pl" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "code"), [("pan", "pl"), ("panjpar", "fa")])
def test_a_terminal_may_lack_the_letters(show, monkeypatch, game, code):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", terminal)
    assert show(game, "--lang", code) == 0
    assert (b"Qc" if game == "pan" else b"7h") in terminal.buffer.getvalue()
