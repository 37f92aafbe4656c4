"""Stores what a question is about when that is too long for a button's id, such as a new event."""

from typing import NamedTuple

from storage.database import Database
from storage.statements import insert

_KEPT_SECONDS = 86400
_THIS_ONE = "user_id = ? AND kind = ? AND id = ? AND guild_id = ?"


class Key(NamedTuple):
    user_id: int
    kind: str
    id: str
    guild_id: int


async def save(database: Database, key: Key, body: str, now: float) -> None:
    """Store a draft, in place of the person's earlier one of its kind."""
    await database.write(insert("drafts", {**key._asdict(), "body": body, "saved_at": now}, replace=True))


async def load(database: Database, key: Key, now: float) -> str | None:
    """Return a draft, unless it has been answered or replaced, or has lapsed."""
    query = f"SELECT body FROM drafts WHERE {_THIS_ONE} AND saved_at > ?"
    return next((body for (body,) in await database.read(query, *key, now - _KEPT_SECONDS)), None)


async def delete(database: Database, key: Key) -> None:
    await database.write((f"DELETE FROM drafts WHERE {_THIS_ONE}", key))


async def drop_lapsed(database: Database, now: float) -> None:
    await database.write(("DELETE FROM drafts WHERE saved_at <= ?", (now - _KEPT_SECONDS,)))
