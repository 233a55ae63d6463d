"""Cards as people type them. A text that can mean two things must be given both readings."""

from itertools import product
from random import Random

import pytest

from pangames import UnreadableError
from pangames._engine.cards import INDICES, PACK, RANKS, pick
from pangames._teaching.card_words import read_spelled, readings, write_named

TYPED = """
two sevens and a 9 = 7 7 9
Two Sevens And a 9. = 7 7 9
TWO SEVENS AND A 9 = 7 7 9
two sevens a 9 = 7 7 9
a 9 and two 7s = 9 7 7
7 7 and a 9 = 7 7 9
7, 7 & a nine = 7 7 9
two 7s + 9 = 7 7 9
two 7s and A 9 = 7 7 A 9
three 8s = 8 8 8
3 8's = 8 8 8
3 8’s = 8 8 8
three eights = 8 8 8
triple 8 = 8 8 8
3x8 = 8 8 8
3 × K = K K K
Kx3 = K K K
a pair of 7s = 7 7
pair of 7s with a J = 7 7 J
A pair of sevens and a nine = 7 7 9
a pair of aces and an 8 = A A 8
two As = A A
two 2s = 2 2
two twos and a two = 2 2 2
2 2 kings = 2 K K
2 kings = K K
3 sixes = 6 6 6
all four nines = 9 9 9 9
9h and the other three nines = 9h 9 9 9
three of my kings = K K K
five kings = K K K K K
five 8s = 8 8 8 8 8
one king = K
1 8s = 8s
both black jacks = Jc Js
the two red 10s and a 4 = 10d 10h 4
both the kings = K K
an ace = A
A king = K
a = A
A A 9 = A A 9
a a 9 = A A 9
a 9 9 = A 9 9
7 7 a = 7 7 A
K K A 4 4 = K K A 4 4
A-9 = A 9
Two Jacks, an ace = J J A
seven seven nine = 7 7 9
3 8 = 3 8
2 2 9 = 2 2 9
7-7-9 = 7 7 9
779 = 7 7 9
kk1010a = K K 10 10 A
8s = 8s
2s = 2s
As = As
the 8s = 8s
7 7 9s = 7 7 9s
5 5 9s = 5 5 9s
3, 8s = 3 8s
3 8♠ = 3 8s
2s 2h 9d = 2s 2h 9d
10H,\u00a0Td ♣10 = 10h 10d 10c
10♡ 7♥\ufe0f = 10h 7h
7 ♥ 7 ♦ 9 = 7h 7d 9
ten of hearts, W♠ and D♦ = 10h Js Qd
a queen-of-spades = Qs
the spade queen = Qs
A of spades = As
two of spades = 2s
3 8s = 8 8 8 | 3 8s
2 Ks and a 4 = K K 4 | 2 Ks 4
5 8s = 8 8 8 8 8 | 5 8s
three 8 = 8 8 8 | 3 8
two king = K K | 2 K
a 9 = A 9 | 9
7 7 a 9 = 7 7 A 9 | 7 7 9
A 9 and two sevens = A 9 7 7 | 9 7 7
3x4 = 4 4 4 | 3 3 3 3
a red king = Kd | Kh
"""


def read(typed):
    return [write_named(named) for named in readings(typed)]


@pytest.mark.parametrize("line", TYPED.strip().splitlines())
def test_cards_as_people_type_them(line):
    typed, meant = line.split(" = ")
    assert read(typed) == meant.split(" | ")


def test_every_count_of_every_rank_in_every_spelling():
    for (rank, name), many in product(RANKS.items(), (2, 3, 4)):
        index, meant = INDICES[rank], " ".join([INDICES[rank]] * many)
        plurals = [name + ("es" if name == "six" else "s"), f"{index}'s", f"{index}s"]
        for count, word in product((RANKS[many], str(many)), plurals):
            also = [f"{many} {word}"] if (count, word) == (str(many), f"{index}s") else []
            assert read(f"{count} {word}") == [meant, *also]
            assert read(f"{count} {word} and a 9")[0] == f"{meant} 9"


def test_what_is_written_reads_back_and_typed_is_always_a_reading():
    rng = Random(1)
    for n in range(2000):
        named = tuple(pick(pick([PACK, [*RANKS]], rng), rng) for _ in range(n % 7 + 1))
        written = write_named(named)
        assert write_named(read_spelled(written)) == written
        assert sorted(written.split()) in [sorted(one.split()) for one in read(written)]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("jacks", "Say how many jacks"),
        ("8's and a 9", "Say how many eights"),
        ("red kings", "Say how many kings"),
        ("three red kings", "only two red kings"),
        ("two kings and a heart", "Say which heart"),
        ("7 7 0s", 'Did you mean "10s"'),
        ("no kings", 'Unknown card "no"'),
        ("two pairs", 'Unknown card "pairs"'),
        ("K X", 'Unknown card "x"'),
        ("7 or 8", 'Unknown card "or"'),
        ("a pair", "not a list of cards"),
        ("3 8s 2 Ks 4 9s 2 Js 3 Qs 2 7s", "many ways"),
    ],
)
def test_what_has_no_reading_is_refused_with_its_cause(typed, cause):
    with pytest.raises(UnreadableError, match=cause):
        readings(typed)
