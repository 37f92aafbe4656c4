"""Enters, confirms, withdraws and undoes evenings. Who may do so is decided above storage."""

import secrets
import sqlite3
from collections.abc import Sequence

from rules.errors import Refusal
from storage import members
from storage.database import Database
from storage.evenings.models import (
    CONFIRM_HOURS,
    CONFIRM_SECONDS,
    EVENING,
    GUEST,
    MOST_WAITING,
    Asker,
    Evening,
    EveningReason,
    Member,
    Total,
)
from storage.models import Place
from storage.privacy.readers import SEES_EVENING, Reader
from storage.scores.periods import running_season
from storage.statements import insert, update

_TWIN_SECONDS = 7 * 86400  # equal totals this close together may be one evening, entered twice
_CONFIRMED = "FROM evenings WHERE guild_id = :guild AND confirmed_by"
_NEWEST_FIRST = "ORDER BY played_at DESC, id"


async def enter(
    database: Database,
    asker: Asker,
    place: Place,
    totals: Sequence[Total],
    days_ago: int = 0,
    *,
    evening_id: int = 0,
    is_another: bool = False,
) -> Evening:
    """Store totals that wait to be confirmed, unless an evening has that id already.

    If they look like a second entry of another evening, nothing is stored and that twin is returned, unless
    this `is_another` evening. Raises `Refusal` if too many of the asker's entries are waiting.
    """
    played_at = asker.now - days_ago * 86400

    def step(connection: sqlite3.Connection) -> Evening:
        if connection.execute("SELECT 1 FROM evenings WHERE id = ?", (evening_id,)).fetchone():
            return _load(connection, asker.guild_id, evening_id)
        twin = None if is_another else _twin(connection, asker, totals, played_at)
        return twin or store(connection, asker, place, totals, played_at, evening_id)

    return await database.change(step)


async def twin_of(
    database: Database, asker: Asker, totals: Sequence[Total], played_at: float
) -> Evening | None:
    """Return an evening that counts or is waiting, and that these totals may be a second entry of."""
    return await database.report(lambda connection: _twin(connection, asker, totals, played_at))


async def move(database: Database, asker: Asker, evening_id: int, place: Place) -> Evening:
    """Give an evening another channel, for its card. Raises `Refusal` unless it is waiting."""

    def step(connection: sqlite3.Connection) -> Evening:
        evening = _waiting(connection, asker, evening_id)
        connection.execute(*update("evenings", place._asdict(), row_id=evening_id))
        return evening._replace(place=place)

    return await database.change(step)


def store(
    connection: sqlite3.Connection,
    asker: Asker,
    place: Place,
    totals: Sequence[Total],
    played_at: float,
    evening_id: int = 0,
) -> Evening:
    """Store totals without looking for a twin, inside a transaction that may do more."""
    guild_id = asker.guild_id
    ((count,),) = connection.execute(
        "SELECT count(*) FROM evenings WHERE confirmed_by IS NULL AND guild_id = ? AND entered_by = ?"
        " AND entered_at > ?",
        (guild_id, asker.person.id, asker.now - CONFIRM_SECONDS),
    )
    if count >= MOST_WAITING:
        raise Refusal(EveningReason.TOO_MANY_WAITING, most=MOST_WAITING)
    evening_id = evening_id or secrets.randbits(62)
    row = {"id": evening_id, **place._asdict(), "played_at": played_at, "entered_at": asker.now}
    connection.execute(*insert("evenings", {**row, "entered_by": asker.person.id}))
    connection.execute(*members.save_statement(guild_id, asker.person))
    for user_id, name, points, key in totals:
        if user_id != GUEST:
            connection.execute(*members.name_statement(guild_id, user_id, name))
        line = {"user_id": user_id, "guest_key": key, "guest_name": key and name, "points": points}
        connection.execute(*insert("evening_totals", {"evening_id": evening_id, **line}))
    return _load(connection, guild_id, evening_id)


async def waiting(database: Database, asker: Asker, evening_id: int) -> Evening:
    """Return an evening that waits to be confirmed, or raise `Refusal`."""
    return await database.report(lambda connection: _waiting(connection, asker, evening_id))


async def all_waiting(database: Database, now: float) -> list[int]:
    """Return the ids of the evenings that wait to be confirmed, and whose channel is known."""
    query = "SELECT id FROM evenings WHERE confirmed_by IS NULL AND entered_at > ? AND channel_id"
    return [each for (each,) in await database.read(query, now - CONFIRM_SECONDS)]


async def confirm(database: Database, asker: Asker, evening_id: int) -> Evening:
    """Make an evening count. Raises `Refusal` unless it is waiting."""

    def step(connection: sqlite3.Connection) -> Evening:
        _waiting(connection, asker, evening_id)
        return _mark(connection, asker, evening_id, "confirmed_by", "season")

    return await database.change(step)


async def withdraw(database: Database, asker: Asker, evening_id: int) -> Evening:
    """Delete a waiting evening, and return it. Raises `Refusal` unless it is waiting."""

    def step(connection: sqlite3.Connection) -> Evening:
        evening = _waiting(connection, asker, evening_id)
        connection.execute("DELETE FROM evenings WHERE id = ?", (evening_id,))
        return evening

    return await database.change(step)


async def undo(database: Database, asker: Asker, evening_id: int) -> Evening:
    """Stop a confirmed evening from counting. It stays in the history. Raises what `undoable` does."""

    def step(connection: sqlite3.Connection) -> Evening:
        _undoable(connection, asker, evening_id)
        return _mark(connection, asker, evening_id, "undone_by", "undone_season")

    return await database.change(step)


async def undoable(database: Database, asker: Asker, evening_id: int | None = None) -> Evening:
    """Return an evening that counts, or raise `Refusal`. With no id, it is the asker's latest."""

    def query(connection: sqlite3.Connection) -> Evening:
        if evening_id is not None:
            return _undoable(connection, asker, evening_id)
        latest = connection.execute(
            f"SELECT id {_CONFIRMED} AND undone_by IS NULL AND (entered_by = :user"
            " OR id IN (SELECT evening_id FROM evening_totals WHERE user_id = :user))"
            " ORDER BY entered_at DESC LIMIT 1",
            {"guild": asker.guild_id, "user": asker.person.id},
        ).fetchone()
        if latest is None:
            raise Refusal(EveningReason.NOTHING_TO_UNDO)
        return _undoable(connection, asker, latest[0])

    return await database.report(query)


async def past(database: Database, reader: Reader, page: int) -> tuple[Evening, int, int]:
    """Return one of the evenings that the reader may see, newest first, with its page and their number."""
    seen = f"{_CONFIRMED} AND {SEES_EVENING}"

    def query(connection: sqlite3.Connection) -> tuple[Evening, int, int]:
        ((count,),) = connection.execute(f"SELECT count(*) {seen}", reader.parameters)
        if not count:
            raise Refusal(EveningReason.NONE_YET)
        shown = min(page, count - 1)
        ((guild_id, evening_id),) = connection.execute(
            f"SELECT guild_id, id {seen} {_NEWEST_FIRST} LIMIT 1 OFFSET :page",
            {**reader.parameters, "page": shown},
        )
        return _load(connection, guild_id, evening_id), shown, count

    return await database.report(query)


async def find(database: Database, evening_id: int) -> Evening | None:
    def query(connection: sqlite3.Connection) -> Evening | None:
        row = connection.execute("SELECT guild_id FROM evenings WHERE id = ?", (evening_id,)).fetchone()
        return _load(connection, row[0], evening_id) if row else None

    return await database.report(query)


async def drop_lapsed(database: Database, now: float) -> None:
    """Delete the evenings that nobody confirmed in time, once their cards have said so."""
    lapsed = (
        "DELETE FROM evenings WHERE confirmed_by IS NULL AND entered_at <= ? AND NOT EXISTS"
        " (SELECT 1 FROM messages WHERE kind = ? AND subject = CAST(evenings.id AS TEXT))"
    )
    await database.write((lapsed, (now - CONFIRM_SECONDS, EVENING)))


def _twin(
    connection: sqlite3.Connection, asker: Asker, totals: Sequence[Total], played_at: float
) -> Evening | None:
    """Find the nearest evening with the same points and players. Among three or more, one may differ."""

    def is_alike(other: Sequence[Total]) -> bool:
        ours, theirs = ({each._replace(name="") for each in lines} for lines in (totals, other))
        has_same_points = sorted(each.points for each in ours) == sorted(each.points for each in theirs)
        return has_same_points and len(ours & theirs) >= max(2, len(ours) - 1)

    near = connection.execute(
        "SELECT id FROM evenings WHERE guild_id = :guild AND played_at BETWEEN :at - :span AND :at + :span"
        " AND undone_by IS NULL ORDER BY abs(played_at - :at)",
        {"guild": asker.guild_id, "at": played_at, "span": _TWIN_SECONDS},
    ).fetchall()
    evenings = (_load(connection, asker.guild_id, evening_id) for (evening_id,) in near)
    standing = (each for each in evenings if each.confirmed_by or asker.now < each.lapses_at)
    return next((each for each in standing if is_alike(each.totals)), None)


def _waiting(connection: sqlite3.Connection, asker: Asker, evening_id: int) -> Evening:
    evening = _load(connection, asker.guild_id, evening_id)
    if evening.confirmed_by:
        raise Refusal(EveningReason.ALREADY_CONFIRMED)
    if asker.now >= evening.lapses_at:
        raise Refusal(EveningReason.GONE, hours=CONFIRM_HOURS)
    return evening


def _undoable(connection: sqlite3.Connection, asker: Asker, evening_id: int) -> Evening:
    evening = _load(connection, asker.guild_id, evening_id)
    if not evening.confirmed_by:
        raise Refusal(EveningReason.NOTHING_TO_UNDO)
    if evening.undone_by:
        raise Refusal(EveningReason.ALREADY_UNDONE)
    return evening


def _mark(connection: sqlite3.Connection, asker: Asker, evening_id: int, by: str, season: str) -> Evening:
    """Put the asker and the running season into these two columns."""
    changes = {by: asker.person.id, season: running_season(connection, asker.guild_id)}
    connection.execute(*members.save_statement(asker.guild_id, asker.person))
    connection.execute(*update("evenings", changes, row_id=evening_id))
    return _load(connection, asker.guild_id, evening_id)


def _load(connection: sqlite3.Connection, guild_id: int, evening_id: int) -> Evening:
    def member(user_id: int) -> Member:
        ((name,),) = connection.execute(
            "SELECT name FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
        )
        return Member(user_id, name)

    row = connection.execute(
        "SELECT channel_id, locale, played_at, entered_at, entered_by, confirmed_by, undone_by FROM evenings"
        " WHERE id = ? AND guild_id = ?",
        (evening_id, guild_id),
    ).fetchone()
    if row is None:
        raise Refusal(EveningReason.GONE, hours=CONFIRM_HOURS)
    channel_id, locale, played_at, entered_at, entered_by, confirmed_by, undone_by = row
    totals = connection.execute(
        "SELECT own.user_id, coalesce(name, guest_name), points, guest_key FROM evening_totals own"
        " LEFT JOIN members ON guild_id = ? AND members.user_id = own.user_id"
        " WHERE evening_id = ? ORDER BY points DESC, guest_key, own.user_id",
        (guild_id, evening_id),
    )
    return Evening(
        id=evening_id,
        place=Place(guild_id, channel_id, locale),
        played_at=played_at,
        entered_at=entered_at,
        totals=tuple(map(Total._make, totals)),
        entered_by=member(entered_by),
        confirmed_by=confirmed_by and member(confirmed_by),
        undone_by=undone_by and member(undone_by),
    )
