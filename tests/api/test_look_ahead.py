"""The Python appendix's figures are those of the bot that it prints."""

import re

from tests.support.figures.files import read_figures
from tests.support.figures.python import code_digest, contest, first_deals_digest


def test_the_figures_were_measured_with_this_code_and_this_engine():
    figures = read_figures("python")
    measured = figures["code"], figures["first-deals"]
    assert (code_digest(), first_deals_digest(contest(2))) == measured, (
        "Run python -m bench.python_figures."
    )


def test_the_bot_beats_medium_by_more_than_both_margins():
    figures = read_figures("python")
    ahead, its_margin = map(int, re.findall(r"\d+", figures["ahead-lost"]))
    medium, other_margin = map(int, re.findall(r"\d+", figures["medium-lost"]))
    assert ahead + its_margin < medium - other_margin
