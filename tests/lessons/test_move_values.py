"""What each move is worth, against searches that know only the rules."""

import json
from functools import cache
from random import Random

import pytest

from pangames._cli import main
from pangames._engine.cards import PACK, ordered, pick, read_cards, shuffled, without
from pangames._games import GAMES
from pangames._games.pan import rules as pan
from pangames._games.panjpar import rules as panjpar
from pangames._lessons.move_values import basis, move_values, verdict
from pangames._teaching.advice import WORST_FIRST
from pangames._teaching.text import plain

PAN, PANJPAR = GAMES["pan"], GAMES["panjpar"]
NINES_ONLY = {"take": "exactly-three", "triples": "nines-only", "last_turn": False}


def every(game, state):
    return move_values(game, state, 500, every=True)


def written(game, moves):
    return [game.notation.write_move(move) for move in moves]


def groups(game, state):
    found = every(game, state).moves
    return {frozenset(written(game, [one.move, *one.alike])) for one in found}


def panjpar_state(first, second, stock="", attack=""):
    hands = ordered(read_cards(first)), ordered(read_cards(second))
    return panjpar.State(hands, read_cards(stock), "s", 0, read_cards(attack))


def pan_state(hands, pile, **house):
    hands = tuple(ordered(read_cards(hand)) for hand in hands)
    return pan.start(hands, read_cards(pile), 0, PAN.read_house(house))


def panjpar_endings():
    """Attacks and defences, from so few ranks that pairs and like suits are common."""
    yield panjpar_state("7c 7d 8h", "9h 2s 2h")
    yield panjpar_state("7c 7d", "2h 3h")
    rng = Random(0)
    for _ in range(60):
        cards = shuffled([card for card in PACK if card.rank < 6], rng)
        size = pick([2, 3, 3, 4], rng)
        state = panjpar.State((ordered(cards[:size]), ordered(cards[size:6])), (), "s", 0)
        yield state
        yield panjpar.apply(state, pick(panjpar.moves(state), rng))


@cache
def searched(state):
    """The first seat's result as 1, 0 or -1, and the battles that are left."""
    if ended := panjpar.outcome(state):
        return {0: 1, None: 0, 1: -1}[ended.winner], 0
    sign = 1 if panjpar.to_move(state) == 0 else -1
    found = [searched_move(state, move) for move in panjpar.moves(state)]
    return max(found, key=lambda one: (sign * one[0], -sign * one[0] * one[1]))


def searched_move(state, move):
    after = panjpar.apply(state, move)
    result, battles = searched(panjpar.State(after.hands, (), "s", after.attacker, after.attack))
    return result, battles + bool(state.attack)


def test_panjpar_values_turns_and_replies_match_a_plain_search():
    met = set()
    for state in panjpar_endings():
        sign, found = 1 if panjpar.to_move(state) == 0 else -1, every(PANJPAR, state)
        listed = [move for one in found.moves for move in (one.move, *one.alike)]
        keys = [
            sorted(PANJPAR.move_key(state, move) for move in moves)
            for moves in (listed, panjpar.moves(state))
        ]
        assert keys[0] == keys[1] and not found.more
        for one in found.moves:
            for move in (one.move, *one.alike):
                result, battles = searched_move(state, move)
                assert one.value == WORST_FIRST[sign * result + 1]
                assert one.turns == (battles if result else None)
            if one.reply:
                after = panjpar.apply(state, one.move)
                assert PANJPAR.check(after, one.reply) is None
                assert searched_move(after, one.reply)[0] == result
            met.add((one.value, bool(one.alike)))
            assert one.reason
        order = [WORST_FIRST.index(one.value) for one in found.moves]
        assert order == sorted(order, reverse=True)
    assert met >= {("win", True), ("win", False), ("draw", False), ("loss", True), ("loss", False)}


def forces(state, winner, moves):
    """Whether a seat can force a win at Pan within this many moves."""
    if state.ended or not moves:
        return bool(state.ended) and state.ended.winner == winner
    options = {str(PAN.move_key(state, move)): move for move in pan.moves(state)}.values()
    found = (forces(pan.apply(state, move), winner, moves - 1) for move in options)
    return any(found) if state.turn == winner else all(found)


@pytest.mark.parametrize("house", [{}, {"take": "exactly-three"}, NINES_ONLY, {"triples": "any"}])
def test_pan_values_and_turns_match_a_plain_search(house):
    rng, met, rules = Random(0), set(), PAN.read_house({**house, "repetition": False})
    for _ in range(30 if house.get("take") else 4):
        cards = shuffled(without(pan.PACK, [pan.OPENER]), rng)
        size = pick([1, 2, 3], rng)
        cards = shuffled([*cards[:2], *ordered(cards[2:])[-4:]], rng)  # so that some cards fit
        pile = (pan.OPENER, *without(pan.PACK, [pan.OPENER, *cards]))
        state = pan.start((ordered(cards[:size]), ordered(cards[size:])), pile, 0, rules)
        for one in move_values(PAN, state, 30).moves:
            after, last = pan.apply(state, one.move), state.house.last_turn
            # The turns of the first seat in which it wins, or else loses, looking three ahead.
            wins = next((n for n in (1, 2, 3) if forces(after, 0, 2 * n - 2 + last)), None)
            loses = next((n for n in (1, 2) if forces(after, 1, 2 * n - 1 - last)), None)
            if one.value is None:  # beyond the reach of a search without the tablebase
                assert house == {"triples": "any"} and wins != 1
            elif wins or loses:
                assert (one.value, one.turns) == ("win" if wins else "loss", wins or loses)
                met.add(one.value)
            else:
                assert one.turns is None or one.turns > (3 if one.value == "win" else 2)
            assert one.reply is None or PAN.check(after, one.reply) is None
    assert met == {"win", "loss"}


def test_panjpar_suits_are_alike_only_if_they_beat_and_are_beaten_alike():
    assert groups(PANJPAR, panjpar_state("7c 7d 7h 7s", "9h 2s")) == {
        frozenset(["attack 7c", "attack 7d"]),
        frozenset(["attack 7h"]),
        frozenset(["attack 7s"]),
    }


def test_pairings_of_a_defence_are_one_move_unless_every_move_is_asked_for():
    state = panjpar_state("2c", "9h 10h Ac", attack="7h 7d 8h")
    assert len(every(PANJPAR, state).moves) == len(panjpar.moves(state)) == 7
    assert len(move_values(PANJPAR, state).moves) == 6


@pytest.mark.parametrize(
    ("spades", "hands", "plays"), [("plain", 3, 3), ("back", 2, 3), ("back", 3, 7)]
)
def test_a_spade_is_told_apart_only_where_it_sends_the_turn_back(spades, hands, plays):
    cards = ["Qc Qd Qh Qs 9c", "Kc Kd", "Ac Ad"][:hands]
    state = pan_state(cards, "9h", spades=spades, triples="any")
    found = groups(PAN, state)
    assert len([group for group in found if "play 9c" not in group]) == plays
    assert sorted(move for group in found for move in group) == sorted(
        written(PAN, pan.moves(state))
    )


def test_a_move_that_ties_by_repetition_is_a_tie():
    state = pan_state(["10c Ac", "10d 10h Kd"], "9h")
    circle = "play 10c, play 10d, take 2, play 10h, play 10c, take 2"
    again = "play 10d, play 10h, take 2, play 10c, play 10d"
    for move in f"{circle}, {again}".split(", "):
        state = pan.apply(state, PAN.notation.read_move(move))
    [take] = [one for one in every(PAN, state).moves if one.move == pan.Take(2)]
    assert (take.value, take.turns, take.reply) == ("draw", None, None)
    assert "Going round in circles" in plain(take.reason)


def test_going_out_among_three_is_safe_and_the_rest_are_estimates():
    state = pan_state(["Ac", "Kc Kd", "Qc Qd"], "9h 10c")
    found = move_values(PAN, state)
    out, take = (verdict(PAN, state, one) for one in found.moves)
    assert out == "Out, and safe" and take.endswith("% to avoid losing (estimate)")


def test_only_an_ace_leaves_no_way_to_go_higher():
    found = move_values(PAN, pan_state(["Jc Ac", "Kc Ad", "Qc Qd"], "9h"))
    reasons = {PAN.notation.write_move(one.move): plain(one.reason) for one in found.moves}
    assert "to match it, go higher or take" in reasons["play Jc"]
    assert "to match it or take" in reasons["play Ac"]


def test_an_estimate_says_that_it_is_not_of_best_play():
    state = pan_state(["9c 10c Jc Qc Kc Ac", "9d 10d Jd Qd Kd Ad"], "9h")
    found = move_values(PAN, state)
    assert verdict(PAN, state, found.moves[0]).endswith("% to win in ordinary play (estimate)")
    assert "may only tie" in basis(PAN, state, found)


def test_estimates_do_not_depend_on_hidden_cards():
    first, second = (
        panjpar_state("4c 4h Ac 3c 6c", other, stock)
        for other, stock in (("3d 9s 9c 9h Qd", "8c 5d 3h As"), ("8c 5d 3h 9h Qd", "9c 3d 9s As"))
    )
    found = move_values(PANJPAR, first)
    assert found == move_values(PANJPAR, second)
    assert all(one.value is None and 0 < one.chance < 1 for one in found.moves)
    assert "hidden cards" in basis(PANJPAR, first, found)


def test_the_words_of_a_win_and_a_loss():
    state = panjpar_state("7h 8d", "9h 4c")
    win, loss = move_values(PANJPAR, state).moves
    assert verdict(PANJPAR, state, win) == "Wins in 2 turns"
    assert "Your opponent has nothing that beats the 8♦." in plain(win.reason)
    assert verdict(PANJPAR, state, loss) == "Loses in 2 turns"
    assert plain(loss.reason).endswith("To win, your opponent would beat the 7♥ with the 9♥.")


@pytest.mark.parametrize("attack", ["", "2c 2d 3c 3d 2h"])
def test_a_hand_of_forty_gets_a_few_legal_moves(attack):
    hands = (PACK[12:], without(PACK[:12], read_cards(attack)))
    state = panjpar.State(hands, (), "s", int(bool(attack)), read_cards(attack))
    found = move_values(PANJPAR, state)
    assert len(found.moves) == 12 and found.more
    assert not any(PANJPAR.check(state, one.move) for one in found.moves)


def advised(capsys, tmp_path, text, *options):
    (tmp_path / "a.toml").write_text(text)
    assert main(["advise", str(tmp_path / "a.toml"), "--all", *options]) == 0
    return capsys.readouterr().out


def test_advise_all(capsys, tmp_path):
    text = 'game = "panjpar"\nhands = ["7h 2c", "9h 4c"]\ntrump = "spades"\nmoves = ["attack 7h"]'
    assert json.loads(advised(capsys, tmp_path, text, "--json")) == {
        "file": str(tmp_path / "a.toml"),
        "move": "beat 7h with 9h",
        "value": "win",
        "moves": [
            {"move": "beat 7h with 9h", "value": "win"},
            {"move": "pick up", "value": "loss"},
        ],
    }
    assert "  pick up: Loses in 2 turns\n      The 7♥ will join" in advised(capsys, tmp_path, text)


def test_advise_all_stops_at_500_and_says_so(capsys, tmp_path):
    hands = [" ".join(map(str, cards)) for cards in (PACK[:16], PACK[16:22])]
    text = f'game = "panjpar"\nhands = {hands}\ntrump = "spades"'
    line = json.loads(advised(capsys, tmp_path, text, "--json"))
    assert len({one["move"] for one in line["moves"]}) == 500 and line["truncated"] is True
    assert "these are the best 500" in advised(capsys, tmp_path, text)
