"""Pickles: those of the first release open, and new ones name nothing private."""

import pickle
import pickletools
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

import pangames
from tests.support.paths import DATA


def dealt(game):
    deal = pangames.deal(game, ["Ola", "Jan"], seed=4)
    for _ in range(3):
        deal.play(deal.moves()[0])
    return deal


def things(game):
    deal = dealt(game)
    standings = pangames.compete(game, [pangames.computer("easy")] * 2, deals=2, seed=1)
    return [
        deal,
        deal.history[-1][1],
        pangames.Card("10h"),
        standings,
        deal.why_not(deal.history[0][1]),
    ]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_pickle_from_the_first_release_opens(game):
    """The file is ``things(game)``, as release 0.1.0 pickled it."""
    deal, *values, error = pickle.loads((DATA / "saves" / f"{game}-1.pickle").read_bytes())
    new_deal, *new_values, new_error = things(game)
    assert (deal.dumps(), values) == (new_deal.dumps(), new_values)
    assert (type(error), str(error), error.rule) == (
        type(new_error),
        str(new_error),
        new_error.rule,
    )


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_new_pickle_names_nothing_private(game, protocol):
    deal = dealt(game)
    view = deal.view(deal.turn)
    data = pickle.dumps([*things(game), view, view.moves(), pangames.computer()], protocol)
    words = [word for _, word, _ in pickletools.genops(data) if isinstance(word, str)]
    assert [word for word in words if "pangames." in word or "pangames _" in word] == []
    assert len(pickle.loads(data)) == 8


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_view_and_its_moves_come_back_as_they_were_when_they_were_asked_for(game):
    deal = dealt(game)
    view, moves = deal.view(deal.turn), deal.moves()
    deal.play(moves[-1])
    view_again, moves_again = pickle.loads(pickle.dumps((view, moves)))
    assert (repr(view_again), view_again.history) == (repr(view), view.history)
    assert moves_again == moves == view_again.moves() and str(moves[0]) in moves_again


def test_a_contest_and_a_move_can_be_worked_out_in_a_process_pool():
    bots, deal = [pangames.computer("easy"), pangames.computer("medium")], dealt("pan")
    view = deal.view(deal.turn)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        standings = pool.submit(pangames.compete, "pan", bots, deals=4, seed=1).result()
        move = pool.submit(bots[1], view, Random(1)).result()
    assert standings == pangames.compete("pan", bots, deals=4, seed=1)
    assert move == bots[1](view, Random(1))
