"""The score ledger. Rows are only ever added, and every other score can be rebuilt from them."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import groupby

from rules.errors import Refusal
from storage import members
from storage.database import Database, Statement
from storage.models import Person, Result
from storage.scores import ratings, standings
from storage.scores.models import ScoreReason
from storage.scores.periods import running_season
from storage.statements import insert
from storage.tables.models import HandRow, TableRow

_RESULT = "user_id, points, won, ranked, figures, helped"


def entries(table: TableRow, hand: HandRow) -> Iterator[Statement]:
    """Yield the write that adds a finished hand to the ledger and the standings.

    A unique index makes a second attempt fail, so a hand is never paid twice.
    """

    def settle(connection: sqlite3.Connection) -> None:
        guild_id = table.place.guild_id
        ((hand_id, at),) = connection.execute(
            "SELECT id, finished_at FROM hands WHERE table_id = ? AND number = ?", (table.id, hand.number)
        )
        season = running_season(connection, guild_id)
        for seat, result in enumerate(hand.results):
            row = {
                "hand_id": hand_id,
                "seat": seat,
                "user_id": result.user_id,
                "points": result.points,
                "won": result.won,
                "ranked": result.ranked,
                "figures": json.dumps(result.figures),
                "helped": result.is_helped_win,
                "sign": 1,
                "guild_id": guild_id,
                "game": table.terms.game,
                "at": at,
                "season": season,
            }
            connection.execute(*insert("ledger", row))
        if any(result.ranked for result in hand.results):
            standings.count_hand(connection, hand_id, 1, at)

    yield settle


async def void(
    database: Database, guild_id: int, key: tuple[str, str], by: Person, reason: str, now: float
) -> int | None:
    """Cancel a hand's scores by adding rows that reverse them. `key` is its table and number.

    Return its season if that is closed, and so stands. Call `ratings.catch_up` afterwards to correct the
    ratings. Raises `Refusal` if the hand is already void, or is not a ranked hand of this server.
    """
    table_id, _ = key

    def reverse(connection: sqlite3.Connection) -> int | None:
        hand_id, closed_season = _voidable(connection, guild_id, key)
        row = {"hand_id": hand_id, "user_id": by.id, "reason": reason, "voided_at": now}
        connection.execute(*insert("voids", row))
        connection.execute(*members.save_statement(guild_id, by))
        connection.execute(
            "INSERT INTO ledger (hand_id, seat, user_id, points, won, ranked, figures, helped,"
            " sign, guild_id, game, at, season)"
            " SELECT hand_id, seat, user_id, -points, -won, ranked, figures, helped, -1, guild_id, game, at,"
            " CASE season WHEN :running THEN season END"  # a closed season is final
            " FROM ledger WHERE hand_id = :hand",
            {"running": running_season(connection, guild_id), "hand": hand_id},
        )
        standings.count_hand(connection, hand_id, -1, now)
        ratings.reopen(connection, "table_id = :table", table=table_id)
        return closed_season

    return await database.change(reverse)


async def check_voidable(database: Database, guild_id: int, key: tuple[str, str]) -> int | None:
    """Return or raise what `void` would."""
    return await database.report(lambda connection: _voidable(connection, guild_id, key)[1])


async def rebuild(database: Database, now: float) -> int:
    """Recompute all standings, figures and ratings from the ledger. Return the number of servers."""
    servers = await database.read(
        "SELECT guild_id FROM ledger WHERE ranked UNION SELECT guild_id FROM standings"
    )

    def afresh(connection: sqlite3.Connection) -> None:
        for (guild_id,) in servers:
            standings.rebuild(connection, guild_id, now)
        connection.execute("DELETE FROM ratings")
        ratings.reopen(connection, "TRUE")

    await database.write(afresh)
    await ratings.catch_up(database)
    return len(servers)


async def results(database: Database, hand_id: int) -> tuple[Result, ...]:
    """Return a hand's results by seat, as it was played, even if it has since been voided."""
    rows = await database.read_named(
        f"SELECT {_RESULT} FROM ledger WHERE hand_id = :hand AND sign = 1 ORDER BY seat", hand=hand_id
    )
    return tuple(map(result_from, rows))


async def match_results(database: Database, table_id: str) -> tuple[tuple[Result, ...], ...]:
    """Return the results of a match's hands in order. Voided hands count: a void changes only standings."""
    rows = await database.read_named(
        f"SELECT number, {_RESULT} FROM hands JOIN ledger ON hand_id = hands.id"
        " WHERE table_id = :table AND sign = 1 ORDER BY number, seat",
        table=table_id,
    )
    return tuple(tuple(map(result_from, hand)) for _, hand in groupby(rows, lambda row: row["number"]))


def _voidable(connection: sqlite3.Connection, guild_id: int, key: tuple[str, str]) -> tuple[int, int | None]:
    """Return the row id of a hand that can be voided, and its season if that is closed."""
    hand_id, sign, season = connection.execute(
        "SELECT hand_id, min(sign), season FROM hands JOIN ledger ON hand_id = hands.id"
        " WHERE table_id = ? AND number = ? AND +guild_id = ? AND ranked",
        (*key, guild_id),
    ).fetchone()
    if sign != 1:
        raise Refusal(ScoreReason.ALREADY_VOID if sign else ScoreReason.NOT_RANKED)
    return hand_id, None if season == running_season(connection, guild_id) else season


def result_from(row: sqlite3.Row) -> Result:
    """Read a row of the ledger."""
    return Result(
        user_id=row["user_id"],
        points=row["points"],
        won=bool(row["won"]),
        ranked=bool(row["ranked"]),
        figures=json.loads(row["figures"] or "{}"),
        is_helped_win=bool(row["helped"]),
    )
