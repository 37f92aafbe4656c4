"""Saves and loads events, and reads their tables' results from the ledger."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from storage import members
from storage.club.models import (
    Draw,
    Entrant,
    Event,
    EventTable,
    Podium,
    Programme,
    Progress,
    SeatScore,
    Stage,
    Stop,
)
from storage.columns import of_terms, place_from, terms_from
from storage.database import Database, Statement
from storage.models import Closing
from storage.statements import Columns, insert, update

# The events that are not over, or that still have a message to send or a table to close.
UNFINISHED = """
    SELECT id FROM events WHERE stage NOT IN ('finished', 'cancelled')
    OR id IN (SELECT subject FROM messages WHERE kind = 'event')
    OR id IN (SELECT substr(owner_key, 1, instr(owner_key, ' ') - 1) FROM tables
        WHERE +owner = 'event' AND status != 'closed')
"""
_OWN_TABLES = "owner = 'event' AND owner_key BETWEEN :event || ' ' AND :event || '!'"
# A win that autoplay helped with is not the person's own. A void counts only until the event is over.
_SCORES = f"""
    SELECT tables.id, seats.user_id, stopped, presence IN ('left', 'kicked') OR held_since AS is_away,
        total(points * is_own) AS points, total(sign) AS hands, total(won * is_own) AS wins
    FROM tables JOIN seats ON seats.table_id = tables.id LEFT JOIN (
        SELECT table_id, ledger.user_id, points, sign, won, NOT helped AS is_own
        FROM tables JOIN hands ON table_id = tables.id JOIN ledger ON ledger.hand_id = hands.id
        LEFT JOIN voids USING (hand_id)
        WHERE {_OWN_TABLES} AND (sign > 0 OR :ended IS NULL OR voided_at <= :ended)
    ) played ON played.table_id = tables.id AND played.user_id = seats.user_id
    WHERE {_OWN_TABLES} AND seats.user_id IS NOT NULL GROUP BY tables.id, seats.user_id
"""


def statements(before: Event | None, event: Event) -> Iterator[Statement]:
    """Yield the writes that turn one version of an event into another."""
    columns, key = _columns(event), {"event_id": event.id}
    yield (
        update("events", columns, row_id=event.id)
        if before
        else insert("events", {"id": event.id, **columns})
    )
    old = before.entrants if before else ()
    for gone in {each.person.id for each in old} - {each.person.id for each in event.entrants}:
        yield "DELETE FROM entrants WHERE event_id = ? AND user_id = ?", (event.id, gone)
    for number, entrant in enumerate(event.entrants):
        if old[number : number + 1] != (entrant,):
            person, checked_in, is_dropped, place, asked_by = entrant
            row = {"number": number, "checked_in": checked_in, "is_dropped": is_dropped, "place": place}
            yield insert("entrants", {**key, "user_id": person.id, "asked_by": asked_by, **row}, replace=True)
            if all(each.person != person for each in old):
                yield members.name_statement(event.place.guild_id, person.id, person.name)
    yield "DELETE FROM draws WHERE event_id = ? AND round > ?", (event.id, event.round)
    if event.round > (before.round if before else 0):
        for number, users in enumerate(event.draws[-1], 1):
            for user_id in users:
                yield insert("draws", {**key, "round": event.round, "user_id": user_id, "number": number})


async def load(database: Database, event_id: str) -> Event | None:
    def query(connection: sqlite3.Connection) -> Event | None:
        row = connection.execute("SELECT * FROM events WHERE id = ?", (event_id,)).fetchone()
        return row and _event_from(row)._replace(
            entrants=_entrants(connection, event_id, row["guild_id"]), draws=_draws(connection, event_id)
        )

    return await database.report(query)


async def unfinished(database: Database) -> list[str]:
    rows = await database.read(UNFINISHED)
    return [event_id for (event_id,) in rows]


async def latest(database: Database, guild_id: int, most: int) -> list[Event]:
    """Return a server's events, latest first, without their entrants or draws."""
    rows = await database.read_named(
        "SELECT * FROM events WHERE guild_id = :guild ORDER BY starts_at DESC LIMIT :most",
        guild=guild_id,
        most=most,
    )
    return list(map(_event_from, rows))


async def played(database: Database, guild_id: int) -> set[str]:
    """Return the ids of a server's events that have drawn a round."""
    query = "SELECT id FROM events WHERE guild_id = ? AND EXISTS (SELECT 1 FROM draws WHERE event_id = id)"
    return {event_id for (event_id,) in await database.read(query, guild_id)}


async def involving(database: Database, guild_id: int, user_id: int) -> set[str]:
    """Return the ids of the events that a person has organised in a server, or has entered."""
    rows = await database.read_named(
        "SELECT id FROM events WHERE guild_id = :guild AND organiser_id = :user"
        " UNION SELECT event_id FROM entrants WHERE user_id = :user",
        guild=guild_id,
        user=user_id,
    )
    return {event_id for (event_id,) in rows}


async def progress(database: Database, event: Event) -> Progress:
    """Return each table that the event has opened, with its people's scores."""
    values = {"event": event.id, "ended": event.ends_at if event.stage.is_over else None}

    def query(connection: sqlite3.Connection) -> Progress:
        scores = defaultdict[str, dict[int, SeatScore]](dict)
        for table_id, user_id, stopped, is_away, points, hands, wins in connection.execute(_SCORES, values):
            scores[table_id][user_id] = SeatScore(
                int(points), int(hands), int(wins), bool(stopped), bool(is_away)
            )
        tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM hands WHERE table_id = tables.id) AS hand"
            f" FROM tables WHERE {_OWN_TABLES}",
            values,
        )
        return {_position(row["owner_key"]): _table_from(row, scores[row["id"]]) for row in tables}

    return await database.report(query)


async def podiums(database: Database, guild_id: int, user_id: int) -> list[Podium]:
    """Return a person's places among the first three, latest first."""
    rows = await database.read(
        "SELECT name, place, starts_at FROM entrants JOIN events ON id = event_id"
        " WHERE user_id = ? AND +guild_id = ? AND place <= 3 ORDER BY starts_at DESC",
        user_id,
        guild_id,
    )
    return list(map(Podium._make, rows))


def _columns(event: Event) -> Columns:
    programme = event.programme._asdict()
    terms = programme.pop("terms")
    return {
        **event.place._asdict(),
        **programme,
        **of_terms(terms),
        "organiser_id": event.organiser_id,
        "starts_at": event.starts_at,
        "planned_at": event.planned_at,
        "stage": event.stage,
        "ends_at": event.ends_at,
        "stopped_for": event.stopped_for,
        "unplayed_weeks": event.unplayed_weeks,
        "was_moved": event.was_moved,
    }


def _event_from(row: sqlite3.Row) -> Event:
    return Event(
        id=row["id"],
        place=place_from(row),
        organiser_id=row["organiser_id"],
        programme=Programme(
            name=row["name"],
            terms=terms_from(row),
            seats=row["seats"],
            rounds=row["rounds"],
            minutes=row["minutes"],
            has_final=bool(row["has_final"]),
            is_weekly=bool(row["is_weekly"]),
            timezone=row["timezone"],
            first_at=row["first_at"],
        ),
        starts_at=row["starts_at"],
        planned_at=row["planned_at"],
        stage=Stage(row["stage"]),
        ends_at=row["ends_at"],
        stopped_for=row["stopped_for"] and Stop(row["stopped_for"]),
        unplayed_weeks=row["unplayed_weeks"],
        was_moved=bool(row["was_moved"]),
    )


def _entrants(connection: sqlite3.Connection, event_id: str, guild_id: int) -> tuple[Entrant, ...]:
    rows = connection.execute(
        f"SELECT entrants.*, {members.PERSON_COLUMNS} FROM entrants JOIN members USING (user_id)"
        " LEFT JOIN preferences USING (user_id) WHERE event_id = ? AND guild_id = ? ORDER BY number",
        (event_id, guild_id),
    )
    return tuple(
        Entrant(
            members.person_from(row),
            row["checked_in"],
            bool(row["is_dropped"]),
            row["place"],
            row["asked_by"],
        )
        for row in rows
    )


def _draws(connection: sqlite3.Connection, event_id: str) -> tuple[Draw, ...]:
    rows = connection.execute("SELECT * FROM draws WHERE event_id = ? ORDER BY round, number", (event_id,))
    return tuple(
        tuple(
            tuple(row["user_id"] for row in table) for _, table in groupby(seats, lambda row: row["number"])
        )
        for _, seats in groupby(rows, lambda row: row["round"])
    )


def _position(owner_key: str) -> tuple[int, int]:
    _event_id, round_number, number = owner_key.split()
    return int(round_number), int(number)


def _table_from(row: sqlite3.Row, scores: dict[int, SeatScore]) -> EventTable:
    return EventTable(
        id=row["id"],
        channel_id=row["channel_id"],
        hand=row["hand"],
        hands=row["hands"],
        is_closed=row["status"] == "closed",
        closed_for=row["closed_for"] and Closing(row["closed_for"]),
        scores=scores,
    )
