"""Practice returns to a missed rule, and asks about what a house rule changes."""

from dataclasses import replace
from itertools import product

import pytest

from pangames._games import GAMES
from pangames._games.pan.rules import Take
from pangames._lessons import practice
from pangames._lessons.practice import draft, question
from pangames._lessons.practice_order import RETURNS_AFTER, Learner, topics
from pangames._live import answer
from pangames._widgets.practice import progress
from tests.support.deals import every_house

CHANGES = [
    (game.id, key, value)
    for game in GAMES.values()
    for key, values in game.house_options.items()
    for value in values[1:]
]


class Reader:
    """Sends what the page does. A reload keeps `missed` and `recent`, and starts a new series."""

    def __init__(self, game, seed, missed=(), **house):
        self.asking = {"to": "practice", "game": game, "house_rules": house}
        self.missed, self.recent = set(missed), []
        self.reload(seed)

    def reload(self, seed):
        self.seed, self.keys = seed, []

    def ask(self):
        known = {"missed": sorted(self.missed), "recent": self.recent[-5:], "asked": self.keys}
        reply = answer(self.asking | known | {"seed": self.seed, "number": len(self.keys)})
        self.keys.append(reply["key"])
        return reply["question"]["rule"]

    def mark(self, rule, right):
        self.recent.append(rule)
        self.missed = self.missed - {rule} if right else self.missed | {rule}

    def answers(self, marks):
        for right in marks:
            self.mark(self.ask(), right)
        return self.recent[-len(marks) :]


@pytest.fixture
def only_spare_deals(monkeypatch):
    """The worst of luck: nothing is found in any deal that depends on the seed."""
    monkeypatch.setattr(practice, "SHARED_DEALS", 0)
    monkeypatch.setattr(practice, "EXTRA_DEALS", 0)


class Everything:
    def __contains__(self, key):
        return True


def with_drills(game, drills):
    return replace(game, drills=replace(game.drills, drills=tuple(drills)))


@pytest.mark.usefixtures("only_spare_deals")
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_can_be_asked_under_all_house_rules_whatever_the_seed(game):
    for house in every_house(game):
        for rule in topics(game, house):
            found = draft(game, house, 0, 0, Learner(missed=[rule]))
            assert question(found, "q")["rule"] == rule
        for drill in game.drills.drills:
            if drill.only_with and drill.applies(house):  # it may be tried alone
                assert draft(with_drills(game, [drill]), house, 0, 0, Learner()).drill == drill


@pytest.mark.usefixtures("only_spare_deals")
def test_a_question_is_repeated_sooner_than_a_missed_rule_is_dropped():
    found = draft(GAMES["panjpar"], {}, 0, 0, Learner(missed=["attack-limit"]), Everything())
    assert found.drill.rule == "attack-limit"


@pytest.mark.parametrize("seed", [931074, 320842])
def test_the_limit_on_an_attack_comes_back_each_time_with_a_new_question(seed):
    reader = Reader("panjpar", seed, missed=["attack-limit"])
    for _ in range(60):
        rule = reader.ask()
        reader.mark(rule, right=rule != "attack-limit")
    assert all("attack-limit" in reader.recent[n : n + RETURNS_AFTER] for n in range(58))
    assert len(set(reader.keys)) == 60


@pytest.mark.parametrize("reloading", [False, True])
def test_each_miss_comes_back_within_five_however_many_are_waiting(reloading):
    earlier = topics(GAMES["pan"])[:6]
    for seed, marks in enumerate(product([True, False], repeat=4)):
        reader, marks = Reader("pan", seed, earlier, take="exactly-three"), [*marks, *[True] * 5]
        for number, right in enumerate(marks):
            if reloading:
                reader.ask()  # and left unanswered
                reader.reload(100 * seed + number)
            reader.answers([right])
        for number, rule in enumerate(reader.recent):
            assert marks[number] or rule in reader.recent[number + 1 : number + 6]


def test_rules_missed_elsewhere_come_first():
    missed = ["guess", "attack-limit", "beat", "draw-up", "win"]
    assert Reader("panjpar", 1, missed).answers([True] * 5) == missed


def test_a_missed_rule_waits_for_other_questions():
    reader = Reader("panjpar", 3)
    first, second, third, fourth = reader.answers([False, True, True, True])
    assert first == fourth not in (second, third)


@pytest.mark.parametrize(("name", "key", "value"), CHANGES)
def test_the_second_question_is_one_that_the_house_rule_changes(name, key, value):
    game = GAMES[name]
    for seed in range(3):
        found = draft(game, game.read_house({key: value}), seed, 1, Learner())
        assert found.drill.only_with == (key, value)
        here, move = found.record.states[-1], found.spec.move
        usual = replace(here, house=type(here.house)())

        def result(state, move=move):
            broken = [violation.rule for violation in game.rules.violations(state, move)]
            return broken or game.rules.to_move(game.rules.apply(state, move))

        assert result(here) != result(usual)


@pytest.mark.parametrize("spades", ["back", "back-after-play"])
def test_each_question_on_spades_is_marked_as_the_house_rule_says(spades):
    game, seen = GAMES["pan"], set()
    house = game.read_house({"spades": spades})
    for number in range(40):
        found = draft(game, house, 2, number, Learner(missed=["turn"]))
        if not found.drill.only_with:
            continue
        before, move, seat = found.record.states[-1], found.spec.move, found.record.seat
        took = isinstance(move, Take)
        top = before.pile[-1 - move.count] if took else game.rules.apply(before, move).pile[-1]
        back = top.suit == "s" and (spades == "back" or not took)
        players = len(before.hands)
        seats = [(seat + step) % players for step in range(1, players)]
        holders = [other for other in seats if before.hands[other]]
        notices = question(found, "q")["choice"]["notices"]
        marks = {
            statement.claim.seat: notices[str(index)]["tone"] == "right"
            for index, statement in enumerate(found.spec.statements)
        }
        assert marks == {holders[0]: not back, holders[-1]: back}
        seen.add(found.drill.mistake)
    assert seen == {"always-clockwise", "uncovered-spade", "spade-reverses"}


def test_each_house_rule_has_its_turn():
    chosen = {"take": "exactly-three", "triples": "any", "last_turn": False, "repetition": False}
    chosen["spades"] = "back"
    game = GAMES["pan"]
    drills = [draft(game, game.read_house(chosen), 4, n, Learner()).drill for n in range(1, 10, 2)]
    assert dict(drill.only_with for drill in drills) == chosen


def test_a_rule_that_the_house_removes_is_neither_asked_nor_counted(monkeypatch):
    pan = GAMES["pan"]
    game = with_drills(pan, (d for d in pan.drills.drills if d.only_with != ("repetition", False)))
    house = game.read_house({"repetition": False})
    assert set(topics(game)) - set(topics(game, house)) == {"repetition"}
    assert draft(game, house, 1, 0, Learner(missed=["repetition", "set"])).drill.rule == "set"
    monkeypatch.setitem(GAMES, "pan", game)
    needs = {topic["rule"]: topic["only_with"] for topic in progress("pan").data["topics"]}
    assert (needs["repetition"], needs["take"]) == ([{"repetition": True}], [])
