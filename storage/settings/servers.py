"""Loads and changes a server's settings, and closes its seasons."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

from rules.errors import Refusal
from storage.database import Database
from storage.scores import standings
from storage.scores.models import ScoreReason
from storage.scores.periods import running_season
from storage.settings.models import Server
from storage.statements import insert

_SELECT = "SELECT language, timezone, options, channels, ranked, has_timezone FROM servers WHERE guild_id = ?"


async def load(database: Database, guild_id: int) -> Server:
    return _parse(await database.read(_SELECT, guild_id))


async def change(database: Database, guild_id: int, step: Callable[[Server], Server], now: float) -> Server:
    """Apply `step` to a server's settings, save the result and return it.

    `step` runs inside the transaction, so two managers' changes cannot overwrite each other.
    """

    def save(connection: sqlite3.Connection) -> Server:
        before = _parse(connection.execute(_SELECT, (guild_id,)).fetchall())
        after = step(before)
        row = {
            "guild_id": guild_id,
            "language": after.language,
            "timezone": after.timezone,
            "options": json.dumps(after.options),
            "channels": json.dumps(after.channels),
            "ranked": json.dumps(after.ranked),
            "has_timezone": after.has_timezone,
        }
        connection.execute(*insert("servers", row, replace=True))
        if after.timezone != before.timezone:
            standings.follow_zone(connection, guild_id, ZoneInfo(before.timezone), now)
        return after

    return await database.change(save)


async def note_greeting(database: Database, guild_id: int) -> bool:
    """Note that the bot has arrived in a server, and return whether that is for the first time."""
    statement = "INSERT OR IGNORE INTO greetings VALUES (?)"
    return await database.change(lambda connection: connection.execute(statement, (guild_id,)).rowcount > 0)


async def close_season(database: Database, guild_id: int, number: int, now: float) -> None:
    """Close the running season: its standings are final, and later hands count for the next one.

    Raises `Refusal` if `number` is not the running season, or if it has no ranked hand and no evening.
    """

    def close(connection: sqlite3.Connection) -> None:
        if number != running_season(connection, guild_id):
            raise Refusal(ScoreReason.SEASON_CLOSED, number=number)
        played = (
            "SELECT 1 FROM standings WHERE guild_id = :guild AND period = 'season ' || :season UNION ALL"
            " SELECT 1 FROM evenings WHERE guild_id = :guild AND season = :season AND undone_by IS NULL"
        )
        if not connection.execute(played, {"guild": guild_id, "season": number}).fetchone():
            raise Refusal(ScoreReason.EMPTY_SEASON, number=number)
        connection.execute(*insert("seasons", {"guild_id": guild_id, "number": number, "closed_at": now}))

    await database.write(close)


def _parse(rows: list[Any]) -> Server:
    if not rows:
        return Server()
    language, timezone, options, channels, ranked, has_timezone = rows[0]
    return Server(
        language=language,
        timezone=timezone,
        options=json.loads(options),
        channels=tuple(json.loads(channels)),
        ranked=json.loads(ranked),
        has_timezone=bool(has_timezone),
    )
