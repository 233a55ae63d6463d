from collections import Counter

import pytest

from pangames._games import GAMES
from pangames._lessons.practice_order import topics
from pangames._lessons.worksheet import MOST_QUESTIONS
from pangames._live import answer


def ask(game="pan", seed=1, count=10, **more):
    return answer({"to": "worksheet", "game": game, "seed": seed, "count": count, **more})


def rules_of(reply):
    return [question["rule"] for question in reply["questions"]]


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_decides_the_sheet_and_a_longer_one_begins_alike(game):
    questions = ask(game)["questions"]
    assert questions == ask(game, count=14)["questions"][:10]
    assert questions != ask(game, seed=2)["questions"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_is_asked_about_before_any_comes_again(game):
    every = topics(game, game.read_house({}))
    assert sorted(rules_of(ask(game.id, count=len(every)))) == sorted(every)


def test_the_chosen_rules_share_the_sheet_in_whatever_order_they_are_named():
    reply = ask(rules=["take", "rank"])
    assert Counter(rules_of(reply)) == {"take": 5, "rank": 5}
    assert reply == ask(rules=["rank", "take", "rank"])


@pytest.mark.parametrize(("game", "rule"), [("pan", "last-turn"), ("panjpar", "beat")])
def test_one_rule_fills_the_longest_sheet_with_different_questions(game, rule):
    questions = ask(game, count=MOST_QUESTIONS, rules=[rule])["questions"]
    assert {question["rule"] for question in questions} == {rule}
    assert len({repr((q["scene"], q["choice"]["prompt"])) for q in questions}) == MOST_QUESTIONS


def test_a_rule_that_the_table_plays_its_own_way_comes_first():
    for seed in range(6):
        (question,) = ask(seed=seed, count=1, house_rules={"take": "exactly-three"})["questions"]
        assert question["rule"] == "take"
        assert "never more than three" in repr(question["choice"]["notices"])


@pytest.mark.parametrize(
    ("fault", "named"),
    [({"count": 0}, "1 to 30"), ({"count": 31}, "1 to 30"), ({"rules": ["beat"]}, "beat")],
)
def test_what_cannot_be_asked_is_refused(fault, named):
    assert named in ask(**fault)["error"]
