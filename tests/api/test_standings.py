"""What a contest gives back: its deals, and its margins of error."""

import pickle
from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

import pangames
from pangames._api.standings import margin, standings_of

EASY = pangames.computer("easy")


def dice(view, rng):
    return rng.choice(view.moves())


@pytest.mark.parametrize(
    ("game", "others", "house"), [("panjpar", 1, None), ("pan", 2, {"spades": "back"})]
)
def test_a_contests_deals_are_the_ones_that_were_played(game, others, house):
    asked = []

    def spy(view, rng):
        asked.append((view.seat, view.hand, move := dice(view, rng)))
        return move

    standings = pangames.compete(game, [spy, *[EASY] * others], deals=7, seed=1, house_rules=house)
    replayed = []
    for deal in standings.deals:
        record, seat = deal._as_record(), deal.players.index("spy")
        assert record.seat == seat and deal.turn is None
        assert (house or {}).items() <= deal.view(0).house_rules.items()
        replayed += [
            (seat, record.game.knowledge.view(state, seat).hands[seat], move)
            for state, (mover, move) in zip(record.states, deal.history, strict=False)
            if mover == seat
        ]
    assert replayed == asked
    losers = [deal.players[deal.loser] for deal in standings.deals if deal.loser is not None]
    assert tuple(map(losers.count, standings.names)) == standings.losses


def test_the_deals_are_a_sequence_that_play_does_not_change_and_that_pickles():
    standings = pangames.compete("panjpar", [lambda v, r: dice(v, r), EASY], deals=3, seed=1)
    deals = standings.deals
    texts = [deal.dumps() for deal in deals]
    deals[0].undo()
    assert [deal.dumps() for deal in (*deals[:2], deals[-1])] == texts
    assert pangames.loads(texts[1]).players == ("easy", "<lambda>")
    assert pangames.show(deals[1]).step == 0
    again, deals_again = pickle.loads(data := pickle.dumps((standings, deals)))
    assert [deal.dumps() for deal in deals_again] == texts and again.margins == standings.margins
    assert b"pangames._" not in data
    with pytest.raises(IndexError, match="no deal 3"):
        deals[3]
    with pytest.raises(TypeError, match="whole number, not str"):
        deals["1"]


def test_a_name_that_no_file_can_hold_gives_way_to_the_bots_number():
    def long(view, rng):
        return dice(view, rng)

    long.__name__ = "x" * 100
    deals = pangames.compete("panjpar", [long, EASY], deals=2, seed=1).deals
    assert pangames.loads(deals[1].dumps()).players == ("Player 2", "Player 1")


def test_a_deal_is_kept_in_a_few_hundred_bytes():
    standings = pangames.compete("panjpar", [EASY, EASY], deals=20, seed=1)
    assert len(pickle.dumps(standings)) < 20 * 350


def test_standings_made_from_counts_alone_have_no_deals_and_take_each_deal_as_independent():
    standings = pangames.Standings(("a", "b"), (400, 500), 100)
    assert list(standings.deals) == []
    assert standings.margins == pytest.approx((0.0304, 0.0310), abs=1e-4)
    assert repr(standings).splitlines()[0] == "a lost  400 of 1000  40% ±3%"
    played = pangames.compete("panjpar", [EASY, EASY], deals=2, seed=1)
    assert pangames.Standings(**asdict(played)) == played


def test_the_margin_counts_a_shuffle_once_however_many_seats_play_it():
    def margins(*losers):
        return standings_of(("a", "b"), losers * 250, ("pan", {}, ())).margins

    assert margins(0, 0, 1, 1) == pytest.approx([1.96 * 0.5 / 500**0.5] * 2, rel=0.01)
    assert all(0 < one < 0.005 for one in margins(0, 1, 1, 0))  # the cards alone decide
    assert all(0 < one < 0.006 for one in margins(0, 0, 0, 0))


@pytest.mark.parametrize("shuffles", [1, 10, 50])
@pytest.mark.parametrize("odds", [(1, 2, 1), (1, 0, 1), (1, 18, 1), (16, 3, 1), (19, 0, 1)])
def test_the_true_share_is_within_the_margin_about_19_times_in_20(shuffles, odds):
    """``odds`` are those of losing neither, one and both of a shuffle's two deals."""
    rng, truth, within = Random(1), (odds[1] / 2 + odds[2]) / sum(odds), 0
    for _ in range(1000):
        lost = rng.choices(range(3), odds, k=shuffles)
        within += abs(sum(lost) / 2 / shuffles - truth) <= margin(Counter((n, 2) for n in lost))
    assert within >= 920
