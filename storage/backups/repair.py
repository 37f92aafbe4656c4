"""Mends a copy of a database whose rows are whole, by making its indexes and its free space afresh.

That is all that can be mended without guessing. An index that disagrees with its table may also be the one
that is right, and to rebuild it would then turn damage that shows into a wrong score that does not.
So it refuses if another index, another table or the newest backup shows that a row is at fault. SQLite keeps
no checksums, so a changed value that nothing else repeats goes unseen.
"""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from storage import database_file, migrate
from storage.backups import copying
from storage.errors import DamagedDatabase, StorageError, UnwritableFolder, as_storage_error
from storage.migrate import Index

# The scores say many things twice. Where they disagree, a row has been damaged and not only its index.
_CONTRADICTION = """
    SELECT 'ledger' FROM ledger JOIN hands ON hands.id = hand_id JOIN tables ON tables.id = table_id
    WHERE (ledger.guild_id, ledger.game) != (tables.guild_id, tables.game)
    UNION ALL SELECT 'matches' FROM matches JOIN tables ON tables.id = table_id
    WHERE (matches.guild_id, matches.game) != (tables.guild_id, tables.game)
    UNION ALL SELECT 'placings' FROM placings JOIN matches ON id = match_id
    WHERE (placings.guild_id, placings.game) != (matches.guild_id, matches.game)
    UNION ALL SELECT 'ratings' FROM ratings
    WHERE (guild_id, user_id, game) NOT IN (SELECT guild_id, user_id, game FROM placings)
    UNION ALL SELECT 'ledger' FROM (
        SELECT guild_id, game, user_id, sum(points), sum(sign) FROM ledger WHERE ranked AND user_id > 0
        GROUP BY guild_id, game, user_id HAVING sum(sign)
        EXCEPT SELECT guild_id, game, user_id, points, hands FROM standings WHERE period = 'all'
    )
"""


def write_mended(source: Path, mended: Path, backup: Path | None, damage: DamagedDatabase) -> None:
    """Write a sound database with the rows of `source` into an empty file, or raise its `damage` again.

    A `backup` helps to tell whether an index or its table is at fault.
    """
    try:
        _rebuild(source, mended, backup)
    except UnwritableFolder:
        raise
    except StorageError as error:
        raise damage from error


def _rebuild(source: Path, mended: Path, backup: Path | None) -> None:
    indexes = migrate.schema(database_file.schema_number(source)).indexes
    with copying.scratch_for(mended) as rows, as_storage_error():
        copying.write_copy(source, rows)
        with closing(sqlite3.connect(rows, isolation_level=None)) as connection:
            # Dropping an index would read it. This way its pages are only left behind.
            connection.execute("PRAGMA writable_schema = ON")
            connection.execute("DELETE FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
        with closing(sqlite3.connect(rows, isolation_level=None)) as connection:
            _require_whole_tables(connection)
            connection.execute("VACUUM INTO ?", (str(mended),))
    with as_storage_error(), closing(sqlite3.connect(mended.resolve().as_uri(), uri=True)) as connection:
        connection.executescript(";".join(index.sql for index in indexes if index.sql))
        for query in ("PRAGMA foreign_key_check", _CONTRADICTION):
            if broken := connection.execute(query).fetchone():
                raise DamagedDatabase(f"a row of {broken[0]} disagrees with another table")
        _require_right_rows(connection, indexes, source, backup)
    database_file.check(mended)


def _require_whole_tables(connection: sqlite3.Connection) -> None:
    """Check each table by itself, after rebuilding the indexes of its keys if need be."""

    def verdict(table: str) -> str:
        return str(connection.execute("SELECT * FROM pragma_integrity_check(?)", (table,)).fetchone()[0])

    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if verdict(table) != "ok":
            keys = connection.execute(
                "SELECT name FROM sqlite_master WHERE type = 'index' AND tbl_name = ?", (table,)
            )
            for (name,) in keys.fetchall():
                connection.execute(f'REINDEX "{name}"')
            if (found := verdict(table)) != "ok":
                raise DamagedDatabase(found.splitlines()[-1])


def _require_right_rows(
    connection: sqlite3.Connection, indexes: tuple[Index, ...], source: Path, backup: Path | None
) -> None:
    """Raise if the rows are at fault: a backup, or a second index, sides with an index against its table."""

    def has_rows(query: str) -> bool:
        with suppress(sqlite3.DatabaseError):  # an index that cannot be read says nothing
            return connection.execute(f"SELECT 1 FROM ({query})").fetchone() is not None
        return False

    for name, path in (("damaged", source), ("backup", backup)):
        with suppress(sqlite3.DatabaseError):
            connection.execute(f"ATTACH ? AS {name}", (database_file.read_only(path) if path else "",))
    against = Counter[str]()
    for index in indexes:
        columns = _columns(connection, index)
        entries = partial(_entries, index, columns)
        lost = f"{entries('damaged')} EXCEPT {entries('main')}"
        if has_rows(lost):
            against[index.table] += 1 + has_rows(f"{lost} INTERSECT {entries('backup')}")
        # A changed row may also join a partial index, from which the backup leaves it out.
        has_joined = has_rows(
            f"{entries('main')} EXCEPT {entries('damaged')}"
            f" INTERSECT SELECT {columns} FROM backup.{index.table} EXCEPT {entries('backup')}"
        )
        if against[index.table] > 1 or has_joined:
            raise DamagedDatabase(f"a row of {index.table} has changed")


def _columns(connection: sqlite3.Connection, index: Index) -> str:
    names = connection.execute(  # -2 marks an expression, which has no name to be read by
        "SELECT coalesce(name, 'rowid') FROM pragma_index_xinfo(?, 'main') WHERE cid != -2", (index.name,)
    )
    return ", ".join(name for (name,) in names)


def _entries(index: Index, columns: str, database: str) -> str:
    """Return a query that reads an index and not its table."""
    condition = (index.sql or "").partition(" WHERE ")[2]
    source = f"{database}.{index.table} INDEXED BY {index.name}"
    return f"SELECT {columns} FROM {source} WHERE {condition or 'TRUE'}"
