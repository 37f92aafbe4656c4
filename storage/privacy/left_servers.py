"""Tracks the servers that the bot has left, and how long their data has still to be kept.

Only time that the bot has counted itself goes towards that, so no date can bring a deletion forward.
"""

import json
from collections.abc import Iterable

from storage.database import Database
from storage.privacy.id_columns import OF_SERVERS

KEPT_DAYS = 30
_STORED = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in OF_SERVERS)


async def reconcile(database: Database, present: Iterable[int], seconds: float) -> None:
    """Mark stored servers that are not in `present` as left, and add `seconds` to those marked already.

    It compares lists because the bot misses Discord's events while it is not running. A server that is back
    is unmarked, unless its deletion has begun.
    """
    here, ids = "(SELECT value FROM json_each(?))", json.dumps(list(present))
    await database.write(
        (f"DELETE FROM departures WHERE guild_id IN {here} AND NOT is_begun", (ids,)),
        ("UPDATE departures SET waited = waited + ?", (seconds,)),
        (
            "INSERT OR IGNORE INTO departures (guild_id)"
            f" SELECT guild_id FROM ({_STORED})"
            f" WHERE guild_id AND guild_id NOT IN {here}",
            (ids,),
        ),
    )


async def next_removal(database: Database) -> tuple[int, float] | None:
    """Return the id of the next server whose data is to be deleted, and the seconds until then."""
    rows = await database.read(
        "SELECT guild_id, max(0, ? - waited) * NOT is_begun FROM departures ORDER BY 2 LIMIT 1",
        KEPT_DAYS * 86400,
    )
    return rows[0] if rows else None
