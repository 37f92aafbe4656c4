import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import migrate
from storage.lock import sole_use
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
    ],
)
def test_only_a_sound_backup_is_restored(paizhuo, make, words):
    make()
    assert words in refused(paizhuo, "restore", "copy.db", "--replace")


def test_rebuild_mends_the_standings(paizhuo):
    DATABASE.write_bytes(FROZEN.read_bytes())
    lasting = "SELECT * FROM standings JOIN ratings USING (game, user_id) WHERE period NOT LIKE '%-%'"
    before = sql(DATABASE, lasting)
    sql(DATABASE, "UPDATE standings SET points = 99")
    assert paizhuo("rebuild").exit_code == 0
    assert sql(DATABASE, lasting) == before != []
