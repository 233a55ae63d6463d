"""Files from word processors and other keyboards, and the plain cause when one cannot be read."""

import pytest

from pangames import DealFileError
from pangames._dealfile import loads
from pangames._dealfile.lines import line_of

PAN = """game = "pan"
players = ["Ola", "Jan"]
hands = ["Qc Kd 10h", "Ks Ah"]
pile = "9h 9c 10c 10d 10s"
moves = [
  "play Qc",
  { move = "play Ks", ask = false },
]
house_rules = { take = "exactly-three", last_turn = false }
"""
SEPARATORS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("game", "GAME"),
        ("ask", "Ask"),
        ('"pan"', '"Pan."'),
        ("house_rules", "House Rules"),
        ("last_turn", "Last-Turn"),
        ('"pan"', "“pan”"),
        ('"Ola", "Jan"', "„Ola”، ‘Jan’"),
        ('"Ola", "Jan"', '"Ola”, «Jan»'),
        ('"play Ks"', "“play Ks”"),
        ("pile", "format = ۱\npile"),
        ('"pan"', '"pan" # one\u2028remark'),
        ('"pan"', '"pan" # one\u2028"quoted" remark'),
        ('"pan"', '"pan" # the score\u2028Ola = 2'),
        ('"pan"', '"pan" # it was\u2028game = "panjpar"'),
        ('\n  "play Qc"', ' # note\u2028"play Qc"'),
        ("\nhouse_rules", " # one\u2028two\u2028\u2028# three\u2028 House_Rules"),
        *(("\nmoves", f" # note{separator}moves") for separator in SEPARATORS),
        *(("\n", separator) for separator in SEPARATORS),
        *(("\npile", f"{separator}pile") for separator in SEPARATORS),
    ],
)
def test_it_reads_as_the_clean_file(clean, typed):
    assert loads(PAN.replace(clean, typed)) == loads(PAN)


def test_quotes_inside_a_text_stay_as_they_are():
    words = "Ola’s “no”, then ۳، and Jan's “yes”"
    assert loads(f"{PAN}about = “{words}”").about == words
    assert loads(f'{PAN}about = "{words}"\ntitle = “T”').about == words


@pytest.mark.parametrize("name", ["Łucja", "Żółć", "Michał Wiśniewski", "Zoë", "„Staś”", "Müller"])
def test_windows_1250(name):
    assert loads(PAN.replace("Ola", name).encode("cp1250")).players[0] == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("علي", "cp1256"),
        ("حسن", "cp1256"),
        ("Иван", "cp1251"),
        ("Muñoz", "cp1252"),
        ("Søren", "cp1252"),
        ("Staś", "iso8859-2"),
        ("Michał", "cp852"),
    ],
)
def test_another_code_page_is_not_taken_for_it(name, encoding):
    with pytest.raises(DealFileError, match="line 2: This is not UTF-8"):
        loads(PAN.replace("Ola", name).encode(encoding))


@pytest.mark.parametrize(
    ("clean", "typed", "line", "words"),
    [
        ("game", "My deal\ngame", 1, 'write title = "My deal"'),
        ("game", "[My deal]\ngame", 1, "If it is a title"),
        ("game", "=== Ola's deal ===\ngame", 1, "If it is a title"),
        ("turn = false", "turn = False", 9, "Write false in small letters, not False"),
        ("turn = false", "turn = no", 9, "Write true or false"),
        ('"pan"', "pan", 1, 'Quotes are missing. Write text between two of them: "pan"'),
        ('"Jan"', 'Jan"', 2, "Quotes are missing"),
        ('"Ola", "Jan"', '"Ola", Jan"', 2, "Quotes are missing"),
        ('"9h 9c 10c 10d 10s"', "9h 9c", 4, '"9h 9c"'),
        ('"play Qc"', "play Qc", 6, '"play Qc"'),
        ('"pan"', '"pan', 1, "never closed"),
        ('"pan"', "'pan", 1, "never closed"),
        ('"Ola", ', '"Ola" ', 2, 'A comma is missing before "Jan"'),
        ('Qc",\n', 'Qc" # first\n\n', 6, "A comma is missing at the end"),
        ('three",', 'three"', 9, 'A comma is missing before "last_turn"'),
        ('"Jan"]', '"Jan"', 2, "The [ that opens here is never closed"),
        ("pile =", "pile:", 4, "not a colon"),
        ("pile =", "pile", 4, 'An = sign is missing after "pile"'),
        ("pile", 'game = "pan"\npile', 4, "only once"),
        ("pile", 'Game = "pan"\npile', 1, "only once"),
        ("hands", "[House_Rules]\n\nHands", 5, '"hands" has slipped under [House_Rules]'),
        ("pile", 'take = "exactly-three"\npile', 4, '"take" is a house rule'),
        ("pile", "\u200epile", 4, "invisible character (U+200E)"),
        ("pile", "pi\u200ble", 4, "invisible character (U+200B)"),
        ("\nmoves = [", " # note\u2028moves = [Qc,", 5, "Quotes are missing"),
    ],
)
def test_the_cause_is_named_with_its_line(clean, typed, line, words):
    with pytest.raises(DealFileError) as caught:
        loads(PAN.replace(clean, typed, 1))
    assert str(caught.value).startswith(f"deal: line {line}: ") and caught.value._line == line
    assert words in str(caught.value)


def test_a_key_that_has_slipped_under_a_move():
    text = PAN[: PAN.index("moves")] + '[[moves]]\nmove = "Qc"\n\nresult = "tie"\n'
    with pytest.raises(DealFileError, match='line 8: The key "result" has slipped'):
        loads(text)


def test_a_line_is_found_whatever_the_case_and_the_quotes():
    text = PAN.replace("moves", "Moves").replace('"play Qc"', "“1. Ola, plays Qc”")
    assert line_of(text, ("moves", 1)) == 7
