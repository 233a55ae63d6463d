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
from pangames._server.database import FILE, FORMAT
from pangames._server.shared_table import SharedTable
from pangames._server.store import Store
from tests.support.paths import DATA
from tests.support.server_process import simple_move
from tests.support.shared_tables import SECRETS, Client, agree, move, seated, server_in, store_deal

FORMAT_1 = DATA / "saves/tables-1.sqlite3"


def database(folder):
    return closing(sqlite3.connect(folder / "data" / FILE, isolation_level=None))


def reconnect(server, players):
    return [Client(server, player.secret).join(player.id) for player in players]


@pytest.mark.parametrize("game", ["panjpar", "pan"])
def test_everyone_is_back_at_the_same_position_after_a_kill(tmp_path, game):
    with server_in(tmp_path) as server:
        players = seated(server, game)
        players[1].send("give-up", serial=1)
        for player in players:
            player.receive("frame")
        agree(players)
        for _ in range(7):
            last = move(players)
        server.kill()
        server.start()
        again = reconnect(server, players)
        assert [player.snapshot for player in again] == [player.snapshot for player in players]
        assert again[0].refusal(**last)["id"] == "out-of-date"
        move(again)
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert players[0].id.encode() in stored and players[0].secret.encode() not in stored


def test_hundreds_of_moves_in_one_commit_are_all_stored(tmp_path):
    async def play(store, key):
        table = SharedTable.open({"game": "pan"}, 2, "", key)
        await store.add(table)
        await store.save(table, seating := table.sit("", "guest"))
        table = seating.table
        for _ in range(3):
            change = table.play(table.match.game.rules.moves(table.match.state)[0])
            await store.save(table, change)
            table = change.table
        return table

    async def both(store):
        played = await asyncio.gather(*(play(store, str(n)) for n in range(250)))
        return played, [await store.load(table.id) for table in played]

    with closing(Store(tmp_path)) as store:
        played, loaded = asyncio.run(both(store))
    assert [table.serial for table in loaded] == [4] * 250
    assert [table.match.state for table in loaded] == [table.match.state for table in played]


@pytest.mark.slow
def test_a_move_that_cannot_be_stored_is_not_made(tmp_path):
    with server_in(tmp_path) as server, database(tmp_path) as other_program:
        players = seated(server)
        mover = players[players[0].frame["turn"]]
        other_program.execute("BEGIN IMMEDIATE")
        assert mover.refusal(**simple_move(mover.frame))["id"] == "not-saved"
        assert [player.catch_up().serial for player in players] == [1, 1]
        other_program.execute("ROLLBACK")
        move(players)
        assert other_program.execute("SELECT kind, body FROM events").fetchall()[1:] == [
            ("move", "guess red")
        ]


def test_the_computer_resumes_and_its_process_ends_with_the_server(tmp_path):
    game = GAMES["panjpar"]
    record = Record(game, ("Amir", "Computer"), game.rules.deal(Random(1), 2, 1, {}))
    table = store_deal(
        tmp_path / "data", record, ["person", "hard"]
    )  # as a server killed now leaves it
    with server_in(tmp_path) as server:
        host = Client(server, SECRETS[0]).join(table)
        assert host.frame["turn"] == 1 and host.receive("frame")["frame"]["serial"] == 2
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
            Client(server, secret).join("fbcaad61a3e9536ee336") for secret in SECRETS[:2]
        )
        assert [(hand["name"], hand["score"]) for hand in amir.snapshot[1]] == [
            ("Amir (you)", "1"),
            ("Hassan", "0"),
        ]
        assert amir.snapshot[1][0]["cards"] == ["7h", "8h", "10c", "Qc", "Kc"]
        move([amir, hassan])
        ola = Client(server, SECRETS[2]).join("8953e7e6486415a6ab66")
        assert ola.frame["phase"] == "move" and ola.settings["word"] == "KOT"
        assert ola.settings["house_rules"]["take"] == "exactly-three"
        assert [seat["level"] for seat in ola.seats] == ["person", "easy", "easy"]
        assert Client(server).join("973fe75dd2f62775df0d").sit().frame["serial"] == 1
    with database(tmp_path) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,)


def test_one_damaged_table_does_not_affect_the_others(tmp_path):
    with server_in(tmp_path) as server:
        damaged, sound = seated(server), seated(server)
        move(damaged)
        server.kill()
        with database(tmp_path) as db:
            db.execute("UPDATE events SET body = 'attack 1x' WHERE kind = 'move'")
        server.start()
        assert Client(server).refusal("join", table=damaged[0].id)["id"] == "table-damaged"
        move(reconnect(server, sound))


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer than this pangames can read"),
        ("DROP TABLE tables", "no such table"),
        ("PRAGMA application_id = 7", "belongs to another program"),
        (lambda whole: b"not a database " * 100, "is damaged"),
        (lambda whole: whole[:4096] + bytes(len(whole) - 4096), "is damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_alone(tmp_path, damage, said):
    Store(tmp_path / "data").close()
    path = tmp_path / "data" / FILE
    if callable(damage):
        path.write_bytes(damage(path.read_bytes()))
    else:
        with database(tmp_path) as db:
            db.execute(damage)
    before = path.read_bytes()
    with pytest.raises(PangamesError, match=said):
        Store(tmp_path / "data")
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_folder_that_is_in_use_or_is_no_folder_is_refused(tmp_path):
    with server_in(tmp_path), pytest.raises(PangamesError, match="Another pangames server"):
        Store(tmp_path / "data")
    with database(tmp_path) as db, pytest.raises(PangamesError, match="locked by another program"):
        db.execute("BEGIN IMMEDIATE")
        Store(tmp_path / "data")
    with pytest.raises(PangamesError, match="Tables cannot be kept in"):
        Store(tmp_path / "data" / FILE)
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(PangamesError, match="Tables cannot be kept in"):
        Store(tmp_path / "loop")


def test_idle_tables_expire(tmp_path):
    day = 24 * 3600
    with server_in(tmp_path, expiry_interval=0.05, tables=3) as server, database(tmp_path) as db:
        players, old, unstarted = seated(server), seated(server)[0], Client(server).open()
        opening = {"settings": {"game": "pan"}, "players": 2, "secret": SECRETS[0]}
        assert Client(server).refusal("open", **opening)["id"] == "server-full"
        db.execute("UPDATE events SET at = at - ?", [2 * day])
        db.execute("UPDATE tables SET touched = touched - ?", [2 * day])
        assert unstarted.receive("gone")
        move(players)
        db.execute("UPDATE events SET at = at - ?", [6 * day])
        db.execute("UPDATE tables SET touched = touched - ?", [6 * day])
        assert old.receive("gone")
        move(players)
        assert db.execute("SELECT DISTINCT table_id FROM events").fetchall() == [(players[0].id,)]
        Client(server).open()
