"""Stores a digest of the emojis and their art, so that a start need not draw them unless either changes."""

from storage.database import Database
from storage.statements import insert


async def digest(database: Database, application_id: int) -> str | None:
    rows = await database.read("SELECT digest FROM emoji_checks WHERE application_id = ?", application_id)
    return str(rows[0][0]) if rows else None


async def remember(database: Database, application_id: int, digest: str) -> None:
    row = {"application_id": application_id, "digest": digest}
    await database.write(insert("emoji_checks", row, replace=True))
