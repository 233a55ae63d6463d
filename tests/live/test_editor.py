"""Laying out a position by hand."""

from random import Random

import pytest

from pangames._dealfile import Record, dumps, loads
from pangames._engine.cards import pick
from pangames._games import GAMES
from pangames._live import answer
from pangames._teaching.text import plain
from tests.support.tiny_game import GAME as CLIMB


@pytest.fixture(autouse=True)
def _third_game(monkeypatch):
    monkeypatch.setitem(GAMES, CLIMB.id, CLIMB)


def ask(game, **more):
    return answer({"to": "editor", "game": game, "seed": 1, **more})


def lay(game, hands, places=None, **more):
    cards = {f"hand-{seat}": hand for seat, hand in enumerate(hands)} | (places or {})
    cards = {place: text.split() for place, text in cards.items()}
    laid = ask(game)["arrangement"] | {"names": [""] * len(hands), "cards": cards} | more
    return ask(game, arrangement=laid)


def rest_to(game, reply, place):
    (rest,) = [one["rest"] for one in reply["places"] if one["id"] == place]
    return ask(game, arrangement=rest["result"])


@pytest.mark.parametrize("name", ["pan", "panjpar", "climb"])
def test_every_position_of_a_deal_comes_back_as_it_was(name):
    game, rng = GAMES[name], Random(4)
    for players in game.players:
        start = game.rules.deal(rng, players, 0, game.read_house({}))
        record = Record(game, tuple("ABCDEF"[:players]), start)
        for _ in range(25):
            record = record.then(pick(game.rules.moves(record.states[-1]), rng))
            was = record.states[-1]
            if record.outcome or sum(map(bool, was.hands)) < 2:
                break
            reply = ask(name, arrangement=ask(name, file=dumps(record))["arrangement"])
            again = loads(reply["file"])
            now = again.states[-1]
            assert (again.players, again.turn) == (record.players, record.turn)
            assert game.rules.moves(now) == game.rules.moves(was)
            assert game.notation.cards_outside_hands(now) == game.notation.cards_outside_hands(was)
            for seat in range(players):
                assert game.knowledge.memory(now, seat) == game.knowledge.memory(was, seat)
            assert "real deal" not in plain(reply["notice"]["say"])


@pytest.mark.parametrize("name", ["pan", "panjpar", "climb"])
def test_a_cleared_table_asks_for_cards_and_a_random_deal_can_be_played(name):
    blank = ask(name)
    assert (blank["file"], blank["notice"]["tone"]) == (None, "fine")
    dealt = ask(name, arrangement=blank["dealt"])
    assert loads(dealt["file"]).turn is not None
    assert dealt["cleared"] == blank["arrangement"]
    assert ask(name, seed=2)["dealt"] != blank["dealt"]


@pytest.mark.parametrize("name", ["pan", "panjpar", "climb"])
def test_any_arrangement_is_a_position_or_has_a_reason_of_its_own(name):
    game, rng, found = GAMES[name], Random(1), set()
    places = [place for place in ask(name)["places"] if place["seat"] is None]
    for _ in range(120):
        pack = sorted(map(str, game.pack), key=lambda _: rng.random())

        def some(most, pack=pack):
            return " ".join(pack.pop() for _ in range(min(len(pack), rng.randint(0, most))))

        hands = [some(4) for _ in range(rng.choice(game.players))]
        others = {place["id"]: some(1 if place["single"] else 3) for place in places}
        reply = lay(name, hands, others, turn=rng.randrange(len(hands)))
        found.add(reply["notice"]["id"])
        assert bool(reply["file"]) == (reply["notice"]["tone"] == "right")
        if reply["mend"]:
            mended = ask(name, arrangement=reply["mend"]["result"])
            assert mended["notice"]["id"] != reply["notice"]["id"]
    assert len(found) > 1
    assert "unreadable" not in found  # which would be in a deal file's words


@pytest.mark.parametrize(
    ("game", "hands", "places", "why", "faulty"),
    [
        ("pan", ["Qc", "Kd"], {"pile": "10c"}, "pile-start", "10c"),
        ("pan", ["Qc", "Kd"], {"pile": "9h Ks 10c"}, "pile-order", "10c"),
        ("pan", ["Qc", ""], {"pile": "9h"}, "too-few-hands", ""),
        ("pan", ["", "Qc", "Kd"], {"pile": "9h"}, "mover-is-out", ""),
        ("pan", ["9h", "Kd"], {}, "not-all-dealt", ""),
        ("panjpar", ["", "7h"], {"attack": "8c"}, "empty-hand", ""),
        ("panjpar", ["2c 3c 4c", "7h"], {"attack": "8c 8d"}, "attack-size", "8c 8d"),
        ("panjpar", ["2c 3c 4c", "7h"], {"attack": "8c 9c Jd"}, "attack-shape", "8c 9c Jd"),
        ("panjpar", ["2c", "7h"], {"attack": "8c 8d Jd"}, "attack-limit", "8c 8d Jd"),
        ("panjpar", ["2c", "7h"], {"stock": "8c"}, "no-face-up-card", ""),
    ],
)
def test_an_impossible_position_says_why(game, hands, places, why, faulty):
    reply = lay(game, hands, places)
    said = reply["notice"]
    assert (reply["file"], said["id"], said.get("faulty", [])) == (None, why, faulty.split())
    assert list(reply["rules"]) == said["rules"]


def test_the_nine_of_hearts_opens():
    reply = rest_to("pan", lay("pan", ["Qc", "9h"]), "hand-0")
    assert plain(reply["notice"]["say"]) == "Player 2 holds the 9♥, and so must go first."
    assert loads(ask("pan", arrangement=reply["mend"]["result"])["file"]).turn == 1


def test_the_rest_goes_to_the_pile_in_order_and_under_its_top_card():
    reply = lay("pan", ["Ac Ad", "Ah As"], {"pile": "Kc"}, house_rules={"last_turn": False})
    record = loads(rest_to("pan", reply, "pile")["file"])
    assert (len(record.start.pile), str(record.start.pile[-1])) == (20, "Kc")
    assert record.house["last_turn"] is False


def test_the_rest_goes_to_the_stock_over_a_card_of_the_chosen_suit():
    reply = rest_to("panjpar", lay("panjpar", ["2c", "7h"], suit="d"), "stock")
    start = loads(reply["file"]).start
    assert (len(start.stock), start.trump, reply["suit"]["fixed"]) == (50, "d", True)
    assert "no real deal comes to it" in plain(reply["notice"]["say"])


def test_a_last_card_may_lie_on_the_table_as_an_attack():
    record = loads(lay("panjpar", ["9h", ""], {"attack": "7h"}, names=["Amir", " "])["file"])
    assert (record.players, record.turn) == (("Amir", "Player 2"), 0)
    assert [*map(str, record.states[-1].attack)] == ["7h"]


def test_two_players_may_not_share_a_name():
    reply = lay("pan", ["Qc", "Kd"], {"pile": "9h"}, names=["Ola", "ola"])
    assert plain(reply["notice"]["say"]) == 'Two players are called "ola". Names must differ.'
    assert (reply["file"], reply["arrangement"]["names"]) == (None, ["Ola", "ola"])


def test_a_player_who_leaves_gives_back_their_cards_and_the_turn():
    laid = lay("pan", ["Qc", "Kd", "Ah"], {"pile": "9h"}, names=["", ""], turn=2)["arrangement"]
    assert (laid["cards"], laid["turn"]) == (
        {"hand-0": ["Qc"], "hand-1": ["Kd"], "pile": ["9h"]},
        0,
    )


@pytest.mark.parametrize(
    ("hands", "cause"), [(["Qc", "Qc"], "twice"), (["2c", "Qc"], "no card"), (["Qc"], "2 to 6")]
)
def test_what_no_tap_can_make_is_refused(hands, cause):
    assert cause in lay("pan", hands)["error"]
