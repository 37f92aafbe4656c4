"""Stores a digest of the slash commands that Discord last accepted, or why it refused them."""

from pathlib import Path

from storage import database_file, migrate
from storage.database import Database
from storage.statements import insert


async def digest(database: Database, application_id: int) -> str | None:
    rows = await database.read("SELECT digest FROM registrations WHERE application_id = ?", application_id)
    return str(rows[0][0]) if rows else None


async def remember(
    database: Database, application_id: int, digest: str = "", refusal: str | None = None
) -> None:
    row = {"application_id": application_id, "digest": digest, "refusal": refusal}
    await database.write(insert("registrations", row, replace=True))


def last_refusal(path: Path, application_id: int) -> str | None:
    """Return why Discord refused this version's commands, if it did, without changing the file."""
    if database_file.schema_number(path) < len(migrate.scripts()):
        return None
    with database_file.snapshot(path) as connection:
        query = "SELECT max(refusal) FROM registrations WHERE application_id = ?"
        refusal: str | None = connection.execute(query, (application_id,)).fetchone()[0]
        return refusal
