"""Saves and loads planned tables."""

import json
import sqlite3
from collections.abc import Iterator

from storage import members
from storage.club.models import Stage, Stop
from storage.columns import of_terms, place_from, terms_from
from storage.database import Database, Statement
from storage.models import Person
from storage.planned.models import Attendee, OpenedTable, PlannedTable
from storage.statements import insert, update

SUBJECT = "plan"  # the kind of subject that their messages belong to

_KEPT_SECONDS = 86400  # once over, so that an old button is told so
_UNFINISHED = f"""
    stage NOT IN ('finished', 'cancelled') OR id IN (SELECT subject FROM messages WHERE kind = '{SUBJECT}')
"""
_PLAIN = (
    *("seats", "is_weekly", "timezone", "first_at", "planned_at", "starts_at", "stage", "changed_by"),
    *("ended_at", "stopped_for", "unplayed_weeks"),
)
_FLAGS = ("was_reserve", "was_moved", "was_reminded")
_PEOPLE = (
    f"SELECT members.user_id, {members.PERSON_COLUMNS} FROM members LEFT JOIN preferences USING (user_id)"
)


def statements(before: PlannedTable | None, plan: PlannedTable) -> Iterator[Statement]:
    """Yield the writes that turn one version of a planned table into another."""
    columns = {
        **plan.place._asdict(),
        **of_terms(plan.terms),
        **{name: getattr(plan, name) for name in _PLAIN},
        "proposer_id": plan.proposer.id if plan.proposer else 0,
    }
    if before:
        yield update("planned_tables", columns, row_id=plan.id)
        yield "DELETE FROM attendees WHERE plan_id = ?", (plan.id,)
    else:
        yield insert("planned_tables", {"id": plan.id, **columns})
    for number, (person, *flags) in enumerate(plan.attendees):
        own = {"user_id": person.id, "number": number, **dict(zip(_FLAGS, flags, strict=True))}
        yield insert("attendees", {"plan_id": plan.id, **own})
        if before and person not in before.people:
            yield members.save_statement(plan.place.guild_id, person)


async def load(database: Database, plan_id: str) -> PlannedTable | None:
    def query(connection: sqlite3.Connection) -> PlannedTable | None:
        row = connection.execute("SELECT * FROM planned_tables WHERE id = ?", (plan_id,)).fetchone()
        if row is None:
            return None

        def person(user_id: int) -> Person | None:
            where = "WHERE guild_id = ? AND members.user_id = ?"
            found = connection.execute(f"{_PEOPLE} {where}", (row["guild_id"], user_id)).fetchone()
            return found and members.person_from(found)

        listed = f"SELECT user_id, {', '.join(_FLAGS)} FROM attendees WHERE plan_id = ? ORDER BY number"
        attendees = (
            Attendee(who, *map(bool, flags))
            for user_id, *flags in connection.execute(listed, (plan_id,)).fetchall()
            if (who := person(user_id))
        )
        plan = PlannedTable(
            id=plan_id,
            place=place_from(row),
            proposer=person(row["proposer_id"]),
            terms=terms_from(row),
            attendees=tuple(attendees),
            **{name: row[name] for name in _PLAIN},
        )
        stopped_for = plan.stopped_for and Stop(plan.stopped_for)
        return plan._replace(is_weekly=bool(plan.is_weekly), stage=Stage(plan.stage), stopped_for=stopped_for)

    return await database.report(query)


async def unfinished(database: Database) -> list[str]:
    """Return the ids of those that are not over, or that still have a message to put right."""
    return [
        plan_id for (plan_id,) in await database.read(f"SELECT id FROM planned_tables WHERE {_UNFINISHED}")
    ]


async def table_of(database: Database, plan: PlannedTable) -> OpenedTable | None:
    rows = await database.read(
        "SELECT id, channel_id, status,"
        " (SELECT json_group_array(user_id) FROM seats WHERE table_id = tables.id"
        "  AND user_id AND presence != 'kicked' AND EXISTS (SELECT 1 FROM hands WHERE table_id = tables.id))"
        " FROM tables WHERE owner = ? AND owner_key = ?",
        *plan.origin,
    )
    for table_id, channel_id, status, players in rows:
        is_over = status in ("closed", "adjourned")
        return OpenedTable(table_id, channel_id, status == "lobby", is_over, frozenset(json.loads(players)))
    return None


async def drop_lapsed(database: Database, now: float) -> None:
    deletion = f"DELETE FROM planned_tables WHERE ended_at <= ? AND NOT ({_UNFINISHED})"
    await database.write((deletion, (now - _KEPT_SECONDS,)))
