"""Stores where the bot's kept messages are, so that a restart edits them and posts no copies."""

from enum import StrEnum
from typing import NamedTuple

from storage.database import Database

TABLE = "table"  # the kind of subject that boards and panels belong to
NOBODY = 0  # in place of a user's id, for a message that is not one person's

_KEY = "(kind, subject, role, user_id)"
_POSTED = "message_id, guild_id, channel_id, occasion, posted_at, stage"


class Subject(NamedTuple):
    """What some messages are about: a table, an event, an evening."""

    kind: str
    id: str


class Key(NamedTuple):
    """Names one of a subject's messages."""

    subject: Subject
    role: str
    user_id: int = NOBODY


class Stage(StrEnum):
    """How much longer a message is kept. The values are stored."""

    LIVE = "live"  # it is held in memory, and drawn again at each start
    RESTING = "resting"  # it seldom changes, so it is only stored until it does
    LAST = "last"  # it will not change again


class Posted(NamedTuple):
    """Where a message is, and which stage it has been brought to."""

    message_id: int
    guild_id: int  # of its subject, even if the message is a DM
    channel_id: int
    occasion: str
    posted_at: float
    stage: Stage


async def remember(database: Database, key: Key, posted: Posted) -> None:
    """Store a message, unless it is for someone who has deleted their data since it was asked for."""
    stored = (
        f"INSERT OR REPLACE INTO messages (kind, subject, role, user_id, {_POSTED})"
        " SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
        " WHERE NOT ?4 OR EXISTS (SELECT 1 FROM members WHERE user_id = ?4)"
    )
    await database.write((stored, (*key.subject, key.role, key.user_id, *posted)))


async def forget(database: Database, key: Key) -> None:
    deletion = f"DELETE FROM messages WHERE {_KEY} = (?, ?, ?, ?)"
    await database.write((deletion, (*key.subject, key.role, key.user_id)))


async def put_to_rest(database: Database, subject: Subject) -> None:
    """Forget a subject's messages that have had their last edit, and mark the others as resting."""
    await database.write(
        ("DELETE FROM messages WHERE (kind, subject, stage) = (?, ?, 'last')", subject),
        ("UPDATE messages SET stage = 'resting' WHERE (kind, subject) = (?, ?)", subject),
    )


async def recall(database: Database, subject: Subject) -> dict[Key, Posted]:
    return await _recall(database, "(kind, subject) = (?, ?)", *subject)


async def recall_unrested(database: Database) -> dict[Key, Posted]:
    """Return the messages of every subject that is not at rest."""
    return await _recall(
        database, "(kind, subject) IN (SELECT kind, subject FROM messages WHERE stage != 'resting')"
    )


async def subjects_of(database: Database, kind: str) -> set[str]:
    """Return the ids of the subjects of one kind that have a message."""
    return {each for (each,) in await database.read("SELECT subject FROM messages WHERE kind = ?", kind)}


async def key_of(database: Database, message_id: int) -> Key | None:
    return next(iter(await _recall(database, "message_id = ?", message_id)), None)


async def resting_tables(database: Database, channel_id: int) -> list[str]:
    """Return the ids of a channel's tables that have a resting message."""
    rows = await database.read(
        "SELECT id FROM tables WHERE channel_id = ? AND EXISTS"
        " (SELECT 1 FROM messages WHERE kind = ? AND subject = tables.id AND stage = 'resting')",
        channel_id,
        TABLE,
    )
    return [table_id for (table_id,) in rows]


async def _recall(database: Database, condition: str, *values: object) -> dict[Key, Posted]:
    rows = await database.read(
        f"SELECT kind, subject, role, user_id, {_POSTED} FROM messages WHERE {condition}", *values
    )
    return {
        Key(Subject(kind, subject), role, user_id): Posted._make((*place, Stage(stage)))
        for kind, subject, role, user_id, *place, stage in rows
    }


async def direct_channel(database: Database, user_id: int) -> int | None:
    """Return the id of the user's DM channel, if it has been stored."""
    rows = await database.read("SELECT channel_id FROM direct_channels WHERE user_id = ?", user_id)
    return int(rows[0][0]) if rows else None


async def remember_direct_channel(database: Database, user_id: int, channel_id: int) -> None:
    """Store the id of a user's DM channel, unless they have deleted their data since it was opened."""
    stored = "INSERT OR REPLACE INTO direct_channels SELECT user_id, ? FROM members WHERE user_id = ? LIMIT 1"
    await database.write((stored, (channel_id, user_id)))
