"""Saves and loads those whom a table knows and has not seated: the invited, the barred and latecomers."""

import sqlite3
from collections.abc import Iterator

from storage import members
from storage.database import Database, Statement
from storage.models import Invitation, TableRow
from storage.statements import insert


def statements(before: TableRow | None, table: TableRow) -> Iterator[Statement]:
    """Yield the writes that replace each list that has changed."""
    if table.invited != (before.invited if before else ()):
        yield "DELETE FROM invitations WHERE table_id = ?", (table.id,)
        for person, was_host in table.invited:
            yield insert("invitations", {"table_id": table.id, "user_id": person.id, "was_host": was_host})
    if table.barred != (before.barred if before else frozenset()):
        yield "DELETE FROM barred WHERE table_id = ?", (table.id,)
        for user_id in table.barred:
            yield insert("barred", {"table_id": table.id, "user_id": user_id})
    if table.latecomers != (before.latecomers if before else ()):
        yield "DELETE FROM latecomers WHERE table_id = ?", (table.id,)
        for position, person in enumerate(table.latecomers):
            yield insert("latecomers", {"table_id": table.id, "user_id": person.id, "position": position})
            yield members.save_statement(table.place.guild_id, person)


async def with_lists(database: Database, table: TableRow) -> TableRow:
    """Return the table with its invited, its barred and its latecomers."""

    async def people_in(name: str, order: str) -> list[sqlite3.Row]:
        return await database.read_named(
            f"SELECT {name}.*, {members.PERSON_COLUMNS} FROM {name} JOIN members USING (user_id)"
            " LEFT JOIN preferences USING (user_id) WHERE table_id = :table AND guild_id = :guild"
            f" ORDER BY {order}",
            table=table.id,
            guild=table.place.guild_id,
        )

    invited = await people_in("invitations", "user_id")
    barred = await database.read("SELECT user_id FROM barred WHERE table_id = ?", table.id)
    return table._replace(
        invited=tuple(Invitation(members.person_from(row), bool(row["was_host"])) for row in invited),
        barred=frozenset(user_id for (user_id,) in barred),
        latecomers=tuple(map(members.person_from, await people_in("latecomers", "position"))),
    )
