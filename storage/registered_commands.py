"""Stores a digest of the commands last registered with Discord, so that an unchanged list is not resent."""

from storage.database import Database
from storage.statements import insert


async def digest(database: Database, application_id: int) -> str | None:
    rows = await database.read("SELECT digest FROM registrations WHERE application_id = ?", application_id)
    return str(rows[0][0]) if rows else None


async def remember(database: Database, application_id: int, digest: str) -> None:
    row = {"application_id": application_id, "digest": digest}
    await database.write(insert("registrations", row, replace=True))
