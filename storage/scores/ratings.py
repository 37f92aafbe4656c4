"""Ratings: each match's placings, rated in the order in which the matches closed."""

import sqlite3

from storage.database import Database, Statement
from storage.models import PROVISIONAL_MATCHES
from storage.scores.skill import Skill, places, rated

_AT_ONCE = 20  # matches in a transaction, since moves wait for it

_UNRATED = (
    "FROM tables WHERE status = 'closed' AND NOT EXISTS (SELECT 1 FROM matches WHERE table_id = tables.id)"
    " AND EXISTS (SELECT 1 FROM hands JOIN ledger ON hand_id = hands.id"
    "  WHERE table_id = tables.id AND ranked)"
)
_PERSON = "guild_id = ? AND game = ? AND user_id = ?"


def closing(table_id: str) -> Statement:
    """Rate a table that has closed, however it did. A second time does nothing."""

    def rate(connection: sqlite3.Connection) -> None:
        if row := connection.execute(
            f"SELECT id, guild_id, game {_UNRATED} AND id = ?", (table_id,)
        ).fetchone():
            added = connection.execute("INSERT INTO matches (table_id, guild_id, game) VALUES (?, ?, ?)", row)
            _rate(connection, added.lastrowid or 0, *row)

    return rate


def reopen(connection: sqlite3.Connection, matches: str, *values: object) -> None:
    """Have these matches rated again, and all after them, since each rating builds on the last."""
    connection.execute(
        f"INSERT INTO rerating SELECT guild_id, game, min(id) FROM matches WHERE {matches} GROUP BY 1, 2"
        " ON CONFLICT (guild_id, game) DO UPDATE SET match_id = min(match_id, excluded.match_id)",
        values,
    )


async def catch_up(database: Database) -> None:
    """Rate what has been reopened. It can be stopped anywhere, and matches may close meanwhile."""
    while await database.change(_rerate_some):
        pass


async def rate_missed(database: Database) -> None:
    """Matches that closed before ratings were kept."""
    sql = f"SELECT id {_UNRATED} AND guild_id ORDER BY closed_at, rowid"
    missed = await database.report(lambda connection: connection.execute(sql).fetchall(), is_slow=True)
    for at in range(0, len(missed), _AT_ONCE):
        await database.write(*(closing(table_id) for (table_id,) in missed[at : at + _AT_ONCE]))


def _rerate_some(connection: sqlite3.Connection) -> bool:
    cursor = connection.execute("SELECT guild_id, game, match_id FROM rerating").fetchone()
    if cursor is None:
        return False
    due = connection.execute(
        "SELECT id, table_id, guild_id, game FROM matches WHERE guild_id = ? AND game = ? AND id >= ?"
        f" ORDER BY id LIMIT {_AT_ONCE + 1}",
        cursor,
    ).fetchall()
    connection.execute("DELETE FROM rerating WHERE guild_id = ? AND game = ?", cursor[:2])
    for match in due[:_AT_ONCE]:
        _rate(connection, *match)
    if len(due) > _AT_ONCE:
        reopen(connection, "id = ?", due[-1][0])
    return True


def _rate(connection: sqlite3.Connection, match_id: int, table_id: str, guild_id: int, game: str) -> None:
    def skill(user_id: int) -> Skill:
        row = connection.execute(
            f"SELECT mu, sigma, matches FROM placings WHERE {_PERSON} AND match_id < ?"
            " ORDER BY match_id DESC LIMIT 1",
            (guild_id, game, user_id, match_id),
        ).fetchone()
        return Skill(*row or ())

    placed = places(
        connection.execute(
            "SELECT seat, user_id, points FROM hands JOIN ledger ON hand_id = hands.id WHERE table_id = ?"
            " AND (SELECT sum(sign) FROM ledger WHERE hand_id = hands.id AND ranked) ORDER BY number, seat",
            (table_id,),
        )
    )
    earlier = connection.execute("SELECT user_id FROM placings WHERE match_id = ?", (match_id,)).fetchall()
    connection.execute("DELETE FROM placings WHERE match_id = ?", (match_id,))
    if placed:
        after = rated({user_id: skill(user_id) for user_id in placed}, placed)
        connection.executemany(
            "INSERT INTO placings (guild_id, game, user_id, match_id, place, mu, sigma, matches)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (guild_id, game, user_id, match_id, place, *after[user_id])
                for user_id, place in placed.items()
            ),
        )
    people = [(guild_id, game, user_id) for user_id in {*placed, *(row[0] for row in earlier)} if user_id > 0]
    connection.executemany(f"DELETE FROM ratings WHERE {_PERSON}", people)
    connection.executemany(
        "INSERT INTO ratings SELECT guild_id, game, user_id, round(mu), matches,"
        f" round(mu) - 1000000 * (matches < {PROVISIONAL_MATCHES})"
        f" FROM placings WHERE {_PERSON} ORDER BY match_id DESC LIMIT 1",
        people,
    )
