"""What people have chosen for themselves, and servers for their boards."""

import json

from storage import servers
from storage.database import Database
from storage.rows import Preferences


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


async def server_language(database: Database, guild_id: int) -> str | None:
    return (await servers.load(database, guild_id)).language


async def set_server_language(database: Database, guild_id: int, language: str) -> None:
    await servers.change(database, guild_id, lambda server: server._replace(language=language))
