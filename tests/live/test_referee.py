from itertools import combinations_with_replacement, product
from random import Random

import pytest

from pangames import widgets
from pangames._engine.cards import INDICES, pick
from pangames._games.panjpar import rules as panjpar
from pangames._live import answer
from pangames._teaching.card_words import read_named, write_named
from tests.support.paths import ROOT


def ask(dispute, house=None, **values):
    message = {"to": "referee", "dispute": dispute, "values": values, "house_rules": house or {}}
    return answer(message)


def rule(dispute, house=None, **values):
    return ask(dispute, house, **values)["ruling"]


def words(text):
    return "".join(part if isinstance(part, str) else [*part.values()][-1] for part in text)


def said(line):
    """ "top=10, cards=K K K" as a table."""
    return dict(pair.split("=") for pair in line.split(", "))


RULINGS = """
panjpar.attack | cards=7 | Yes | attack-shape
panjpar.attack | cards=7 7 | No | attack-size
panjpar.attack | cards=7 9 7 | Yes | attack-shape
panjpar.attack | cards=7 8 9 | No | attack-shape
panjpar.attack | cards=8 8 8 K 4 | No | attack-shape
panjpar.attack | cards=6 6 6 6 J, defender=5up | Yes | attack-shape
panjpar.attack | cards=6 6 6 6 J, defender=4 | No | attack-limit
panjpar.beat | card=7h, answer=9h | Yes | beat
panjpar.beat | card=9h, answer=7h | No | beat
panjpar.beat | card=Ah, answer=2s | It depends | beat
panjpar.beat | card=Ah, answer=2s, trump=s | Yes | beat
panjpar.beat | card=7h, answer=Kc, trump=Spades | No | beat
panjpar.next | beaten=all | The defender attacks next | draw-up
panjpar.next | beaten=some, attacker=2, defender=5up | The attacker goes again | draw-up
panjpar.next | beaten=some, attacker=0, defender=1, stock=0 | The attacker wins | win
panjpar.result | attacker=1, defender=2 | Nobody yet | win
panjpar.result | attacker=0, defender=2 | It depends | win
panjpar.result | attacker=0, defender=2, stock=0 | The attacker wins | win
panjpar.result | attacker=0, defender=2, stock=1 | Nobody yet | win
panjpar.result | attacker=0, defender=0, stock=0 | It is a draw | win
panjpar.result | attacker=0, defender=0, stock=4 | The defender wins | win
panjpar.result | attacker=0, defender=0, stock=6 | Nobody yet | win
pan.play | top=Q, cards=Q | Yes | rank
pan.play | top=J, cards=10 | No | rank
pan.play | top=10, cards=two jacks | No | set
pan.play | top=10, cards=K K K | No | triple
pan.play | top=9, cards=9 9 9 | Yes | triple
pan.play | top=10, cards=K K K K | Yes | set
pan.play | top=none, cards=9 | It depends | opening
pan.play | top=No pile, cards=9h | Yes | opening
pan.play | top=none, cards=9s | No | opening
pan.play | top=none, cards=9 9 9 | No | opening
pan.play | top=none, cards=9 9 9 9 | Yes | opening
pan.take | above=0 | None | take
pan.take | above=2 | Two cards | take
pan.take | above=5 | Three to five cards | take
pan.take | above=6up | Three or more cards | take
pan.take | above=5, wants=2 | No | take
pan.take | above=5, wants=0 | No | take
pan.take | above=2, wants=3 | No | take
pan.take | above=6up, wants=all | Yes | take
pan.result | holding=0 | It is a tie | last-turn
pan.result | holding=1, since=no | Nobody yet | last-turn
pan.result | holding=1, since=yes | The last player loses | last-turn
pan.result | holding=2up, times=2 | Nobody yet | out
pan.result | holding=2up, times=3 | It is a tie | repetition
"""


@pytest.mark.parametrize("line", RULINGS.strip().splitlines())
def test_rulings(line):
    dispute, values, headline, cited = line.split(" | ")
    ruling = rule(dispute, **said(values))
    assert (ruling["headline"], ruling["rules"][0]["id"]) == (headline, cited)
    assert ruling["picture"]
    assert ruling["rules"][0]["source"]


def test_every_shape_of_attack():
    legal = [[1], [1, 2], [3], [1, 2, 2], [2, 3], [1, 4]]
    for size in range(1, 7):
        for ranks in combinations_with_replacement("2789K", size):
            shape = sorted(ranks.count(rank) for rank in set(ranks))
            if shape[-1] <= 4:
                tone = rule("panjpar.attack", cards=" ".join(ranks))["tone"]
                assert tone == ("yes" if shape in legal else "no"), ranks


def test_the_referee_agrees_with_real_battles():
    """It is told only the counts, and must foretell the draws, the next attacker and the end."""

    def option(n, last):
        return str(n) if n < last else f"{last}up"

    rng, endings = Random(1), 0
    for _ in range(12):
        state = panjpar.deal(rng, 2, 0, {})
        while not panjpar.outcome(state):
            move = pick(panjpar.moves(state), rng)
            before, state = state, panjpar.apply(state, move)
            if not before.attack:
                continue
            seats = (before.attacker, 1 - before.attacker)
            drew = [len(set(state.hands[seat]) & set(before.stock)) for seat in seats]
            held = [len(state.hands[seat]) - n for seat, n in zip(seats, drew, strict=True)]
            ruling = rule(
                "panjpar.next",
                beaten="some" if state.picked_up else "all",
                attacker=option(held[0], 5),
                defender=option(held[1], 5),
                stock=option(len(before.stock), 11),
            )
            assert [sum(c["lit"] for c in group["cards"]) for group in ruling["picture"]] == drew
            if ended := panjpar.outcome(state):
                endings += 1
                names = {None: "It is a draw", seats[0]: "The attacker wins"}
                assert ruling["headline"] == names.get(ended.winner, "The defender wins")
            else:
                assert ("again" in ruling["headline"]) == (state.attacker == before.attacker)
    assert endings == 12


@pytest.mark.parametrize(
    ("dispute", "values", "proviso"),
    [
        ("panjpar.attack", "cards=7 7 9", "If the defender holds at least three cards."),
        ("panjpar.beat", "card=Ah, answer=2s", "Only if spades are trump."),
        ("panjpar.result", "attacker=0, defender=0", "If the stock is gone, it is a draw."),
        (
            "panjpar.next",
            "beaten=all, attacker=2, defender=4",
            "The attacker draws three, then the defender one, if the stock lasts.",
        ),
    ],
)
def test_what_was_left_unsaid_is_named(dispute, values, proviso):
    assert words(rule(dispute, **said(values))["proviso"]) == proviso


@pytest.mark.parametrize(
    ("dispute", "values", "house", "otherwise"),
    [
        ("pan.play", "top=10, cards=K K K", {}, {"Triples on lower cards too": "Yes"}),
        ("pan.play", "top=K, cards=K K K", {}, {"Triples of nines only": "No"}),
        ("pan.play", "top=K, cards=K", {}, {}),
        ("pan.take", "above=3", {}, {}),
        ("pan.take", "above=5", {}, {"Take exactly three": "Exactly three cards"}),
        ("pan.take", "above=5, wants=4", {"take": "exactly-three"}, {"Take three or more": "Yes"}),
        ("pan.result", "holding=0", {}, {"No last turn": "The last player loses"}),
        ("pan.result", "holding=2up, times=3", {}, {"Repeats do not count": "Nobody yet"}),
    ],
)
def test_whether_a_house_rule_would_change_the_answer(dispute, values, house, otherwise):
    found = rule(dispute, house, **said(values))["otherwise"]
    assert {other["label"]: other["headline"] for other in found} == otherwise


def test_a_house_rule_in_force_is_quoted_beside_the_usual_one():
    (cited,) = rule("pan.play", {"triples": "any"}, top="10", cards="K K K")["rules"]
    assert "any lower card" in words(cited["instead"])
    assert not rule("pan.play", top="10", cards="K K K")["rules"][0]["instead"]


@pytest.mark.parametrize(
    ("dispute", "values", "standing"),
    [
        ("panjpar.result", "attacker=0, defender=0, stock=2", ["Ours"]),
        ("panjpar.result", "attacker=0, defender=2, stock=0", []),
        ("panjpar.result", "attacker=0, defender=0, stock=0", ["Not traditional"]),
        ("pan.take", "above=5, wants=4", ["Ours"]),
        ("pan.result", "holding=2up, times=3", ["Ours"]),
    ],
)
def test_the_books_own_rulings_are_owned_up_to(dispute, values, standing):
    cited = [words(one["standing"]) for one in rule(dispute, **said(values))["rules"]]
    assert [text.partition(":")[0] for text in cited if text] == standing


def test_a_suit_that_nobody_gave_is_never_shown():
    ruling = rule("panjpar.attack", cards="7h 8 9")
    assert [card["card"] for card in ruling["picture"][0]["cards"]] == ["7h", "8", "9"]
    assert [
        part["card"] for part in ruling["say"] if isinstance(part, dict) and "card" in part
    ] == ["7h"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("10H,\u00a0Td ♣10", "10h 10d 10c"),
        ("10♡ 7♥\ufe0f", "10h 7h"),
        ("ten of hearts, W♠ and D♦", "10h Js Qd"),
        ("7 ♥ 7 ♦ 9", "7h 7d 9"),
        ("7-7-9", "7 7 9"),
        ("kk1010a", "K K 10 10 A"),
        ("a pair of sevens and a nine", "7 7 9"),
        ("Two Jacks, an ace", "J J A"),
        ("3 sixes", "6 6 6"),
    ],
)
def test_cards_as_people_type_them(typed, clean):
    assert write_named(read_named(typed)) == clean


@pytest.mark.parametrize(
    ("dispute", "values", "cause"),
    [
        ("panjpar.attack", "cards=7 7 0s", 'The attack: Unknown card "0s". Did you mean "10s"?'),
        ("panjpar.attack", "cards=7 7 7 7 7", "only four sevens"),
        ("panjpar.attack", "cards=jacks", "Say how many jacks"),
        ("panjpar.attack", "cards=" + "7" * 300, "limit of 200"),
        ("panjpar.attack", "card=7", 'Unknown key "card"'),
        ("panjpar.beat", "card=7h, answer=7h", "7♥ only once"),
        ("panjpar.beat", "card=7", "needs a suit"),
        ("panjpar.beat", "card=7h 8h", "one card at most"),
        ("panjpar.next", "beaten=some, attacker=1, defender=0", "holds at least that one"),
        ("pan.play", "top=5, cards=9", "Pan's pack has no fives"),
        ("pan.play", "top=9c, cards=9 9 9", "bottom of the pile"),
        ("pan.take", "above=99", 'Unknown answer "99"'),
        ("pan.tak", "above=1", 'Did you mean "pan.take"'),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(dispute, values, cause):
    assert cause in ask(dispute, **said(values))["error"]


def test_every_way_to_fill_in_a_form_gets_a_reply():
    rng = Random(4)
    pieces = [*INDICES.values(), "9h", "Kc", "of", "two", "jacks", "♥", "none", "-", "İ", "and"]

    def tries(field):
        typed = [" ".join(pick(pieces, rng) for _ in range(n % 4 + 1)) for n in range(7)]
        return ["", *([option for option, _ in field["options"]] or typed)]

    for form in widgets.referee().data["forms"]:
        for values in product(*map(tries, form["fields"])):
            ids = [field["id"] for field in form["fields"]]
            reply = ask(form["id"], **dict(zip(ids, values, strict=True)))
            assert len({"error", "needs", "ruling"} & set(reply)) == 1


def test_the_ids_in_links_are_documented():
    manual = (ROOT / "docs" / "readers.md").read_text("utf-8")
    for form in widgets.referee().data["forms"]:
        for name in (form["id"], *(field["id"] for field in form["fields"])):
            assert f"`{name}`" in manual
