import asyncio
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from storage import database_file, migrate
from storage.database import Database
from storage.errors import (
    DamagedDatabase,
    ForeignDatabase,
    MissingDatabase,
    NewerDatabase,
    StorageError,
    UnwritableFolder,
)
from tests.support.damage import flip_bit
from tools.freeze_release import FOLDER

FROZEN = min(FOLDER.glob("*.sqlite"))
MEMBER = "INSERT INTO members (guild_id, user_id, name, locale) VALUES (1, ?, 'x', 'en')"


async def test_it_writes_ahead_and_syncs_fully(database):
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync"
    assert await database.change(lambda writer: writer.execute(pragmas).fetchone()) == ("wal", 2, 1)


async def test_the_log_is_emptied_through_the_writer(database, tmp_path):
    statements = []
    await database.write((MEMBER, (1,)), lambda writer: writer.set_trace_callback(statements.append))
    assert (await asyncio.gather(database.empty_log(), database.write((MEMBER, (2,)))))[0]
    assert await database.empty_log()
    assert statements.count("PRAGMA wal_checkpoint(TRUNCATE)") == 2
    assert (tmp_path / "paizhuo.db-wal").stat().st_size == 0


async def test_a_failed_write_leaves_nothing_and_the_next_works(database):
    with pytest.raises(StorageError):
        await database.write((MEMBER, (1,)), (MEMBER, (1,)))
    await database.write((MEMBER, (2,)))
    assert await database.read("SELECT user_id FROM members") == [(2,)]


async def test_a_migration_is_all_or_nothing(tmp_path, monkeypatch):
    path, known = tmp_path / "db", migrate.scripts()
    await (await Database.open(path)).close()
    monkeypatch.setattr(migrate, "scripts", lambda: [*known, "CREATE TABLE added (x);\nNOT SQL;\n"])
    with pytest.raises(StorageError):
        await Database.open(path)
    monkeypatch.setattr(migrate, "scripts", lambda: [*known, "CREATE TABLE added (x);\n"])
    database = await Database.open(path)
    assert await database.read("PRAGMA user_version") == [(len(known) + 1,)]
    await database.close()


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("CREATE TABLE recipes (x)", ForeignDatabase),
        (f"PRAGMA application_id = {migrate.APPLICATION_ID}; PRAGMA user_version = 999", NewerDatabase),
        (None, StorageError),
    ],
)
async def test_a_file_that_is_not_ours_to_open_is_refused_untouched(tmp_path, script, error):
    path = tmp_path / "db"
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("a shopping list\n" * 100)
    before = path.read_bytes()
    with pytest.raises(error):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_flipped_bit_in_an_index_is_refused_untouched(tmp_path):
    path = tmp_path / "db"
    path.write_bytes(FROZEN.read_bytes())
    data = flip_bit(path, "ledger_by_user")
    with pytest.raises(DamagedDatabase, match="ledger_by_user"):
        await Database.open(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("script", "missing"),
    [
        ("DROP INDEX ledger_by_user", "ledger_by_user"),
        ("ALTER TABLE seats RENAME gone TO went", "seats.gone"),
    ],
)
def test_a_file_that_lacks_part_of_its_schema_is_damaged(tmp_path, script, missing):
    (tmp_path / "db").write_bytes(FROZEN.read_bytes())
    with closing(sqlite3.connect(tmp_path / "db")) as connection:
        connection.executescript(script)
    with pytest.raises(DamagedDatabase, match=f"{missing} is missing"):
        database_file.check(tmp_path / "db")


def test_a_column_whose_name_is_no_longer_text_is_damage(tmp_path):
    (tmp_path / "db").write_bytes(FROZEN.read_bytes().replace(b"shown_auto", b"shown_aut\xef"))
    with pytest.raises(DamagedDatabase, match="shown_auto is missing"):
        database_file.check(tmp_path / "db")


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file go")
@pytest.mark.parametrize("name", ["paizhuo.db", "paizhuo.db-wal", "paizhuo.db-shm"])
async def test_nothing_is_written_while_a_file_is_away_or_replaced(database, tmp_path, name):
    (tmp_path / name).rename(tmp_path / "away")
    with pytest.raises(StorageError, match="deleted, moved or replaced"):
        await database.write((MEMBER, (1,)))
    (tmp_path / name).touch()
    assert not database.is_in_place
    (tmp_path / "away").replace(tmp_path / name)
    await database.write((MEMBER, (2,)))
    assert await database.read("SELECT user_id FROM members") == [(2,)]


@pytest.mark.skipif(os.name == "nt", reason="it needs symbolic links")
async def test_no_new_database_is_made_where_one_has_gone_missing(tmp_path):
    (tmp_path / "linked").symlink_to(tmp_path / "unmounted")
    (tmp_path / "moved-wal").write_text("its newest moves")
    for name in ("linked", "moved"):
        with pytest.raises(MissingDatabase):
            await Database.open(tmp_path / name)
    assert sorted(os.listdir(tmp_path)) == ["linked", "moved-wal"]  # noqa: PTH208


@pytest.mark.skipif(os.name == "nt", reason="it needs file modes")
def test_a_folder_that_is_read_only_is_named():
    with tempfile.TemporaryDirectory() as folder:  # not `tmp_path`, which no other user can reach
        path, user = Path(folder) / "db", os.geteuid()
        path.write_bytes(FROZEN.read_bytes())
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
        path.chmod(0o444)
        path.parent.chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.raises(UnwritableFolder, match=f"{path.parent.name}: Permission denied"):
                database_file.check(path)
        finally:
            os.seteuid(user)
