"""Tables, their hands and every move: enough to resume any of them exactly."""

import json
from collections.abc import Iterator

from rules.game import Json
from storage import archive, preferences
from storage.database import Database, Statement
from storage.errors import StorageError
from storage.models import (
    Closing,
    HandRow,
    Level,
    Person,
    Place,
    SavedTable,
    SeatRow,
    Seed,
    Status,
    TableRow,
    Terms,
)
from storage.scores import ledger, ratings

_HAND_ID = "(SELECT id FROM hands WHERE table_id = ? AND number = ?)"


class Journal:
    """One venue's tables, so that the bot and a terminal can share a file and leave each other alone."""

    def __init__(self, database: Database, venue: str) -> None:
        self._database = database
        self._venue = venue
        self.saves = 0
        self.is_failing = False

    async def save(self, before: SavedTable | None, after: SavedTable, now: float) -> None:
        """Write what differs, in one transaction."""
        statements = list(self._table(before.table if before else None, after.table))
        if after.hand:
            statements += _hand(after.table, before.hand if before else None, after.hand, now)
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

    async def set_aside(self, table_id: str, now: float) -> None:
        """Close a table that cannot be restored, to free its channel. Its moves stay as they are."""
        await self._database.write(
            (
                "UPDATE tables SET status = ?, closed_at = ?, closed_for = ? WHERE id = ?",
                (Status.CLOSED, now, Closing.DAMAGED, table_id),
            ),
            ratings.closing(table_id),
        )

    async def locale_of(self, table_id: str) -> str:
        ((locale,),) = await self._database.read("SELECT locale FROM tables WHERE id = ?", table_id)
        return str(locale)

    async def latest_in(self, channel_id: int) -> str | None:
        return await self._latest("channel_id = ?", channel_id)

    async def last_options(self, channel_id: int, game: str) -> Json | None:
        rows = await self._database.read(
            "SELECT options FROM tables WHERE channel_id = ? AND game = ? ORDER BY rowid DESC LIMIT 1",
            channel_id,
            game,
        )
        return json.loads(rows[0][0]) if rows else None

    async def latest_of(self, user_id: int) -> str | None:
        return await self._latest("id IN (SELECT table_id FROM seats WHERE user_id = ?)", user_id)

    async def load(self, table_id: str) -> SavedTable | None:
        rows = await self._database.read(
            "SELECT guild_id, channel_id, locale, game, options, hands, pace, hints, host_id, next_seed,"
            " status, closed_at, closed_for, paused FROM tables WHERE id = ? AND venue = ?",
            table_id,
            self._venue,
        )
        if not rows:
            return None
        place = Place(*rows[0][:3])
        game, options, hands, pace, hints, host_id, seed, status, closed_at, closed_for, paused = rows[0][3:]
        table = TableRow(
            table_id,
            place,
            Terms(game, json.loads(options), hands, pace, bool(hints)),
            host_id,
            await self._seats(table_id, place.guild_id),
            Seed(seed),
            Status(status),
            closed_at,
            closed_for and Closing(closed_for),
            bool(paused),
        )
        return SavedTable(table, await self._latest_hand(table_id))

    async def scores(self, table_id: str) -> dict[int, int]:
        return await ledger.match_scores(self._database, table_id)

    async def _latest(self, condition: str, value: int) -> str | None:
        rows = await self._database.read(
            f"SELECT id FROM tables WHERE {condition} AND +venue = ? ORDER BY rowid DESC LIMIT 1",
            value,
            self._venue,
        )
        return str(rows[0][0]) if rows else None

    async def _seats(self, table_id: str, guild_id: int) -> tuple[SeatRow, ...]:
        rows = await self._database.read(
            "SELECT seats.user_id, name, locale, chosen, timeouts, level, kicked, vote,"
            " auto, shown_auto, gone FROM seats"
            " LEFT JOIN members ON guild_id = ? AND members.user_id = seats.user_id"
            " LEFT JOIN preferences ON preferences.user_id = seats.user_id"
            " WHERE table_id = ? ORDER BY seat",
            guild_id,
            table_id,
        )
        return tuple(
            SeatRow(
                None if user_id is None else Person(user_id, name, locale, preferences.parse(chosen)),
                timeouts,
                bool(auto),
                bool(shown_auto),
                bool(gone),
                Level(level),
                bool(kicked),
                vote,
            )
            for user_id, name, locale, chosen, timeouts, level, kicked, vote, auto, shown_auto, gone in rows
        )

    async def _latest_hand(self, table_id: str) -> HandRow | None:
        rows = await self._database.read(
            "SELECT id, number, seed, setup FROM hands WHERE table_id = ? ORDER BY number DESC LIMIT 1",
            table_id,
        )
        if not rows:
            return None
        hand_id, number, seed, setup = rows[0]
        moves, results = (
            await archive.moves(self._database, hand_id),
            await ledger.results(self._database, hand_id),
        )
        return HandRow(number, Seed(seed), json.loads(setup), moves, results)

    def _table(self, before: TableRow | None, table: TableRow) -> Iterator[Statement]:
        game, options, hands, pace, hints = table.terms
        changing: tuple[object, ...] = (json.dumps(options), hands, pace, hints, table.host_id)
        changing += (bytes(table.next_seed), table.status, table.closed_at, table.closed_for, table.paused)
        if before is None:
            yield (
                "INSERT INTO tables (id, venue, guild_id, channel_id, locale, game, options, hands, pace,"
                " hints, host_id, next_seed, status, closed_at, closed_for, paused)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (table.id, self._venue, *table.place, game, *changing),
            )
        elif before._replace(seats=table.seats) != table:
            yield (
                "UPDATE tables SET options = ?, hands = ?, pace = ?, hints = ?, host_id = ?, next_seed = ?,"
                " status = ?, closed_at = ?, closed_for = ?, paused = ? WHERE id = ?",
                (*changing, table.id),
            )
        yield from _seats(before.seats if before else (), table)


def _seats(before: tuple[SeatRow, ...], table: TableRow) -> Iterator[Statement]:
    if len(table.seats) < len(before):
        yield "DELETE FROM seats WHERE table_id = ? AND seat >= ?", (table.id, len(table.seats))
    for index, seat in enumerate(table.seats):
        if before[index : index + 1] == (seat,):
            continue
        yield (
            "INSERT OR REPLACE INTO seats (table_id, seat, user_id, timeouts, auto, shown_auto, gone, level,"
            " kicked, vote) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (table.id, index, seat.user_id, *seat[1:]),
        )
        if seat.person and all(old.person != seat.person for old in before):
            yield (
                "INSERT OR REPLACE INTO members (guild_id, user_id, name, locale) VALUES (?, ?, ?, ?)",
                (table.place.guild_id, seat.person.id, seat.person.name, seat.person.locale),
            )


def _hand(table: TableRow, before: HandRow | None, hand: HandRow, now: float) -> Iterator[Statement]:
    key = (table.id, hand.number)
    if before is None or before.number != hand.number:
        before = HandRow(hand.number, hand.seed, hand.setup)
        yield (
            "INSERT INTO hands (table_id, number, seed, setup) VALUES (?, ?, ?, ?)",
            (*key, bytes(hand.seed), json.dumps(hand.setup)),
        )
    for index in range(len(before.moves), len(hand.moves)):
        yield (
            f"INSERT INTO moves (hand_id, number, move) VALUES ({_HAND_ID}, ?, ?)",
            (*key, index, hand.moves[index]),
        )
    if hand.results and not before.results:
        yield "UPDATE hands SET finished_at = ? WHERE table_id = ? AND number = ?", (now, *key)
        yield from ledger.entries(table, hand)
