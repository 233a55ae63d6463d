"""Each test is named after the rule that it holds the engine to."""

from random import Random

import pytest

from pangames._engine.cards import CARDS, PACK, read_cards
from pangames._engine.game import Outcome
from pangames._games.panjpar import knowledge, rules
from pangames._games.panjpar.teaching import prospects
from pangames._teaching.text import people, plain
from tests.support.deals import broken, result, written

FIVE = "2c 3c 4d 5d 10h"


def cards(text):
    return tuple(sorted(read_cards(text)))


def test_pack_and_deal():
    state = rules.deal(Random(1), 2, 0, {})
    assert [len(hand) for hand in state.hands] == [5, 5]
    assert sorted(sum(state.hands, state.stock)) == list(PACK) and len(set(PACK)) == 52
    assert state.trump == state.stock[-1].suit


@pytest.mark.parametrize("caller", [0, 1])
@pytest.mark.parametrize("seed", range(8))
def test_guess(caller, seed):
    state = rules.deal(Random(seed), 2, caller, {})
    right, wrong = ("red", "black") if state.trump in "dh" else ("black", "red")
    assert rules.to_move(state) == caller
    assert rules.to_move(rules.apply(state, rules.Guess(right))) == caller
    assert rules.to_move(rules.apply(state, rules.Guess(wrong))) == 1 - caller
    assert rules.apply(state, rules.Guess(wrong)).trump == state.trump


@pytest.mark.parametrize(
    ("attack", "rule"),
    [
        ("7h", None),
        ("7h 7d 9s", None),
        ("8c 8d 8h", None),
        ("Kc Kd 4c 4h 7h", None),
        ("6c 6d 6h 6s Jd", None),
        ("8c 8d 8h Kc Kd", None),
        ("7h 7d", "attack-size"),
        ("6c 6d 6h 6s", "attack-size"),
        ("6c 6d 6h 6s Jd Jh", "attack-size"),
        ("7h 8h 9h", "attack-shape"),
        ("8c 8d 8h Kc 4c", "attack-shape"),
        ("8c 8d 9h Kc 4c", "attack-shape"),
    ],
)
def test_attack_size_and_shape(attack, rule):
    deal = written("panjpar", attack, FIVE + " Ah")
    assert broken(deal, f"attack {attack}") == {rule} - {None}


@pytest.mark.parametrize(("holds", "largest"), [(1, 1), (2, 1), (3, 3), (4, 3), (5, 5)])
def test_attack_limit(holds, largest):
    deal = written("panjpar", "6c 6d 6h 6s Jd", " ".join(FIVE.split()[:holds]))
    for attack in ("Jd", "6c 6d Jd", "6c 6d 6h 6s Jd"):
        too_many = len(attack.split()) > largest
        assert broken(deal, f"attack {attack}") == ({"attack-limit"} if too_many else set())


@pytest.mark.parametrize(
    ("card", "answer", "wins"),
    [
        ("7h", "9h", True),
        ("Kh", "Ah", True),
        ("9h", "7h", False),
        ("7h", "Ad", False),
        ("7h", "7d", False),
        ("Ah", "2s", True),
        ("2s", "Ah", False),
        ("9s", "8s", False),
        ("9s", "10s", True),
    ],
)
def test_beat(card, answer, wins):
    deal = written("panjpar", card, f"{answer} Qh", moves=[f"attack {card}"])
    assert broken(deal, f"beat {card} with {answer}") == (set() if wins else {"beat"})


def test_beat_is_one_card_for_one_card():
    deal = written("panjpar", "7h 7d 4c", "9h 2s 3s", moves=["attack 7h 7d 4c"])
    assert broken(deal, "beat 7h with 9h, 7h with 2s") == {"beat"}
    assert broken(deal, "beat 8h with 9h") == {"beat"}
    assert broken(deal, "beat 7h with 2s, 7d with 2s") == {"own-cards"}


def test_own_cards():
    deal = written("panjpar", "7h 7d 4c", FIVE)
    assert broken(deal, "attack 8h") == {"own-cards"}
    assert broken(deal, "attack 7h 7h 4c") == {"own-cards"}


def test_turn():
    assert broken(written("panjpar", "7h", "9h"), "pick up") == {"turn"}
    assert broken(written("panjpar", "7h", "9h"), "guess red") == {"turn"}
    assert broken(written("panjpar", "7h 8h", "9h", moves=["attack 7h"]), "attack 9h") == {"turn"}
    over = written("panjpar", "7h", "9h 2c", moves=["attack 7h", "pick up"])
    assert broken(over, "attack 9h") == {"turn"}


def test_pick_up_takes_only_what_is_unbeaten_and_the_attack_stays():
    moves = ["attack Jc Jd 6h", "beat 6h with 9h"]
    state = written("panjpar", "Jc Jd 6h 2d", "9h As Ks", moves=moves).states[-1]
    assert state.hands == (cards("2d"), cards("Jc Jd As Ks"))
    assert rules.to_move(state) == 0


def test_next_attacker_changes_after_a_complete_defence_and_still_draws_second():
    moves = ["attack 7h", "beat 7h with 9h"]
    state = written(
        "panjpar", "7h 2d 3d 6d 8d", "9h 2c 3c 6c 8c", stock="Ah Kh 2s", moves=moves
    ).states[-1]
    assert rules.to_move(state) == 1
    assert state.hands == (cards("Ah 2d 3d 6d 8d"), cards("Kh 2c 3c 6c 8c"))
    assert state.stock == cards("2s")


def test_draw_up_fills_the_attacker_first_and_never_discards():
    moves = ["attack 7h 7d 9c", "pick up"]
    state = written("panjpar", "7h 7d 9c", FIVE, stock="Ah 2s", moves=moves).states[-1]
    assert state.hands == (cards("Ah 2s"), cards(FIVE + " 7h 7d 9c"))
    assert (state.stock, state.trump) == ((), "s")


@pytest.mark.parametrize(
    ("other", "stock", "defence", "expected"),
    [
        ("9h 4c", "", "beat 7h with 9h", "Ada wins"),
        ("9h", "", "beat 7h with 9h", "draw"),
        ("9h", "", "pick up", "Ada wins"),
        ("9h", "Kd 2s", "beat 7h with 9h", "Ben wins"),
        ("9h", "Ad Kd Qd Jd 10d 2s", "beat 7h with 9h", None),
    ],
)
def test_win(other, stock, defence, expected):
    assert result(written("panjpar", "7h", other, stock=stock, moves=["attack 7h"])) is None
    assert (
        result(written("panjpar", "7h", other, stock=stock, moves=["attack 7h", defence]))
        == expected
    )


def test_match():
    ada, ben, drawn = Outcome("win", 0, 1), Outcome("win", 1, 0), Outcome("win")
    assert rules.score([ada, drawn, ben, ada], 2) == [2, 1]
    assert rules.match_outcome([2, 2], 3) is None
    assert rules.match_outcome([2, 3], 3).winner == 1
    assert rules.MATCH_LENGTHS[0] == 3 and sorted(rules.MATCH_LENGTHS) == [1, 3, 5]


def test_knowledge_shows_a_pick_up_until_the_next_battle_ends_and_memory_keeps_it():
    moves = ["attack 7h", "pick up", "attack 2d", "beat 2d with 4d"]
    states = written("panjpar", "7h 2d 3d 6d 8d", FIVE, stock="Ah Kh Qh Jh 2s", moves=moves).states
    seven = (CARDS["7h"],)
    assert [knowledge.view(state, 0).hands[1] for state in states] == [(), (), seven, seven, ()]
    assert knowledge.memory(states[-1], 0).other_known == seven


def test_knowledge_hides_the_size_of_the_stock():
    views = [
        knowledge.view(written("panjpar", "7h", "9h", stock=s).start, 0) for s in ("2s", "Ah Kh 2s")
    ]
    assert views[0] == views[1]


@pytest.mark.parametrize(("hand", "short"), [("9h 2c 3c", True), ("9h 10h 3c", False)])
def test_beat_is_not_offered_twice_with_one_card_without_a_warning(hand, short):
    record = written("panjpar", "7h 8h 8d", hand, moves=["attack 7h 8h 8d"])
    told = prospects.options(knowledge.view(record.states[-1], 1), people(record.players, 1))
    assert ("but not all at once" in plain(told)) == short
