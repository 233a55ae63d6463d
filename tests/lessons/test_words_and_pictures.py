"""Every sentence is true of the table that is shown with it."""

import re
from functools import cache

import pytest

from pangames._dealfile import load
from pangames._games import GAMES
from pangames._lessons import practice, quiz
from pangames._lessons.practice_order import Learner
from pangames._lessons.story import story
from tests.support.deals import random_deal
from tests.support.paths import BOOK
from tests.support.pictures import CHECKS, Picture, cards_in, untrue, written

RECORDS = [load(path) for path in sorted(BOOK.glob("deals/**/*.toml"))]
DEALS = [record for record in RECORDS if not record.extras]
QUESTIONS = [record for record in RECORDS if "question" in record.extras]


@cache
def stories():
    random = [random_deal(game, seed, most=80) for game in ("panjpar", "pan") for seed in range(12)]
    seated = [deal.seated(seat) for deal in random for seat in (0, 1)]
    return [story(record) for record in DEALS + seated]


def questions():
    for record in QUESTIONS:
        yield quiz.question(record)
    for game in (GAMES["panjpar"], GAMES["pan"]):
        for n in range(300):
            draft = practice.draft(game, game.read_house({}), 3, n, Learner())
            yield practice.question(draft, f"q{n}")


def shown_with(step):
    return step["asks"][0]["scene"] if step["asks"] else step["scene"]


@pytest.mark.slow
def test_every_step_matches_its_table_with_the_hands_hidden_or_open():
    faults, used = [], set()
    for told in stories():
        for n, step in enumerate(told["steps"], start=1):
            words = " ".join(written(step[key]) for key in ("say", "remark", "ahead"))
            for scene in (shown_with(step), step["open"]):
                false, found = untrue(words, scene)
                faults += [(told["id"], n, phrase) for phrase in false]
                used |= found
    assert faults == []
    assert len(used) >= len(CHECKS) - 1  # the wording has not drifted away from the checks


@pytest.mark.parametrize(
    ("deal", "step", "words"),
    [
        ("panjpar/on-show", 6, "The card turns face down."),
        ("panjpar/on-show", 4, "You hold four cards."),
        ("panjpar/wrong-call", 1, "The cards are dealt."),
        ("panjpar/strategy/count-backwards", 2, "Hassan can beat it with a higher heart."),
        ("pan/whole-deal-four", 4, "You play the 10s."),
    ],
)
def test_a_false_sentence_is_caught(deal, step, words):
    scene = story(load(BOOK / f"deals/{deal}.toml"))["steps"][step - 1]["scene"]
    assert untrue(words, scene)[0]


@pytest.mark.slow
def test_a_step_names_only_cards_that_are_in_view_or_have_just_been():
    for told in stories():
        before = set()
        for n, step in enumerate(told["steps"], start=1):
            now = Picture(step["scene"]).face_up
            named = cards_in(written(step["say"] + step["ahead"])) - {"9h"}
            drawn_unseen = cards_in(
                " ".join(re.findall("face-up trump, .{8}", written(step["say"])))
            )
            assert named - drawn_unseen <= now | before, (told["id"], n)
            before = now


@pytest.mark.slow
def test_every_question_and_explanation_matches_its_table():
    faults = []
    for asked in questions():
        choice = asked["choice"]
        setting = written(choice["prompt"])
        if not re.search(
            r"\b(?:plays?|takes?|picks? up|attacks? with) (?:the|\w+ cards?)", setting
        ):
            setting = re.sub(r"[^.?]*\?", "", setting)  # a move is laid out, and not yet made
            faults += [(asked["id"], false) for false in untrue(setting, asked["scene"])[0]]
        for notice in choice["notices"].values():
            scene, words = notice.get("scene", asked["scene"]), written(notice["say"])
            words = re.sub(r"The mistake is to think.*", "", words)
            if "scene" not in notice:  # of a card that is still in the hand
                words = re.sub(r"It matches the \w+", "", words)
            faults += [(asked["id"], false, words) for false in untrue(words, scene)[0]]
            assert set(notice.get("faulty", ())) <= Picture(scene).face_up, asked["id"]
    assert faults == []


def test_a_refused_card_is_marked_even_when_a_prompt_follows():
    refusals = [s for deal in DEALS for s in story(deal)["steps"] if s["kind"] == "refused"]
    assert sum(bool(step["asks"]) for step in refusals) > 5
    for step in refusals:
        scene, tried = shown_with(step), written(step["say"]).split(".")[0]
        marked = set(scene["faulty"]) & Picture(scene).face_up
        assert marked or "pass" in tried, tried
        assert marked & cards_in(tried) or not cards_in(tried), tried
