"""Generated questions, marked against the rules by this file's own reading of them."""

import re
from collections import Counter

import pytest

from pangames._engine.cards import label
from pangames._games import GAMES
from pangames._lessons.practice import draft, question
from pangames._lessons.practice_order import Learner, topics
from pangames._live import answer
from pangames._teaching.text import count, plain
from tests.support.deals import HOUSES


def spelled(game, move):
    return game.notation.move_key(move), sorted(game.cards_of(move))


def is_so(claim, record, move):
    """The truth of an option, from the position and not from the engine's table of claims."""
    rules, before = record.game.rules, record.states[-1]
    state = rules.apply(before, move) if move else before
    ended, turn = rules.outcome(state), rules.to_move(state)
    first = claim.split()[0]
    who = record.seat if first == "you" else [*record.players, first].index(first)
    cards = next((n for n in range(53) if f" {count(n)}" in claim), 0)
    tests = {
        "the deal is over": lambda: ended is not None,
        "a draw|a tie": lambda: ended is not None and ended.winner is ended.loser is None,
        "the stock is gone": lambda: not state.stock,
        "the face-up card": lambda: bool(state.stock),
        "the pile is cleared": lambda: len(state.pile) < 2,
        "is on top": lambda: label(state.pile[-1]) in claim,
        "nobody gets a letter": lambda: not ended or ended.loser is None,
        "gets a letter": lambda: ended is not None and ended.loser == who,
        "gets a last turn": lambda: turn == who and sum(map(bool, state.hands)) == 1,
        "may not attack": lambda: turn != who,
        "may attack|attacks? (first|next)|starts?$|plays? (next|again)": lambda: turn == who,
        "wins?$": lambda: ended is not None and ended.winner == who,
        "draws? first": lambda: before.stock[0] in state.hands[who],
        "pick up": lambda: len(before.attack) - len(move.pairs) == cards,
        "hold": lambda: len(state.hands[who]) == cards,
    }
    return next(test for words, test in tests.items() if re.search(words, claim))()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_five_thousand_questions_a_game_are_marked_as_the_rules_say(game):
    used, prompts = Counter(), set()
    for n in range(5000):
        seed, nth = divmod(n, 200)
        house = game.read_house(HOUSES[seed * 29 % len(HOUSES)] if game.id == "pan" else {})
        found = draft(game, house, seed, nth, Learner())
        asked, spec = question(found, "q"), found.spec
        notices = asked["choice"]["notices"]
        if spec.kind == "legal":
            legal = any(
                spelled(game, move) == spelled(game, spec.move)
                for move in game.rules.moves(found.record.states[-1])
            )
            truth = {"yes": legal, "no": not legal}
        else:
            options = enumerate(plain(statement.words) for statement in spec.statements)
            truth = {str(i): is_so(claim, found.record, spec.move) for i, claim in options}
        assert {key: v["tone"] == "right" for key, v in notices.items()} == truth
        assert sorted(truth.values()) == [False, True]
        belief = found.drill.belief or game.mistakes[found.drill.mistake].belief
        for key, notice in notices.items():
            assert (plain(str(belief)) in plain(notice["say"])) != truth[key]
            assert asked["rule"] in notice["rules"]
            assert plain(str(game.rulebook[asked["rule"]].text)) not in plain(notice["say"])
        used[found.drill] += 1
        prompts.add(str(asked["scene"]) + plain(asked["choice"]["prompt"]))
    assert set(used) == set(game.drills.drills)
    assert len(prompts) > 3000


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_that_can_refuse_a_move_is_practised(game):
    assert {key for key, rule in game.rulebook.items() if rule.objection} <= set(topics(game))


def test_a_seed_repeats_and_another_differs():
    def first(seed):
        asking = {"to": "practice", "game": "pan", "seed": seed}
        return [answer(asking | {"number": number})["question"] for number in range(5)]

    assert first(1) == first(1) != first(2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 8, 9])
def test_a_set_repeats_no_question(game, seed):
    keys, shown = [], set()
    for number in range(40):
        message = {"to": "practice", "game": game, "seed": seed, "number": number, "asked": keys}
        reply = answer(message)
        keys.append(reply["key"])
        shown.add(str(reply["question"]["scene"]) + plain(reply["question"]["choice"]["prompt"]))
    assert len(shown) == 40


def test_a_weak_rule_comes_up_most():
    game = GAMES["panjpar"]
    weights = dict.fromkeys(topics(game), 0.1) | {"attack-limit": 1}
    rules = Counter(draft(game, {}, 1, n, Learner(weights)).drill.rule for n in range(200))
    assert rules["attack-limit"] > 1.5 * rules.most_common(2)[1][1]
