"""`View.values`."""

from random import Random

import pangames
from tests.support.deals import random_deal, written

OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


def test_every_move_of_pan_for_two_has_the_value_that_the_best_reply_leaves():
    for made in (0, 6, 25):
        deal = pangames.Deal(random_deal("pan", 0, most=made))
        values = deal.view(deal.turn).values()
        assert set(values) == set(deal.moves())
        assert list(values.values()) == sorted(values.values(), key=list(OPPOSITE).index)
        for move, value in values.items():
            (after := deal.copy()).play(move)
            assert next(iter(after.view(after.turn).values().values())) == OPPOSITE[value]


def test_only_the_seat_to_move_has_values():
    record = written("panjpar", "7h", "9h 2d")
    deal = pangames.Deal(record)
    assert deal.view(0).values() == {deal.moves()[0]: "win"}
    assert deal.view(1).values() == pangames.Deal(record.given_up(1)).view(0).values() == {}


def test_values_do_not_depend_on_hidden_cards():
    for made in (0, 1, 4):
        deal = pangames.Deal(random_deal("panjpar", 1, most=made))
        view = deal.view(deal.turn)
        values, twin = view.values(), view.sample(Random(1)).view(view.seat)
        assert list(values.items()) == list(twin.values().items())
        assert values == dict.fromkeys(view.moves())
