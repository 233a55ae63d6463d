"""What must hold of every `Game`, tried on seeded random play. Climb is the tests' own game."""

import json
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import pangames
from pangames import widgets
from pangames._dealfile import dumps, loads
from pangames._engine.cards import CARDS
from pangames._games import GAMES
from pangames._lessons.checking import checked
from pangames._lessons.practice_order import topics
from pangames._lessons.story import story
from pangames._teaching.advice import LEVELS
from pangames._teaching.text import people, plain, rules_in
from tests.support import tiny_game
from tests.support.deals import random_deal
from tests.support.local_games import ask, do, new, until
from tests.support.paths import ROOT

every_seed = pytest.mark.parametrize("seed", range(12))


@pytest.fixture(params=[*GAMES.values(), tiny_game.GAME], ids=lambda game: game.id)
def game(request, monkeypatch):
    monkeypatch.setitem(GAMES, request.param.id, request.param)
    return request.param


def test_the_rule_book_agrees_with_the_rest(game):
    worded = {rule.key: tuple(o.value for o in rule.options) for rule in game.house_rules}
    assert worded == game.house_options
    drills = game.drills.drills
    assert {one.rule for one in (*game.mistakes.values(), *game.house_rules, *drills)} <= {
        *game.rulebook
    }
    assert all(drill.belief or drill.mistake in game.mistakes for drill in drills)
    kinds = [pattern.kind for pattern in random_deal(game.id, 0, most=0).context().patterns()]
    assert len(kinds) == len(set(kinds))
    assert {*game.cover, *game.special_cards} <= set(game.pack)


def test_a_deal_keeps_its_house_rules(game):
    for values in product(*game.house_options.values()):
        house = dict(zip(game.house_options, values, strict=True))
        assert game.rules.house_of(game.rules.deal(Random(0), game.players[0], 0, house)) == house


@every_seed
def test_a_move_is_listed_just_when_it_is_legal_and_a_refusal_cites_its_rule(game, seed):
    record = random_deal(game.id, seed, most=40)
    write, players = game.notation.write_move, people(record.players, None)

    def identity(state, move):
        return str(game.move_key(state, move)), frozenset(game.cards_of(move))

    for state in record.states:
        listed = game.rules.moves(state)
        assert (
            bool(listed)
            == (game.rules.to_move(state) is not None)
            != bool(game.rules.outcome(state))
        )
        legal = {identity(state, move) for move in listed}
        assert len(legal) == len(listed)
        for move in listed[:: 1 + len(listed) // 10] + record.moves:
            assert game.notation.read_move(write(move)) == move
            violation = game.check(state, move)
            assert (violation is None) == (identity(state, move) in legal), write(move)
            if violation:
                assert violation.rule in rules_in(game.refusal(state, move, violation, players))


@every_seed
def test_a_file_survives_a_round_trip(game, seed):
    record = random_deal(game.id, seed)
    again = checked(loads(text := dumps(record)))
    assert (again.players, again.moves, again.states) == (
        record.players,
        record.moves,
        record.states,
    )
    assert dumps(again) == text
    stated = {"format", *game.house_options} - (
        {"spades"} if "plain" in record.house.values() else set()
    )
    assert all(f"{key} = " in text for key in stated)


def named_in(frame):
    text = json.dumps(frame)
    coded = {CARDS[code] for code in re.findall(r'"((?:10|[2-9JQKA])[cdhs])"', text)}
    return coded | {card for card in CARDS.values() if card.name in text}


@every_seed
def test_a_seats_frames_name_no_card_but_its_own_the_face_up_one_and_those_played(game, seed):
    record = random_deal(game.id, seed, most=80)
    seat = seed // 2 % len(record.players)
    known, by_moves = set(game.special_cards), []
    for state, move in zip(record.states, [None, *record.moves], strict=True):
        view = game.knowledge.view(state, seat)
        known |= {*view.hands[seat], game.knowledge.table_parts(view).face_up}
        known |= set(game.cards_of(move) if move else ())
        by_moves.append(set(known))
    ever = set()
    for step in story(replace(record, seat=seat))["steps"]:
        shown = named_in({key: value for key, value in step.items() if key != "open"})
        assert shown <= by_moves[-1 if step["moves"] is None else step["moves"]]
        ever |= shown
    assert ever >= set(record.start.hands[seat])


@every_seed
def test_every_step_is_a_whole_sentence_that_links_a_rule_and_shows_each_card_once(game, seed):
    for step in story(random_deal(game.id, seed, most=80))["steps"]:
        assert re.fullmatch(r"[A-Z][^\x00-\x1f]*[.!]", plain(step["say"]))
        assert not re.search(r"  | [,.]|\.\.|None|\bthe the\b", plain(step["say"] + step["ahead"]))
        assert step["rules"] and set(step["rules"]) <= set(game.rulebook)
        for scene in (step["scene"], step["open"]):
            cards = [card for place in scene["hands"] + scene["zones"] for card in place["cards"]]
            cards += [card for zone in scene["zones"] for card in zone.get("covers", {}).values()]
            assert len(cards) == len(set(cards))
            assert all(hand["hidden"] >= 0 for hand in scene["hands"])
        assert not any(hand["hidden"] for hand in step["open"]["hands"])


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_makes_legal_moves_and_gives_reasons(game, level):
    for state in random_deal(game.id, 0, most=6).states[:-1]:
        memory = game.knowledge.memory(state, game.rules.to_move(state))
        advice = game.computer.advise(memory, level, Random(0))
        assert game.check(state, advice.move) is None and plain(advice.reason)


def test_a_move_is_evaluated_against_the_hint(game):
    deal = random_deal(game.id, 0, most=3)
    for state, move in zip(deal.states, deal.moves, strict=False):
        memory = game.knowledge.memory(state, game.rules.to_move(state))
        hint = game.computer.hint(memory, Random(0))
        assert game.computer.evaluate(memory, move, Random(0)).best == hint


def test_a_match_is_played_to_its_end_and_reviewed(game):
    replies = until(new(game.id, "person", "easy"), "match-over")
    assert replies[-1]["frame"]["headline"].endswith(f" the {game.scoring.MATCH}")
    start = until(replies[0], "move")[-1]
    assert do(start, "hint")["notice"]["id"] == "hint"
    review = {"again": {"to": "review", "file": do(start, "give-up")["frame"]["file"]}}
    while "again" in review:
        review = ask(**review["again"])
    assert review["story"]["steps"]


def test_practice_asks_questions_with_one_right_answer(game):
    for number in range(5):
        question = ask(to="practice", game=game.id, seed=1, number=number)["question"]
        assert question["rule"] in topics(game)
        assert sorted(n["tone"] for n in question["choice"]["notices"].values()) == [
            "right",
            "wrong",
        ]


def test_every_widget_takes_it(game):
    assert widgets.play(game.id).data["cover"] == list(map(str, game.cover))
    assert widgets.practice(game.id).data.items() < widgets.progress(game.id).data.items()
    assert [one["game"] for one in widgets.friends().data["games"]] == list(GAMES)
    forms = [form for form in widgets.referee().data["forms"] if form["game"] == game.id]
    assert len(forms) == len(game.disputes) > 0
    assert all(ask(to="referee", dispute=form["id"])["needs"] for form in forms)


def test_the_public_api_takes_it(game):
    deal = pangames.deal(game.id, seed=1)
    deal.play(move := deal.moves()[0])
    assert pickle.loads(pickle.dumps(deal)).history == ((deal.history[0][0], move),)
    assert str(move).startswith(move.kind) and set(deal.view(0).table) <= set(game.pack)
    assert deal.view(0).house_rules == game.read_house({})
    standings = pangames.compete(game.id, [pangames.computer("easy")] * 2, deals=2, seed=1)
    assert sum(standings.losses) + standings.ties == 2


MISTYPED = """
from dataclasses import replace
from pangames._games import GAMES, pan, panjpar
from pangames._teaching.game import Game
game, state = GAMES["pan"], GAMES["pan"].rules.deal(..., 2, 0, {})  # type: ignore[arg-type]
print(state.pile)
print(game.knowledge.view(state, 0).trump)
game.computer.prove(state)
replace(pan.GAME, layout=panjpar.GAME.layout)
"""


@pytest.mark.slow
def test_mypy_refuses_a_games_own_fields_and_the_parts_of_another_game():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent", "-c"]
    done = subprocess.run([*command, MISTYPED], cwd=ROOT, capture_output=True, text=True)
    assert re.findall(r"<string>:(\d+): error", done.stdout) == ["6", "7", "8", "9"]
