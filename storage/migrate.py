"""Numbered SQL migrations. `PRAGMA user_version` is the number of the last one applied."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from importlib import resources
from typing import NamedTuple

from storage.errors import DamagedDatabase, ForeignDatabase, NewerDatabase
from storage.migrations import automatic_moves

APPLICATION_ID = 0x505A484F  # "PZHO"

# By a migration's number, what follows its SQL. It changes rows, and never the schema.
_STEPS = {16: automatic_moves.mark}


class Index(NamedTuple):
    name: str
    table: str
    sql: str | None  # none for one that SQLite makes for a key


class Schema(NamedTuple):
    parts: frozenset[str]  # the names of its tables, columns and indexes
    indexes: tuple[Index, ...]


@cache
def scripts() -> tuple[str, ...]:
    """Return the SQL of every migration, in order."""
    files = sorted((resources.files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    return tuple(file.read_text("utf-8") for file in files if file.name.endswith(".sql"))


def version(connection: sqlite3.Connection) -> int:
    """Return the file's schema number, without writing to it. Raises `ForeignDatabase` or `NewerDatabase`."""
    ((number, application, objects),) = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if objects and application != APPLICATION_ID:
        raise ForeignDatabase
    if number > len(scripts()):
        raise NewerDatabase
    return int(number)


def check_schema(connection: sqlite3.Connection, number: int) -> None:
    """Raise `DamagedDatabase` if the file lacks a table, column or index that schema `number` has."""
    if missing := schema(number).parts - _parts(connection):
        raise DamagedDatabase(f"{min(missing)} is missing")


@cache
def schema(number: int) -> Schema:
    """Describe a database that has had so many migrations."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(scripts()[:number]))
        indexes = model.execute("SELECT name, tbl_name, sql FROM sqlite_master WHERE type = 'index'")
        return Schema(frozenset(_parts(model)), tuple(map(Index._make, indexes)))


def migrate(connection: sqlite3.Connection) -> None:
    """Apply the migrations that the file lacks, in one transaction."""
    known = scripts()
    if version(connection) == len(known):
        return
    connection.execute("BEGIN IMMEDIATE")
    # Asked again under the write lock: another process may have been first.
    for number in range(version(connection) + 1, len(known) + 1):
        for statement in _statements(known[number - 1]):
            connection.execute(statement)
        if number in _STEPS:
            _STEPS[number](connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(known)}")
    connection.commit()


def _parts(connection: sqlite3.Connection) -> set[str]:
    """Name everything in the schema, with a column as `table.column`."""
    rows = connection.execute(
        "SELECT name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' UNION ALL"
        " SELECT own.name || '.' || field.name FROM sqlite_master own, pragma_table_info(own.name) field"
        " WHERE own.type = 'table' AND own.name NOT LIKE 'sqlite%'"
    )
    return {name for (name,) in rows}


def _statements(script: str) -> Iterator[str]:
    """Split a script into statements. `executescript` is no use, as it commits the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
