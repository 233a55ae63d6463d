"""Panjpar as it is narrated in Dari."""

import re

import pytest

from pangames._dealfile import load
from pangames._language import using
from pangames._lessons.telling import steps_in_turn
from pangames._teaching.text import people, plain
from tests.support.paths import BOOK

CARD = "(?:10|[2-9JQKA])[♣♦♥♠]"


def narration(reader):
    record = load(BOOK / "deals/panjpar/whole-deal.toml")
    with using("fa"):
        players = people(["زهرا", "حسن"], record.seat if reader else None)
        steps = steps_in_turn(record, range(len(record.states)), players)
        said = [
            f"{step.heading} {step.say} {step.ahead}" for some in steps.values() for step in some
        ]
        return re.sub("[\u2068\u2069]", "", plain("\n".join(said)))


def test_the_reader_and_a_named_player_each_get_their_own_verb():
    said = narration(reader=True)
    assert "جنگ ۱: حمله شما با 3♠ حمله می‌کنید." in said
    assert "حسن 3♠ را با 9♠ (یک قرهٔ کلان‌تر) می‌زند." in said
    assert "شما با دو دانه چهار و 8♠ حمله می‌کنید. دو دانه چهار یک جوره است" in said


def test_a_suit_is_never_said_to_be_a_colour():
    """The word for trump is also "colour", and would make a compound with a suit's name."""
    said = narration(reader=True)
    assert "خشت خالِ رنگ است" in said
    assert "خشت رنگ" not in said


def test_a_named_card_is_never_drawn_without_its_object_marker():
    """A count takes no marker, and a named player's draw may be either."""
    said = narration(reader=False)
    assert "از ذخیره اول یک پر به حسن می‌رسد و بعد 4♠ به زهرا." in said
    assert not re.findall(f"{CARD} می‌گیرد", said)


@pytest.mark.parametrize("reader", [True, False])
def test_no_english_is_left_and_a_word_stands_between_every_two_cards(reader):
    """Right to left, two cards with only punctuation between them would change places."""
    said = narration(reader)
    assert len(re.findall(CARD, said)) > 50
    assert not re.findall(rf"{CARD}\W*{CARD}", said)
    assert not re.findall("[A-Za-z0-9]+", re.sub(CARD, "", said))
