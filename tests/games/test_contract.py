"""What must hold in every deal of every game, tried on seeded random play."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from pangames._dealfile import dumps, loads
from pangames._engine.cards import CARDS
from pangames._games.pan import rules as pan
from pangames._games.panjpar import rules as panjpar
from pangames._lessons.story import story
from pangames._teaching.text import plain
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
        assert spelled(record, rules.moves(state)) == spelled(record, legal)
        if legal and isinstance(legal[0], panjpar.Attack):
            facing = len(state.hands[1 - state.attacker])
            assert spelled(record, legal) == spelled(record, attacks_by_brute_force(hand, facing))
    assert tried > 5


@every_deal
def test_a_file_survives_a_round_trip(game, seed):
    record = random_deal(game, seed)
    again = loads(dumps(record))
    assert (again.players, again.moves, again.states) == (
        record.players,
        record.moves,
        record.states,
    )
    assert dumps(again) == dumps(record)
    assert "format = 1" in dumps(record)
    assert game == "panjpar" or all(
        key in dumps(record) for key in ("take =", "triples", "last_turn", "repetition")
    )


def named_in(frame):
    text = json.dumps(frame)
    coded = {CARDS[code] for code in re.findall(r'"((?:10|[2-9JQKA])[cdhs])"', text)}
    return coded | {card for card in CARDS.values() if card.name in text}


@every_deal
def test_a_seats_frames_never_contain_a_card_unknown_to_it(game, seed):
    record = random_deal(game, seed, most=80)
    seat = seed // 2 % len(record.players)
    known, by_moves = {pan.OPENER} if game == "pan" else set(), []
    for state, move in zip(record.states, [None, *record.moves], strict=True):
        if not getattr(state, "guessing", False):
            known |= {*state.hands[seat], *getattr(state, "stock", ())[-1:]}
            known |= set(record.game.notation.cards_of(move) if move else ())
        by_moves.append(set(known))
    ever = set()
    for step in story(replace(record, seat=seat))["steps"]:
        shown = named_in({key: value for key, value in step.items() if key != "open"})
        assert shown <= by_moves[-1 if step["moves"] is None else step["moves"]]
        ever |= shown
    assert ever >= set(record.start.hands[seat])


@every_deal
def test_every_stop_is_a_whole_sentence_that_links_a_rule_and_shows_each_card_once(game, seed):
    record = random_deal(game, seed, most=80)
    for step in story(record)["steps"]:
        assert re.fullmatch(r"[A-Z][^\x00-\x1f]*[.!]", plain(step["say"]))
        assert not re.search(r"  | [,.]|\.\.|None|\bthe the\b", plain(step["say"] + step["ahead"]))
        assert step["rules"] and set(step["rules"]) <= set(record.game.rulebook)
        for scene in (step["scene"], step["open"]):
            cards = [card for place in scene["hands"] + scene["zones"] for card in place["cards"]]
            cards += [card for zone in scene["zones"] for card in zone.get("covers", {}).values()]
            assert len(cards) == len(set(cards))
            assert all(hand["hidden"] >= 0 for hand in scene["hands"])
        assert not any(hand["hidden"] for hand in step["open"]["hands"])
