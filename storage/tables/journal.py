"""Saves and loads tables, their hands and every move: enough to resume any table exactly.

To add a column, write a migration, add the field in `storage.models`, and add one line to each of a pair:

- `tables`: `_changing_columns` (or `_fixed_columns`) and `_table_from`
- `seats`: `_seat_columns` and `_seat_from`
- `members`: the two functions in `storage.members`, and its `PERSON_COLUMNS`

Then say in tests/storage/test_personal_data.py whether the column identifies a person.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.game import Json
from storage import members, preferences, servers
from storage.database import Database, Statement
from storage.errors import StorageError
from storage.models import (
    Casual,
    Closing,
    Ending,
    HandRow,
    Level,
    Owner,
    OwnerKind,
    Place,
    Preferences,
    Result,
    SavedTable,
    SeatRow,
    Seed,
    Server,
    Shortcut,
    Status,
    TableRow,
    Terms,
)
from storage.privacy import erasure
from storage.scores import ledger, ratings
from storage.statements import Columns, insert, update
from storage.tables import archive, lobbies


class Journal:
    """Saves and loads the tables of one venue: the bot or the terminal.

    A file may hold the tables of several, and each sees only its own.
    """

    def __init__(self, database: Database, venue: str) -> None:
        self._database = database
        self._venue = venue
        self.saves = 0
        self.is_failing = False

    async def save(self, before: SavedTable | None, after: SavedTable, now: float) -> None:
        """Write the difference between two versions of a table, in one transaction."""
        statements = list(_table_statements(before.table if before else None, after.table, self._venue))
        if after.hand:
            statements += _hand_statements(after.table, before.hand if before else None, after.hand, now)
        if after.table.status is Status.CLOSED:
            statements.append(ratings.closing(after.table.id))
        if statements:
            try:
                await self._database.write(*statements)
            except StorageError:
                self.is_failing = True
                raise
            self.saves, self.is_failing = self.saves + 1, False

    async def open_tables(self) -> list[str]:
        rows = await self._database.read(
            "SELECT id FROM tables WHERE venue = ? AND status != 'closed'", self._venue
        )
        return [table_id for (table_id,) in rows]

    async def adjourned_tables(self) -> list[str]:
        rows = await self._database.read(
            "SELECT id FROM tables WHERE venue = ? AND closed_for = 'adjourned'", self._venue
        )
        return [table_id for (table_id,) in rows]

    async def adjourned_of(self, user_id: int, guild_id: int) -> list[str]:
        """Return a server's adjourned tables at which the user has a seat, oldest first."""
        rows = await self._database.read(
            "SELECT id FROM tables JOIN seats ON table_id = id WHERE venue = ? AND closed_for = 'adjourned'"
            " AND +guild_id = ? AND +user_id = ? ORDER BY closed_at",
            self._venue,
            guild_id,
            user_id,
        )
        return [table_id for (table_id,) in rows]

    async def set_aside(self, table_id: str, now: float) -> None:
        """Close a table that cannot be restored, to free its channel. Its moves stay as they are."""
        await self._database.write(*setting_aside(table_id, now))

    async def decision_times(self, user_ids: Sequence[int]) -> dict[int, Any]:
        """Return what `keep_decision_times` last stored for each of these people, if anything."""
        rows = await self._database.read(
            "SELECT user_id, times FROM decision_times WHERE user_id IN (SELECT value FROM json_each(?))",
            json.dumps(user_ids),
        )
        return {user_id: json.loads(times) for user_id, times in rows}

    async def keep_decision_times(self, times: Mapping[int, object]) -> None:
        """Store each person's times, unless they have deleted their data."""
        keep = (
            "INSERT OR REPLACE INTO decision_times SELECT user_id, ? FROM members"
            " WHERE user_id = ? AND name != '' LIMIT 1"
        )
        if times:
            await self._database.write(*((keep, (json.dumps(times[each]), each)) for each in times))

    async def locale_of(self, table_id: str) -> str:
        ((locale,),) = await self._database.read("SELECT locale FROM tables WHERE id = ?", table_id)
        return str(locale)

    async def latest_in(self, channel_id: int) -> str | None:
        """Return the id of the channel's most recent table, open or closed."""
        return await self._latest("channel_id = ?", channel_id)

    async def last_options(self, channel_id: int, game: str) -> Json | None:
        """Return the options of the channel's most recent table of this game."""
        rows = await self._database.read(
            "SELECT options FROM tables WHERE channel_id = ? AND game = ? ORDER BY rowid DESC LIMIT 1",
            channel_id,
            game,
        )
        return json.loads(rows[0][0]) if rows else None

    async def latest_of(self, user_id: int) -> str | None:
        """Return the id of the most recent table at which the user has a seat."""
        return await self._latest("id IN (SELECT table_id FROM seats WHERE user_id = ?)", user_id)

    async def load(self, table_id: str) -> SavedTable | None:
        rows = await self._database.read_named(
            "SELECT * FROM tables WHERE id = :id AND venue = :venue", id=table_id, venue=self._venue
        )
        if not rows:
            return None
        table = _table_from(rows[0], await self._seats(table_id))
        if table.status is not Status.CLOSED or table.closed_for is Closing.ADJOURNED:
            table = await lobbies.with_lists(self._database, table)
        return SavedTable(table=table, hand=await self._latest_hand(table_id))

    async def history(self, table_id: str) -> tuple[tuple[Result, ...], ...]:
        """Return the results of each of the match's finished hands, by seat."""
        return await ledger.match_results(self._database, table_id)

    async def server(self, guild_id: int) -> Server:
        return await servers.load(self._database, guild_id)

    async def save_preferences(self, user_id: int, chosen: Preferences) -> None:
        await preferences.save(self._database, user_id, chosen)

    async def _latest(self, condition: str, value: int) -> str | None:
        rows = await self._database.read(
            f"SELECT id FROM tables WHERE {condition} AND +venue = ? ORDER BY rowid DESC LIMIT 1",
            value,
            self._venue,
        )
        return str(rows[0][0]) if rows else None

    async def _seats(self, table_id: str) -> tuple[SeatRow, ...]:
        """Return a table's seats. At a finished one, a deletion that is under way reads as done.

        Otherwise a rematch would invite the person, and store their id again.
        """
        rows = await self._database.read_named(
            f"SELECT seats.*, alias, {members.PERSON_COLUMNS} FROM seats JOIN tables ON id = table_id"
            " LEFT JOIN members USING (guild_id, user_id) LEFT JOIN preferences USING (user_id)"
            " LEFT JOIN erasures ON (erasures.user_id, erasures.guild_id) = (seats.user_id, tables.guild_id)"
            f" AND {erasure.FINISHED} WHERE table_id = :table ORDER BY seat",
            table=table_id,
        )
        return tuple(erasure.erased_seat(_seat_from(row), row["alias"]) for row in rows)

    async def _latest_hand(self, table_id: str) -> HandRow | None:
        rows = await self._database.read_named(
            "SELECT * FROM hands WHERE table_id = :table ORDER BY number DESC LIMIT 1", table=table_id
        )
        if not rows:
            return None
        (row,) = rows
        automatic = await self._database.read(
            "SELECT number FROM moves WHERE hand_id = ? AND is_automatic", row["id"]
        )
        return HandRow(
            number=row["number"],
            seed=Seed(row["seed"]),
            setup=json.loads(row["setup"]),
            moves=await archive.moves(self._database, row["id"]),
            results=await ledger.results(self._database, row["id"]),
            automatic=frozenset(index for (index,) in automatic),
        )


def setting_aside(table_id: str, now: float) -> tuple[Statement, ...]:
    """Return the writes that close a table as it stands, and rate its finished hands."""
    closed = {"status": Status.CLOSED, "closed_at": now, "closed_for": Closing.DAMAGED}
    return update("tables", closed, row_id=table_id), ratings.closing(table_id)


def _fixed_columns(table: TableRow) -> Columns:
    """Return the columns of `tables` that are written once, when the table opens."""
    return {
        "id": table.id,
        "guild_id": table.place.guild_id,
        "channel_id": table.place.channel_id,
        "locale": table.place.locale,
        "game": table.terms.game,
        "rematch_of": table.rematch_of,
        "owner": table.owner and table.owner.kind,
        "owner_key": table.owner and table.owner.key,
    }


def _changing_columns(table: TableRow) -> Columns:
    """Return the columns of `tables` that are written again whenever the table changes."""
    return {
        "options": json.dumps(table.terms.options),
        "hands": table.terms.hands,
        "pace": table.terms.pace,
        "hints": table.terms.hints,
        "counter": table.terms.counter,
        "host_id": table.host_id,
        "next_seed": bytes(table.next_seed),
        "status": table.status,
        "closed_at": table.closed_at,
        "closed_for": table.closed_for,
        "paused": table.paused,
        "casual": table.casual,
        "room": table.room,
        "timezone": table.timezone,
        "allows_latecomers": table.allows_latecomers,
        "adjournments": table.adjournments,
        "called_at": table.called_at,
    }


def _table_from(row: sqlite3.Row, seats: tuple[SeatRow, ...]) -> TableRow:
    return TableRow(
        id=row["id"],
        place=Place(guild_id=row["guild_id"], channel_id=row["channel_id"], locale=row["locale"]),
        terms=Terms(
            game=row["game"],
            options=json.loads(row["options"]),
            hands=row["hands"],
            pace=row["pace"],
            hints=bool(row["hints"]),
            counter=bool(row["counter"]),
        ),
        host_id=row["host_id"],
        seats=seats,
        next_seed=Seed(row["next_seed"]),
        status=Status(row["status"]),
        closed_at=row["closed_at"],
        closed_for=row["closed_for"] and Closing(row["closed_for"]),
        paused=bool(row["paused"]),
        casual=row["casual"] and Casual(row["casual"]),
        room=row["room"],
        timezone=row["timezone"],
        rematch_of=row["rematch_of"],
        owner=row["owner"] and Owner(OwnerKind(row["owner"]), row["owner_key"]),
        allows_latecomers=bool(row["allows_latecomers"]),
        adjournments=row["adjournments"],
        called_at=row["called_at"],
    )


def _seat_columns(seat: SeatRow) -> Columns:
    return {
        "user_id": seat.user_id,
        "timeouts": seat.timeouts,
        "auto": seat.auto,
        "shown_auto": seat.shown_auto,
        "gone": seat.gone,
        "level": seat.level,
        "kicked": seat.kicked,
        "vote": seat.vote,
        "ready": seat.is_ready,
        "shortcuts": " ".join(sorted(seat.shortcuts)),
        "bank": seat.bank,
        "acted": seat.has_acted,
        "held_since": seat.held_since,
        "helped": seat.was_helped,
        "stopped": seat.has_stopped,
        "ending": seat.ending,
        "joined_at_hand": seat.joined_at_hand,
        "adjourn_by": seat.adjourn_by,
        "returned": seat.has_returned,
    }


def _seat_from(row: sqlite3.Row) -> SeatRow:
    return SeatRow(
        person=None if row["user_id"] is None else members.person_from(row),
        timeouts=row["timeouts"],
        auto=bool(row["auto"]),
        shown_auto=bool(row["shown_auto"]),
        gone=bool(row["gone"]),
        level=Level(row["level"]),
        kicked=bool(row["kicked"]),
        vote=row["vote"],
        is_ready=bool(row["ready"]),
        shortcuts=frozenset(map(Shortcut, row["shortcuts"].split())),
        bank=row["bank"],
        has_acted=bool(row["acted"]),
        held_since=row["held_since"],
        was_helped=bool(row["helped"]),
        has_stopped=bool(row["stopped"]),
        ending=row["ending"] and Ending(row["ending"]),
        joined_at_hand=row["joined_at_hand"],
        adjourn_by=row["adjourn_by"],
        has_returned=bool(row["returned"]),
    )


def _table_statements(before: TableRow | None, table: TableRow, venue: str) -> Iterator[Statement]:
    if before is None:
        yield insert("tables", {"venue": venue, **_fixed_columns(table), **_changing_columns(table)})
    elif before._replace(seats=table.seats) != table:
        if before.status is Status.CLOSED and table.status is not Status.CLOSED:
            # A table that is taken up may have moved. The new rowid makes it its channel's latest.
            yield (
                "UPDATE tables SET channel_id = ?, rowid = (SELECT max(rowid) + 1 FROM tables) WHERE id = ?",
                (table.place.channel_id, table.id),
            )
        yield update("tables", _changing_columns(table), row_id=table.id)
    yield from _seat_statements(before.seats if before else (), table)
    yield from lobbies.statements(before, table)


def _seat_statements(before: tuple[SeatRow, ...], table: TableRow) -> Iterator[Statement]:
    if len(table.seats) < len(before):
        yield "DELETE FROM seats WHERE table_id = ? AND seat >= ?", (table.id, len(table.seats))
    for index, seat in enumerate(table.seats):
        if before[index : index + 1] == (seat,):
            continue
        yield insert("seats", {"table_id": table.id, "seat": index, **_seat_columns(seat)}, replace=True)
        if seat.person and all(old.person != seat.person for old in before):
            yield members.save_statement(table.place.guild_id, seat.person)


def _hand_statements(
    table: TableRow, before: HandRow | None, hand: HandRow, now: float
) -> Iterator[Statement]:
    key = {"table_id": table.id, "number": hand.number}
    is_this_hand = "table_id = :table_id AND number = :number"
    if before is None or before.number != hand.number:
        before = HandRow(number=hand.number, seed=hand.seed, setup=hand.setup)
        channel_id = 0 if table.place.is_private else table.place.channel_id
        deal = {"seed": bytes(hand.seed), "setup": json.dumps(hand.setup), "channel_id": channel_id}
        yield insert("hands", key | deal)
    for index in range(len(before.moves), len(hand.moves)):
        yield (
            "INSERT INTO moves (hand_id, number, move, is_automatic)"
            f" VALUES ((SELECT id FROM hands WHERE {is_this_hand}), :index, :move, :is_automatic)",
            {**key, "index": index, "move": hand.moves[index], "is_automatic": index in hand.automatic},
        )
    if hand.results and not before.results:
        yield f"UPDATE hands SET finished_at = :now WHERE {is_this_hand}", {**key, "now": now}
        yield from ledger.entries(table, hand)
