"""Reads every finished hand out of database files as they are, whether older, damaged or in use.

It uses only columns that every schema has. It reads one hand at a time, so damage costs only the hands that
it touches, and a slow reader does not keep the bot from clearing a deletion out of the file.
"""

import math
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from storage import database_file
from storage.daily.attempts import IS_STILL_SECRET
from storage.errors import DamagedDatabase, as_storage_error
from storage.models import hand_id
from storage.tables.archive import record_from

# Each is read as far as it goes. They have no page in common, so each finds the hands that the other cannot.
_LISTS = ("SELECT id FROM hands NOT INDEXED", "SELECT hand_id FROM ledger NOT INDEXED")
_UNREADABLE = (sqlite3.DatabaseError, ValueError, TypeError, AttributeError, LookupError, MemoryError)


class _Hand(NamedTuple):
    finished_at: float
    row_id: int
    name: str
    connection: sqlite3.Connection


def finished_records(
    *paths: Path, on_damaged: Callable[[str], None] | None = None, now: float = math.inf
) -> Iterator[dict[str, Any]]:
    """Yield the record of every finished hand in the files, oldest first and once each.

    A hand that cannot be read raises `DamagedDatabase`, or is passed to `on_damaged` by its id.
    A daily deal that somebody may yet play after `now` is left out.
    """

    def damaged(name: str) -> None:
        if on_damaged is None:
            raise DamagedDatabase(f"hand {name} cannot be read")
        on_damaged(name)

    with ExitStack() as stack:
        hands: dict[str, _Hand] = {}
        for path in paths:
            with as_storage_error():
                connection = stack.enter_context(closing(_connect(path)))
            hands |= {hand.name: hand for hand in _hands(connection, damaged)}
        for hand in sorted(hands.values(), key=lambda hand: hand[:2]):
            try:
                record = _record(hand)
            except _UNREADABLE:
                damaged(hand.name)
            else:
                if record and not _is_still_secret(hand, now):
                    yield record


def require_readable(path: Path) -> None:
    """Raise `StorageError` for a file that is newer or foreign, or whose schema cannot be read at all."""
    with suppress(DamagedDatabase):
        database_file.schema_number(path)
    with as_storage_error(), closing(_connect(path)) as connection:
        connection.execute("SELECT 1 FROM sqlite_master").fetchone()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(database_file.read_only(path), uri=True, isolation_level=None)
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA writable_schema = ON")  # which reads on past a damaged part of the schema
    return connection


def _hands(connection: sqlite3.Connection, damaged: Callable[[str], None]) -> Iterator[_Hand]:
    ids, errors = set[int](), []
    with as_storage_error():
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():  # an empty file
            return
        for query in _LISTS:
            try:
                ids.update(row_id for (row_id,) in connection.execute(query))
            except _UNREADABLE as error:
                errors.append(error)
    if len(errors) == len(_LISTS):
        damaged("?")
    for row_id in ids:
        try:
            row = connection.execute(
                "SELECT table_id, number, finished_at FROM hands WHERE id = ?", (row_id,)
            ).fetchone()
            if row and row["finished_at"] is not None:
                yield _Hand(
                    float(row["finished_at"]), row_id, hand_id(row["table_id"], row["number"]), connection
                )
            elif (
                connection.execute("SELECT 1 FROM ledger WHERE hand_id = ?", (row_id,)).fetchone() and not row
            ):
                damaged(f"#{row_id}")
        except _UNREADABLE:
            damaged(f"#{row_id}")


def _record(hand: _Hand) -> dict[str, Any] | None:
    """Return a hand's record, or None if it has been deleted since it was listed."""

    def rows(query: str) -> list[sqlite3.Row]:
        return hand.connection.execute(query, (hand.row_id,)).fetchall()

    with hand.connection:
        hand.connection.execute("BEGIN")
        found = rows(
            "SELECT *, (SELECT game FROM tables WHERE id = table_id) AS game FROM hands WHERE id = ?"
        )
        if not found or hand_id(found[0]["table_id"], found[0]["number"]) != hand.name:
            return None
        if found[0]["game"] is None:
            raise ValueError("its table is missing")
        moves = rows("SELECT move FROM moves WHERE hand_id = ? ORDER BY number")
        # A seat's first row is its result. A later one is a void.
        results = rows("SELECT points, min(id) FROM ledger WHERE hand_id = ? GROUP BY seat ORDER BY seat")
        return record_from(found[0], [move for (move,) in moves], [points for points, _id in results])


def _is_still_secret(hand: _Hand, now: float) -> bool:
    query = f"SELECT 1 FROM tables WHERE id = :table AND {IS_STILL_SECRET}"
    with suppress(*_UNREADABLE):  # as it is in a schema from before the daily deal
        return bool(
            hand.connection.execute(query, {"table": hand.name.partition("-")[0], "now": now}).fetchone()
        )
    return False
