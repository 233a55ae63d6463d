"""The command that measures the figures of strength in the docs."""

import re
import subprocess
import sys

import pytest

from tests.support.paths import ROOT


def measure(*levels, deals):
    """The deals won and decided, and the bounds of the interval, as the command prints them."""
    command = [sys.executable, "-m", "bench.strength", "pan", f"--deals={deals}", "--levels"]
    report = subprocess.check_output([*command, *levels], cwd=ROOT, text=True)
    found = re.search(r"won (\d+) of (\d+) decided: \S+ \((\S+)% to (\S+)%\)", report)
    return int(found[1]), int(found[2]), [float(found[3]) / 100, float(found[4]) / 100]


def test_strength_is_counted_for_the_first_player_named():
    assert measure("hard", "random", deals=6)[:2] == (6, 6)
    assert measure("random", "hard", deals=6)[:2] == (0, 6)


def test_the_interval_is_wilsons():
    won, decided, bounds = measure("easy", "easy", deals=40)
    errors = [(won / decided - p) / (p * (1 - p) / decided) ** 0.5 for p in bounds]
    assert errors == pytest.approx([1.96, -1.96], abs=0.02)
