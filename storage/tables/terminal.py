"""The database of matches played in a terminal. It is a separate file, so that the bot's has one writer."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from storage import database_file, migrate
from storage.database import Database
from storage.errors import as_storage_error
from storage.statements import insert


def path_beside(database: Path) -> Path:
    return database.with_name(f"{database.stem}.terminal.db")


async def open_beside(database: Path, table_ids: Iterable[str]) -> Database:
    """Open the terminal's file, with a copy of these tables from the bot's if it has not had them."""
    own = await Database.open(path_beside(database), is_shared=True)
    try:
        for table_id in table_ids:
            if not await own.read("SELECT 1 FROM tables WHERE id = ?", table_id):
                await own.write(partial(_take_over, source=database, table_id=table_id))
    except BaseException:
        await own.close()
        raise
    return own


def left_unfinished(database: Path, venue: str) -> list[str]:
    """Return a venue's open tables in the bot's file, where releases up to 0.2.0 stored them."""
    if not database_file.schema_number(database):
        return []
    with database_file.snapshot(database) as connection:
        rows = connection.execute("SELECT id FROM tables WHERE venue = ? AND status != 'closed'", (venue,))
        return [table_id for (table_id,) in rows]


def _take_over(connection: sqlite3.Connection, source: Path, table_id: str) -> None:
    # SQLite deletes a database with no name when it is closed, even by a crash.
    with as_storage_error(), closing(sqlite3.connect("", isolation_level=None)) as migrated:
        with database_file.snapshot(source) as original:
            original.backup(migrated)
        migrate.migrate(migrated)
        migrated.row_factory = sqlite3.Row

        def rows(table: str, condition: str, value: object) -> list[dict[str, object]]:
            return list(map(dict, migrated.execute(f"SELECT * FROM {table} WHERE {condition}", (value,))))

        people = "guild_id = 0 AND user_id IN (SELECT user_id FROM seats WHERE table_id = ?)"
        for table, condition in (("members", people), ("tables", "id = ?"), ("seats", "table_id = ?")):
            for row in rows(table, condition, table_id):
                connection.execute(*insert(table, row, replace=table == "members"))
        for hand in rows("hands", "table_id = ?", table_id):
            new_id = connection.execute(*insert("hands", hand | {"id": None})).lastrowid
            for table, fresh in (("moves", {}), ("ledger", {"id": None})):
                for row in rows(table, "hand_id = ?", hand["id"]):
                    connection.execute(*insert(table, row | fresh | {"hand_id": new_id}))
