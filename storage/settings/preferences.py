"""Loads and saves each person's own settings."""

import json
import sqlite3

from pydantic import TypeAdapter

from storage.database import Database
from storage.models import Preferences
from storage.statements import insert

_AS_JSON = TypeAdapter(Preferences)


def parse(chosen: str | None) -> Preferences:
    """Build preferences from their stored JSON. None gives the defaults."""
    return _AS_JSON.validate_json(chosen or "{}")


def read(connection: sqlite3.Connection, user_id: int) -> Preferences:
    return parse(_stored(connection, user_id))


async def load(database: Database, user_id: int) -> Preferences:
    rows = await database.read("SELECT chosen FROM preferences WHERE user_id = ?", user_id)
    return parse(rows[0][0] if rows else None)


async def save(database: Database, user_id: int, preferences: Preferences) -> None:
    """Store the settings that this changes. One that the person has never changed follows its default."""

    def write(connection: sqlite3.Connection) -> None:
        stored = _stored(connection, user_id)
        before = parse(stored)._asdict()
        changes = {key: value for key, value in preferences._asdict().items() if value != before[key]}
        chosen = json.dumps(json.loads(stored) | changes)
        connection.execute(*insert("preferences", {"user_id": user_id, "chosen": chosen}, replace=True))

    await database.write(write)


def _stored(connection: sqlite3.Connection, user_id: int) -> str:
    row = connection.execute("SELECT chosen FROM preferences WHERE user_id = ?", (user_id,)).fetchone()
    return str(row[0]) if row else "{}"
