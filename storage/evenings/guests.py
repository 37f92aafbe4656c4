"""A server's guests, who play at real tables and have no account: listing, renaming and merging them.

A guest has no row of their own, only lines in evenings and seats at scorepads. Who may change one is decided
above storage.
"""

import json
import secrets
import sqlite3
from typing import NamedTuple

from rules.errors import Refusal
from storage import members
from storage.database import Database
from storage.evenings.models import (
    CONFIRM_SECONDS,
    EVENING,
    GUEST,
    Asker,
    EveningReason,
    GuestRecord,
    Player,
)
from storage.privacy.readers import SEES_EVENING, Reader
from storage.scores.periods import running_season

_EVENINGS = "evenings JOIN evening_totals own ON own.evening_id = id WHERE guild_id = :guild"
_PADS = "scorepads JOIN scorepad_players own ON own.pad_id = id WHERE guild_id = :guild"
_IS_GUEST = f"own.user_id = {GUEST} AND own.guest_key = :key"
_COUNTS = "confirmed_by AND undone_by IS NULL"
_AT_PAD = "(opened_by = :user OR id IN (SELECT pad_id FROM scorepad_players WHERE user_id = :user))"


class Moved(NamedTuple):
    """The subjects whose messages showed a guest who has changed."""

    evenings: list[int]
    pads: list[int]
    offers: list[int]


async def known(database: Database, reader: Reader) -> list[Player]:
    """Return the guests of the evenings that the reader may see and of their pads, the most recent first."""
    rows = await database.read_named(
        # With max(), SQLite takes a guest's name from the row that has it: the latest spelling.
        "SELECT guest_name, guest_key, max(at) AS latest FROM ("
        f"SELECT guest_name, guest_key, entered_at AS at FROM {_EVENINGS}"
        f" AND undone_by IS NULL AND {SEES_EVENING}"
        f" UNION ALL SELECT guest_name, guest_key, changed_at FROM {_PADS} AND {_AT_PAD}"
        ") WHERE guest_key != '' GROUP BY guest_key ORDER BY latest DESC, guest_key",
        **reader.parameters,
    )
    return [Player(GUEST, name, key) for name, key, _latest in rows]


async def record_of(database: Database, reader: Reader, guest: Player) -> GuestRecord:
    """Return a guest's totals, with the facts that decide whether the reader may change the guest."""
    values = {**reader.parameters, "key": guest.guest_key}

    def query(connection: sqlite3.Connection) -> GuestRecord:
        is_there = (
            "(entered_by = :user OR id IN (SELECT evening_id FROM evening_totals WHERE user_id = :user))"
        )
        ((count, points, is_company, is_named, is_hidden),) = connection.execute(
            f"SELECT total({_COUNTS}), total(points * ({_COUNTS})), total({_COUNTS} AND {is_there}),"
            f" total({is_there}), total(NOT coalesce({SEES_EVENING}, 0)) FROM {_EVENINGS} AND {_IS_GUEST}",
            values,
        )
        at_pad = connection.execute(f"SELECT 1 FROM {_PADS} AND {_IS_GUEST} AND {_AT_PAD}", values).fetchone()
        # Anyone can name a guest in an entry, so that shows nothing once the guest has a record to spoil.
        has_played = is_company if count else is_named or at_pad
        return GuestRecord(guest, int(count), int(points), bool(has_played), bool(is_hidden))

    return await database.report(query)


async def rename(database: Database, asker: Asker, guest: Player, renamed: Player) -> Moved:
    """Give a guest another name. Raises `Refusal` if another guest has it."""

    def step(connection: sqlite3.Connection) -> Moved:
        if renamed.guest_key != guest.guest_key and _is_there(connection, asker, renamed):
            raise Refusal(EveningReason.NAME_TAKEN, text=renamed.name)
        return _move(connection, asker, guest, renamed)

    return await database.change(step)


async def require_apart(database: Database, asker: Asker, guest: Player, into: Player) -> None:
    """Raise the `Refusal` that `merge` would."""
    await database.report(lambda connection: _require_apart(connection, asker, guest, into))


async def merge(database: Database, asker: Asker, guest: Player, into: Player) -> Moved:
    """Give a guest's evenings and seats to another guest or a member. Raises `Refusal` if they have met."""
    return await database.change(lambda connection: merge_in(connection, asker, guest, into))


def merge_in(connection: sqlite3.Connection, asker: Asker, guest: Player, into: Player) -> Moved:
    """Do what `merge` does, inside a transaction that does more."""
    _require_apart(connection, asker, guest, into)
    if into.user_id != GUEST:
        connection.execute(*members.name_statement(asker.guild_id, into.user_id, into.name))
    elif not _is_there(connection, asker, into):
        raise Refusal(EveningReason.NO_SUCH_GUEST)
    values = _values(asker, guest, into) | {"line": 1 + secrets.randbits(62)}
    connection.execute(
        f"UPDATE evening_totals AS own SET closed_line = :line WHERE {_IS_GUEST} AND closed_line IS NULL"
        " AND evening_id IN (SELECT id FROM evenings WHERE guild_id = :guild AND season < :season)",
        values | {"season": running_season(connection, asker.guild_id)},
    )
    return _move(connection, asker, guest, into)


def _values(asker: Asker, guest: Player, into: Player) -> dict[str, object]:
    names = {"user": into.user_id, "new_key": into.guest_key, "new_name": into.guest_key and into.name}
    return {"guild": asker.guild_id, "key": guest.guest_key, **names}


def _is_there(connection: sqlite3.Connection, asker: Asker, guest: Player) -> bool:
    anywhere = " UNION ALL ".join(f"SELECT 1 FROM {rows} AND {_IS_GUEST}" for rows in (_EVENINGS, _PADS))
    return bool(connection.execute(anywhere, _values(asker, guest, guest)).fetchone())


def _require_apart(connection: sqlite3.Connection, asker: Asker, guest: Player, into: Player) -> None:
    """Raise `Refusal` if the two have sat at one table. An undone or lapsed evening does not count."""
    values = _values(asker, guest, into) | {"since": asker.now - CONFIRM_SECONDS}
    other = "WHERE user_id = :user AND guest_key = :new_key"
    if connection.execute(
        f"SELECT 1 FROM {_EVENINGS} AND {_IS_GUEST} AND undone_by IS NULL"
        " AND (confirmed_by OR entered_at > :since)"
        f" AND id IN (SELECT evening_id FROM evening_totals {other})",
        values,
    ).fetchone():
        raise Refusal(EveningReason.PLAYED_TOGETHER)
    at_pad = f"SELECT 1 FROM {_PADS} AND {_IS_GUEST} AND id IN (SELECT pad_id FROM scorepad_players {other})"
    if connection.execute(at_pad, values).fetchone():
        raise Refusal(EveningReason.AT_ONE_PAD)


def _move(connection: sqlite3.Connection, asker: Asker, guest: Player, into: Player) -> Moved:
    """Put `into` in every line and seat that the guest has."""
    if not _is_there(connection, asker, guest):
        raise Refusal(EveningReason.NO_SUCH_GUEST)
    values = _values(asker, guest, into) | {
        "kind": EVENING,
        "quoted": json.dumps(guest.guest_key, ensure_ascii=False),
    }
    shown = "CAST(id AS TEXT) IN (SELECT subject FROM messages WHERE kind = :kind AND stage != 'last')"
    offered = "guest_offers WHERE guild_id = :guild AND guest_key IN (:key, :new_key)"
    subjects = (f"{_EVENINGS} AND {_IS_GUEST} AND {shown}", f"{_PADS} AND {_IS_GUEST}", offered)
    moved = Moved._make(
        [each for (each,) in connection.execute(f"SELECT id FROM {rows}", values)] for rows in subjects
    )
    for table, column, parent in (
        ("evening_totals", "evening_id", "evenings"),
        ("scorepad_players", "pad_id", "scorepads"),
    ):
        connection.execute(  # an undone evening that has them both keeps them apart
            f"UPDATE OR IGNORE {table} AS own SET user_id = :user,"
            " guest_key = :new_key, guest_name = :new_name"
            f" WHERE {_IS_GUEST} AND {column} IN (SELECT id FROM {parent} WHERE guild_id = :guild)",
            values,
        )
    connection.execute(f"DELETE FROM {offered}", values)  # the member was asked about someone else
    # Or an evening that is half entered would bring the old guest back.
    connection.execute("DELETE FROM drafts WHERE guild_id = :guild AND instr(body, :quoted)", values)
    return moved
