"""Finished hands, as records. No query here can return a hand in play."""

import json
import sqlite3
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from rules.chance import commitment
from rules.record import write_record
from storage.database import Database
from storage.models import PastHand, Void, hand_id
from storage.scores import ledger

PAGE = 200

_FINISHED = "FROM hands JOIN tables ON tables.id = table_id WHERE finished_at IS NOT NULL"
_RECORD = f"SELECT finished_at, hands.id, table_id, number, game, seed, setup {_FINISHED}"
_VOID = (
    "SELECT name, reason, voided_at FROM hands JOIN voids ON hand_id = hands.id"
    " JOIN tables ON tables.id = table_id JOIN members USING (guild_id, user_id) WHERE"
)
_READABLE = (
    "(guild_id = ? OR (guild_id = 0 OR ?)"
    " AND EXISTS (SELECT 1 FROM ledger WHERE hand_id = hands.id AND user_id = ?))"
)


class Reader(NamedTuple):
    """In a server, its hands and one's own practice may be read; in a DM, any that one played."""

    guild_id: int | None
    user_id: int

    @property
    def parameters(self) -> tuple[object, ...]:
        return self.guild_id, self.guild_id is None, self.user_id


async def finished_records(database: Database) -> AsyncIterator[dict[str, Any]]:
    """Every finished hand of every venue, oldest first."""
    # In pages, so that no cursor is left open by a reader that stops early.
    page = f"{_RECORD} AND (finished_at, hands.id) > (?, ?) ORDER BY finished_at, hands.id LIMIT {PAGE}"
    after = (0, 0)
    while rows := await database.read(page, *after):
        after = rows[-1][:2]
        for row in rows:
            yield await _record(database, row)


async def find_record(database: Database, reader: Reader, short_id: str) -> dict[str, Any] | None:
    rows = await database.read(
        f"{_RECORD} AND table_id = ? AND number = ? AND {_READABLE}", *key_of(short_id), *reader.parameters
    )
    return await _record(database, rows[0]) if rows else None


async def record_of(database: Database, row_id: int) -> dict[str, Any] | None:
    rows = await database.read(f"{_RECORD} AND hands.id = ?", row_id)
    return await _record(database, rows[0]) if rows else None


async def recent_ids(database: Database, reader: Reader, most: int) -> list[str]:
    rows = await database.report(lambda connection: _recent(connection, reader, None, 0, most))
    return [hand_id(table_id, number) for _, table_id, number, *_ in rows]


async def history(
    database: Database, reader: Reader, player: int | None, skip: int, most: int
) -> list[PastHand]:
    """Newest first. With a `player`, only that person's hands in the reader's server."""

    def query(connection: sqlite3.Connection) -> list[PastHand]:
        hands = []
        for row_id, table_id, number, game, at in _recent(connection, reader, player, skip, most):
            seats = connection.execute(
                "SELECT name, points, ranked FROM ledger LEFT JOIN members USING (guild_id, user_id)"
                " WHERE hand_id = ? AND sign = 1 ORDER BY seat",
                (row_id,),
            )
            names, points, ranked = zip(*seats, strict=True)
            void = connection.execute(f"{_VOID} hands.id = ?", (row_id,)).fetchone()
            hands.append(
                PastHand(
                    hand_id(table_id, number), game, at, names, points, any(ranked), void and Void(*void)
                )
            )
        return hands

    return await database.report(query)


async def names(database: Database, short_id: str) -> list[str | None]:
    """Who played a finished hand, by seat."""
    rows = await database.read(
        "SELECT name FROM hands JOIN ledger ON hand_id = hands.id LEFT JOIN members USING (guild_id, user_id)"
        " WHERE table_id = ? AND number = ? AND sign = 1 ORDER BY seat",
        *key_of(short_id),
    )
    return [name for (name,) in rows]


async def void_of(database: Database, short_id: str) -> Void | None:
    rows = await database.read(f"{_VOID} table_id = ? AND number = ?", *key_of(short_id))
    return Void(*rows[0]) if rows else None


def key_of(short_id: str) -> tuple[str, str]:
    table_id, _, number = short_id.strip().lower().partition("-")
    return table_id, number


async def moves(database: Database, row_id: int) -> tuple[str, ...]:
    rows = await database.read("SELECT move FROM moves WHERE hand_id = ? ORDER BY number", row_id)
    return tuple(move for (move,) in rows)


async def _record(database: Database, row: tuple[Any, ...]) -> dict[str, Any]:
    _, row_id, table_id, number, game, seed, setup = row
    return {
        **write_record(game, json.loads(setup), await moves(database, row_id)),
        "id": hand_id(table_id, number),
        "seed": seed.hex(),
        "commitment": commitment(seed),
        "scores": [result.points for result in await ledger.results(database, row_id)],
    }


def _recent(
    connection: sqlite3.Connection, reader: Reader, player: int | None, skip: int, most: int
) -> list[Any]:
    """From the ledger, whose indexes spare a quiet server from walking a busy one's hands."""
    by_user = "INDEXED BY ledger_by_user WHERE user_id"
    if reader.guild_id is None:
        sources = [f"{by_user} = :user"]
    elif player:
        sources = [f"{by_user} = :player AND guild_id = :guild"]
    else:
        sources = ["WHERE guild_id = :guild AND seat = 0", f"{by_user} = :user AND guild_id = 0"]
    newest = " UNION ALL ".join(
        f"SELECT * FROM (SELECT id, at FROM ledger {source} AND sign = 1"
        " ORDER BY at DESC, id DESC LIMIT :skip + :most)"
        for source in sources
    )
    return connection.execute(
        f"SELECT hand_id, table_id, number, game, at"
        f" FROM ({newest} ORDER BY at DESC, id DESC LIMIT :most OFFSET :skip)"
        " JOIN ledger USING (id, at) JOIN hands ON hands.id = hand_id ORDER BY at DESC, hand_id DESC",
        {"guild": reader.guild_id, "user": reader.user_id, "player": player, "skip": skip, "most": most},
    ).fetchall()


async def played_ids(database: Database, reader: Reader, most: int) -> list[str]:
    """Newest first: in a server, its hands and the reader's practice; in a DM, all."""
    rows = await database.read(
        "SELECT DISTINCT table_id, number, finished_at, hands.id FROM ledger JOIN hands ON hands.id = hand_id"
        " JOIN tables ON tables.id = table_id WHERE ledger.user_id = ? AND (? OR tables.guild_id IN (0, ?))"
        " ORDER BY finished_at DESC, hands.id DESC LIMIT ?",
        reader.user_id,
        reader.guild_id is None,
        reader.guild_id,
        most,
    )
    return [hand_id(table_id, number) for table_id, number, *_ in rows]


async def seat_of(database: Database, short_id: str, user_id: int) -> int | None:
    rows = await database.read(
        "SELECT seat FROM hands JOIN ledger ON hand_id = hands.id"
        " WHERE table_id = ? AND number = ? AND user_id = ?",
        *key_of(short_id),
        user_id,
    )
    return rows[0][0] if rows else None
