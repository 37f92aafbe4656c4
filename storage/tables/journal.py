"""Saves and loads tables, their hands and every move: enough to resume any table exactly."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.game import Json
from storage import members
from storage.database import Database, Statement
from storage.errors import StorageError
from storage.models import Closing, Preferences, Result, Seed
from storage.privacy import erasure
from storage.scores import ledger, ratings
from storage.settings import preferences, servers
from storage.settings.models import Server
from storage.statements import insert, update
from storage.tables import archive, columns, people
from storage.tables.columns import HOLDS_SEATS, IS_LIVE
from storage.tables.models import Adjourned, Closed, HandRow, SavedTable, SeatRow, TableRow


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
        if isinstance(after.table.phase, Closed):
            statements.append(ratings.closing(after.table.id))
        if statements:
            try:
                await self._database.write(*statements)
            except StorageError:
                self.is_failing = True
                raise
            self.saves, self.is_failing = self.saves + 1, False

    async def unfinished_tables(self) -> list[str]:
        """Return the ids of the live tables that are open or adjourned."""
        rows = await self._database.read(
            f"SELECT id FROM tables WHERE venue = ? AND status != 'closed' AND {IS_LIVE}", self._venue
        )
        return [table_id for (table_id,) in rows]

    async def has_open_tables(self) -> bool:
        sql = f"SELECT 1 FROM tables WHERE venue = ? AND {HOLDS_SEATS} LIMIT 1"
        return bool(await self._database.read(sql, self._venue))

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

    async def locale_of(self, table_id: str) -> str | None:
        """Return a table's locale, or None if the table has been deleted."""
        rows = await self._database.read("SELECT locale FROM tables WHERE id = ?", table_id)
        return str(rows[0][0]) if rows else None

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
        seats, hand = await self._seats(table_id), await self._latest_hand(table_id)
        table = columns.table_from(rows[0], seats, is_settled=bool(hand and hand.results))
        return SavedTable(await people.with_lists(self._database, table), hand)

    async def history(self, table_id: str) -> tuple[tuple[Result, ...], ...]:
        """Return the results of each of the match's finished hands, by seat."""
        return await ledger.match_results(self._database, table_id)

    async def server(self, guild_id: int) -> Server:
        return await servers.load(self._database, guild_id)

    async def save_preferences(self, user_id: int, chosen: Preferences) -> None:
        await preferences.save(self._database, user_id, chosen)

    async def _latest(self, condition: str, value: int) -> str | None:
        rows = await self._database.read(
            f"SELECT id FROM tables WHERE {condition} AND +venue = ? AND {IS_LIVE}"
            " ORDER BY rowid DESC LIMIT 1",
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
            " AND status = 'closed' WHERE table_id = :table ORDER BY seat",
            table=table_id,
        )
        return tuple(erasure.erased_seat(columns.seat_from(row), row["alias"]) for row in rows)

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
    closed = columns.of_phase(Closed(now, Closing.DAMAGED))
    return update("tables", closed, row_id=table_id), ratings.closing(table_id)


def _table_statements(before: TableRow | None, table: TableRow, venue: str) -> Iterator[Statement]:
    new = columns.of_table(table)
    if before is None:
        yield insert("tables", {"venue": venue, **new})
    else:
        old = columns.of_table(before)
        if changes := {name: value for name, value in new.items() if value != old[name]}:
            yield update("tables", changes, row_id=table.id)
        if isinstance(before.phase, Adjourned) and not isinstance(table.phase, Adjourned | Closed):
            # A table that is taken up may have moved. The new rowid makes it its channel's latest.
            yield "UPDATE tables SET rowid = (SELECT max(rowid) + 1 FROM tables) WHERE id = ?", (table.id,)
    yield from _seat_statements(before.seats if before else (), table)
    yield from people.statements(before, table)


def _seat_statements(before: tuple[SeatRow, ...], table: TableRow) -> Iterator[Statement]:
    if len(table.seats) < len(before):
        yield "DELETE FROM seats WHERE table_id = ? AND seat >= ?", (table.id, len(table.seats))
    for index, seat in enumerate(table.seats):
        if before[index : index + 1] == (seat,):
            continue
        yield insert("seats", {"table_id": table.id, "seat": index, **columns.of_seat(seat)}, replace=True)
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
