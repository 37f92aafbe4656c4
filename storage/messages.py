"""Where each table's messages are, so that a restart edits them and posts no copies."""

from collections import defaultdict

from storage.database import Database
from storage.models import PostedMessage

BOARD = 0  # in place of a user's id


async def remember(database: Database, table_id: str, user_id: int, posted: PostedMessage) -> None:
    await database.write(
        (
            "INSERT OR REPLACE INTO messages (table_id, user_id, hand, channel_id, message_id, posted_at)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (table_id, user_id, *posted),
        )
    )


async def forget(database: Database, table_id: str) -> None:
    await database.write(("DELETE FROM messages WHERE table_id = ?", (table_id,)))


async def recall(database: Database) -> dict[str, dict[int, PostedMessage]]:
    tables: dict[str, dict[int, PostedMessage]] = defaultdict(dict)
    for table_id, user_id, *posted in await database.read(
        "SELECT table_id, user_id, hand, channel_id, message_id, posted_at FROM messages"
    ):
        tables[table_id][user_id] = PostedMessage(*posted)
    return dict(tables)


async def direct_channel(database: Database, user_id: int) -> int | None:
    rows = await database.read("SELECT channel_id FROM direct_channels WHERE user_id = ?", user_id)
    return int(rows[0][0]) if rows else None


async def remember_direct_channel(database: Database, user_id: int, channel_id: int) -> None:
    await database.write(("INSERT OR REPLACE INTO direct_channels VALUES (?, ?)", (user_id, channel_id)))
