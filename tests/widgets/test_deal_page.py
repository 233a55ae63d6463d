"""``pangames show FILE --html OUT``, and the same page from the own-deal page's request."""

import gzip
import json
import re
from random import Random

import pytest

from pangames._cli import main
from pangames._dealfile import loads
from pangames._live.deal_page import MOST_BYTES
from pangames._widgets import bundle
from pangames._widgets.deal_page import page_head
from tests.live.test_your_deal import DEALS, SHORT, endless, your_deal

MARKUP = "</script></title><!--<script><img src=x onerror=alert(1)>"
MARKED_UP = SHORT.replace("Jan", "</script><img>") + f'about = "{MARKUP}"\ntitle = "{MARKUP}"'


def show(tmp_path, text, out="deal.html"):
    (tmp_path / "deal.toml").write_text(text, encoding="utf-8")
    return main(["show", str(tmp_path / "deal.toml"), "--html", str(tmp_path / out)])


def with_noise(moves, size):
    """A deal with a remark on each move that does not compress."""
    head, listed = endless(moves).split("moves = ")
    random = Random(1)
    entries = (
        f'{{ move = "{move}", remark = "{random.randbytes(size).hex()}" }}'
        for move in json.loads(listed)
    )
    return f"{head}moves = [{', '.join(entries)}]"


def test_the_head_leaves_room_for_the_deal_and_closes_nothing_early():
    head = page_head()
    assert len(gzip.compress(head.encode(), 6)) + MOST_BYTES <= 119_000  # the rest is its frame
    assert re.findall(r"</?script|</?style|<!--", head) == [
        *("<style", "</style", "<script", "</script")
    ]


def test_the_whole_front_end_can_also_stand_inside_a_page():
    assert not re.search("</script|<!--", bundle.script())


def test_the_command_and_the_request_write_the_same_page(tmp_path):
    path = DEALS / "panjpar" / "whole-deal.toml"
    assert main(["show", str(path), "--html", str(tmp_path / "deal.html")]) == 0
    reply = your_deal(text=path.read_text("utf-8"), page=True)
    assert (tmp_path / "deal.html").read_bytes().decode() == page_head() + reply["page"]
    assert reply["page_warning"] == ""


def test_names_and_remarks_stay_text():
    page = your_deal(text=MARKED_UP, page=True)["page"]
    assert set(re.findall(r"</?(\w+|!)", page)) == {
        *("title", "head", "body", "main", "h1", "div", "section", "script", "p", "html")
    }
    assert (page.count("</script"), page.count("</title")) == (1, 1)


def test_a_long_deal_stops_where_the_page_is_full_and_says_so(tmp_path, capsys):
    assert show(tmp_path, with_noise(300, 150)) == 0
    page = (tmp_path / "deal.html").read_bytes()
    assert len(gzip.compress(page, 6)) <= 120_000
    assert page.count(b"<section") == 2
    for said in (page.decode(), capsys.readouterr().err):
        assert "stops after move 200 of 300" in said


@pytest.mark.parametrize(
    ("text", "out", "why"),
    [
        (with_noise(100, 1000), "deal.html", "too long for a web page"),
        (SHORT.replace("play Kd", "play Kc"), "deal.html", "move 2"),
        (SHORT, "deal.toml", "is the deal file itself"),
        (SHORT, "missing/deal.html", "could not be written"),
    ],
    ids=["remarks", "illegal", "itself", "folder"],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, capsys, text, out, why):
    assert show(tmp_path, text, out) == 1
    assert why in capsys.readouterr().err
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {
        "deal.toml": text
    }


def test_a_link_opens_the_part_with_its_move():
    assert [your_deal(text=endless(150), moves=n)["part"] for n in (0, 100, 101)] == [0, 0, 1]
    assert your_deal(text=SHORT, moves=3)["error"] == "This deal has no move 3."


def test_the_file_from_another_seat_is_still_a_true_deal():
    text = (DEALS / "panjpar" / "whole-deal.toml").read_text("utf-8")
    file = your_deal(text=text, seat=1)["story"]["file"]
    assert your_deal(text=file)["seat"] == 1
    assert loads(file).moves == loads(text).moves
