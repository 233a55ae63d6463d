"""A deal's own house rules govern its rule notes, and the page that they lead to."""

import pangames
from pangames._dealfile import dumps, load, loads
from pangames._games import GAMES
from pangames._lessons.rule_notes import rule_notes
from pangames._lessons.story import story
from pangames._live import answer
from pangames._teaching.text import plain
from pangames._widgets.position import position_still
from tests.support.paths import ROOT

DEALS = ROOT / "book/deals"


def test_a_note_gives_the_house_rule_that_varies_it():
    pan = GAMES["pan"]
    notes = rule_notes(pan, pan.read_house({"take": "exactly-three", "last_turn": False}))
    assert (
        notes["rank"]["href"] == "pan/rules.html?game=pan&take=exactly-three&last_turn=false#rank"
    )
    assert "three cards and never more" in plain(notes["take"]["text"])
    assert notes["rank"]["text"] == rule_notes(pan)["rank"]["text"]


def test_only_a_books_example_of_the_default_rules_leaves_the_choice_to_the_reader():
    def address(record, rule="take"):
        return story(record)["rules"][rule]["href"]

    example = load(DEALS / "pan/stuck.toml")
    assert address(example) == "pan/rules.html#take"
    assert address(loads(dumps(example))) == "pan/rules.html?game=pan#take"
    varied = load(DEALS / "pan/house/exactly-three.toml")
    assert address(varied) == "pan/rules.html?game=pan&take=exactly-three#take"
    no_house_rules = loads(dumps(load(DEALS / "panjpar/beating.toml")))
    assert address(no_house_rules, "beat") == "panjpar/rules.html#beat"


def test_a_saved_match_keeps_its_rules_in_its_links():
    seats = [{"name": "", "level": "person"}, {"name": "", "level": "easy"}]
    settings = {"game": "pan", "seats": seats, "house_rules": {"triples": "any"}}
    save = answer({"to": "play", "do": "new", "settings": settings, "seed": 1})["save"]
    notes = answer({"to": "play", "do": "resume", "save": save})["rules"]
    assert notes["triple"]["href"] == "pan/rules.html?game=pan&triples=any#triple"


def test_a_still_position_keeps_its_rules_in_its_links():
    deal = pangames.deal("pan", seed=1, house_rules={"take": "exactly-three"})
    for shown in (deal, deal.view(0)):
        html = position_still(*shown._picture())["text/html"]
        assert "take=exactly-three#take" in html and "At this table" in html
