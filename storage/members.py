"""Reads and writes `members`, which holds a person's name and locale in each server."""

import sqlite3

from storage.database import Database
from storage.models import Person
from storage.settings import preferences
from storage.statements import Columns, insert

# What `person_from` reads, in a query that joins `members` and `preferences`.
PERSON_COLUMNS = "members.name, members.locale, preferences.chosen"


def save_statement(guild_id: int, person: Person) -> tuple[str, Columns]:
    """Return the statement that stores the person's current name and locale in a server."""
    row = {"guild_id": guild_id, "user_id": person.id, "name": person.name, "locale": person.locale}
    return insert("members", row, replace=True)


def name_statement(guild_id: int, user_id: int, name: str) -> tuple[str, Columns]:
    """Return the statement that stores the name of someone whom another has named, so has no known locale."""
    sql, row = insert("members", {"guild_id": guild_id, "user_id": user_id, "name": name, "locale": ""})
    return f"{sql} ON CONFLICT (guild_id, user_id) DO UPDATE SET name = :name", row


async def names(database: Database, guild_id: int) -> dict[int, str]:
    """Return the stored names by user, without those who have deleted their data."""
    rows = await database.read(
        "SELECT user_id, name FROM members WHERE guild_id = ? AND name != ''", guild_id
    )
    return dict(rows)


async def servers_of(database: Database, user_id: int) -> list[int]:
    rows = await database.read("SELECT guild_id FROM members WHERE user_id = ? AND guild_id", user_id)
    return [guild_id for (guild_id,) in rows]


async def rename(database: Database, guild_id: int, person: Person) -> None:
    """Update a member's name, if it has changed. It stores nothing about anyone new or deleted."""
    outdated = "WHERE guild_id = :guild AND user_id = :user AND name NOT IN (:name, '')"
    values = {"guild": guild_id, "user": person.id, "name": person.name}
    if await database.read_named(f"SELECT 1 FROM members {outdated}", **values):
        await database.write((f"UPDATE members SET name = :name {outdated}", values))


def person_from(row: sqlite3.Row) -> Person:
    """Build a person from a row that has `user_id` and `PERSON_COLUMNS`."""
    return Person(
        id=row["user_id"],
        name=row["name"],
        locale=row["locale"],
        preferences=preferences.parse(row["chosen"]),
    )
