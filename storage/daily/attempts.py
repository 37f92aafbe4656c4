"""Begins people's attempts at the daily deal, and finds their tables."""

import sqlite3
from datetime import date

from storage import members
from storage.daily.days import TABLE_OF_DEAL
from storage.daily.models import Attempt, Day, DayKey, Sitting
from storage.database import Database
from storage.models import Person
from storage.statements import insert, update

_SITTING = (
    "SELECT tables.id, daily_days.guild_id, daily_days.game, date,"
    " number, daily_attempts.id, user_id, closes_at"
)
_OF_DAY = "JOIN daily_days ON daily_days.id = daily_attempts.day_id JOIN daily_deals USING (day_id)"
# The key is "<attempt> <deal>", and a cast reads only its first number.
_ATTEMPT_OF_TABLE = "daily_attempts.id = CAST(owner_key AS INTEGER)"

# A condition on a row of `tables`: it is a daily deal that somebody may yet play, at the time `:now`.
IS_STILL_SECRET = (
    "owner IS 'daily' AND EXISTS (SELECT 1 FROM daily_attempts JOIN daily_days ON daily_days.id = day_id"
    f" WHERE {_ATTEMPT_OF_TABLE} AND closes_at > :now)"
)


async def begin(database: Database, day: Day, person: Person) -> Attempt:
    def write(connection: sqlite3.Connection) -> int:
        connection.execute(*members.save_statement(day.key.guild_id, person))
        added = connection.execute(*insert("daily_attempts", {"day_id": day.id, "user_id": person.id}))
        return added.lastrowid or 0

    return Attempt(await database.change(write), person.id, person.name)


async def sitting_at(database: Database, table_id: str) -> Sitting | None:
    """Return the deal that a table is for, or None if it is no daily deal's."""
    source = f"tables JOIN daily_attempts ON {_ATTEMPT_OF_TABLE} {_OF_DAY}"
    found = await _sittings(database, f"{source} WHERE tables.id = ? AND {TABLE_OF_DEAL}", table_id)
    return next(iter(found), None)


async def last_seen(database: Database, user_id: int, now: float) -> Sitting | None:
    """Return the deal whose panel a person saw last, if it can still be played."""
    found = await _sittings(
        database,
        f"daily_attempts {_OF_DAY} JOIN tables ON {TABLE_OF_DEAL} WHERE daily_attempts.id ="
        " (SELECT id FROM daily_attempts WHERE user_id = ? AND recency > 0 ORDER BY recency DESC LIMIT 1)"
        " AND closes_at > ? AND status != 'closed'",
        user_id,
        now,
    )
    return next(iter(found), None)


async def note_seen(database: Database, sitting: Sitting) -> None:
    """Make an attempt the one that `last_seen` finds. Most moves change nothing, and so write nothing."""
    ((attempt_id, recency),) = await database.read(
        "SELECT id, max(recency) FROM daily_attempts WHERE user_id = ?", sitting.user_id
    )
    if attempt_id != sitting.attempt_id or not recency:
        await database.write(update("daily_attempts", {"recency": recency + 1}, row_id=sitting.attempt_id))


async def forget_seen(database: Database, user_id: int) -> None:
    """Have `last_seen` find nothing. It writes only if that is a change."""
    seen = "user_id = ? AND recency > 0"
    if await database.read(f"SELECT 1 FROM daily_attempts WHERE {seen} LIMIT 1", user_id):
        await database.write((f"UPDATE daily_attempts SET recency = 0 WHERE {seen}", (user_id,)))


async def mark_shared(database: Database, attempt: Attempt) -> None:
    await database.write(update("daily_attempts", {"is_shared": True}, row_id=attempt.id))


async def last_date(database: Database, guild_id: int, until: date) -> date | None:
    """Return the latest date, up to this one, on which anyone in a server began a deal."""
    ((found,),) = await database.read(
        "SELECT max(date) FROM daily_days WHERE guild_id = ? AND date <= ?"
        " AND EXISTS (SELECT 1 FROM daily_attempts WHERE day_id = daily_days.id)",
        guild_id,
        str(until),
    )
    return date.fromisoformat(found) if found else None


async def close_lapsed(database: Database, now: float) -> None:
    """Close the tables of deals that were never finished, so that they leave the index of open ones."""
    lapsed = f"status != 'closed' AND +owner = 'daily' AND NOT ({IS_STILL_SECRET})"
    if await database.read_named(f"SELECT 1 FROM tables WHERE {lapsed} LIMIT 1", now=now):
        closed = "status = 'closed', closed_at = :now, closed_for = 'lapsed'"
        await database.write((f"UPDATE tables SET {closed} WHERE {lapsed}", {"now": now}))


async def _sittings(database: Database, source: str, *values: object) -> list[Sitting]:
    return [
        Sitting(table_id, DayKey(guild_id, game, date.fromisoformat(day)), *rest)
        for table_id, guild_id, game, day, *rest in await database.read(f"{_SITTING} FROM {source}", *values)
    ]
