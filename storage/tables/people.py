"""Saves and loads a table's lists of people: their votes, the invited, the barred and latecomers."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator

from storage import members
from storage.database import Database, Statement
from storage.statements import Columns, insert
from storage.tables.models import Invitation, Lobby, Motion, Proposal, TableRow, Vote, invitations_of

_NO_TARGET = -1


def statements(before: TableRow | None, table: TableRow) -> Iterator[Statement]:
    """Yield the writes that replace each list that has changed."""
    old = _lists(before) if before else {}
    for name, rows in _lists(table).items():
        if rows != old.get(name, []):
            yield f"DELETE FROM {name} WHERE table_id = ?", (table.id,)
            yield from (insert(name, {"table_id": table.id, **row}) for row in rows)
    for each in invitations_of(table.phase) if before else ():
        if before and each not in invitations_of(before.phase):
            yield members.name_statement(table.place.guild_id, each.person.id, each.person.name)
    for person in table.door.latecomers:
        if before is None or person not in before.door.latecomers:
            yield members.save_statement(table.place.guild_id, person)


async def with_lists(database: Database, table: TableRow) -> TableRow:
    """Return the table with its lists of people."""

    async def rows_in(name: str) -> list[sqlite3.Row]:
        return await database.read_named(f"SELECT * FROM {name} WHERE table_id = :table", table=table.id)

    async def people_in(name: str, order: str) -> list[sqlite3.Row]:
        return await database.read_named(
            f"SELECT {name}.*, {members.PERSON_COLUMNS} FROM {name} JOIN members USING (user_id) LEFT JOIN"
            f" preferences USING (user_id) WHERE table_id = :table AND guild_id = :guild ORDER BY {order}",
            table=table.id,
            guild=table.place.guild_id,
        )

    votes = defaultdict[Proposal, dict[int, Vote]](dict)
    for row in await rows_in("votes"):
        proposal = Proposal(Motion(row["motion"]), None if row["target"] == _NO_TARGET else row["target"])
        votes[proposal][row["user_id"]] = Vote(row["vote"])
    late = await people_in("latecomers", "position")
    door = table.door._replace(
        barred=frozenset(row["user_id"] for row in await rows_in("barred")),
        latecomers=tuple(members.person_from(row) for row in late if not row["is_turned_away"]),
        turned_away=tuple(members.person_from(row) for row in late if row["is_turned_away"]),
    )
    phase = table.phase
    if isinstance(phase, Lobby):
        asked = await people_in("invitations", "user_id")
        phase = Lobby(tuple(map(_invitation_from, asked)))
    return table._replace(phase=phase, votes=dict(votes), door=door)


def _invitation_from(row: sqlite3.Row) -> Invitation:
    return Invitation(members.person_from(row), bool(row["was_host"]), row["asked_by"], row["batch"])


def _lists(table: TableRow) -> dict[str, list[Columns]]:
    """Return the rows that each list has, by the name of its SQL table."""
    door, invited = table.door, invitations_of(table.phase)
    return {
        "votes": [
            {"motion": motion, "target": _NO_TARGET if seat is None else seat, "user_id": user, "vote": vote}
            for (motion, seat), votes in table.votes.items()
            for user, vote in votes.items()
        ],
        "invitations": [
            {"user_id": person.id, "was_host": was_host, "asked_by": asked_by, "batch": batch}
            for person, was_host, asked_by, batch in invited
        ],
        "barred": [{"user_id": user_id} for user_id in sorted(door.barred)],
        "latecomers": [
            {"user_id": person.id, "position": position, "is_turned_away": person in door.turned_away}
            for position, person in enumerate(door.latecomers + door.turned_away)
        ],
    }
