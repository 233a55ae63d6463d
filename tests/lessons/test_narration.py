"""Narration gives a rule in full at first, then in a word, and the same however it is asked for."""

import re
from collections import Counter
from random import Random

import pytest

from pangames._dealfile import load
from pangames._lessons import telling
from pangames._lessons.story import story
from pangames._live.match import Match
from pangames._live.match_frame import NOBODY, match_frame
from pangames._teaching.text import plain
from tests.support.deals import random_deal
from tests.support.paths import BOOK

GAMES = ("panjpar", "pan")
# A sentence that only says what a player did. A long deal may well repeat a move.
REPORT = re.compile(
    r"(You|Player \d|[A-Z][a-z]+)"
    r" (plays?|match(es)?|go(es)? up|takes?|attacks? with|picks? up|draws?|is to)\b"
)


def explanations(*stories):
    steps = [step for told in stories for step in told["steps"]]
    texts = [plain(step[key]) for step in steps for key in ("say", "ahead")]
    found = [sentence for text in texts for sentence in re.split(r"(?<=\.) ", text) if sentence]
    clauses = [c for text in texts for c in re.findall(r", a (?:higher \w+|trump)[,;.]", text)]
    return Counter([s for s in found if not REPORT.match(s)] + [c[:-1] for c in clauses])


def overused(counts):
    return {words: times for words, times in counts.items() if times > 3}


@pytest.mark.parametrize("path", sorted(BOOK.glob("deals/*/*.toml")), ids=lambda path: path.stem)
def test_no_deal_of_the_book_explains_in_the_same_words_more_than_three_times(path):
    assert overused(explanations(story(load(path)))) == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nor_does_a_random_deal_from_any_seat(game):
    for seed in range(10):
        deal = random_deal(game, seed, most=250 if seed == 0 else 80)
        for seat in range(len(deal.players)):
            assert overused(explanations(story(deal.seated(seat)))) == {}, (seed, seat)


def test_no_page_explains_in_the_same_words_more_than_five_times():
    faults = {}
    for page in BOOK.rglob("*.md"):
        paths = re.findall(r'^show\("(.*?)"\)', page.read_text("utf-8"), re.MULTILINE)
        counts = explanations(*(story(load(page.parent / path)) for path in paths))
        faults |= {
            (page.name, words): times
            for words, times in counts.items()
            if times > 5 and words[0] != ","
        }
    assert faults == {}


def test_a_rule_keeps_its_link_when_it_is_given_in_a_word():
    steps = story(load(BOOK / "deals/panjpar/whole-deal.toml"))["steps"]
    rules = {"attack": "attack-shape", "defence": "beat", "pick-up": "pick-up", "draw": "draw-up"}
    for kind, rule in rules.items():
        assert all(rule in step["rules"] for step in steps if step["kind"] == kind)
    attacks = [plain(step["say"]) for step in steps if step["kind"] == "attack"]
    assert ["may attack alone" in words for words in attacks] == [True] + [False] * len(attacks[1:])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, 1, NOBODY])
def test_a_live_step_has_the_same_words_however_its_frame_is_asked_for(game, seat):
    deal = random_deal(game, 5, most=40)
    matches = [Match.of_one_deal(deal.upto(n), ("person",) * 2) for n in range(1, len(deal.states))]
    in_turn = [match_frame(match, seat, n) for n, match in enumerate(matches)]
    for n in Random(0).sample(range(len(matches)), 10):
        if n % 2:
            telling._remembered.cache_clear()
        assert match_frame(matches[n], seat, n) == in_turn[n]
    logged = {}
    for frame in in_turn:
        for move in {entry["move"] for entry in frame["log"]}:
            words = [entry["say"] for entry in frame["log"] if entry["move"] == move]
            assert logged.setdefault(move, words) == words


def test_an_undone_move_leaves_no_trace():
    deal = random_deal("pan", 5, most=30)
    other = deal.upto(2)
    for _ in range(20):
        other = other.then(deal.game.rules.moves(other.states[-1])[0])
    telling._remembered.cache_clear()
    expected = story(other, range(20, 23))
    story(deal)
    assert story(other, range(20, 23)) == expected


def test_a_live_table_narrates_only_its_newest_move(monkeypatch):
    deal, narrated = random_deal("pan", 5, most=40), []
    match = Match.of_one_deal(deal.upto(30), ("person",) * 2)
    match_frame(match, 0)
    steps = telling._steps
    monkeypatch.setattr(telling, "_steps", lambda *a, **k: narrated.append(a[1]) or steps(*a, **k))
    match_frame(match.play(deal.moves[30]), 0, 30, whole_log=False)
    assert narrated == [31]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_hints_vary_with_the_position(game):
    deal = random_deal(game, 0, most=60)
    rules, knowledge, advise = deal.game.rules, deal.game.knowledge, deal.game.computer.advise
    memories = [knowledge.memory(state, rules.to_move(state)) for state in deal.states[1:-1]]
    reasons = Counter(plain(advise(memory, "medium", Random(0)).reason) for memory in memories)
    assert all(reasons) and len(reasons) > 0.6 * len(memories)
