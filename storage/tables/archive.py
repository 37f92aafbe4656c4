"""Looks up finished hands, as records and as history. No query here can return a hand in play."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

from rules.chance import commitment
from rules.record import write_record
from storage.database import Database
from storage.models import hand_id
from storage.privacy.readers import SEES_HAND, Reader
from storage.scores import ledger
from storage.scores.models import HandFilter, PastHand, Void

_FINISHED = "FROM hands JOIN tables ON tables.id = table_id WHERE finished_at IS NOT NULL"
_RECORD = f"SELECT hands.id, table_id, number, game, seed, setup {_FINISHED}"
_VOID = (
    "SELECT name, reason, voided_at FROM hands JOIN voids ON hand_id = hands.id"
    " JOIN tables ON tables.id = table_id JOIN members USING (guild_id, user_id) WHERE"
)
_READABLE = f"(:guild IS NULL OR guild_id IN (0, :guild)) AND {SEES_HAND}"
_IS_HAND = "table_id = :table AND number = :number"  # with the parameters from `_hand_parameters`


async def find_record(database: Database, reader: Reader, short_id: str) -> dict[str, Any] | None:
    """Return the record of the hand with this id, or None if there is none that the reader may read."""
    rows = await database.read_named(
        f"{_RECORD} AND {_IS_HAND} AND {_READABLE}", **reader.parameters, **_hand_parameters(short_id)
    )
    return await _record(database, rows[0]) if rows else None


async def is_in_server(database: Database, guild_id: int, short_id: str) -> bool:
    """Return whether a server has a finished hand with this id, whoever may read it."""
    query = f"SELECT 1 {_FINISHED} AND {_IS_HAND} AND guild_id = :guild"
    return bool(await database.read_named(query, guild=guild_id, **_hand_parameters(short_id)))


async def history(
    database: Database, reader: Reader, wanted: HandFilter, skip: int, most: int
) -> list[PastHand]:
    """Return a page of the hands that the reader may read, newest first.

    In a server, a player narrows it to their hands there, with their practice if they are the reader.
    """

    def query(connection: sqlite3.Connection) -> list[PastHand]:
        return [_past_hand(connection, row) for row in _recent(connection, reader, wanted, skip, most)]

    return await database.report(query)


async def names(database: Database, short_id: str) -> list[str | None]:
    """Return the names of a finished hand's players by seat, with None for a computer player."""
    rows = await database.read_named(
        "SELECT name FROM hands JOIN ledger ON hand_id = hands.id LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE {_IS_HAND} AND sign = 1 ORDER BY seat",
        **_hand_parameters(short_id),
    )
    return [row["name"] for row in rows]


async def void_of(database: Database, short_id: str) -> Void | None:
    """Return who voided a hand, when and why, or None if it has not been voided."""
    rows = await database.read_named(f"{_VOID} {_IS_HAND}", **_hand_parameters(short_id))
    return _void_from(rows[0]) if rows else None


def key_of(short_id: str) -> tuple[str, str]:
    """Split a hand's id, as a player typed it, into the table's id and the hand's number."""
    table_id, _, number = short_id.strip().lower().partition("-")
    return table_id, number


async def moves(database: Database, row_id: int) -> tuple[str, ...]:
    """Return a hand's moves in order, given its `hands.id`."""
    rows = await database.read("SELECT move FROM moves WHERE hand_id = ? ORDER BY number", row_id)
    return tuple(move for (move,) in rows)


async def automatic_moves(database: Database, short_id: str) -> frozenset[int]:
    """Return the indexes of a finished hand's moves that a timeout, a shortcut or a computer made."""
    rows = await database.read_named(
        "SELECT number FROM moves WHERE is_automatic"
        f" AND hand_id = (SELECT hands.id {_FINISHED} AND {_IS_HAND})",
        **_hand_parameters(short_id),
    )
    return frozenset(row["number"] for row in rows)


async def seat_of(database: Database, short_id: str, user_id: int) -> int | None:
    """Return the user's seat in a finished hand, or None if they did not play in it."""
    rows = await database.read_named(
        f"SELECT seat FROM hands JOIN ledger ON hand_id = hands.id WHERE {_IS_HAND} AND user_id = :user",
        user=user_id,
        **_hand_parameters(short_id),
    )
    return rows[0]["seat"] if rows else None


def record_from(hand: sqlite3.Row, played: Sequence[str], scores: Sequence[int]) -> dict[str, Any]:
    """Build a record from a row of `hands` that also has its table's `game`."""
    return {
        **write_record(hand["game"], json.loads(hand["setup"]), played),
        "id": hand_id(hand["table_id"], hand["number"]),
        "seed": hand["seed"].hex(),
        "commitment": commitment(hand["seed"]),
        "scores": list(scores),
    }


def _hand_parameters(short_id: str) -> dict[str, str]:
    table_id, number = key_of(short_id)
    return {"table": table_id, "number": number}


async def _record(database: Database, row: sqlite3.Row) -> dict[str, Any]:
    scores = [result.points for result in await ledger.results(database, row["id"])]
    return record_from(row, await moves(database, row["id"]), scores)


def _past_hand(connection: sqlite3.Connection, row: sqlite3.Row) -> PastHand:
    seats = connection.execute(
        "SELECT name, ledger.* FROM ledger LEFT JOIN members USING (guild_id, user_id)"
        " WHERE hand_id = ? AND sign = 1 ORDER BY seat",
        (row["hand_id"],),
    ).fetchall()
    void = connection.execute(f"{_VOID} hands.id = ?", (row["hand_id"],)).fetchone()
    return PastHand(
        id=hand_id(row["table_id"], row["number"]),
        game=row["game"],
        at=row["at"],
        names=tuple(seat["name"] for seat in seats),
        results=tuple(map(ledger.result_from, seats)),
        void=_void_from(void) if void else None,
    )


def _void_from(row: sqlite3.Row) -> Void:
    return Void(name=row["name"], reason=row["reason"], at=row["voided_at"])


def _recent(
    connection: sqlite3.Connection, reader: Reader, wanted: HandFilter, skip: int, most: int
) -> list[sqlite3.Row]:
    """Select a page of hands, newest first.

    It starts from the ledger, whose indexes by server and by user avoid scanning other servers' hands.
    """
    by_user = "INDEXED BY ledger_by_user WHERE user_id"
    if reader.guild_id is None:
        sources = [f"{by_user} = :user"]
    elif wanted.player:
        guilds = (":guild", "0") if wanted.player == reader.user_id else (":guild",)
        sources = [f"{by_user} = :player AND guild_id = {guild}" for guild in guilds]
    else:
        sources = ["WHERE guild_id = :guild AND seat = 0", f"{by_user} = :user AND guild_id = 0"]
    narrowed = " AND game = :game" * bool(wanted.game) + " AND won = 1" * wanted.is_won
    newest = " UNION ALL ".join(
        f"SELECT * FROM (SELECT id, at FROM ledger {source} AND sign = 1{narrowed}"
        f" AND EXISTS (SELECT 1 FROM hands WHERE hands.id = ledger.hand_id AND {SEES_HAND})"
        " ORDER BY at DESC, id DESC LIMIT :skip + :most)"
        for source in sources
    )
    return connection.execute(
        f"SELECT hand_id, table_id, number, game, at"
        f" FROM ({newest} ORDER BY at DESC, id DESC LIMIT :most OFFSET :skip)"
        " JOIN ledger USING (id, at) JOIN hands ON hands.id = hand_id ORDER BY at DESC, hand_id DESC",
        {**reader.parameters, "player": wanted.player, "game": wanted.game, "skip": skip, "most": most},
    ).fetchall()
