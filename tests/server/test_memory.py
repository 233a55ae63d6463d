"""What a shared table keeps in memory, all of which a full garbage collection must walk."""

from random import Random

from pangames._live.match_frame import match_frame
from pangames._server.shared_table import SharedTable


def test_a_match_keeps_no_positions_of_past_deals_and_can_work_them_out_again():
    match = SharedTable.open({"game": "pan"}, 2, "", "host").sit("", "guest").table.match
    for _ in range(5):
        match = match.play(match.game.rules.moves(match.state)[0])
    ended = match.give_up(0)
    match = ended.next_deal(Random(0))
    match_frame(match, 0)
    past = match.deals[0].record
    assert match.score == ended.score == [1, 0] and "states" not in vars(past)
    assert past.states == ended.record.states
