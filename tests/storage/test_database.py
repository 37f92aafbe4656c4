import sqlite3
from contextlib import closing

import pytest

from storage import migrate
from storage.database import Database
from storage.errors import ForeignDatabase, NewerDatabase, StorageError

MEMBER = "INSERT INTO members (guild_id, user_id, name, locale) VALUES (1, ?, 'x', 'en')"


async def test_it_writes_ahead_and_syncs_fully(database):
    await database.write(("CREATE TABLE seen AS SELECT * FROM pragma_journal_mode, pragma_synchronous", ()))
    assert await database.read("SELECT * FROM seen") == [("wal", 2)]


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
