"""What the search finds, through the scripts that its page runs."""

import re

import pytest
from sphinx.errors import SphinxError

from pangames._games import GAMES
from pangames._site.sphinx.search.page import LIBRARY
from pangames._site.sphinx.search.vocabulary import search_data
from tests.support.paths import DATA, ROOT
from tests.support.search import FIRST, entries, misses, read_questions, results

PAIRS = {"answers.html#can-i-play-a-pair", "answers.html#can-i-attack-with-a-pair"}
FOUND_FIRST = {
    "can I play two cards": PAIRS,
    "can I play a pair": PAIRS,
    "what happens when the deck runs out": {"answers.html#what-happens-when-the-stock-runs-out"},
    "8-8-8": {"answers.html#can-i-attack-with-three-of-a-kind"},
    "9♥": {"answers.html#who-goes-first"},
    "kill": {"answers.html#what-does-it-take-to-kill-a-card"},
    "rang": {"answers.html#what-is-rang"},
    "spades go back": {"answers.html#do-spades-send-the-turn-back"},
    "do spades reverse": {"answers.html#do-spades-send-the-turn-back"},
    "can 6 people play Pan": {"answers.html#can-five-or-six-play"},
    "scorepad": {"score.html"},
    "teaching a class": {"teachers.html"},
    "projector": {"teachers.html#before-the-lesson"},
    "worksheets": {"worksheets.html"},
    "write a bot": {"python.html#write-a-bot"},
    "Panjpar": {"panjpar/index.html"},
}
ASKED_ALIKE = [
    ("8-8-8", "888", "8 8 8", "8,8,8"),
    ("9♥", "9h", "9\u2665\ufe0f", "nine of hearts", "9 of Hearts"),
    ("three kings", "3 kings", "3 Ks"),
    ("kill a trump", "beating trumps", "killed the rang"),
    ("pick up three", "take 3", "picking up three"),
    ("who draws first", "who drwas first", "who draws frist", "who draws firs"),
    ("follow suit?", "folow suit?", "followw suits?"),
]


def anchors(page):
    return set(re.findall(r' id="([^"]+)"', page.read_text("utf-8")))


@pytest.mark.parametrize("path", sorted(DATA.glob("search/*.toml")), ids=lambda path: path.stem)
def test_most_questions_have_a_right_answer_in_the_first_three(site, path):
    questions = read_questions(path)
    missed = [question["text"] for question, _ in misses(site, questions)]
    assert 1 - len(missed) / len(questions) >= 0.85, missed


def test_a_wrong_result_is_a_miss_and_a_lost_label_an_error(site):
    wrong = {"text": "what is rang", "answers": ["pan/rules.html#take"]}
    assert [question for question, _ in misses(site, [wrong])] == [wrong]
    with pytest.raises(ValueError, match="#nowhere"):
        misses(site, [{"text": "rang", "answers": ["answers.html#nowhere"]}])


def test_the_answer_comes_first(site):
    found = dict(zip(FOUND_FIRST, results(site, list(FOUND_FIRST)), strict=True))
    assert {q: set(found[q][: len(wanted)]) for q, wanted in FOUND_FIRST.items()} == FOUND_FIRST


@pytest.mark.parametrize("wordings", ASKED_ALIKE, ids=lambda wordings: wordings[0])
def test_other_spellings_find_the_same(site, wordings):
    first, *others = results(site, list(wordings))
    assert first
    assert others == [first] * len(others)


def test_a_games_name_or_its_own_word_decides_between_games(site):
    meant = {
        "who starts in Pan": "pan",
        "who starts in panjpar": "panjpar",
        "three of a kind on the pile": "pan",
        "attack with three of a kind": "panjpar",
    }
    game_of = {entry["address"]: entry["game"] for entry in entries(site)}
    found = results(site, list(meant))
    assert [game_of[addresses[0]] for addresses in found] == list(meant.values())


def test_every_learners_mistake_leads_to_its_rule_or_an_answer_on_it(site):
    mistakes = [(game, mistake) for game in GAMES.values() for mistake in game.mistakes.values()]
    rule_of = {entry["address"]: entry["cites"] or entry["address"] for entry in entries(site)}
    found = results(site, [f"{game.name}: {mistake.belief}?" for game, mistake in mistakes])
    astray = [
        mistake.belief
        for (game, mistake), addresses in zip(mistakes, found, strict=True)
        if game.rule_address(mistake.rule) not in map(rule_of.get, addresses[:FIRST])
    ]
    assert astray == []


def test_nonsense_finds_nothing(site):
    assert not any(results(site, ["", "xyzzy", "the", "?!", "__proto__", "constructor"]))


def test_every_rule_is_an_entry_and_every_entry_opens_at_its_place(site):
    found = entries(site)
    rules = {game.rule_address(rule) for game in GAMES.values() for rule in game.rulebook}
    assert {entry["address"] for entry in found if entry["kind"] == "rule"} == rules
    assert {entry["kind"] for entry in found} == {"answer", "rule", "term", "section"}
    for entry in found:
        page, _, anchor = entry["address"].partition("#")
        assert anchor in {"", *anchors(site / page)}
        if entry["kind"] == "answer":
            assert entry["cites"].startswith(f"{entry['game']}/rules.html#"), entry["address"]
            assert entry["wordings"], entry["address"]


def test_released_anchors_of_the_short_answers_stay(site):
    released = (DATA / "search" / "released-anchors.txt").read_text("utf-8").split()
    assert set(released) - anchors(site / "answers.html") == set()


def test_only_the_search_page_loads_the_search_and_sphinxs_index_is_not_shipped(site):
    loads = re.compile(r"_static/(?:mini)?search")
    pages = {path.name for path in site.rglob("*.html") if loads.search(path.read_text("utf-8"))}
    assert pages == {"search.html"}
    assert not (site / "searchindex.js").exists()


def test_wordings_for_a_lost_anchor_stop_the_build(tmp_path):
    (tmp_path / "questions.toml").write_text('"answers.html#gone" = ["where is it"]')
    with pytest.raises(SphinxError, match=r"the book has no answers\.html#gone"):
        search_data([{"address": "answers.html"}], tmp_path)


@pytest.mark.parametrize(
    ("ours", "theirs"), [("index.js", "dist/umd/index.js"), ("LICENSE.txt", "LICENSE.txt")]
)
def test_the_library_is_the_pinned_packages_own_file(ours, theirs):
    package = ROOT / "node_modules" / "minisearch"
    assert (LIBRARY / ours).read_bytes() == (package / theirs).read_bytes()
