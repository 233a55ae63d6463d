import json
import re
import tomllib

import pytest

from pangames._cli import main
from tests.support.paths import DATA

DEALS = DATA / "deals"
BATTLE = 'game = "panjpar"\nhands = ["7h 2c", "9h 4c"]\ntrump = "spades"\nmoves = ["attack 7h"]'


@pytest.fixture
def run(capsys):
    def run(*args):
        status = main(list(map(str, args)))
        out, err = capsys.readouterr()
        return (
            status,
            [json.loads(line) for line in out.splitlines()] if "--json" in args else out,
            err,
        )

    return run


@pytest.fixture
def battle(tmp_path):
    (tmp_path / "a.toml").write_text(BATTLE)
    return tmp_path / "a.toml"


def test_the_legal_samples_get_their_stated_results(run):
    paths = sorted(DEALS.glob("legal/*.toml"))
    status, lines, _ = run("check", *paths, "--json")
    assert status == 0 and len(lines) == len(paths) == 7
    for path, line in zip(paths, lines, strict=True):
        stated = tomllib.loads(path.read_text())["result"]
        assert (line["file"], line["ok"], line["result"], line["turn"]) == (
            str(path),
            True,
            stated,
            None,
        )


@pytest.mark.parametrize("name", ["pan-triple-on-lower-card", "panjpar-one-pair-in-five"])
def test_the_refused_samples_get_their_stated_notices(run, name):
    path = DEALS / f"refused/{name}.toml"
    move, rule = re.search(r"move (\d+) is refused under ([a-z-]+)", path.read_text()).groups()
    status, [line], _ = run("check", path, "--json")
    assert (status, line["ok"], line["move"], line["rule"]) == (1, False, int(move), rule)
    assert line["error"].startswith(f"{path}, move {move}: ")


def test_check_in_the_middle_of_a_battle_and_past_a_bad_file(run, battle):
    status, lines, _ = run("check", "gone.toml", battle, "--json")
    error = "gone.toml: There is no such file."
    assert status == 1
    assert lines == [
        {"file": "gone.toml", "ok": False, "move": None, "rule": None, "error": error},
        {
            "file": str(battle),
            "ok": True,
            "result": None,
            "turn": "Player 2",
            "hands": [["2c"], ["4c", "9h"]],
            "stock": [],
        },
    ]


def test_check_tells_a_person(run, battle):
    assert run("check", battle, "gone.toml") == (
        1,
        f"{battle}: ok, Player 2 to move\n",
        "gone.toml: There is no such file.\n",
    )


def test_advise_gives_a_move_and_its_proved_value(run, battle):
    status, lines, _ = run("advise", battle, DEALS / "legal/pan-repetition.toml", "--json")
    assert status == 1
    assert lines[0] == {"file": str(battle), "move": "beat 7h with 9h", "value": "win"}
    assert lines[1]["ok"] is False and "over" in lines[1]["error"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_advise_repeats_with_its_seed_whatever_lies_unseen(run, tmp_path, level):
    moves = []
    for other, stock in (("3s 9s 9c 9h Qd", "8c 5d 3h Ad"), ("8c 5d 3h 9h Qd", "9c 3s 9s Ad")):
        path = tmp_path / "a.toml"
        path.write_text(
            f'game = "panjpar"\nhands = ["4c 4h Ac 3c 6c", "{other}"]\nstock = "{stock}"'
        )
        moves += run("advise", path, "--level", level, "--seed", 5, "--json")[1]
    assert moves[0] == moves[1] and moves[0]["value"] is None


def test_show_narrates(run):
    status, out, _ = run("show", DEALS / "legal/panjpar-last-card-picked-up.toml")
    assert status == 0 and "You are Ada." in out and "A♠" in out and "The result" in out
    assert run("show", "gone.toml") == (1, "", "gone.toml: There is no such file.\n")
