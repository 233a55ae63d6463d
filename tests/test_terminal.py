"""A terminal that lacks a sign gets the nearest thing that it has."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

from pangames._cli import main
from tests.support.paths import DATA


@pytest.fixture
def shown(monkeypatch):
    def run(encoding, *arguments):
        terminal = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
        monkeypatch.setattr(sys, "stdout", terminal)
        monkeypatch.setattr(sys, "stderr", terminal)
        main([*map(str, arguments)])
        return terminal.buffer.getvalue().decode(encoding)

    return run


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_cards_are_written_with_letters(shown, encoding):
    deal = DATA / "deals/legal/pan-repetition.toml"
    narration = shown(encoding, "show", deal)
    assert "9h" in narration and "\\" not in narration
    assert "9♥" in shown("utf-8", "show", deal)


@pytest.mark.parametrize(
    ("encoding", "typed", "written"),
    [
        ("ascii", "“9♥10♠”—Łucja’s Żółw…", '"9h10s"--Lucja\'s Zolw...'),
        ("cp1250", "“9♥” Łucja", "“9h” Łucja"),
        ("ascii", "\u062d", r"\u062d"),
        ("utf-8", "\udcff", r"\udcff"),
    ],
)
def test_an_error_keeps_what_the_terminal_has(shown, tmp_path, encoding, typed, written):
    assert written in shown(encoding, "check", tmp_path / typed)


def test_a_full_output_gets_a_message():
    command = [sys.executable, "-m", "pangames", "show", DATA / "deals/legal/pan-repetition.toml"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == "The output could not be written: No space left on device.\n"
