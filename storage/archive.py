"""Finished hands, as records. No query here can return a hand in play."""

import json
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from rules.chance import commitment
from rules.record import write_record
from storage import ledger
from storage.database import Database
from storage.rows import hand_id

PAGE = 200

_FINISHED = "FROM hands JOIN tables ON tables.id = table_id WHERE finished_at IS NOT NULL"
_RECORD = f"SELECT finished_at, hands.id, table_id, number, game, seed, setup {_FINISHED}"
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
    table_id, _, number = short_id.strip().lower().partition("-")
    rows = await database.read(
        f"{_RECORD} AND table_id = ? AND number = ? AND {_READABLE}", table_id, number, *reader.parameters
    )
    return await _record(database, rows[0]) if rows else None


async def recent_ids(database: Database, reader: Reader, most: int) -> list[str]:
    rows = await database.read(
        f"SELECT table_id, number {_FINISHED} AND {_READABLE} ORDER BY finished_at DESC LIMIT ?",
        *reader.parameters,
        most,
    )
    return [hand_id(*row) for row in rows]


async def names(database: Database, short_id: str) -> list[str | None]:
    """Who played a finished hand, by seat."""
    rows = await database.read(
        "SELECT name FROM hands JOIN tables ON tables.id = table_id JOIN ledger ON hand_id = hands.id"
        " LEFT JOIN members USING (guild_id, user_id) WHERE table_id = ? AND number = ? ORDER BY seat",
        *short_id.split("-"),
    )
    return [name for (name,) in rows]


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
