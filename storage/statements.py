"""Builds INSERT and UPDATE statements from dictionaries, so that each value sits beside its column's name.

Table and column names go into the SQL as they are. They must be literals, never a user's text.
"""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

Columns: TypeAlias = Mapping[str, object]  # values by column name


def insert(table: str, row: Columns, *, replace: bool = False) -> tuple[str, Columns]:
    """Return the SQL and parameters that add `row`. With `replace`, it overwrites a row with the same key."""
    return _insert_sql(table, tuple(row), replace), row


def update(table: str, changes: Columns, *, row_id: object) -> tuple[str, Columns]:
    """Return the SQL and parameters that set `changes` on the row whose `id` is `row_id`."""
    assignments = ", ".join(f"{column} = :{column}" for column in changes)
    return f"UPDATE {table} SET {assignments} WHERE id = :id", {**changes, "id": row_id}


@cache
def _insert_sql(table: str, columns: tuple[str, ...], replace: bool) -> str:
    verb = "INSERT OR REPLACE" if replace else "INSERT"
    return f"{verb} INTO {table} ({', '.join(columns)}) VALUES ({', '.join(f':{each}' for each in columns)})"
