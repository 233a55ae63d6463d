"""Each test is named after the rule that it holds the engine to."""

from random import Random

import pytest

from pangames._engine.cards import read_cards, without, write_cards
from pangames._engine.game import Outcome
from pangames._games.pan import rules
from pangames._games.pan.repetition import NONE_VISITED, add_position
from tests.support.deals import broken, result, written

NINES = "9c 9d 9h 9s"
REST = write_cards(without(rules.PACK, read_cards(NINES + " Ac")))


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(2, [12, 12]), (3, [8, 8, 8]), (4, [6] * 4), (5, [5, 4, 5, 5, 5]), (6, [4] * 6)],
)
def test_pack_and_deal(players, sizes):
    state = rules.deal(Random(players), players, 1, {})
    assert [len(hand) for hand in state.hands] == sizes
    assert {str(card)[:-1] for hand in state.hands for card in hand} == {"9", "10", *"JQKA"}
    assert len({card for hand in state.hands for card in hand}) == 24
    assert "9h" in map(str, state.hands[rules.to_move(state)])


def test_opening():
    deal = written("pan", REST, NINES + " Ac")
    assert deal.start.turn == 1
    assert broken(deal, "play 9h") == broken(deal, f"play {NINES}") == set()
    for move in ("play 9c", "play Ac", "play 9h 9c 9d", "play 9c 9d 9s", "take 3"):
        assert broken(deal, move) == {"opening"}
    opened = written("pan", REST, NINES + " Ac", moves=["play 9c 9d 9h 9s"])
    assert write_cards(opened.states[-1].pile) == "9h 9c 9d 9s"


@pytest.mark.parametrize(
    ("top", "play", "rule"),
    [
        ("Jc", "Jd", None),
        ("10c", "Jd", None),
        ("Jc", "10d", "rank"),
        ("Jc", "Kc Kd", "set"),
        ("Jc", "Qc Kc Kd", "set"),
        ("Jc", "Kc Kd Kh Ks", None),
        ("Ac", "Kc Kd Kh Ks", "rank"),
        ("Ks", "Kc Kd Kh", None),
        ("", "9c 9d 9s", None),
        ("10c", "Kc Kd Kh", "triple"),
    ],
)
def test_set_rank_and_triple(top, play, rule):
    assert broken(written("pan", play, "As", pile=f"9h {top}"), f"play {play}") == {rule} - {None}


@pytest.mark.parametrize(
    ("triples", "legal"),
    [("same-rank", [True, True, False]), ("any", [True] * 3), ("nines-only", [True, False, False])],
)
def test_triple_by_house(triples, legal):
    tries = [("9h", "9c 9d 9s"), ("9h Ks", "Kc Kd Kh"), ("9h 10c", "Kc Kd Kh")]
    house = {"triples": triples}
    assert [
        not broken(written("pan", p, "As", pile=pile, house_rules=house), f"play {p}")
        for pile, p in tries
    ] == legal


@pytest.mark.parametrize(
    ("above", "usual", "exact"),
    [(0, [], []), (1, [1], [1]), (2, [2], [2]), (3, [3], [3]), (5, [3, 4, 5], [3])],
)
def test_take(above, usual, exact):
    pile = " ".join(["9h", "9c", "10c", "Jc", "Qc", "Kc"][: above + 1])
    for take, counts in (("three-or-more", usual), ("exactly-three", exact)):
        deal = written("pan", "Ac", "As", pile=pile, house_rules={"take": take})
        assert [n for n in range(9) if not broken(deal, f"take {n}")] == counts


def test_take_is_from_the_top_and_ends_the_turn():
    state = written("pan", "Ac", "As", pile="9h 9c 10c Jc Qc", moves=["take 3"]).states[-1]
    assert (write_cards(state.hands[0]), write_cards(state.pile)) == ("10c Jc Qc Ac", "9h 9c")
    assert rules.to_move(state) == 1


def test_out():
    moves = ["play 10c", "play Jc", "play Qc"]
    states = written("pan", "10c", "Jc Ac", "Qc As", pile="9h", moves=moves).states
    assert [rules.to_move(state) for state in states] == [0, 1, 2, 1]


@pytest.mark.parametrize(
    ("hand", "last", "expected"),
    [
        ("Kd", "play Kd", "tie"),
        ("Kc Kd Kh Ks", "play Kc Kd Kh Ks", "tie"),
        ("Kd Ad", "play Kd", "Ben loses"),
        ("Kd", "take 1", "Ben loses"),
    ],
)
def test_last_turn(hand, last, expected):
    assert result(written("pan", "Qc", hand, pile="9h", moves=["play Qc"])) is None
    over = written("pan", "Qc", hand, pile="9h", moves=["play Qc", last])
    assert result(over) == expected
    assert broken(over, "take 1") == {"turn"}


def test_last_turn_by_house():
    house = {"last_turn": False}
    assert (
        result(written("pan", "Qc", "Kd", pile="9h", house_rules=house, moves=["play Qc"]))
        == "Ben loses"
    )


def test_letters():
    lost = [Outcome("last-turn", None, seat) for seat in (2, 0, 2)]
    assert rules.score([*lost, Outcome("last-turn"), Outcome("repetition")], 3) == [1, 0, 2]
    assert rules.match_outcome([2, 2, 2]) is None
    assert rules.match_outcome([2, 0, 3]).loser == 2


def test_repetition_counts_the_start():
    moves = ["play 10c", "play Kd", "take 2", "play Jc", "play Kd", "take 2"]
    hands = ("10c 10d Ac", "Jc Kd Ad")
    again = [move.replace("10c", "10d") for move in moves]
    assert result(written("pan", *hands, pile="9h", moves=(moves + again)[:-1])) is None
    assert result(written("pan", *hands, pile="9h", moves=moves + again)) == "tie"
    endless = written("pan", *hands, pile="9h", moves=moves * 5, house_rules={"repetition": False})
    assert result(endless) is None


def test_repetition_goes_by_ranks_and_the_player_to_move():
    def number(*hands, turn=0):
        return add_position(NONE_VISITED, tuple(map(read_cards, hands)), turn)

    assert number("10c Ac", "10d") == number("10d As", "10c")
    assert number("10c Ac", "10d") != number("10c Ac", "10d", turn=1)
    assert number("10c Ac", "10d") != number("10d", "10c Ac")
    assert number("9c 9d 9s 9h", "Ac") != number("10c", "Ac")
