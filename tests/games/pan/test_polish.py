"""Pan's sentences in Polish, with their cases and plurals."""

import pytest

from pangames._dealfile import loads
from pangames._language import using
from pangames._teaching.text import people, plain
from pangames._teaching.told import ToldEverything

POSITION = """
format = 1
game = "pan"
players = ["Ola", "Marek"]
hands = ["9s 10s Qc Qd Qh Qs Ac", "Jd Jh Js Kc Kd Kh Ks Ad Ah As"]
pile = "9h 9c 9d 10c 10d 10h Jc"
turn = "Ola"
moves = []
"""


def told(typed, reader):
    """The refusal of a move of Ola's, or else its narration."""
    record = loads(POSITION)
    game, state, players = record.game, record.start, people(record.players, reader)
    move = game.notation.read_move(typed)
    if violation := game.check(state, move):
        return game.refusal(state, move, violation, players)
    before, after = (game.knowledge.view(s, 0) for s in (state, game.rules.apply(state, move)))
    return game.narration.narrate(before, move, after, players, 1, ToldEverything())[0].say


@pytest.mark.parametrize(
    ("move", "reader", "start"),
    [
        ("play Qc Qd Qh Qs", 0, "Wykładasz wszystkie cztery damy na waleta trefl."),
        ("play Ac", None, "Ola wykłada na waleta trefl starszą kartę: asa trefl."),
        ("take 5", None, "Ola bierze pięć kart (od waleta trefl do dziewiątki karo), odsłaniając"),
        ("play Qc Qd Qh", 0, "Nie można wyłożyć trzech dam na waleta trefl."),
        ("play Kc Kd Kh", 0, "Nie masz króla trefl, króla karo ani króla kier, a wykładać"),
        ("take 2", 0, "Dwie karty to za mało. Tutaj możesz wziąć trzy lub więcej kart."),
    ],
)
def test_a_move_is_spoken_with_its_cases(move, reader, start):
    with using("pl"):
        assert plain(told(move, reader), spoken=True).startswith(start)
