"""What people have chosen for themselves."""

import json

from storage.database import Database
from storage.models import Preferences


def parse(chosen: str | None) -> Preferences:
    return Preferences(**json.loads(chosen or "{}"))


async def load(database: Database, user_id: int) -> Preferences:
    rows = await database.read("SELECT chosen FROM preferences WHERE user_id = ?", user_id)
    return parse(rows[0][0] if rows else None)


async def save(database: Database, user_id: int, preferences: Preferences) -> None:
    chosen = json.dumps(preferences._asdict())
    await database.write(
        ("INSERT OR REPLACE INTO preferences (user_id, chosen) VALUES (?, ?)", (user_id, chosen))
    )
