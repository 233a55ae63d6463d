"""The lesson plans add up, and all that they link to is in the built book."""

import re
from html import unescape
from itertools import pairwise
from urllib.parse import parse_qs, urldefrag

import pytest

from pangames._games import game_named
from pangames._lessons.practice_order import topics
from tests.support.browser.widgets import pages_with

GAMES = ("pan", "panjpar")


@pytest.fixture(scope="module")
def text(site):
    page = (site / "teachers.html").read_text("utf-8")
    return page[page.index("<h1") : page.index("</main>")]


def plan(text, game):
    return text.split(f'id="a-lesson-on-{game}">')[1].split("</section>")[0]


def links(text):
    """Each link's page, what follows its `#`, and its words."""
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', text, re.DOTALL)
    return [(*urldefrag(unescape(href)), words) for href, words in found]


@pytest.mark.parametrize("game", GAMES)
def test_a_plan_fills_45_minutes_without_a_gap(text, game):
    spans = re.findall(r"<td><p>(\d+)\N{EN DASH}(\d+)</p>", plan(text, game))
    assert len(spans) == plan(text, game).count("<tr") - 1
    assert all(end == start for (_, end), (start, _) in pairwise(spans))
    assert all(int(start) < int(end) for start, end in spans)
    assert (spans[0][0], spans[-1][1]) == ("0", "45")


@pytest.mark.parametrize("game", GAMES)
def test_a_plan_projects_its_own_games_deals_and_quizzes(site, text, game):
    projected = [link for link in links(plan(text, game)) if link[1].endswith("-projector")]
    assert len(projected) >= 3
    deals, quizzes = pages_with(site, "story"), pages_with(site, "quiz")
    for page, fragment, words in projected:
        assert page.startswith(f"{game}/")
        its_id = fragment.removesuffix("-projector")
        titles = {deal["id"]: deal["title"] for deal in deals.get(site / page, [])}
        if its_id not in [quiz["id"] for quiz in quizzes.get(site / page, [])]:
            assert titles[its_id] == words


@pytest.mark.parametrize("game", GAMES)
def test_a_plans_worksheet_is_on_rules_that_can_be_asked(text, game):
    (pairs,) = [
        parse_qs(to) for page, to, _ in links(plan(text, game)) if page == "worksheets.html"
    ]
    assert pairs["game"] == [game]
    assert set(pairs["rules"][0].split()) <= set(topics(game_named(game)))


def test_every_page_and_anchor_is_there(site, text):
    reached = set()
    for page, fragment, _ in links(text):
        target = (site / (page or "teachers.html")).read_text("utf-8")
        reached.add(page)
        if fragment and "=" not in fragment and not fragment.endswith("-projector"):
            assert f'id="{fragment}"' in target, (page, fragment)
    assert reached >= {
        "score.html",
        *(f"{g}/{p}.html" for g in GAMES for p in ("crib", "practice")),
    }
