import json
from base64 import b64encode

import pytest

from pangames._dealfile import load
from pangames._lessons.story import story
from pangames._live import answer
from pangames._teaching.text import plain
from tests.support.paths import ROOT

DEALS = ROOT / "book" / "deals"
SHORT = """game = "pan"
players = ["Żaneta", "Jan"]
hands = ["Qc", "Kd"]
pile = "9h 10c Jd"
moves = ["play Qc", "play Kd"]
"""


def endless(moves):
    circle = ["play 10c", "play 10d", "take 2", "play 10h", "play 10d", "take 2"]
    return "\n".join(
        [
            'game = "pan"\nhands = ["10c Ac", "10d 10h Ad"]\npile = "9h"',
            "house_rules = { repetition = false }",
            f"moves = {json.dumps((circle * 2000)[:moves])}",
        ]
    )


def your_deal(**message):
    return answer({"to": "your-deal", **message})


def upload(data):
    return your_deal(name="mine.toml", bytes=b64encode(data).decode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
def test_an_upload_is_read_like_a_paste(encoding):
    reply = upload(SHORT.encode(encoding))
    assert reply.pop("text") == SHORT
    assert reply == your_deal(text=SHORT)
    assert reply["players"] == ["Żaneta", "Jan"]


@pytest.mark.parametrize("name", ["panjpar/whole-deal", "pan/whole-deal-four"])
def test_a_deal_is_told_as_in_its_chapter_and_from_every_seat(name):
    path = DEALS / f"{name}.toml"
    text, told = path.read_text("utf-8"), story(load(path))["steps"]
    first = your_deal(text=text)
    assert first["story"]["steps"] == told
    for seat, player in enumerate(first["players"]):
        steps = your_deal(text=text, seat=seat)["story"]["steps"]
        assert steps[-1]["scene"]["hands"][0]["name"].startswith(player)
        assert [bool(step["remark"]) for step in steps] == [bool(step["remark"]) for step in told]


def test_a_remark_still_speaks_to_its_own_seat():
    steps = your_deal(text=SHORT + 'about = "Now {pan}`you hold the Qc`."', seat=1)["story"][
        "steps"
    ]
    assert plain(steps[0]["remark"]) == "To Żaneta: Now you hold the Q♣."


def test_the_parts_of_a_long_deal_hold_every_move_once():
    text = endless(250)
    assert your_deal(text=text)["parts"] == [
        "Moves 1 to 100",
        "Moves 101 to 200",
        "Moves 201 to 250",
    ]
    steps = [step for n in range(3) for step in your_deal(text=text, part=n)["story"]["steps"]]
    assert [step["moves"] for step in steps] == list(range(251))


def test_the_longest_deal_gives_a_small_reply():
    reply = your_deal(text=endless(10_000), part=99)
    assert reply["story"]["steps"][-1]["heading"].startswith("Turn 10000")
    assert len(json.dumps(reply)) < 500_000


@pytest.mark.parametrize(
    ("data", "fault", "line"),
    [
        (SHORT.replace('"Kd"]', 'Kd"]').encode(), "mine.toml: line 3: Quotes are missing", 3),
        (SHORT.replace("play Kd", "play Kc").encode(), "mine.toml, move 2: ", None),
        (SHORT.encode("cp852"), "mine.toml: line 2: This is not UTF-8", 2),
        (b"\x89PNG\0\0\xff", "mine.toml: This is a binary file", None),
        (b"", "mine.toml: The file is empty", None),
        (b" " * 1_000_001, "limit of 1 MB", None),
        (endless(10_001).encode(), "limit of 10,000", None),
        (
            (SHORT + '[[refused]]\nmove = "take 3"\nrule = "turn"\n' * 101).encode(),
            "at most 100 at one point",
            None,
        ),
    ],
    ids=range(8),
)
def test_a_fault_comes_with_its_place(data, fault, line):
    reply = upload(data)
    assert fault in reply["fault"]
    assert reply["line"] == line


@pytest.mark.parametrize("message", [{}, {"text": SHORT, "seat": 2}, {"text": SHORT, "part": -1}])
def test_a_malformed_message_is_an_error(message):
    assert list(your_deal(**message)) == ["error", "id"]


def test_a_deal_has_an_id_of_its_own_that_never_changes():
    def id_of(text, **view):
        return your_deal(text=text, **view)["story"]["id"]

    assert id_of(SHORT) == "your-deal-f721c898"  # a reader's game is saved under it
    assert id_of(f'# Ours\n{SHORT}title = "Friday"', seat=1) == id_of(SHORT)
    others = [
        SHORT.replace("Kd", "Ks"),
        SHORT.replace(', "play Kd"', ""),
        SHORT.replace("10c ", ""),
    ]
    assert len({id_of(text) for text in [SHORT, *others]}) == 4


def test_the_game_that_release_0_1_0_saved_goes_with_its_own_deal_alone():
    save = answer({"to": "play", "do": "play-on", "file": SHORT, "moves": 0})["save"]
    assert your_deal(text=SHORT, old_save=save)["story"]["id"] == "your-deal"
    other = SHORT.replace("Kd", "Ks")
    assert your_deal(text=other, old_save=save) == your_deal(text=other)
    found = your_deal(old_save=save)
    assert (found["story"]["id"], found["players"]) == ("your-deal", ["Żaneta", "Jan"])
    assert your_deal(text=SHORT, old_save={"match": 3}) == your_deal(text=SHORT)
    assert "could not be read" in your_deal(old_save={"match": 3})["error"]
