import re
from collections import namedtuple
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from pangames import widgets
from pangames._engine.cards import INDICES, pick
from pangames._games.panjpar import rules as panjpar
from pangames._live import answer
from tests.support.oracle import pan as oracle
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
pan.next | move=play, top=s, others=2up | The player on their left | turn
pan.next | move=take, top=h, others=2up, out=both | The next on their left with cards | turn
pan.next | move=take, top=s, others=1 | The other player | out
pan.next | move=set, top=s, others=1, empty=yes | The other player | last-turn
pan.next | move=play, top=c, others=0 | Nobody | last-turn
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
        ("pan.next", "move=play, top=h, others=2up", {}, {}),
        ("pan.next", "move=play, top=s, others=1, empty=no", {}, {}),
        ("pan.next", "move=play, top=s, others=1, empty=yes", {}, {"No last turn": "Nobody"}),
        ("pan.result", "holding=0", {}, {"No last turn": "The last player loses"}),
        ("pan.result", "holding=2up, times=3", {}, {"Repeats do not count": "Nobody yet"}),
    ],
)
def test_whether_a_house_rule_would_change_the_answer(dispute, values, house, otherwise):
    found = rule(dispute, house, **said(values))["otherwise"]
    assert {other["label"]: other["headline"] for other in found} == otherwise


def test_a_house_rule_in_force_is_quoted_beside_the_books():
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
    ("dispute", "values", "understood"),
    [
        ("panjpar.attack", "cards=two sevens and a 9", "cards=7 7 9"),
        ("panjpar.attack", "cards=three 8s", "cards=8 8 8"),
        ("panjpar.beat", "card=a 7h, answer=2s, trump=spades", "card=7h, answer=2s, trump=s"),
        ("pan.play", "top=a K, cards=3 Ks", "top=K, cards=K K K"),
    ],
)
def test_a_ruling_says_what_was_understood(dispute, values, understood):
    reply = ask(dispute, **said(values))
    assert (reply["values"], reply["ruling"]["id"]) == (said(understood), "yes")


def test_two_readings_are_offered_and_a_tapped_one_is_never_doubted():
    reply = ask("panjpar.attack", cards="3 8s", defender="4")
    assert "ruling" not in reply
    assert (reply["field"], reply["values"]) == ("cards", {"defender": "4"})
    assert reply["readings"] == ["8 8 8", "3 8s"]
    for cards, ruling in zip(reply["readings"], ("yes", "no"), strict=True):
        request = {"to": "referee", "dispute": "panjpar.attack", "values": {"cards": cards}}
        tapped = answer({**request, "tapped": ["cards"]})
        assert (tapped["values"], tapped["ruling"]["id"]) == ({"cards": cards}, ruling)


@pytest.mark.parametrize(
    ("dispute", "values", "cause"),
    [
        ("panjpar.attack", "cards=7 7 0s", 'The attack: Unknown card "0s". Did you mean "10s"?'),
        ("panjpar.attack", "cards=" + "7" * 300, "limit of 200"),
        ("panjpar.attack", "card=7", 'Unknown key "card"'),
        ("pan.take", "above=99", 'Unknown answer "99"'),
        ("pan.tak", "above=1", 'Did you mean "pan.take"'),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(dispute, values, cause):
    assert cause in ask(dispute, **said(values))["error"]


@pytest.mark.parametrize(
    ("dispute", "values", "cause"),
    [
        ("panjpar.attack", "cards=7 7 7 7 7", "only four sevens"),
        ("panjpar.attack", "cards=jacks", "Say how many jacks"),
        ("panjpar.attack", "cards=" + "7" * 200, "seven cards at most"),
        ("panjpar.beat", "card=7h, answer=7h", "7♥ only once"),
        ("panjpar.beat", "card=7", "needs a suit"),
        ("panjpar.beat", "card=7h 8h", "one card at most"),
        ("panjpar.next", "beaten=some, defender=0", "holds at least that one"),
        ("pan.next", "move=take, top=s, others=1, empty=yes", "the cards that they took"),
        ("pan.play", "top=5, cards=9", "Pan's pack has no fives"),
        ("pan.play", "top=K, cards=K K K K", "only four kings"),
        ("pan.play", "top=9c, cards=9 9 9", "bottom of the pile"),
    ],
)
def test_what_cannot_be_so_gets_an_objection(dispute, values, cause):
    assert cause in words(ask(dispute, **said(values))["objection"])


def rulings_on(name, house=None):
    """For every way to fill in a form of options: what was told, the ruling, and all its words."""
    (form,) = (form for form in widgets.referee().data["forms"] if form["id"] == name)
    options = {field["id"]: ["", *dict(field["options"])] for field in form["fields"]}
    for values in product(*options.values()):
        reply = ask(name, house, **dict(zip(options, values, strict=True)))
        if ruling := reply.get("ruling"):
            labels = [group["label"] for group in ruling["picture"]]
            text = " ".join([words(ruling["proviso"]), words(ruling["say"]), *labels])
            yield reply["values"], ruling, text.lower()


Battle = namedtuple("Battle", "told picked_up attacker defender stock first second result")


def battles(told):
    """Every end of a battle that fits: the hands, the stock, the draws and the result."""

    def counts(key, least, most):
        return [int(told[key].removesuffix("up"))] if key in told else range(least, most + 1)

    picked_up = told.get("beaten") == "some"
    ways = counts("attacker", 0, 5), counts("defender", picked_up, 5), counts("stock", 0, 11)
    for attacker, defender, stock in product(*ways):
        first = min(stock, 5 - attacker)
        second = min(stock - first, 5 - defender)
        empty = (not attacker + first, not defender + second)
        result = {(1, 1): "draw", (1, 0): "attacker-wins", (0, 1): "defender-wins"}.get(empty)
        yield Battle(told, picked_up, attacker, defender, stock, first, second, result)


NUMBERS = ["none", "one", "two", "three", "four", "five"]
SAID_OF_A_BATTLE = {
    r"(?<!if )the stock is gone": lambda b: not b.stock,
    r"nobody draws": lambda b: not b.first + b.second,
    r"draws? up to five,": lambda b: (b.attacker + b.first, b.defender + b.second) == (5, 5),
    r"draws? up to five": lambda b: b.stock or "stock" not in b.told,
    r"draws first": lambda b: b.first,
    r"both hold five": lambda b: b.attacker == b.defender == 5,
    r"attacker holds five": lambda b: b.attacker == 5,
    r"defender needs none": lambda b: b.defender == 5,
    r"finds none left": lambda b: b.defender < 5 and b.stock == b.first,
    r"ends the stock": lambda b: 0 < b.stock == b.first + b.second,
    r"trump goes to the attacker": lambda b: 0 < b.stock == b.first,
    r"trump goes to the defender": lambda b: b.second and b.stock == b.first + b.second,
    r"both players hold cards|the deal goes on": lambda b: not b.result,
    r"both hands are empty|nobody scores": lambda b: b.result == "draw",
    r"only the attacker has no": lambda b: b.result == "attacker-wins",
    r"only the defender has no": lambda b: b.result == "defender-wins",
    r"every card was beaten|changes sides": lambda b: not b.picked_up,
    r"picked up|stays put": lambda b: b.picked_up,
}


@pytest.mark.parametrize("name", ["panjpar.next", "panjpar.result"])
def test_every_ruling_on_a_battle_is_true_of_all_that_fit_its_case(name):
    for told, ruling, text in rulings_on(name):
        fitting = list(battles(told))
        if "if the stock lasts" in text:
            fitting = [battle for battle in fitting if battle.stock > 10]
        for phrase, holds in SAID_OF_A_BATTLE.items():
            assert not re.search(phrase, text) or all(map(holds, fitting)), (told, phrase)
        for role, key in (("attacker draws first, and", "first"), ("defender", "second")):
            for word in re.findall(rf"{role} takes (\w+)", text):
                assert {getattr(battle, key) for battle in fitting} == {NUMBERS.index(word)}, told
        results = {battle.result for battle in fitting}
        if "unless that battle ended" in text:
            assert None in results and len(results) > 1, told
        elif ruling["id"] == "depends":
            assert len(results) > 1, told
        else:
            assert results == {
                ruling["id"] if "wins" in ruling["id"] or ruling["id"] == "draw" else None
            }, told


@pytest.mark.parametrize("house", oracle.HOUSES[::5], ids=str)
def test_every_ruling_on_a_take_or_an_ending_fits_its_case(house):
    for told, ruling, text in rulings_on("pan.take", house):
        above = int(told["above"].removesuffix("up"))
        allowed = oracle.takes(oracle.PACK[: above + 1], house)
        if "wants" in told:
            wanted = above if told["wants"] == "all" else int(told["wants"])
            assert ruling["id"] == ("yes" if wanted in allowed else "no")
        assert ("have to play" in text) == (not allowed)
        assert ("all that there is" in text) == (allowed == [above])
        assert ("as you choose" in text) == (len(allowed) > 1)
        assert ("exactly three" in text) == (allowed == [3] and above > 3)
    for told, ruling, text in rulings_on("pan.result", house):
        if told["holding"] == "2up":
            ending = "tie" if told.get("times") == "3" and house["repetition"] else "goes-on"
        elif not house["last_turn"] or told.get("since") == "yes":
            ending = "loses"
        else:
            ending = "tie" if told["holding"] == "0" else "goes-on"
        assert ruling["id"] == ending
        assert ("they get a letter" in text) == (ending == "loses")
        assert ("whole game" in text) == (ending == "loses" and told.get("letters") == "2")
        assert "one last turn" not in text or house["last_turn"]


@pytest.mark.parametrize("last_turn", [True, False])
@pytest.mark.parametrize("spades", ["plain", "back", "back-after-play"])
def test_every_ruling_on_who_plays_next_fits_its_case(spades, last_turn):
    sending = {"plain": (), "back": ("play", "set", "take"), "back-after-play": ("play", "set")}
    for told, ruling, text in rulings_on("pan.next", {"spades": spades, "last_turn": last_turn}):
        if told["others"] == "2up":
            side = "right" if told["top"] == "s" and told["move"] in sending[spades] else "left"
            assert (ruling["id"], ruling["headline"].count(side)) == (side, 1)
            assert ("is skipped" in text) == (told.get("out") in (side, "both"))
            assert ("sends the turn back" in text) == (side == "right")
            assert ("top card of a set" in text) == (told["move"] == "set" and spades != "plain")
            lit = [any(card["lit"] for card in group["cards"]) for group in ruling["picture"]]
            assert (sum(lit), lit[0 if side == "left" else -1]) == (1, True)
        elif told["others"] == "1" and told.get("empty") != "yes":
            assert ruling["id"] == "other"
        else:
            assert ruling["id"] == ("last-turn" if told["others"] == "1" and last_turn else "over")


@pytest.mark.parametrize(("move", "ways"), [("play", 2), ("set", 2), ("take", 1)])
def test_each_way_of_playing_spades_that_sends_the_turn_back_is_named(move, ways):
    found = rule("pan.next", move=move, top="s", others="2up")["otherwise"]
    assert [other["headline"] for other in found] == ["The player on their right"] * ways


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
            assert len({"error", "objection", "needs", "ruling"} & set(reply)) == 1


def test_the_ids_in_links_are_documented():
    manual = (ROOT / "docs" / "links.md").read_text("utf-8")
    for form in widgets.referee().data["forms"]:
        for name in (form["id"], *(field["id"] for field in form["fields"])):
            assert f"`{name}`" in manual
