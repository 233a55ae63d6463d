"""Moves, cards and results as people type them, in a file and at a live table."""

import pytest

from pangames import DealFileError
from pangames._dealfile import dumps, loads
from pangames._engine.cards import read_cards, read_suit, write_cards
from pangames._engine.errors import IllegalMoveError, UnreadableError
from pangames._lessons.checking import checked
from pangames._live.match import Match
from pangames._live.move_input import move_in
from pangames._teaching.card_words import readings, write_named

PAN = """game = "pan"
players = ["Ola", "Jan Maria", "علی"]
hands = ["10h Qc Kd", "Ks Ah", "Ac Ad"]
pile = "9h 9c 10c 10d 10s"
"""
PANJPAR = """game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["7h 7d 9s 2c", "9h 8d 4c 3c"]
trump = "spades"
"""
# A file, and the moves that come before the one that is typed.
OLA, ALI = (PAN, []), (PAN, ["play Kd", "play Ks"])
ATTACKER, DEFENDER = (PANJPAR, []), (PANJPAR, ["attack 7h 7d 9s"])


def file_with(position, *typed):
    text, before = position
    return f"{text}moves = [{', '.join(f'{chr(34)}{m}{chr(34)}' for m in [*before, *typed])}]\n"


@pytest.mark.parametrize(
    ("position", "clean", "spellings"),
    [
        (
            OLA,
            "play Kd",
            "1. Ola plays Kd|Kd|Kd.|play Kd.|OLA: Kd|2 Ola Kd|(1) Kd|12) Kd|- I play Kd",
        ),
        (
            OLA,
            "play Kd",
            "1 play Kd|Move 1: Ola played król karo|۱. Kd|#1 Kd|play K\u00add|krol karo",
        ),
        (OLA, "play 10h", "10 h|play 10 H|10 kier|1. 10 h|۱۰h|Ola plays the ten of hearts."),
        (OLA, "play Qc", "dama trefl|play Dama Trefl|D trefl"),
        (OLA, "take 4", "take all|take four|take ۴|take ٤|Ola takes the pile.|takes 4 cards"),
        (ALI, "take 6", "take all|علي takes everything|۳. علی: take six"),
        (ALI, "play Ac", "as trefl|علي plays Ac"),
        (ATTACKER, "attack 7h 7d 9s", "1. Amir attacks with 7h, 7d and 9s.|attack ۷h، ۷d، ۹s"),
        (DEFENDER, "pick up", "pick up.|Hassan picks up|take all|pick up 9s, 7d and 7h"),
        (
            DEFENDER,
            "beat 7h with 9h, 7d with 8d",
            "beat 7h with 9h, 7d with 8d, pick up 9s|pick up 9s; beat 7h with 9h, 7d with 8d"
            "|Hassan beats 7h with 9h, beats 7 d with 8 karo and picks up the rest.",
        ),
    ],
)
def test_a_move_reads_as_its_clean_form(position, clean, spellings):
    right = loads(file_with(position, clean))
    before = loads(file_with(position))
    table = Match.of_one_deal(before, ("person",) * len(before.players))
    for typed in spellings.split("|"):
        assert loads(file_with(position, typed)) == right, typed
        assert move_in(table, {"text": typed}) == right.moves[-1], typed


@pytest.mark.parametrize(
    ("position", "typed", "words"),
    [
        (OLA, "plya Kd", 'Did you mean "play Kd"?'),
        (OLA, "attack Kd", 'Did you mean "play Kd"?'),
        (OLA, "tkae 4", 'Did you mean "take 4"?'),
        (OLA, "shuffle", 'Write a move such as "play Qc" or "take 3".'),
        (OLA, "Olla plays Kd", 'Unknown player "Olla". Did you mean "Ola"?'),
        (OLA, "Player 1 plays Kd", 'Unknown player "Player 1"'),
        (OLA, "Kd Qx", 'Unknown card "Qx"'),
        (OLA, "9 Kd", 'Unknown move "9 Kd"'),
        (OLA, "1. Ola", "The move is missing."),
        (OLA, "take", "Say how many"),
        (OLA, "pick up", "Say how many"),
        (ATTACKER, "7h", 'Did you mean "attack 7h"?'),
        (DEFENDER, "baet 7h with 9h", 'Did you mean "beat 7h with 9h"?'),
        (DEFENDER, "beat 7h with 9h, pick up 9s", "does not say what happens to the 7♦"),
        (DEFENDER, "beat 7h with 9h, pick up 7h 7d 9s", "both beats and picks up the 7♥"),
        (DEFENDER, "pick up Ks", "does not hold the K♠"),
    ],
)
def test_an_unclear_move_is_refused_in_words_made_from_it(position, typed, words):
    with pytest.raises(UnreadableError) as caught:
        loads(file_with(position)).read_move(typed)
    assert words in str(caught.value)


def test_another_players_name_says_whose_turn_it_is():
    with pytest.raises(IllegalMoveError, match="It is Ola's turn, not Jan Maria's"):
        loads(PAN).read_move("Jan Maria takes 3")
    with pytest.raises(DealFileError, match="move 2: It is Hassan's turn, not Amir's") as caught:
        loads(file_with(DEFENDER, "Amir picks up"))
    assert (caught.value.move, caught.value.rule) == (2, "turn")


def test_an_illegal_move_before_a_typed_one_is_the_fault():
    with pytest.raises(DealFileError, match="move 1") as caught:
        loads(file_with(OLA, "play As", "take all"))
    assert caught.value.rule == "own-cards"


def test_a_name_that_is_also_a_word_of_the_game():
    record = loads(PAN.replace("Ola", "Dama").replace("Jan Maria", "Take"))
    for typed, clean in ("dama trefl", "play Qc"), ("Dama: Kd", "play Kd"), ("take all", "take 4"):
        assert record.read_move(typed) == record.read_move(clean)


def test_refused_moves_are_read_in_their_own_positions():
    notes = """moves = ["Kd",
{ move = "Ks", refused = [{ move = "Jan Maria: Kc", rule = "own-cards" }] }]
refused = [{ move = "علي takes two", rule = "take" }]"""
    assert '"take 2"' in dumps(checked(loads(PAN + notes)))


def test_a_name_in_arabic_or_persian_letters():
    assert loads(PAN + 'turn = "علي"').turn == 2
    twins = PAN.replace("Ola", "علي")  # told apart where a file has both
    assert [loads(f'{twins}turn = "{name}"').turn for name in ("علي", "علی")] == [0, 2]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("9 kier, dama trefl i as pik", "9h Qc As"),
        ("dziesiątka karo, dziewiatka pik, walet kier.", "10d 9s Jh"),
        ("۱۰h، ٩ s", "10h 9s"),
        ("As ♥10 ♠7", "As 10h 7s"),
        ("As D♦", "As Qd"),
    ],
)
def test_cards_in_polish_and_persian(typed, cards):
    assert write_cards(read_cards(typed)) == cards
    assert read_suit("Kier") == "h"


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("9 kier, dama trefl", ["9h Qc"]),
        ("as kier", ["Ah"]),
        ("As 7", ["As 7"]),
        ("król i dama", ["K Q"]),
        ("۷، ۷، ۹", ["7 7 9"]),
        ("10 h", ["10h"]),
        ("two 8 s", ["8 8"]),
        ("10 d", ["10 Q", "10d"]),
        ("K D♦ 7", ["K Qd 7"]),
        ("♥ D", ["Qh"]),
        ("A K D W", ["A K Q J"]),
    ],
)
def test_the_referee_reads_the_same_words(typed, meanings):
    assert list(map(write_named, readings(typed))) == meanings


WON = 'game = "panjpar"\nplayers = ["علی", "Hassan"]\nhands = ["7h", "9h 4c"]\ntrump = "s"\n'
WON += 'moves = ["attack 7h", "pick up"]\n'
TIED = 'game = "pan"\nhands = ["Qc", "Kd"]\npile = "9h"\nmoves = ["Qc", "Kd"]\n'


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        (WON, ["Hassan loses", "Hassan lost.", "علي wins"], ["Hassan wins", "علی loses", "draw"]),
        (TIED, ["draw", "A tie.", "remis"], ["Player 1 wins", "Player 2 loses"]),
    ],
)
def test_a_result_may_be_said_either_way_round(text, true, false):
    for result in true:
        assert dumps(checked(loads(f'{text}result = "{result}"'))) == dumps(loads(text))
    for result in false:
        with pytest.raises(DealFileError, match="but the result is"):
            checked(loads(f'{text}result = "{result}"'))
