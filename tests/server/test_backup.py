"""A backup is whole, and restoring it gives that backup and nothing else."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pangames import PangamesError
from pangames._cli import main
from pangames._server.database import FILE, FORMAT, log_of
from pangames._server.store import Store
from tests.support.paths import DATA
from tests.support.shared_tables import Client, move, run_async, seated, server_in

FORMAT_1 = DATA / "saves/tables-1.sqlite3"


@pytest.fixture
def command(tmp_path, capsys):
    def run(name, file):
        status = main([name, str(file), "--data", str(tmp_path / "data")])
        return status, "".join(capsys.readouterr())

    return run


def snapshots(server, players):
    return [Client(server, player.secret).join(player.id).snapshot for player in players]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_restore_after_a_kill_gives_the_backup_and_can_be_undone(tmp_path, command):
    copy, data = tmp_path / "a copy?#.db", tmp_path / "data"
    with server_in(tmp_path) as server:
        players = seated(server)
        move(players)
        assert command("backup", copy) == (0, f"The backup is in {copy}. Tables: 1.\n")
        backed_up = [player.snapshot for player in players]
        later = seated(server, "pan")
        for _ in range(5):
            move(players)
        status, said = command("restore", copy)
        assert status == 1 and "Stop it, and restore again" in said
        server.kill()
        assert log_of(data / FILE).stat().st_size
        assert "Tables: 2." in command("backup", tmp_path / "after the kill")[1]

        status, said = command("restore", copy)
        (former,) = data.glob("before-restore-*")
        assert status == 0 and str(former) in said
        server.start()
        assert snapshots(server, players) == backed_up
        stranger = Client(server)
        stranger.send("join", table=later[0].id)
        assert stranger.receive("gone", "table")["kind"] == "gone"
        server.kill()

        assert command("restore", former / FILE)[0] == 0
        server.start()
        assert snapshots(server, players + later) == [p.snapshot for p in players + later]
    assert copy.stat().st_mode & 0o077 == (data / FILE).stat().st_mode & 0o077 == 0


def test_a_backup_copied_by_hand_beside_a_leftover_log_is_refused(tmp_path, command):
    data = tmp_path / "data"
    with server_in(tmp_path) as server:
        command("backup", tmp_path / "copy")
        seated(server)
    shutil.copyfile(tmp_path / "copy", data / FILE)
    before = contents(data)
    with pytest.raises(PangamesError, match="is from another database"):
        Store(data)
    assert "is from another database" in command("restore", data / FILE)[1]
    assert contents(data) == before


def test_an_old_backup_replaces_a_damaged_database_and_is_not_idle(tmp_path, command):
    with closing(sqlite3.connect(shutil.copyfile(FORMAT_1, tmp_path / "old"))) as db:
        db.executescript("UPDATE tables SET touched = 0; UPDATE events SET at = 0")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / FILE).write_text("damaged")
    assert command("restore", tmp_path / "old")[0] == 0
    assert {path.name for path in tmp_path.iterdir()} == {"data", "old"}
    with closing(Store(tmp_path / "data")) as store:
        assert store.count == 3 and run_async(store.idle(3600, 3600)) == []


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer than this pangames can read"),
        ("PRAGMA application_id = 7", "belongs to another program"),
        (lambda whole: whole[:-4096], "is damaged"),
        (lambda whole: b"a shopping list " * 100, "is not a database"),
        (lambda whole: b"", "is empty"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, command, damage, why):
    copy = tmp_path / "copy"
    command("restore", shutil.copyfile(FORMAT_1, copy))
    if callable(damage):
        copy.write_bytes(damage(copy.read_bytes()))
    else:
        with closing(sqlite3.connect(copy)) as db:
            db.execute(damage)
    before = contents(tmp_path / "data")
    status, said = command("restore", copy)
    assert status == 1 and why in said
    assert FILE in before and contents(tmp_path / "data") == before


def test_a_wrong_path_is_named_and_no_file_is_overwritten(tmp_path, command):
    assert "No tables are kept in" in command("backup", tmp_path / "copy")[1]
    assert "There is no file" in command("restore", tmp_path / "copy")[1]
    assert not any(tmp_path.iterdir())
    Store(tmp_path / "data").close()
    assert "exists already" in command("backup", tmp_path / "data" / FILE)[1]
    assert "No such file or directory" in command("backup", tmp_path / "nowhere/copy")[1]
