"""Loads and saves each person's own settings."""

import json

from storage.database import Database
from storage.models import Preferences
from storage.statements import insert


def parse(chosen: str | None) -> Preferences:
    """Build preferences from their stored JSON. None gives the defaults."""
    return Preferences(**json.loads(chosen or "{}"))


async def load(database: Database, user_id: int) -> Preferences:
    rows = await database.read("SELECT chosen FROM preferences WHERE user_id = ?", user_id)
    return parse(rows[0][0] if rows else None)


async def save(database: Database, user_id: int, preferences: Preferences) -> None:
    chosen = json.dumps(preferences._asdict())
    await database.write(insert("preferences", {"user_id": user_id, "chosen": chosen}, replace=True))
