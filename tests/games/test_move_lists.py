"""Each real game's list of moves against a search of far more than is legal."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from pangames._games.pan import rules as pan
from pangames._games.panjpar import rules as panjpar
from tests.support.deals import random_deal

every_deal = pytest.mark.parametrize(
    ("game", "seed"), [*product(["panjpar"], range(12)), *product(["pan"], range(24))]
)


@every_deal
def test_cards_are_conserved(game, seed):
    record = random_deal(game, seed)
    aside = []
    for state, move in zip(record.states, [None, *record.moves], strict=True):
        aside += [card for pair in getattr(move, "pairs", ()) for card in pair]
        table = state.pile if game == "pan" else state.stock + state.attack
        assert sorted([*sum(state.hands, table), *aside]) == list(record.game.pack)


def attacks_by_brute_force(hand, facing):
    shapes = [[1], [1, 2], [3], [1, 2, 2], [2, 3], [1, 4]]
    return [
        panjpar.Attack(cards)
        for size in range(1, min(facing, 6) + 1)
        for cards in combinations(hand, size)
        if sorted(Counter(card.rank for card in cards).values()) in shapes
    ]


def every_move(game, state, hand):
    """Far more than is legal."""
    some = [cards for size in range(1, 7) for cards in combinations(hand, size)]
    if game == "pan":
        return [*map(pan.Play, some), *map(pan.Take, range(25))]
    answers = product([None, *hand], repeat=len(state.attack))
    defences = [tuple(p for p in zip(state.attack, a, strict=True) if p[1]) for a in answers]
    guesses = map(panjpar.Guess, ("red", "black"))
    return [*guesses, *map(panjpar.Attack, some), *map(panjpar.Defend, defences)]


def with_the_spade_covered(record, state, legal):
    """The sets that are a second move with another card on top."""
    if record.house.get("spades", "plain") == "plain" or sum(map(bool, state.hands)) < 3:
        return []
    plays = [move for move in legal if len(getattr(move, "cards", ())) > 1]
    return [play for play in plays if any(card.suit == "s" for card in play.cards)]


def spelled(record, moves):
    """As many texts as moves, each the same whatever the order of the move's cards."""
    moves = [replace(m, cards=sorted(m.cards)) if hasattr(m, "cards") else m for m in moves]
    return sorted(map(record.game.notation.write_move, moves))


@every_deal
def test_the_legal_moves_equal_a_brute_force_check(game, seed):
    record, tried = random_deal(game, seed, most=60), 0
    rules = record.game.rules
    for state in record.states:
        hand = state.hands[rules.to_move(state) or 0]
        if len(hand) > 12 or (len(hand) + 1) ** len(getattr(state, "attack", ())) > 20_000:
            continue
        tried += 1
        legal = [m for m in every_move(game, state, hand) if not any(rules.violations(state, m))]
        listed = spelled(record, rules.moves(state))
        assert listed == spelled(record, legal + with_the_spade_covered(record, state, legal))
        if legal and isinstance(legal[0], panjpar.Attack):
            facing = len(state.hands[1 - state.attacker])
            assert spelled(record, legal) == spelled(record, attacks_by_brute_force(hand, facing))
    assert tried > 5
