"""What an author may say in a deal file, and how its faults are reported."""

import json
import tomllib

import pytest

import pangames
from pangames._cli import main
from pangames._dealfile.lines import line_of
from pangames._lessons.book_text import check_deal
from pangames._lessons.remarks import remark
from pangames._live import answer
from tests.support.deals import written
from tests.support.paths import BOOK

HEAD = 'game = "panjpar"\nhands = ["7h Ah As", "9h 7s 4c"]\nstock = "2d Kc"\n'
PLACES = {
    "about": 'about = "%s"',
    "remark": 'moves = [{ move = "attack 7h", remark = "%s" }]',
    "ask": 'moves = [{ move = "attack 7h", ask = "%s" }]',
    "refused": 'refused = [{ move = "attack 9h", rule = "own-cards", remark = "%s" }]',
    **{
        key: 'question = { kind = "legal", rule = "beat", move = "attack 7h", answers = ["yes"], '
        + f'{key} = "%s" }}'
        for key in ("prompt", "explain")
    },
}
FAULTY = """title = "Two jacks"
about = "{panjpar}`you hold 9 cards` and {panjpar}`Napoleon wins`"
expect = [
  "the deal goes on",  # true
  "the deal is over",
]

[[moves]]
move = "attack 7h"
remark = "Keep the Qd."

[[moves]]
move = "beat 7h with 9h"
[[moves.refused]]
move = "pick up"
rule = "beat"
"""


@pytest.fixture
def deal(tmp_path):
    def deal(text):
        (tmp_path / "a.toml").write_text(HEAD + text, "utf-8")
        return str(tmp_path / "a.toml")

    return deal


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Keep the Ah.", "Ah"),
        ("Keep the A♥, and watch the Kc.", "Ah Kc"),
        ("As you see, the As and 7s matter. Ah well.", "As 7s"),
        ("The seven of hearts is cheap.", "7h"),
        ("Which card beats the 7h?", "7h"),
        ("Now beat the 7h.", "7h"),
        ("Keep the Ah: you may need it. A trump beats anything else.", "Ah"),
        ("Keep the Ah, for {panjpar}`the 9h beats the 7h`.", "Ah 9h 7h"),
    ],
)
def test_a_remark_may_name_a_card_of_the_deal(deal, text, drawn):
    found = check_deal(deal(PLACES["about"] % text))
    assert not found.false + found.loose
    (first, *_) = pangames.show(found.record.source).data["steps"]
    assert [part["card"] for part in first["remark"] if isinstance(part, dict)] == drawn.split()


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_a_named_card_is_drawn_or_refused_wherever_an_author_writes(deal, tmp_path, place):
    found = check_deal(deal(place % "Mind the 4c!"))
    assert not found.false + found.loose
    widget = pangames.quiz(tmp_path) if "question" in place else pangames.show(found.record.source)
    assert 'Mind the ", {"card": "4c"}, "!' in json.dumps(widget.data)
    (fault,) = check_deal(deal(place % "Mind the Qd!")).loose
    assert '"Qd" names a card that is not in this deal' in str(fault)


@pytest.mark.parametrize(
    "text",
    [
        "The 7h beats the 9h.",
        "The 7♥ wins.",
        "The 9h does not beat the 7h.",
        "Beat the 9h with the 7h.",
        "Why does the 7h beat the 9h?",
        "Keep the Ah: it beats everything.",
        "The 7h is higher.",
        "The 7h and the Ah are a legal attack.",
        "You may now attack with the 9h.",
        "Hassan holds the Ah.",
        "The Ah is a trump.",
        "The 7h goes on a king.",
        "Keep your 7s.",
        "Lead two jacks.",
    ],
)
def test_a_verdict_outside_a_claim_is_a_fault_and_yet_the_file_opens(deal, text):
    path = deal(PLACES["remark"] % text)
    assert "outside a check" in str(check_deal(path).loose[0])
    assert pangames.show(pangames.load(path)).data["steps"]
    assert "story" in answer({"to": "your-deal", "text": HEAD + PLACES["remark"] % text, "seat": 1})


def test_a_remark_is_drawn_once_and_leaves_names_and_strange_cards_alone():
    at = written("panjpar", "Jd 7h", "9h", players=["Jd", "Ben"]).context()
    assert remark("Jd misses the Qd.", at) == "Jd misses the Qd."
    assert remark(remark("the 7h", at), at) == remark("the 7h", at) != "the 7h"


def test_every_fault_of_a_file_is_found_on_its_line(deal):
    found = check_deal(deal(FAULTY))
    assert [found.line(fault) for fault in found.false] == [5, 5, 17, 8]
    assert [found.line(fault) for fault in found.loose] == [4, 13]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('moves = [\n"attack 7h",\n"beat 7h with 7s",\n]', 6),
        ('moves = [\n"attack 7h",\n"flee",\n]', 6),
        ('\ntitel = "A"', 5),
        ('\ntrump = "hearts"', 5),
        ("\n\nmoves = ]", 6),
        ('[question]\nkind = "legal"\nmove = "attack 7h"\nrule = "bate"', 7),
        ('[question]\nkind = "legal"\nmove = "attack 7h"\nrule = "beat"\nanswers = ["no"]', 8),
    ],
)
def test_a_fault_of_any_kind_has_its_line(deal, text, line):
    found = check_deal(deal(text))
    assert [found.line(fault) for fault in found.false] == [line]


def values_in(data, keys=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from values_in(value, (*keys, key))
    elif isinstance(data, str) and data:
        yield keys, data


def test_every_text_in_the_books_deals_is_found_on_its_line():
    for path in BOOK.glob("deals/**/*.toml"):
        text = path.read_text("utf-8")
        for keys, value in values_in(tomllib.loads(text)):
            line = text.splitlines()[line_of(text, keys) - 1]
            assert value.split()[0] in line or line.endswith(('"""', '"""\\')), (path, keys)


def test_check_warns_of_a_loose_card_and_fails_at_it_in_a_book_or_if_strict(deal, tmp_path, capsys):
    path = deal(PLACES["remark"] % "The 7h beats the 9h.")

    def check(*flags):
        status, (out, err) = main(["check", path, "--json", *flags]), capsys.readouterr()
        return status, json.loads(out), err

    status, line, warning = check()
    assert (status, [*line]) == (0, ["file", "ok", "result", "turn", "hands", "stock"])
    assert warning.startswith(f"Warning: {path}, move 1: ")
    error = warning.removeprefix("Warning: ").strip()
    failure = (1, {"file": path, "ok": False, "move": 1, "rule": None, "error": error}, "")
    assert check("--strict") == failure
    (tmp_path / "_toc.yml").touch()
    assert check() == failure


def test_check_tells_every_fault(deal, capsys):
    assert main(["check", "--strict", deal(FAULTY)]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 6
