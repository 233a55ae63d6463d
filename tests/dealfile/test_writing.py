"""What a written file says: who gave up, and text that TOML cannot hold bare."""

import tomllib
from dataclasses import replace

import pytest

from pangames import DealFileError, IllegalMoveError
from pangames._dealfile import dumps, loads
from pangames._lessons.checking import checked

PANJPAR = """game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["7h", "9h 4c"]
trump = "spades"
"""
PAN = """game = "pan"
players = ["Ola", "Jan", "Ewa"]
hands = ["Qc", "Kd", "Ac Ad"]
pile = "9h"
moves = ["play Qc"]
"""


@pytest.mark.parametrize(
    ("text", "name", "seat", "result"),
    [(PANJPAR, "Amir", 0, "Hassan wins"), (PAN, "Ewa", 2, "Ewa loses")],
)
def test_a_deal_that_was_given_up_says_so(text, name, seat, result):
    record = checked(loads(f'{text}given_up_by = "{name.upper()}"\nresult = "{result}"'))
    assert (record.given_up_by, record.turn, record.outcome.loser) == (seat, None, seat)
    written = dumps(loads(text).given_up(seat))
    assert written.endswith(f'given_up_by = "{name}"\nresult = "{result}"\n')
    assert loads(written) == record
    assert dumps(record.given_up(None)) == dumps(loads(text))
    with pytest.raises(IllegalMoveError, match=f"{name} gave up"):
        record.then(record.game.rules.moves(record.states[-1])[0])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PANJPAR + 'given_up_by = "Amir"\nresult = "Amir wins"', 'the result is "Hassan wins"'),
        (PANJPAR + 'given_up_by = "Omar"', 'given_up_by: Unknown player "Omar"'),
        (PANJPAR + 'given_up_by = "Amir"\nmoves = ["attack 7h", "pick up"]', "moves end the deal"),
        (PAN + 'given_up_by = "Ola"', "Ola is already out"),
    ],
)
def test_a_give_up_that_cannot_be_is_refused(text, words):
    with pytest.raises(DealFileError, match=words):
        checked(loads(text))


def test_every_character_is_written_as_toml_that_reads_back():
    text = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x10100)]))
    record = replace(loads(PAN), extras={"question": {"prompt": text + "\ud800"}})
    written = dumps(record).encode()
    for extras in (tomllib.loads(written.decode()), loads(written).extras):
        assert extras["question"]["prompt"] == text + "\ufffd"
