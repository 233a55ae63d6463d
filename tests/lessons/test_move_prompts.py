"""At a prompt every card gets a verdict, and the verdict is true."""

import re
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from pangames._dealfile import RecordedMove, load
from pangames._engine.cards import read_cards
from pangames._lessons.marking import Marker
from pangames._lessons.question_spec import QuestionSpec
from pangames._lessons.story import story
from tests.support import deals
from tests.support.paths import BOOK
from tests.support.pictures import Picture, cards_in, height, many, untrue, written

RECORDS = [load(path) for path in sorted(BOOK.glob("deals/**/*.toml"))]
ASKING = [record for record in RECORDS if any(e.ask is not None for e in record.entries)]


def asked(record, move):
    """The deal with one more move, which the reader is asked for."""
    entry = RecordedMove(record.game.notation.read_move(move), ask="")
    return replace(record, entries=(*record.entries, entry))


def prompts(record):
    for step in story(record)["steps"]:
        for choice in step["asks"]:
            yield record.states[step["moves"]], choice


def look_up(choice, button, cards):
    """As the front end does."""
    notices = choice["notices"]
    return notices.get(" ".join([button, *cards])) or notices[f"{button} #{len(cards)}"]


def at_step(deal, number):
    steps = story(load(BOOK / f"deals/{deal}.toml"))["steps"]
    return steps[number - 1]["asks"][0]["notices"], steps[number]


LONG_HANDS = [
    asked(deals.written("panjpar", "2c 2d 2h 5c 5s 7d 9c 9h Jd Ks", other), "attack Ks")
    for other in ("3c 4c", "3c 4c 6c 8c", "3c 4c 6c 8c 10c Qc")
]


@pytest.mark.slow
def test_every_selection_of_the_whole_hand_gets_a_true_verdict():
    fallbacks = 0
    for record in ASKING + LONG_HANDS:
        for state, choice in prompts(record):
            if not any(button["cards"] for button in choice["buttons"]) and record.game.id == "pan":
                continue  # it asks for a set's top card
            assert choice["cards"] == choice["scene"]["hands"][0]["cards"]
            if choice["single"] or not choice["cards"]:
                assert all(look_up(choice, "beat", [card]) for card in choice["cards"])
                continue
            game, button = record.game, choice["buttons"][0]["id"]
            view = game.knowledge.view(state, record.seat)
            for size in range(1, len(choice["cards"]) + 1):
                for cards in combinations(choice["cards"], size):
                    move = game.choices.picked(view, read_cards(" ".join(cards)))
                    broken = {fault.rule for fault in game.rules.violations(state, move)}
                    notice = look_up(choice, button, cards)
                    assert (notice["id"] in ("illegal-move", "other-cards")) == bool(broken)
                    if notice["id"] == "illegal-move":
                        assert set(notice["faulty"]) & set(cards)
                    if notice["id"] == "other-cards":
                        fallbacks, words = fallbacks + 1, written(notice["say"])
                        assert set(notice["rules"]) <= broken and "faulty" not in notice
                        assert many(re.search(r"(\w+) cards", words)[1]) == size
                        assert "one rank" not in words or len(set(map(height, cards))) > 1
    assert fallbacks > 1000


@pytest.mark.slow
def test_a_notice_names_cards_on_the_table_and_marks_what_it_refuses():
    for record in ASKING:
        for _, choice in prompts(record):
            shown = Picture(choice["scene"]).face_up
            assert not untrue(written(choice["prompt"]), choice["scene"])[0], record.source
            for key, notice in choice["notices"].items():
                if notice["id"] != "worse-move":  # which tells what the other player would do
                    assert cards_in(written(notice["say"])) <= shown | {"9h"}, (record.source, key)
                if notice["id"] == "illegal-move":
                    assert notice["faulty"] and set(notice["faulty"]) <= shown, (record.source, key)


def test_a_huge_hand_keeps_its_prompt_small_and_does_not_call_a_legal_attack_illegal():
    hand = " ".join(rank + suit for rank in "2345678" for suit in "cdhs")
    record = asked(deals.written("panjpar", hand, "9c 9d Jc Qc Kc"), "attack 2c 2d 3c")
    ((_, choice),) = prompts(record)
    assert len(choice["cards"]) == 28 and len(choice["notices"]) < 120
    assert look_up(choice, "attack", ["2c", "2d", "3c"])["tone"] == "right"
    assert "went another way" in written(look_up(choice, "attack", ["2c", "2d", "4c"])["say"])


def test_after_a_twin_the_deal_does_not_say_that_the_other_card_was_played():
    twins = 0
    for record in ASKING:
        steps = story(record)["steps"]
        for step, following in pairwise(steps):
            notices = step["asks"][-1]["notices"] if step["asks"] else {}
            for key in (key for key, notice in notices.items() if notice["id"] == "same-rank"):
                twins += 1
                others = set(following["scene"]["lit"]) - cards_in(key)
                assert others <= cards_in(written(notices[key]["say"]))
                assert not others & cards_in(written(following["say"] + following["remark"]))
    assert twins > 3


def test_a_losing_move_says_so_and_gives_the_reply_that_beats_it():
    notices, _ = at_step("panjpar/strategy/count-backwards", 1)
    ids = {key: notices[f"attack {key}"]["id"] for key in ("5h", "8d", "Kh")}
    assert ids == {"5h": "worse-move", "8d": "worse-move", "Kh": "right"}
    words = written(notices["attack 5h"]["say"])
    assert "it loses" in words and "Hassan would beat the 5h with the Qh" in words


def test_a_move_that_also_wins_says_so():
    record = asked(deals.written("panjpar", "Ah Ad", "2c 3c"), "attack Ah")
    ((_, choice),) = prompts(record)
    notice = choice["notices"]["attack Ad"]
    assert notice["id"] == "sound-move" and "it wins" in written(notice["say"])


def test_part_of_a_defence_is_as_good_as_the_best_way_to_finish_it():
    record = deals.written("panjpar", "7h 7d 8h", "9h 10h 9d", moves=["attack 7h 7d 8h"]).seated(1)
    record = asked(record, "beat 7h with 9h, 7d with 9d, 8h with 10h")
    first = next(prompts(record))[1]["notices"]
    assert (first["beat 10h"]["id"], first["pick-it-up"]["id"]) == ("sound-move", "worse-move")


@pytest.mark.slow
def test_the_book_never_asks_for_a_move_that_is_proved_to_be_a_mistake():
    for record in ASKING:
        for made, entry in enumerate(record.entries):
            state = record.states[made]
            if entry.ask is not None and record.game.knowledge.memory(state, record.seat).complete:
                values = [record.game.value_for(s, record.seat) for s in record.states[made:][:2]]
                assert None in values or values[0] == values[1], (record.source, made)


def test_a_card_that_a_question_leaves_out_says_why():
    record = deals.written("panjpar", "2c 2d 5s 7d 9c 9h Jd Ks", "3c 4c 6c")
    spec = QuestionSpec("pick", "attack-shape", cards=read_cards("2c 2d 5s 7d"), size=3)
    choice = Marker(record, spec).question("q")["choice"]
    assert len(choice["cards"]) == 8
    assert look_up(choice, "check", ["2c", "2d", "5s"])["tone"] == "right"
    assert look_up(choice, "check", ["2c", "2d", "Ks"])["id"] == "other-cards"
