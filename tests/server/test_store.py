"""Nothing that was acknowledged is lost, and a database that cannot be used says why."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from random import Random

import psutil
import pytest

from pangames import PangamesError
from pangames._dealfile import Record
from pangames._games import GAMES
from pangames._server.shared_table import Table
from pangames._server.store import FILE, FORMAT, Store
from tests.support.paths import DATA
from tests.support.server_process import simple_move
from tests.support.shared_tables import SECRETS, Visitor, agree, lay, move, seated, server_in

FORMAT_1 = DATA / "saves/tables-1.sqlite3"


def database(folder):
    return closing(sqlite3.connect(folder / "data" / FILE, isolation_level=None))


def back(server, players):
    return [Visitor(server, player.secret).join(player.id) for player in players]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_everyone_is_back_at_the_same_position_after_a_kill(tmp_path, game):
    with server_in(tmp_path) as server:
        players = seated(server, game)
        players[1].send("give-up", serial=1)
        for player in players:
            player.hear("frame")
        agree(players)
        for _ in range(7):
            last = move(players)
        server.kill()
        server.start()
        again = back(server, players)
        assert [player.position for player in again] == [player.position for player in players]
        assert "moved on" in again[0].refused(**last)
        move(again)
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert players[0].id.encode() in stored and players[0].secret.encode() not in stored


def test_hundreds_of_moves_in_one_commit_are_all_stored(tmp_path):
    async def play(store, key):
        table = Table.open({"game": "pan"}, 2, "", key)
        await store.add(table)
        await store.save(table, seating := table.sit("", "guest"))
        table = seating.table
        for _ in range(3):
            change = table.play(table.started.game.rules.moves(table.started.state)[0])
            await store.save(table, change)
            table = change.table
        return table

    async def both(store):
        played = await asyncio.gather(*(play(store, str(n)) for n in range(250)))
        return played, [await store.load(table.id) for table in played]

    with closing(Store(tmp_path)) as store:
        played, loaded = asyncio.run(both(store))
    assert [(t.serial, t.started.state) for t in loaded] == [(4, t.started.state) for t in played]


def test_a_move_that_cannot_be_stored_is_not_made(tmp_path):
    with server_in(tmp_path) as server, database(tmp_path) as other_program:
        players = seated(server)
        mover = players[players[0].frame["turn"]]
        other_program.execute("BEGIN IMMEDIATE")
        assert "could not save" in mover.refused(**simple_move(mover.frame))
        assert [player.settle().serial for player in players] == [1, 1]
        other_program.execute("ROLLBACK")
        move(players)
        assert other_program.execute("SELECT kind, body FROM events").fetchall()[1:] == [
            ("move", "guess red")
        ]


def test_the_computer_resumes_and_its_process_ends_with_the_server(tmp_path):
    game = GAMES["panjpar"]
    record = Record(game, ("Amir", "Computer"), game.deal(Random(1), 2, 1, None))
    table = lay(tmp_path / "data", record, ["person", "hard"])  # as a server killed now leaves it
    with server_in(tmp_path) as server:
        host = Visitor(server, SECRETS[0]).join(table)
        assert host.frame["turn"] == 1 and host.hear("frame")["frame"]["serial"] == 2
        workers = psutil.Process(server.process.pid).children(recursive=True)
    running = psutil.wait_procs(workers, timeout=0)[1]
    for _ in range(300):
        if running := [w for w in running if w.status() != psutil.STATUS_ZOMBIE]:
            running = psutil.wait_procs(running, timeout=0.1)[1]
    assert workers and not running


def test_a_database_of_format_1_opens(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copyfile(FORMAT_1, tmp_path / "data" / FILE)
    with server_in(tmp_path, idle=1e12, idle_unstarted=1e12) as server:
        amir, hassan = (
            Visitor(server, secret).join("fbcaad61a3e9536ee336") for secret in SECRETS[:2]
        )
        assert [(hand["name"], hand["score"]) for hand in amir.position[1]] == [
            ("Amir (you)", "1"),
            ("Hassan", "0"),
        ]
        assert amir.position[1][0]["cards"] == ["7h", "8h", "10c", "Qc", "Kc"]
        move([amir, hassan])
        ola = Visitor(server, SECRETS[2]).join("8953e7e6486415a6ab66")
        assert ola.frame["phase"] == "move" and ola.settings["word"] == "KOT"
        assert ola.settings["house_rules"]["take"] == "exactly-three"
        assert [seat["level"] for seat in ola.seats] == ["person", "easy", "easy"]
        assert Visitor(server).join("973fe75dd2f62775df0d").sit().frame["serial"] == 1


def test_one_damaged_table_does_not_stop_the_others(tmp_path):
    with server_in(tmp_path) as server:
        spoilt, sound = seated(server), seated(server)
        move(spoilt)
        server.kill()
        with database(tmp_path) as db:
            db.execute("UPDATE events SET body = 'attack 1x' WHERE kind = 'move'")
        server.start()
        assert "could not be read" in Visitor(server).refused("join", table=spoilt[0].id)
        move(back(server, sound))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer than this pangames can read"),
        ("PRAGMA application_id = 7", "belongs to another program"),
        (lambda whole: b"not a database " * 100, "is damaged"),
        (lambda whole: whole[:4096] + bytes(len(whole) - 4096), "is damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_alone(tmp_path, spoil, said):
    Store(tmp_path / "data").close()
    path = tmp_path / "data" / FILE
    if callable(spoil):
        path.write_bytes(spoil(path.read_bytes()))
    else:
        with database(tmp_path) as db:
            db.execute(spoil)
    before = path.read_bytes()
    with pytest.raises(PangamesError, match=said):
        Store(tmp_path / "data")
    assert path.read_bytes() == before


def test_a_folder_that_is_in_use_or_is_no_folder_is_refused(tmp_path):
    with server_in(tmp_path), pytest.raises(PangamesError, match="Another pangames server"):
        Store(tmp_path / "data")
    with database(tmp_path) as db, pytest.raises(PangamesError, match="locked by another program"):
        db.execute("BEGIN IMMEDIATE")
        Store(tmp_path / "data")
    with pytest.raises(PangamesError, match="Tables cannot be kept in"):
        Store(tmp_path / "data" / FILE)


def test_idle_tables_expire(tmp_path):
    day = 24 * 3600
    with server_in(tmp_path, sweep=0.05, tables=3) as server, database(tmp_path) as db:
        players, old, unstarted = seated(server), seated(server)[0], Visitor(server).open()
        opening = {"settings": {"game": "pan"}, "players": 2, "secret": SECRETS[0]}
        assert "as many tables as it can hold" in Visitor(server).refused("open", **opening)
        db.execute("UPDATE events SET at = at - ?", [2 * day])
        db.execute("UPDATE tables SET touched = touched - ?", [2 * day])
        assert unstarted.hear("gone")
        move(players)
        db.execute("UPDATE events SET at = at - ?", [6 * day])
        db.execute("UPDATE tables SET touched = touched - ?", [6 * day])
        assert old.hear("gone")
        move(players)
        assert db.execute("SELECT DISTINCT table_id FROM events").fetchall() == [(players[0].id,)]
        Visitor(server).open()
