"""Deal files as people really write them, and as they get them wrong."""

import codecs

import pytest

from pangames import DealFileError
from pangames._dealfile import dumps, load, loads
from pangames._engine.cards import CARDS, read_cards
from pangames._lessons.checking import checked
from tests.support.paths import DATA

DEALS = DATA / "deals"
PANJPAR = """game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["10h Js Qd", "Ah 4c"]
stock = "2d 2s"
moves = ["attack 10h", "beat 10h with Ah"]
"""
PAN = """game = "pan"
players = ["Ola", "Jan"]
hands = ["Qc", "Kd"]
pile = "9h 10c Jd"
moves = ["play Qc", "play Kd"]
result = "tie"
"""
WHOLE = (DEALS / "legal/panjpar-whole-deal.toml").read_text()
GUESSED = WHOLE.replace('turn = "Ada"', 'guess = { by = "Ada", colour = "red" }')


@pytest.mark.parametrize(
    "typed",
    [
        "10H",
        "Th",
        "tH",
        "10♥",
        "♥10",
        "10♡",
        "10♥\ufe0f",
        "10❤️",
        "10 ♥",
        "ten of hearts",
        "The Ten of Hearts",
        "１０ｈ",
    ],
)
def test_a_card_may_be_spelled_many_ways(typed):
    assert read_cards(typed) == (CARDS["10h"],)
    assert dumps(loads(PANJPAR.replace("10h", typed))) == dumps(loads(PANJPAR))


def test_signs_before_ranks_stay_with_their_own_cards():
    assert read_cards("♥10 ♠W ♦7") == read_cards("10h Js 7d") == read_cards("10♥W♠7♦")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("Js Qd", "W♠ D♦"),
        ("10h Js Qd", " 10h,Js ,\u00a0 Qd, "),
        ('"10h Js Qd"', '["10h", "Js", "Qd"]'),
        ("attack 10h", "ATTACK\u00a0 10h"),
        ("beat 10h with Ah", "Beat 10h WITH ace of hearts"),
        ("beat 10h", "kill 10h"),
        ('"panjpar"', '" PanjPar"'),
        (" = ", "\u00a0=\u00a0"),
        ("\n", "\r\n"),
        ("\n", "\r"),
    ],
)
def test_a_file_may_be_typed_many_ways(clean, typed):
    assert dumps(loads(PANJPAR.replace(clean, typed))) == dumps(loads(PANJPAR))


def test_a_markdown_fence_is_ignored():
    assert dumps(loads(f"```toml\n{PAN}```\n")) == dumps(loads(PAN))


@pytest.mark.parametrize("typed", ["RED", "call red", "Guess  Red"])
def test_a_guess_as_people_type_it(typed):
    notation = loads(GUESSED).game.notation
    assert notation.write_move(notation.read_move(typed)) == "guess red"


def test_color_is_colour():
    assert loads(GUESSED.replace("colour", "color")).states == loads(GUESSED).states


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("name", ["امیر", "Żółć", "太郎", '<b>&\\"x\\"', "می\u200cخواهم"])
def test_any_encoding_and_any_script(encoding, name):
    text = PANJPAR.replace("Amir", name)
    record = loads(text.encode(encoding))
    assert record.players[0] == name.replace('\\"', '"')
    assert loads(dumps(record)).players == record.players


def test_a_player_is_found_in_any_case_or_normal_form():
    text = PANJPAR.replace("Hassan", "José").replace("moves", 'seat = "JOSE\u0301"\nmoves')
    assert loads(text).seat == 1


@pytest.mark.parametrize(
    ("text", "words", "move", "rule"),
    [
        (PANJPAR.replace("Js", "0s"), ['hands: Unknown card "0s"', '"10s"'], None, None),
        (PANJPAR.replace("Js", "1s"), ['"1s"', '"10s" or "As"'], None, None),
        (PANJPAR.replace("Js", "jacks"), ['Unknown card "jacks"'], None, None),
        (PANJPAR.replace("Js", "jack of swords"), ['"jack of swords"'], None, None),
        (PANJPAR.replace("attack 10h", "attack 11H"), ['move 1: Unknown card "11H"'], 1, None),
        (PANJPAR.replace("attack", "atack"), ['"atack 10h"', "attack"], 1, None),
        (PANJPAR.replace(" with Ah", " Ah"), ["which card beats which"], 2, None),
        (PANJPAR.replace("with Ah", "with 4c"), ["move 2", "4♣", "10♥"], 2, "beat"),
        (PANJPAR.replace("2d 2s", "Js 2s"), ['"Js" appears twice', "hands", "stock"], None, None),
        (PAN.replace('["Qc"', '["8c"'), ['hands: The card "8c" is not in Pan'], None, "pack"),
        (PANJPAR + 'trump = "hearts"', ["trump", "contradicts", "2♠"], None, "deal"),
        (PANJPAR.replace('"2d 2s"', '""'), ["name the trump"], None, None),
        (PANJPAR.replace("stock", "stok"), ['"stok"', 'mean "stock"'], None, None),
        (PANJPAR.replace("game", "gane"), ['"gane"', 'mean "game"'], None, None),
        (PANJPAR.replace("panjpar", "panjpr"), ['"panjpr"', 'mean "panjpar"'], None, None),
        (PANJPAR + 'turn = "Hasan"', ['turn: Unknown player "Hasan"', '"Hassan"'], None, None),
        (PAN + 'house_rules = { take = "exactly-3" }', ['mean "exactly-three"'], None, None),
        (PAN + 'house_rules = { last_turn = "no" }', ["last_turn", "true or false"], None, None),
        (PAN + 'stock = "Ac"', ['Unknown key "stock"'], None, None),
        (PAN.replace('"tie"', '"Jan loses"'), ['"Jan loses"', 'is "tie"'], None, None),
        (PAN.replace('"tie"', '"Jann loses"'), ['Unknown player "Jann"'], None, None),
        (PANJPAR + 'result = "draw"', ["not over"], None, None),
        ('format = 2\ngame = "durak"\nnovel = 1', ["format 2", "newer"], None, None),
        (PAN.replace("Jan", "OLA"), ["Two players"], None, None),
        (PAN.replace('"Ola", ', ""), ["2 hands"], None, None),
        (PAN.replace("9h 10c Jd", "10c Jd"), ["starts with the 9♥"], None, "opening"),
        (PAN.replace("10c Jd", "Jd 10c"), ["10♣ lies on the J♦"], None, "rank"),
        (PAN.replace("9h 10c Jd", ""), ["all 24 cards"], None, "pack"),
        (PAN.replace('"Kd"]', '""]', 1), ["Two or more"], None, None),
        (PAN.replace('"play Kd"', '"play Kd", "take 3"'), ["move 3", "over"], 3, "turn"),
        (PAN.replace('"play Kd"', '"pass"'), ['no "pass"'], 2, None),
        (PAN.replace('"play Kd"', '{ move = "play Kd", remarc = "" }'), ['"remark"'], 2, None),
        (PANJPAR.replace("Ah 4c", ""), ["Both hands"], None, None),
        (GUESSED.replace("8c 5d", "5d"), ["all 52 cards", "8♣"], None, "pack"),
        (GUESSED + 'turn = "Ada"', ["not both"], None, None),
        (GUESSED.replace(', colour = "red"', ""), ['"colour" is missing'], None, None),
        (GUESSED.replace("red", "black"), ["move 1", "does not hold"], 1, "own-cards"),
        ("", ["empty"], None, None),
        ("# nothing\n", ["empty"], None, None),
        (b"\x89PNG\r\n\x1a\n\0\0", ["binary"], None, None),
        (PAN.replace("Ola", "Zoè").encode("latin-1"), ["line 2", "UTF-8"], None, None),
        (codecs.BOM_UTF16_LE + b"g", ["UTF-8"], None, None),
        ("a = " + "[" * 100_000, ["nested"], None, None),
        ("a" + ".a" * 100_000 + " = 1", ["nested"], None, None),
        ('"a"' + ' . "a"' * 100_000 + " = 1", ["nested"], None, None),
        ("format = " + "9" * 5000, ["too long"], None, None),
        ("format = 0x" + "f" * 5000, ["line 1", "too long"], None, None),
        (PAN + "#" * 1_000_001, ["1 MB"], None, None),
        (PAN.replace('"play Kd"', '"take 3",' * 10_000), ["10,001", "10,000"], None, None),
    ],
    ids=lambda value: str(value)[:30] if isinstance(value, list) else "",
)
def test_a_bad_file_is_refused_with_its_place_and_cause(text, words, move, rule):
    with pytest.raises(DealFileError) as caught:
        checked(loads(text, "a.toml"))
    message = str(caught.value)
    assert message.startswith("a.toml") and len(message) < 400
    assert [word for word in words if word not in message] == []
    assert (caught.value.move, caught.value.rule) == (move, rule)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(DealFileError, match=r"gone\.toml: There is no such file"):
        load(tmp_path / "gone.toml")
    with pytest.raises(DealFileError, match="folder"):
        load(tmp_path)


def test_the_longest_file_is_read():
    round_ = '"play 10c", "play Kd", "take 2", "play Jc", "play Kd", "take 2",'
    text = f"""game = "pan"
    hands = ["10c Ac", "Jc Kd Ad"]
    pile = "9h"
    house_rules = {{ repetition = false }}
    moves = [{round_ * 1666} "play 10c", "play Kd", "take 2", "play Jc"]"""
    assert len(loads(text).states) == 10_001


def test_dots_and_brackets_in_words_are_not_nesting():
    assert loads(PAN + f'about = "{"[." * 40}" # {"[." * 40}').about == "[." * 40


def test_an_authors_notes_survive_a_round_trip():
    notes = """{ move = "attack 10h", remark = "Low.", ask = true, \
expect = ["Amir holds 2 cards"], \
refused = [{ move = "attack Js Qd", rule = "attack-size", remark = "No." }] }"""
    record = loads(PANJPAR.replace('"attack 10h"', notes) + 'title = "T"\nseen = "4c"')
    assert loads(dumps(record)) == record
