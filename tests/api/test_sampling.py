"""`View.sample`: it fits all that the seat has seen, and owes nothing to the hidden cards."""

import pickle
from collections import Counter
from itertools import permutations
from random import Random

import pytest

import pangames
from pangames._dealfile import dumps
from pangames._games import GAMES
from tests.support import tiny_game
from tests.support.deals import random_deal, written
from tests.support.paths import BOOK

SEEDS = [*(("panjpar", seed) for seed in range(3)), *(("pan", seed) for seed in range(5))]
every_deal = pytest.mark.parametrize(("game", "seed"), SEEDS)


def views_along(game, seed):
    """From before the first move to after the last, with the seats in turn."""
    record = random_deal(game, seed, most=70)
    last = len(record.entries)
    for count, made in enumerate(sorted({0, 1, 2, *range(3, last, 13), last - 1, last})):
        deal = pangames.Deal(record.upto(made))
        yield deal, deal.view((count + seed) % len(deal.players))


def all_seen(deal, seat):
    """The seat's view and memory at every moment, from a replay that checks each move."""
    record = pangames.loads(deal.dumps())._as_record()
    knows = record.game.knowledge
    moments = [(knows.view(state, seat), knows.memory(state, seat)) for state in record.states]
    return moments, deal.history, deal.players, deal.turn, deal.result


def opened(*arguments, **keys):
    return pangames.Deal(written(*arguments, **keys))


@every_deal
def test_a_sample_looks_the_same_to_its_seat_at_every_moment(game, seed):
    for deal, view in views_along(game, seed):
        sample = view.sample(Random(seed))
        assert all_seen(sample, view.seat) == all_seen(deal, view.seat)
        assert pangames.loads(sample.dumps())._state == sample._state


@every_deal
def test_deals_that_look_the_same_give_the_same_sample(game, seed):
    for _, view in views_along(game, seed):
        twin = view.sample(Random(seed)).view(view.seat)
        assert twin.sample(Random(99)).dumps() == view.sample(Random(99)).dumps()


def test_a_sample_keeps_no_trace_of_when_a_card_was_drawn_or_of_the_authors_notes():
    moves = ["attack 2c", "beat 2c with 3c", "attack 4d"]
    remarked = [{"move": moves[0], "remark": "Ben has a king."}, *moves[1:]]
    hand = "2c 5h 6h 7h"
    one = opened("panjpar", hand, "3c 4d Kc 8d 9d", stock="Qh Jh 10d Ac As", moves=remarked)
    other = opened("panjpar", hand, "3c 8d 9d 10d Ac", stock="Jh Qh 4d Kc As", moves=moves)
    for seed in range(20):
        assert (
            one.view(0).sample(Random(seed)).dumps() == other.view(0).sample(Random(seed)).dumps()
        )


def test_every_start_that_fits_is_equally_likely():
    """Ben showed the 3c before he drew, and the 4d after. All else of his could lie anywhere."""
    hidden, moves = ["3c", "4d", "Kc", "8d"], ["attack 2c", "beat 2c with 3c", "attack 4d"]

    def start(cards):
        hands = "2c 5h 6h 7h 8h 9h", f"{cards[0]} {cards[1]} 2h 3h 4h"
        stock = f"{cards[2]} {cards[3]} As"
        return written("panjpar", *hands, stock=stock, seen="2h 3h 4h", moves=moves)

    fitting = {dumps(start(c)) for c in permutations(hidden) if "3c" in c[:2] and "4d" in c[:3]}
    view, rng = pangames.Deal(start(hidden)).view(0), Random(1)
    counts = Counter(view.sample(rng).dumps() for _ in range(100 * len(fitting)))
    assert set(counts) == fitting and len(fitting) == 4
    assert all(75 < count < 125 for count in counts.values())


def test_pan_shuffles_the_other_hands_but_not_what_was_seen_or_the_opener():
    deal, rng = pangames.deal("pan", 4, seed=1), Random(1)
    opener, seat = deal.turn, (deal.turn + 1) % 4
    holders = {}
    for _ in range(60):
        sample = deal.view(seat).sample(rng)
        for owner in range(4):
            for card in sample.view(owner).hand:
                holders.setdefault(str(card), set()).add(owner)
    assert holders.pop("9h") == {opener}
    assert Counter(map(len, holders.values())) == {1: 6, 3: 17}


def test_before_the_guess_even_the_own_hand_and_the_trump_are_unknown():
    view, rng, found = pangames.deal("panjpar", seed=1).view(0), Random(1), []
    for _ in range(30):
        (sample := view.sample(rng)).play("guess red")
        found.append(sample.view(0))
    assert {one.trump for one in found} == set("cdhs") and len({one.hand for one in found}) == 30


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_a_deal_of_its_own(game):
    deal = pangames.Deal(random_deal(game, 1, most=12))
    before, view = deal.dumps(), deal.view(deal.turn)
    sample = view.sample(Random(1))
    assert sample.moves() == view.moves() and sample.dumps() != before
    text = sample.dumps()
    sample.play(view.moves()[0])
    assert (deal.dumps(), view.sample(Random(1)).dumps()) == (before, text)
    assert pickle.loads(pickle.dumps(sample)).history == sample.history
    sample.undo()
    while deal.history:
        deal.undo()
        sample.undo()
        assert repr(sample.view(view.seat)) == repr(deal.view(view.seat))
    assert view.sample(Random(1)).dumps() == text


def test_a_deal_that_was_given_up_stays_so():
    hands, moves = ("7h 7d 4c", "9h 2s 3d"), ["attack 4c"]
    deal = opened("panjpar", *hands, stock="5c 6c As", moves=moves, given_up_by="Ben")
    sample = deal.view(0).sample(Random(1))
    assert all_seen(sample, 0) == all_seen(deal, 0) and sample.loser == 1
    sample.undo()
    assert sample.turn == 1


def test_the_books_own_positions_can_be_sampled():
    """They start in mid-deal, with cards set aside and cards already seen."""
    files = sorted(BOOK.glob("deals/*/*.toml"))
    assert len(files) > 10
    for file in files:
        deal = pangames.Deal(pangames._dealfile.load(file))
        assert all_seen(deal.view(1).sample(Random(1)), 1) == all_seen(deal, 1), file


def test_a_third_game_needs_no_code_of_its_own(monkeypatch):
    """Climb leaves two cards undealt, and the other hand may hold those too."""
    monkeypatch.setitem(GAMES, "climb", tiny_game.GAME)
    deal, rng = pangames.deal("climb", seed=1), Random(1)
    samples = [deal.view(0).sample(rng) for _ in range(50)]
    assert all(all_seen(sample, 0) == all_seen(deal, 0) for sample in samples)
    assert len({sample.view(1).hand for sample in samples}) == 6
