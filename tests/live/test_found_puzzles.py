import tomllib
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from pangames._dealfile import Record, dumps, loads
from pangames._games import GAMES
from pangames._lessons import puzzle_search
from pangames._lessons.checking import checked
from pangames._lessons.puzzle import GRADES
from pangames._lessons.puzzle_search import PuzzleSearch
from pangames._lessons.puzzle_words import written
from pangames._live.local_game import LocalGame
from pangames._teaching.text import plain
from tests.support.local_games import ask, do
from tests.support.oracle.endings import pan_results, panjpar_results
from tests.support.poor_deals import POOR_DEFENCE, THREE_AT_PAN

RESULTS = {"pan": pan_results, "panjpar": panjpar_results}
GOALS = {"win": 1, "draw": 0}


def fresh(game, grade=1, seed=0, **more):
    return ask(to="puzzle", do="fresh", game=game, grade=grade, seed=seed, **more)["puzzle"]


def mistake(file, **more):
    return ask(to="puzzle", do="mistake", file=file, **more)["puzzle"]


def played_well(file):
    reply = ask(to="play", do="puzzle", file=file, seed=0)
    while reply["frame"]["turn"] is not None:
        local = LocalGame.read(reply["save"])
        text = local.match.game.notation.write_move(local.advice("hard").move)
        reply = do(reply, "computer") if reply["computer"] else do(reply, "move", text=text)
    return reply


@pytest.mark.parametrize("name", RESULTS)
def test_200_fresh_puzzles_are_proved_again(name):
    game, files, kinds = GAMES[name], set(), Counter()
    key, read = game.notation.move_key, game.notation.read_move
    searches = (PuzzleSearch(game, Random(seed)) for seed in count())
    for found in (one for search in searches for one in islice(search.candidates(), 2)):
        file = dumps(written(found, own=False))
        data = tomllib.loads(file)
        puzzle, results = data["puzzle"], RESULTS[name](data)
        results = {str(key(read(move))): result for move, result in results.items()}
        goal = GOALS[puzzle["goal"]]
        good = {move for move, result in results.items() if result == goal}
        assert max(results.values()) == goal, file
        assert {str(key(read(move))) for move in puzzle["solutions"]} == good, file
        assert len(good) == (1 if "one way" in data["about"] else 2), file
        assert 2 * len(good) < len(results), file
        # The lesson says what the tempting move costs.
        left = results[str(key(found.wrong))]
        assert left < goal, file
        says_lost = (
            "nothing saves you" in puzzle["lesson"] or "in your hand." in puzzle["lesson"][-14:]
        )
        assert says_lost == (left < 0), file
        files.add(file)
        kinds.update([puzzle["grade"], puzzle["goal"]])
        if len(files) == 200:
            break
    assert min(kinds[kind] for kind in (*GRADES, *GOALS)) >= 5, kinds


@pytest.mark.parametrize("game", RESULTS)
@pytest.mark.parametrize("grade", GRADES)
def test_a_fresh_puzzle_has_its_grade_and_ends_with_its_lesson(game, grade):
    puzzle = fresh(game, grade)
    assert puzzle["grade"] == str(GRADES[grade])
    record = checked(loads(puzzle["file"]))
    end = played_well(puzzle["file"])
    assert end["solved"]
    assert plain(end["notice"]["say"]) == f"Solved! {record.extras['puzzle']['lesson']}"
    position = loads(end["position"])
    assert (position.start, position.turn, position.extras) == (record.start, None, {})


def test_a_seed_repeats_but_a_puzzle_that_was_seen_does_not():
    first = fresh("panjpar")
    assert fresh("panjpar") == first
    assert fresh("panjpar", seen=[first["key"]])["key"] != first["key"]


def test_when_all_were_seen_the_oldest_of_the_right_grade_comes_again(monkeypatch):
    monkeypatch.setattr(puzzle_search, "WORK", 1200)
    found = list(PuzzleSearch(GAMES["panjpar"], Random(0)).candidates())[::-1]
    easy = [one.key for one in found if one.grade == 1]
    assert len(easy) > 1
    assert fresh("panjpar", seen=easy)["key"] == easy[0]


def test_the_search_stops_when_its_work_is_used_up(monkeypatch):
    monkeypatch.setattr(puzzle_search, "WORK", 0)
    assert fresh("pan") is None


def test_a_mistake_among_three_players_comes_back_for_two():
    puzzle = mistake(THREE_AT_PAN, player="Ola")
    record = checked(loads(puzzle["file"]))
    assert record.start.hands == loads(THREE_AT_PAN).start.hands[1:]
    assert (
        plain(puzzle["task"]) == "Play and tie. Here you chose to play the K♦. Find a better move."
    )
    assert played_well(puzzle["file"])["solved"]


def test_a_mistake_in_defence_comes_back_with_the_attack_on_the_table():
    puzzle = mistake(POOR_DEFENCE, player="Hassan")
    record = checked(loads(puzzle["file"]))
    assert record.extras["puzzle"]["solutions"] == ["beat 9c with 10c"]
    assert "undo" not in ask(to="play", do="puzzle", file=puzzle["file"])["actions"]
    assert played_well(puzzle["file"])["solved"]


def test_only_the_readers_own_moves_are_mistakes():
    assert mistake(THREE_AT_PAN, player="Jan") is None
    assert mistake(THREE_AT_PAN, player="Ola", inherited=2) is None


@pytest.mark.parametrize(
    ("name", "players", "house"),
    [("panjpar", 2, {}), ("pan", 2, {"take": "exactly-three"}), ("pan", 4, {"spades": "back"})],
)
def test_mistakes_in_whole_deals_make_true_puzzles(name, players, house):
    game, puzzles = GAMES[name], []
    for rng in map(Random, range(12)):
        names = tuple("ABCD"[:players])
        deal = Record(game, names, game.rules.deal(rng, players, 0, game.read_house(house)))
        while deal.turn is not None:
            memory = game.knowledge.memory(deal.states[-1], deal.turn)
            deal = deal.then(game.computer.advise(memory, "easy", rng).move)
        if puzzle := mistake(dumps(deal.seated(deal.outcome.loser or 0))):
            puzzles.append(checked(loads(puzzle["file"])))
    assert puzzles
    assert all(puzzle.house == deal.house for puzzle in puzzles)


def test_bad_requests_are_refused_in_words(monkeypatch):
    def error(**request):
        return ask(to="puzzle", **request)["error"]

    assert error(do="fresh", game="pan", grade=4) == "grade: Give 1, 2 or 3."
    assert "Zed" in error(do="mistake", file=THREE_AT_PAN, player="Zed")
    monkeypatch.setitem(GAMES, "pan", replace(GAMES["pan"], ending=None))
    assert error(do="fresh", game="pan", grade=1) == "Pan has no fresh puzzles."
