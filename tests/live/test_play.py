import copy
import json
import re
from random import Random

import pytest

from pangames._dealfile import load, loads
from pangames._engine.cards import CARDS
from pangames._lessons.story import story
from pangames._live import answer, answer_json
from pangames._live.match_frame import match_frame
from pangames._teaching.text import plain
from tests.support.deals import written
from tests.support.local_games import ask, do, match_of, new, play_on, step, until
from tests.support.paths import DATA, ROOT

BOOK = ROOT / "book" / "deals"
SAVES = DATA / "saves"


def hands(reply):
    return reply["frame"]["steps"][-1]["scene"]["hands"]


def told(reply):
    return plain(reply["notice"]["say"])


def cards_in(data):
    """Every card that some data names, as a code or in words."""
    text = json.dumps(data)
    codes = set(re.findall(r'"((?:10|[2-9JQKA])[cdhs])"', text))
    return codes | {code for code, card in CARDS.items() if card.name in text.lower()}


def test_a_panjpar_match_runs_to_its_length_and_the_call_alternates():
    *earlier, last = until(new("panjpar", "person", "easy", length=3), "match-over")
    for reply in earlier:
        mine, theirs = (int(hand["score"]) for hand in hands(reply))
        lead = "Level at" if mine == theirs else "You lead by" if mine > theirs else "leads by"
        assert f"{lead} {max(mine, theirs)}–{min(mine, theirs)}." in plain(reply["frame"]["status"])
    match = match_of(last)
    winners = [deal.outcome.winner for deal in match.deals]
    assert max(map(winners.count, (0, 1))) == 3 == winners.count(winners[-1])
    assert [hand["score"] for hand in hands(last)] == [str(winners.count(n)) for n in (0, 1)]
    callers = [deal.record.start.attacker for deal in match.deals]
    assert callers == [(callers[0] + n) % 2 for n in range(len(callers))]
    assert last["frame"]["headline"] in ("You win the match", "You lose the match")
    assert loads(last["frame"]["file"]).moves == match.record.moves
    assert "next" not in last["actions"]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_game_of_pan_ends_when_someone_spells_the_word(seats):
    replies = until(new("pan", "person", *["easy"] * (seats - 1), word="żuk"), "match-over")
    scores = [hand["score"] for hand in hands(replies[-1])]
    assert scores.count("ŻUK") == 1 and set(scores) <= {"", "Ż", "ŻU", "ŻUK"}
    assert "Ż-U-K" in plain(replies[-1]["frame"]["status"])
    for reply in replies:
        assert (reply["frame"]["file"] is None) == (reply["frame"]["phase"] in ("move", "wait"))


def test_the_score_changes_with_the_last_step_of_a_deal_and_no_sooner():
    last = until(new("pan", "person", "easy", house_rules={"last_turn": False}), "deal-over")[-1]
    scores = ["".join(h["score"] for h in s["scene"]["hands"]) for s in last["frame"]["steps"]]
    assert scores == ["", "P"]
    assert "House rules: no last turn." in plain(last["frame"]["status"])


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    def deal(**seed):
        settings = {"game": "pan", "seats": [{}, {"level": "easy"}]}
        return until(ask(to="play", do="new", settings=settings, **seed), "deal-over")[-1]["save"]

    assert deal(seed=7) == deal(seed=7) != deal(seed=8)
    assert deal()["match"] != deal()["match"]


def test_an_illegal_move_is_explained_and_changes_nothing():
    start = play_on(written("panjpar", "7h 7d 9s", "8h 2s Kc"))
    reply = do(start, "move", button="play", cards=["7h", "7d"])
    assert (reply["notice"]["id"], reply["notice"]["rules"]) == ("illegal-move", ["attack-size"])
    assert reply["save"] == start["save"]
    assert "10s" in do(start, "move", text="attack 0s")["error"]


def test_answers_go_on_their_targets_and_the_button_says_what_is_picked_up():
    deal = written("panjpar", "8h 2s Kc", "7h 7d 9c 3d", turn="Ben", moves=["attack 7h 7d 9c"])
    start = play_on(deal)
    beat, pick_up = start["frame"]["controls"]["buttons"]
    assert beat["labels"][2:] == ["Beat 2, pick up 1", "Beat all 3"]
    assert pick_up["labels"] == ["Pick up all 3"]
    reply = do(start, "move", button="play", cards=["Kc", "8h"], targets=["9c", "7h"])
    assert set(hands(reply)[0]["cards"]) == {"2s", "7d"}


@pytest.mark.parametrize(("reached", "taken"), [([], 3), (["10c", "Jc", "Qc", "Kc"], 4)])
def test_a_take_is_as_large_as_its_button_says(reached, taken):
    start = play_on(written("pan", "9c", "Ac Ad", pile="9h 9d 10c Jc Qc Kc"))
    controls = start["frame"]["controls"]
    assert controls["depths"] == [3, 4, 5]
    assert controls["buttons"][1]["labels"][len(reached)] == f"Take {taken}"
    assert len(hands(do(start, "move", button="take", cards=reached))[0]["cards"]) == 1 + taken


def test_undo_takes_back_the_readers_move_and_the_computers_answer():
    start = until(new("pan", "person", "easy"), "move")[-1]
    assert "undo" not in start["actions"] and do(start, "undo")["id"] == "not-now"
    later = until(step(start), "move")[-1]
    assert later["frame"]["serial"] == start["frame"]["serial"] + 2
    assert do(later, "undo")["save"] == start["save"]


def test_a_hint_gives_a_move_and_a_reason_and_changes_nothing():
    start = play_on(load(BOOK / "pan/puzzles/01-first-things-first.toml"))
    hint = do(start, "hint")
    assert re.fullmatch(r"Hint: play the K♦\. .+", told(hint))
    assert (hint["notice"]["lit"], hint["save"]) == (["Kd"], start["save"])


def test_giving_up_loses_the_deal_and_can_be_undone():
    start = until(new("pan", "person", "easy", "easy"), "move")[-1]
    given = do(start, "give-up")
    assert [hand["score"] for hand in hands(given)] == ["P", "", ""]
    assert given["frame"]["headline"] == "You lose the deal"
    assert do(given, "move", text="take 3")["id"] == "not-your-turn"
    assert do(given, "undo")["save"] == start["save"]
    assert len(match_of(do(given, "next")).deals) == 2


def test_people_who_share_a_device_see_their_own_hand_only_once_it_is_handed_over():
    covered = new("pan", "person", "person")
    match = match_of(covered)
    assert covered["handover"] == match.settings.names[match.turn]
    assert covered["seat"] is None and cards_in(covered["frame"]) == {"9h"}
    assert do(covered, "move", text="play 9h")["id"] == "not-your-turn"
    shown = do(covered, "reveal")
    assert hands(shown)[0]["cards"] == list(map(str, match.state.hands[match.turn]))
    moved = do(shown, "move", text="play 9h")
    assert moved["handover"] == match.settings.names[1 - match.turn]
    assert moved["frame"]["controls"] is None and "hint" not in moved["actions"]
    assert cards_in(do(do(moved, "reveal"), "resume")["frame"]) == {"9h"}


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_on_a_shared_device_the_result_names_the_players(game):
    last = until(new(game, "person", "person", seed=3), "deal-over")[-1]
    frame = last["frame"]
    assert re.fullmatch(r"Player [12] wins the deal", frame["headline"])
    assert re.fullmatch(r"Take back Player [12]'s last move\?", last["undo_question"])
    said = [frame["status"], *(one["say"] for one in frame["steps"])]
    assert not re.search(r"(?i)\byour?\b", " ".join(map(plain, said)))


def test_an_undo_asks_first_unless_the_moves_are_the_readers_own_or_the_computers():
    alone = until(step(until(new("pan", "person", "easy"), "move")[-1]), "move")[-1]
    assert "undo" in alone["actions"] and "undo_question" not in alone
    taken_over = play_on(match_of(alone).record)
    assert taken_over["undo_question"] == "Take back a move that was made before you took over?"
    seated = do(new("pan", "person", "person"), "reveal")
    me, other = f"Player {seated['seat'] + 1}", f"Player {2 - seated['seat']}"
    moved = step(seated)
    assert "undo" in moved["actions"] and "undo_question" not in moved
    back = until(step(until(moved, "move")[-1]), "move")[-1]
    assert back["undo_question"] == f"Take back your last move, and what {other} did after it?"
    assert do(back, "give-up")["undo_question"] == f"{me} gave up. Take that back?"


def test_the_level_can_be_changed_but_not_in_a_puzzle():
    path = BOOK / "pan/puzzles/01-first-things-first.toml"
    assert do(play_on(load(path)), "level", level="hard")["level"] == "hard"
    puzzle = ask(to="play", do="puzzle", file=path.read_text("utf-8"))
    assert puzzle["level"] == "hard" and do(puzzle, "level", level="easy")["id"] == "puzzle-level"


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_a_save_holds_all_that_is_needed_to_go_on(game):
    for reply in until(new(game, "person", "easy"), "deal-over"):
        resumed = do(reply, "resume")
        assert resumed["save"] == reply["save"]
        for key in ("log", "status", "controls", "file", "serial"):
            assert resumed["frame"][key] == reply["frame"][key]


@pytest.mark.parametrize(
    ("name", "hand", "score", "phase"),
    [
        ("panjpar-1", "3c 4h 6c 6s Qc", "0", "move"),
        ("pan-1", "9d 10h Jc Jd Qc Qd Qh Ks Ac As", "K", "move"),
    ],
)
def test_a_save_in_format_one_always_opens(name, hand, score, phase):
    save = json.loads((SAVES / f"{name}.json").read_text("utf-8"))
    reply = ask(to="play", do="resume", save=save)
    own = hands(reply)[0]
    assert (" ".join(own["cards"]), own["score"], reply["frame"]["phase"]) == (hand, score, phase)
    assert "error" not in step(reply)


def test_a_newer_save_is_refused_as_such():
    save = new("pan", "person", "easy")["save"] | {"novelty": 1}
    save["match"]["format"] = 2
    assert "newer" in ask(to="play", do="resume", save=save)["error"]


@pytest.mark.parametrize(
    ("game", "seats", "settings", "cause"),
    [
        ("pan", 2, {"word": "four"}, "three letters"),
        ("panjpar", 2, {"length": 2}, "1, 3 or 5"),
        ("panjpar", 3, {}, "2 players"),
        ("pan", 2, {"house_rules": {"take": "all"}}, '"all"'),
    ],
)
def test_bad_settings_are_refused_with_the_cause(game, seats, settings, cause):
    assert cause in new(game, *["person"] * seats, **settings)["error"]


def spoiled(message, rng):
    """A copy with one value, at any depth, removed or replaced."""
    junk = [None, True, -1, 0, 1, 99, 2**70, 0.5, "", "x", "9h", "pan", "hard", [], [[]], [1], {}]
    node = top = copy.deepcopy(message)
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85):
            break
        node = node[key]
    if rng.random() < 0.2:
        del node[key]
    else:
        node[key] = rng.choice(junk)
    return top


def test_no_message_raises():
    messages = []
    for path in (BOOK / "pan/puzzles").glob("01-*"):
        file = path.read_text("utf-8")
        messages.append({"do": "puzzle", "file": file, "seed": 1})
        messages.append({"do": "play-on", "file": file, "moves": 0, "level": "easy"})
        messages.append({"do": "resume", "save": ask(to="play", do="puzzle", file=file)["save"]})
    for game in ("panjpar", "pan"):
        replies = until(new(game, "person", "easy"), "move")
        given = do(replies[-1], "give-up")
        messages.append({"do": "new", "settings": given["save"]["match"]["settings"]})
        evaluated = {"index": 0, "chance": 0, "best_chance": 1, "proved": True, "better": ""}
        evaluated["hinted"] = False
        messages.append({"to": "review", "file": given["frame"]["file"], "evaluated": [evaluated]})
        for reply in (replies[-1], step(replies[-1]), given):
            save, press = reply["save"], {"button": "play", "cards": ["9h"], "targets": ["9c"]}
            actions = ("resume", "computer", "reveal", "undo", "give-up", "next", "level")
            messages += [{"do": action, "save": save} for action in actions]
            messages += [{"do": "move", "save": save, **more} for more in (press, {"text": "x"})]
    rng = Random(1)
    refused = [
        "error" in answer(spoiled({"to": "play", **message}, rng))
        for message in messages
        for _ in range(40)
    ]
    assert any(refused) and not all(refused)
    for text in ("", "[]", "null", "{", '{"to": "play"}', "[" * 100_000):
        assert "error" in json.loads(answer_json(text))


@pytest.mark.parametrize("seed", range(4))
def test_a_panjpar_seat_is_told_of_no_card_but_its_own_the_trump_and_the_last_battles(seed):
    for reply in until(new("panjpar", "person", "easy", seed=seed), "deal-over")[2:-1]:
        record = match_of(reply).record
        states, made = record.states, len(record.entries)
        first = made - 1 - (made % 2 == 0)  # the attack of the last battle that has ended
        known = {states[0].stock[-1]}
        for state in states[max(0, first) :]:
            known |= {*state.hands[0], *state.attack}
        for move in record.moves[max(0, first - 1) :]:
            known |= set(record.game.cards_of(move))
        shown = do(reply, "resume")["frame"]
        shown["controls"] = None  # its example of a typed move names cards
        assert cards_in(shown) <= set(map(str, known))


@pytest.mark.parametrize("seed", range(3))
def test_a_pan_seat_is_told_of_no_card_but_its_own_and_those_played(seed):
    known = {"9h"}
    for reply in until(new("pan", "person", "easy", "easy", seed=seed), "deal-over")[:-1]:
        state = match_of(reply).state
        known |= set(map(str, state.hands[0] + state.pile))
        assert cards_in(reply["frame"]) <= known


def test_frames_do_not_depend_on_the_hidden_cards_or_the_size_of_the_stock():
    def frames(other, stock):
        moves = ["attack 7h", "beat 7h with 9h"]
        deal = written("panjpar", "7h 2c 3c 4c 5c", f"9h {other}", stock=stock, moves=moves)
        return [match_frame(match_of(play_on(deal.upto(n))), 0, -1) for n in range(3)]

    assert frames("Kd Qd Jd 2d", "6c 3d As") == frames("Kh Qh 8s 8d", "6c 4d 5d 6d 7d 9d As")


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_play_goes_on_from_every_step_of_the_books_deals(game):
    for path in sorted((BOOK / game).glob("*.toml")):
        told_deal = story(load(path))
        for moves in sorted({one["moves"] for one in told_deal["steps"]} - {None})[::3]:
            reply = ask(to="play", do="play-on", file=told_deal["file"], moves=moves, seed=1)
            assert len(match_of(reply).record.entries) == moves, path
            assert step(reply)["frame"]["serial"] == reply["frame"]["serial"] + 1, path


def test_a_puzzle_says_when_the_win_has_gone_and_gives_its_lesson_when_solved():
    file = (BOOK / "pan/puzzles/01-first-things-first.toml").read_text("utf-8")
    start = ask(to="play", do="puzzle", file=file)
    assert [hand["hidden"] for hand in hands(start)] == [0, 0]
    wrong = step(do(start, "move", text="play As"))
    assert wrong["notice"]["id"] == "puzzle-missed"
    assert not until(wrong, "match-over")[-1]["solved"]
    right = step(do(start, "move", text="play Kd"))
    assert (right["notice"]["id"], right["solved"]) == ("puzzle-on-course", False)
    last = until(right, "match-over")[-1]
    assert last["solved"] and last["notice"]["id"] == "puzzle-solved"
    assert "Shed the lower card first" in told(last)
