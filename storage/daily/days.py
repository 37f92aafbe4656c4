"""Stores a day's deals, and loads days with how everyone has done. No result is stored here.

A deal is played at a private table, so its points are in the ledger, committed with its last move.
"""

import json
import sqlite3
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from rules.daily import SEAT
from rules.game import Json
from storage.daily.models import Attempt, DailyDeal, Day, DayKey, Hours, Played
from storage.database import Database
from storage.models import Seed
from storage.statements import insert

# Joins a deal of an attempt to its table.
TABLE_OF_DEAL = "owner = 'daily' AND owner_key = daily_attempts.id || ' ' || daily_deals.number"

_DAYS = (
    "SELECT daily_days.*, daily_deals.number, coach_points, daily_attempts.id AS attempt_id,"
    " daily_attempts.user_id, name, is_shared, tables.id AS table_id, status, points"
    " FROM daily_days JOIN daily_deals ON daily_deals.day_id = daily_days.id"
    " {join} daily_attempts ON daily_attempts.day_id = daily_days.id"
    " LEFT JOIN members ON (members.guild_id, members.user_id) = (:guild, daily_attempts.user_id)"
    f" LEFT JOIN tables ON {TABLE_OF_DEAL} LEFT JOIN hands ON hands.table_id = tables.id"
    f" LEFT JOIN ledger ON (hand_id, seat, sign) = (hands.id, {SEAT}, 1)"
    " WHERE daily_days.guild_id = :guild AND {condition}"
    " ORDER BY date, daily_days.id, attempt_id, daily_deals.number"
)


async def add(
    database: Database, key: DayKey, options: Json, hours: Hours, deals: Sequence[DailyDeal]
) -> None:
    def write(connection: sqlite3.Connection) -> None:
        day = key._asdict() | hours._asdict() | {"date": str(key.date), "options": json.dumps(options)}
        day_id = connection.execute(*insert("daily_days", day)).lastrowid
        for number, deal in enumerate(deals, start=1):
            row = deal._asdict() | {"seed": bytes(deal.seed), "coach_moves": json.dumps(deal.coach_moves)}
            connection.execute(*insert("daily_deals", {"day_id": day_id, "number": number, **row}))

    await database.write(write)


async def find(database: Database, key: DayKey) -> Day | None:
    found = await _days(
        database, "LEFT JOIN", "date = :date AND daily_days.game = :game", key.guild_id, **_named(key)
    )
    return next(iter(found), None)


async def between(database: Database, guild_id: int, first: date, last: date) -> list[Day]:
    """Return a server's days of every game from one date to another, oldest first."""
    condition = "date BETWEEN :first AND :last"
    return await _days(database, "LEFT JOIN", condition, guild_id, first=str(first), last=str(last))


async def played_by(database: Database, guild_id: int, user_id: int) -> list[Day]:
    """Return the days that a person has attempted in a server, oldest first, each with only their attempt."""
    return await _days(database, "JOIN", "daily_attempts.user_id = :user", guild_id, user=user_id)


async def hours_between(database: Database, guild_id: int, first: date, last: date) -> list[Hours]:
    rows = await database.read_named(
        "SELECT * FROM daily_days WHERE guild_id = :guild AND date BETWEEN :first AND :last ORDER BY date",
        guild=guild_id,
        first=str(first),
        last=str(last),
    )
    return list(map(_hours_from, rows))


async def deals_of(database: Database, day: Day) -> list[DailyDeal]:
    rows = await database.read(
        "SELECT seed, coach_moves, coach_points FROM daily_deals WHERE day_id = ? ORDER BY number", day.id
    )
    return [DailyDeal(Seed(seed), tuple(json.loads(moves)), points) for seed, moves, points in rows]


async def setups_of(database: Database, day: Day, number: int) -> list[Json]:
    """Return each different setup that people have been dealt for one deal."""
    rows = await database.read(
        "SELECT DISTINCT setup FROM daily_attempts JOIN daily_deals USING (day_id)"
        f" JOIN tables ON {TABLE_OF_DEAL} JOIN hands ON table_id = tables.id"
        " WHERE day_id = ? AND daily_deals.number = ?",
        day.id,
        number,
    )
    return [json.loads(setup) for (setup,) in rows]


def _named(key: DayKey) -> dict[str, str]:
    return {"date": str(key.date), "game": key.game}


async def _days(database: Database, join: str, condition: str, guild_id: int, **values: object) -> list[Day]:
    rows = await database.read_named(_DAYS.format(join=join, condition=condition), guild=guild_id, **values)
    return [_day_from(list(each)) for _id, each in groupby(rows, lambda row: row["id"])]


def _day_from(rows: list[sqlite3.Row]) -> Day:
    """Build a day from its rows, of which each attempt has one for each deal."""
    row, hours = rows[0], _hours_from(rows[0])
    attempts = [list(each) for _id, each in groupby(rows, lambda row: row["attempt_id"])]
    return Day(
        id=row["id"],
        key=DayKey(row["guild_id"], row["game"], hours.date),
        options=json.loads(row["options"]),
        hours=hours,
        coach_points=tuple(each["coach_points"] for each in attempts[0]),
        attempts=tuple(_attempt_from(each) for each in attempts if each[0]["attempt_id"]),
    )


def _attempt_from(rows: list[sqlite3.Row]) -> Attempt:
    row, dealt = rows[0], (each for each in rows if each["table_id"])
    deals = tuple(Played(each["table_id"], each["status"] == "closed", each["points"]) for each in dealt)
    return Attempt(row["attempt_id"], row["user_id"], row["name"], deals, bool(row["is_shared"]))


def _hours_from(row: sqlite3.Row) -> Hours:
    return Hours(date.fromisoformat(row["date"]), row["ends_at"], row["closes_at"])
