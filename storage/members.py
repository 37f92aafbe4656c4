"""Converts between a `Person` and their row in `members`, which holds their name and locale in one server."""

import sqlite3

from storage import preferences
from storage.models import Person
from storage.statements import Columns, insert

# What `person_from` reads, in a query that joins `members` and `preferences`.
PERSON_COLUMNS = "members.name, members.locale, preferences.chosen"


def save_statement(guild_id: int, person: Person) -> tuple[str, Columns]:
    """Return the statement that stores the person's current name and locale in a server."""
    row = {"guild_id": guild_id, "user_id": person.id, "name": person.name, "locale": person.locale}
    return insert("members", row, replace=True)


def person_from(row: sqlite3.Row) -> Person:
    """Build a person from a row that has `user_id` and `PERSON_COLUMNS`."""
    return Person(
        id=row["user_id"],
        name=row["name"],
        locale=row["locale"],
        preferences=preferences.parse(row["chosen"]),
    )
