"""Which finished hands a person played, and in which seat."""

from storage.archive import Reader, key_of
from storage.database import Database
from storage.rows import hand_id


async def recent_ids(database: Database, reader: Reader, most: int) -> list[str]:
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
