import asyncio
import os
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import database_file, migrate
from storage.backups.shelf import Shelf
from storage.lock import sole_use
from tests.support.damage import flip_bit
from tests.support.scores import played
from tools.freeze_release import FOLDER

FROZEN = min(FOLDER.glob("*.sqlite"))
DATABASE, COPY = Path("paizhuo.db"), Path("copy.db")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def refused(paizhuo, *arguments):
    def files():
        return {file.name: file.read_bytes() for file in Path().glob("*.db")}

    before, result = files(), paizhuo(*arguments)
    assert (result.exit_code, files()) == (1, before)
    return result.output


async def test_a_backup_taken_during_play_holds_whole_hands(database, paizhuo):
    await played(database, {1: 1, 2: -1})
    with sole_use(DATABASE):
        backing_up = asyncio.ensure_future(asyncio.to_thread(paizhuo, "backup", "copy.db"))
        while not backing_up.done():
            await played(database, {1: 1, 2: -1})
    assert backing_up.result().exit_code == 0
    ((hands,),) = sql(COPY, "SELECT count(*) FROM hands")
    assert sql(COPY, "SELECT points FROM standings WHERE period = 'all'") == [(hands,), (-hands,)]


def test_a_backup_overwrites_nothing_unasked(paizhuo):
    assert "no database" in refused(paizhuo, "backup", "copy.db")
    DATABASE.write_bytes(FROZEN.read_bytes())
    COPY.write_text("mine")
    assert "--replace" in refused(paizhuo, "backup", "copy.db")
    assert "itself" in refused(paizhuo, "backup", "./paizhuo.db", "--replace")
    assert "folder" in refused(paizhuo, "backup", "nowhere/copy.db")
    assert paizhuo("backup", "copy.db", "--replace").exit_code == 0
    assert sql(COPY, "SELECT * FROM ledger") == sql(DATABASE, "SELECT * FROM ledger")


def test_a_restore_asks_first_waits_for_the_bot_and_keeps_what_it_replaces(paizhuo):
    COPY.write_bytes(FROZEN.read_bytes())
    DATABASE.write_text("ruined" * 100)
    Path("paizhuo.db-wal").write_text("its log")
    assert "--replace" in refused(paizhuo, "restore", "copy.db")
    with sole_use(DATABASE):
        assert "Stop it first" in refused(paizhuo, "restore", "copy.db", "--replace")
    output = paizhuo("restore", "copy.db", "--replace").output
    (kept,) = Path().glob("paizhuo.before-restore.*.db")
    assert kept.name in output
    assert (kept.read_text(), Path(f"{kept}-wal").read_text()) == ("ruined" * 100, "its log")
    assert len(paizhuo("export").output.splitlines()) == 6


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: None, "no file"),
        (COPY.touch, "not a backup"),
        (lambda: sql(COPY, "CREATE TABLE recipes (x)"), "not a backup"),
        (lambda: COPY.write_text("a shopping list" * 99), "damaged"),
        (lambda: COPY.write_bytes(FROZEN.read_bytes()[:-5000]), "damaged"),
        (
            lambda: (
                COPY.write_bytes(FROZEN.read_bytes()),
                sql(COPY, f"PRAGMA user_version = {len(migrate.scripts()) + 1}"),
            ),
            "newer",
        ),
        (lambda: (COPY.write_bytes(FROZEN.read_bytes()), sql(COPY, "DROP TABLE voids")), "voids is missing"),
    ],
)
def test_only_a_sound_backup_is_restored(paizhuo, make, words):
    make()
    assert words in refused(paizhuo, "restore", "copy.db", "--replace")


def test_rebuild_mends_the_standings(paizhuo):
    DATABASE.write_bytes(FROZEN.read_bytes())
    lasting = (
        "SELECT game, period, user_id, points, hands, wins, rating, matches"
        " FROM standings JOIN ratings USING (game, user_id) WHERE period NOT LIKE '%-%'"
    )
    before = sql(DATABASE, lasting)
    sql(DATABASE, "UPDATE standings SET points = 99")
    assert paizhuo("rebuild").exit_code == 0
    assert sql(DATABASE, f"{lasting} AND room = ''") == before != []


@pytest.mark.skipif(os.name != "posix", reason="the words are the system's")
@pytest.mark.parametrize("command", ["backup", "restore", "replay"])
def test_a_name_that_is_too_long_gets_one_line(paizhuo, command):
    DATABASE.write_bytes(FROZEN.read_bytes())
    said = refused(paizhuo, command, "x" * 300)
    assert (said.count("\n"), "File name too long" in said) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="it limits the size of files, as a full disk does")
@pytest.mark.parametrize(("room", "full"), [(1000, "."), (40_000, "backups")])
def test_a_backup_names_the_folder_that_has_no_room(paizhuo, room, full):
    import resource

    DATABASE.write_bytes(FROZEN.read_bytes())
    sql(DATABASE, "PRAGMA journal_mode = WAL")
    Path("backups").mkdir()
    allowed = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, allowed[1]))
    try:
        said = refused(paizhuo, "backup", "backups/copy.db")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, allowed)
    assert said.startswith(f"Cannot write in the folder {Path(full).absolute()}: ")
    assert list(Path("backups").iterdir()) == []


def test_a_flipped_bit_in_an_index_stops_no_command_and_is_mended_by_the_first_that_may_write(paizhuo):
    DATABASE.write_bytes(FROZEN.read_bytes())
    records, damaged = paizhuo("export").stdout, flip_bit(DATABASE, "ledger_by_user")
    assert paizhuo("export").stdout == records
    assert "the copy was mended" in paizhuo("backup", "copy.db").stdout
    assert "mends what it can" in paizhuo("doctor").stdout
    assert DATABASE.read_bytes() == damaged
    assert paizhuo("rebuild").exit_code == 0
    (original,) = Path().glob("paizhuo.before-repair.*.db")
    assert (original.read_bytes(), paizhuo("export").stdout) == (damaged, records)
    assert database_file.is_sound(DATABASE)
    assert database_file.is_sound(COPY)


def test_other_damage_gets_one_line_whose_command_restores_the_newest_sound_backup(paizhuo, monkeypatch):
    monkeypatch.setenv("PAIZHUO_BACKUPS", "my backups")
    DATABASE.write_bytes(FROZEN.read_bytes())
    records, shelf = paizhuo("export").stdout, Shelf(DATABASE, Path("my backups"))
    _oldest, sound, newest = (shelf.back_up(day * 86400) for day in range(3))
    flip_bit(newest, "ledger_by_user")
    flip_bit(DATABASE, "seats", back=4096)
    line = refused(paizhuo, "rebuild")
    assert paizhuo("export").stdout == records
    _paizhuo, *command = shlex.split(line.partition("run: ")[2])
    assert (line.count("\n"), command) == (1, ["restore", str(sound), "--replace"])
    assert paizhuo(*command).exit_code == paizhuo("rebuild").exit_code == 0


def test_no_restore_is_advised_for_a_lock_or_for_the_terminals_file(paizhuo):
    DATABASE.write_bytes(FROZEN.read_bytes())
    assert paizhuo("rebuild").exit_code == 0
    with closing(sqlite3.connect(DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert paizhuo("rebuild").stderr == "Cannot use the database paizhuo.db: database is locked.\n"
    Path("paizhuo.terminal.db").write_text("ruined" * 100)
    exported, played = paizhuo("export"), paizhuo("play")
    assert len(exported.stdout.splitlines()) == 6
    for line in (exported.stderr, played.stderr):
        assert (line.startswith("paizhuo.terminal.db is damaged"), "restore" in line) == (True, False)
