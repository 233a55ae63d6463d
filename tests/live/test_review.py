"""The review of a deal: mistakes, luck, and what is called proved."""

import json

import pytest

from pangames._cli import main
from pangames._dealfile import dumps, load, loads
from pangames._live import hints
from pangames._live.match import Match
from pangames._live.match_frame import match_frame
from pangames._teaching.text import plain
from tests.live.test_your_deal import endless
from tests.support.deals import written
from tests.support.local_games import ask, do, match_of, new, play_on, step, until
from tests.support.paths import ROOT

BOOK = ROOT / "book" / "deals"
PUZZLE = BOOK / "pan/puzzles/01-first-things-first.toml"


def reviewed(record, **more):
    reply = {"again": {"to": "review", "file": dumps(record), **more}}
    while "again" in reply:
        reply = ask(**reply["again"])
    return reply


def blunder():
    deal = load(PUZZLE)
    return deal.then(deal.game.notation.read_move("play As"))


def follow_the_hint(reply):
    """Press what the table selects for a hint."""
    hint, controls = do(reply, "hint")["notice"], reply["frame"]["controls"]
    if cards := [card for card in hint["lit"] if card in controls["cards"]]:
        under = {cover: card for card, cover in hint["covers"].items()}
        targets = [under[card] for card in cards if card in under]
        return do(reply, "move", button="play", cards=cards, targets=targets)
    return do(reply, "move", button=controls["buttons"][-1]["id"], cards=hint["lit"])


def evaluated(*moves):
    return [
        {"index": 2 * n, "chance": chance, "best_chance": best, "better": "Why."}
        | {"proved": False, "hinted": False}
        for n, (chance, best) in enumerate(moves)
    ]


def test_the_review_calls_a_mistake_proved_where_it_is():
    deal = blunder()
    review = reviewed(deal)
    (note,) = review["notes"]
    assert (note["id"], note["title"]) == ("proved-mistake", "Turn 1: a proved mistake")
    assert "This turned a win into a loss: that is proved." in plain(note["say"])
    assert "better to play the K♦" in plain(note["say"])
    told = review["story"]["steps"][note["step"]]
    assert not told["remark"] and "A♠" in plain(told["say"])  # the list has the paragraph
    assert plain(note["say"]).startswith("You chose to play the A♠. This turned a win into a loss")
    assert "no move" in plain(reviewed(deal, player="Jan")["summary"])


@pytest.mark.parametrize(
    ("moves", "ids", "words"),
    [
        ([(0.3, 0.7), (0.3, 0.3)], ["likely-mistake"], "an estimate, not a proof"),
        ([(0.8, 0.8), (0.2, 0.2)], ["bad-luck"], "it was no mistake"),
        ([(0.5, 0.55), (0.5, 0.5)], [], "None of your moves"),
    ],
)
def test_the_review_tells_an_estimate_from_luck_and_calls_neither_proved(moves, ids, words):
    played = ["attack 7h", "pick up", "attack 2c"]
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", stock="6c 3d 8d 9d Kd Qd As", moves=played)
    review = reviewed(deal, evaluated=evaluated(*moves))
    said = " ".join(map(plain, [review["summary"], *(note["say"] for note in review["notes"])]))
    assert [note["id"] for note in review["notes"]] == ids
    assert words in said and "proved" not in said


@pytest.mark.parametrize(("last", "ebbed"), [(0.1, True), (0.4, False)])
def test_the_review_owns_up_to_a_slow_decline(last, ebbed):
    played = ["attack 7h", "pick up", "attack 2c", "pick up", "attack 3c"]
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", stock="6c 3d 8d 9d Kd Qd As", moves=played)
    review = reviewed(deal, evaluated=evaluated((0.5, 0.5), (0.3, 0.3), (last, last)))
    assert review["notes"] == []
    assert ("a little at a time" in plain(review["summary"])) == ebbed


def test_the_review_never_blames_luck_when_nothing_was_hidden():
    deal = written("panjpar", "7h 2c 3c", "9h 4d 5d", moves=["attack 7h", "pick up", "attack 2c"])
    assert reviewed(deal, evaluated=evaluated((0.8, 0.8), (0.2, 0.2)))["notes"] == []


@pytest.mark.parametrize(
    ("game", "seed", "others", "house"),
    [
        ("panjpar", 78, ["medium"], {}),
        ("pan", 1, ["easy", "easy"], {}),
        ("pan", 2, ["easy"], {"last_turn": False, "repetition": False}),
    ],
)
def test_following_every_hint_earns_no_mistake(game, seed, others, house):
    reply = new(game, "person", *others, seed=seed, house_rules=house)
    while not reply["frame"]["file"]:
        reply = step(reply) if reply["computer"] else follow_the_hint(reply)
    review = reviewed(loads(reply["frame"]["file"]))
    assert "mistake" not in [note["kind"] for note in review["notes"]]
    assert plain(review["summary"]).endswith("as the hints would have, and made no mistake.")


def test_the_better_move_is_the_hint_whatever_the_seed():
    deal = match_of(until(new("pan", "person", "easy", "easy"), "move")[-1]).record
    assert len({plain(do(play_on(deal, seed=n), "hint")["notice"]["say"]) for n in range(3)}) == 1
    hint = hints.hint(deal)
    for move in list(deal.game.rules.moves(deal.states[-1]))[-2:]:
        assert hints.evaluate(deal.then(move), len(deal.entries))[0].best == hint


def test_moves_from_before_the_reader_took_over_are_not_judged():
    start = until(play_on(blunder()), "move")[-1]
    ended = do(start, "give-up")
    deal = loads(ended["frame"]["file"])
    assert [note["id"] for note in reviewed(deal)["notes"]] == ["proved-mistake"]
    review = reviewed(deal, inherited=do(ended, "resume")["inherited"])
    assert not review["notes"] and "before you took over are not judged" in plain(review["summary"])
    assert do(start, "undo")["inherited"] == 0  # whatever is played from there is the reader's


def test_playing_on_from_a_mistake_starts_before_it():
    review = reviewed(blunder())
    moves = review["story"]["steps"][review["notes"][0]["step"]]["moves"]
    again = ask(to="play", do="play-on", file=review["story"]["file"], moves=moves)
    assert "As" in again["frame"]["controls"]["cards"]


def test_a_review_that_several_people_read_names_the_player():
    deal = blunder()
    name, review = deal.players[0], reviewed(deal, by_name=True)
    said = plain(review["notes"][0]["say"])
    assert said.startswith(f"{name} chose to play") and f"would have told {name}: “" in said
    assert f"{name} made one move that could have been" in plain(review["summary"])
    assert plain(review["story"]["steps"][1]["say"]).startswith(f"{name} plays")


@pytest.mark.parametrize("game", ["panjpar", "pan"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_deal_that_was_given_up_says_so_wherever_it_is_told(game, seat, tmp_path, capsys):
    match = match_of(new(game, "person", "person")).give_up(seat)
    file = match_frame(Match.read(match.write()), 1 - seat)["file"]  # as a shared table sends it
    name = match.settings.names[seat]
    assert f'given_up_by = "{name}"' in file
    review = reviewed(loads(file))
    assert plain(review["summary"]).startswith(f"{name} gave up this deal.")
    ending = f"{name} gives up, and so loses the deal."
    for told in (review["story"], ask(to="your-deal", text=file)["story"]):
        assert plain(told["steps"][-1]["say"]) == ending
    (tmp_path / "deal.toml").write_text(file, "utf-8")
    assert main(["show", str(tmp_path / "deal.toml")]) == 0
    assert ending in capsys.readouterr().out
    assert ask(to="play", do="play-on", file=file, moves=0)["frame"]["file"] is None


def test_a_deal_given_up_by_a_player_who_has_laid_their_last_card_can_be_replayed():
    deal = written("panjpar", "7h", "9h 4d", moves=["attack 7h"])
    file = match_frame(Match.of_one_deal(deal, ("person",) * 2).give_up(0), 1)["file"]
    assert "Ada gives up" in plain(ask(to="your-deal", text=file)["story"]["steps"][-1]["say"])


def test_a_long_review_comes_in_parts_and_opens_at_its_first_note():
    request = {"to": "review", "file": endless(10_000)}
    sound = {"chance": 0.5, "best_chance": 0.5, "proved": False, "hinted": False, "better": ""}
    request["evaluated"] = [
        sound | {"index": n} | ({"chance": 0} if n in (9_800, 9_998) else {})
        for n in range(9_700, 10_000, 2)
    ]
    first = ask(**request)
    assert len(json.dumps(first)) < 500_000 and len(first["parts"]) == 100
    assert first["parts"][first["part"]] == "Moves 9,801 to 9,900"
    assert "Only your last 150 moves are judged." in plain(first["summary"])
    for note, index in zip(first["notes"], (9_800, 9_998), strict=True):
        told = ask(**request, part=note["part"])["story"]["steps"][note["step"]]
        assert told["heading"].startswith(f"Turn {index + 1}") and told["moves"] == index
    assert "no part 100" in ask(**request, part=100)["error"]
