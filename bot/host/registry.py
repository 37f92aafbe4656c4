"""Finds the open and adjourned tables. A channel has one open table at most, and a person one seat."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.host.context import HostContext
from bot.host.runner import TableRunner
from bot.host.table.scenes import scene_of, update_of
from bot.host.table.state import Table
from bot.host.timing.past_decisions import with_past_decisions
from bot.reasons import TableReason
from bot.scene import Scene, Update
from rules.errors import Refusal
from storage.errors import StorageError
from storage.models import Place, Preferences
from storage.tables.models import Adjourned, Lobby, Motion, Open

log = logging.getLogger(__name__)

MOST_TABLES = 400  # the most at which the load benchmark had every click answered in time


class Registry:
    def __init__(self, context: HostContext, most_tables: int) -> None:
        self._context = context
        self._most_tables = most_tables
        self._open: dict[str, TableRunner] = {}
        self._adjourned: dict[str, TableRunner] = {}
        self._picked_up: dict[tuple[str, object], TableRunner] = {}  # by table, and the task that holds it
        self._by_channel: dict[int, str] = {}
        self._by_user: dict[int, str] = {}
        self._indexed: dict[str, Table] = {}  # each open table as it was when last indexed
        # Taking a channel or a seat spans tables, so those steps go one at a time.
        self.lock = asyncio.Lock()

    # For front ends, which get only ids and scenes.

    @property
    def places(self) -> dict[str, Place]:
        """Where each open table is."""
        return {table_id: runner.table.row.place for table_id, runner in self._open.items()}

    def table_in(self, channel_id: int) -> str | None:
        return self._by_channel.get(channel_id)

    def table_of(self, user_id: int) -> str | None:
        return self._by_user.get(user_id)

    def latecomer_at(self, user_id: int) -> str | None:
        """Return the table at which the user waits for a computer's seat."""
        return next((key for key, each in self._open.items() if each.table.has_latecomer(user_id)), None)

    def joined_by(self, user_id: int) -> str | None:
        """Return the table at which the user has a seat, or is waiting for one as a latecomer."""
        return self.table_of(user_id) or self.latecomer_at(user_id)

    def awaited_at(self, user_id: int) -> str | None:
        """Return a table with no host that is waiting for the user to be ready."""
        tables = (runner.table for runner in self._open.values() if not runner.table.policy.has_host)
        return next((each.row.id for each in tables if user_id in each.ballot(Motion.DEAL).missing), None)

    def preferences_of(self, user_id: int) -> Preferences | None:
        """Return a seated person's preferences, which spares each of their moves a read from the disk."""
        if table_id := self.table_of(user_id):
            table = self._open[table_id].table
            person = table.row.seats[table.seat_of(user_id)].person
            return person and person.preferences
        return None

    def scene(self, table_id: str, user_id: int | None = None) -> Scene:
        """Return an open table as this user sees it, or else as the channel does."""
        table = self.runner(table_id).table
        return scene_of(table, None if user_id is None else table.seat_of(user_id))

    def lobbies_in(self, guild_id: int) -> list[Scene]:
        """Return a server's tables that have yet to deal, as their channels see them."""
        tables = (each.table for each in self._open.values() if each.table.row.place.guild_id == guild_id)
        return [scene_of(each) for each in tables if isinstance(each.phase, Lobby)]

    async def latest_update(self, table_id: str) -> Update:
        """Return a table as it is now, or as it was when it closed."""
        return update_of(await self.latest(table_id))

    @asynccontextmanager
    async def picked_up(self, table_id: str) -> AsyncIterator[None]:
        """Hold a table that is not live in memory, so that it can be played. One caller may at a time.

        Only that caller's task can find it, so nothing else can change it, and it is not published.
        One that is damaged is set aside, as a live one is at a start.
        """
        if (table := await self._restored(table_id)) is None:
            raise Refusal(TableReason.TABLE_CLOSED)
        key = table_id, asyncio.current_task()
        self._picked_up[key] = self._unpublished(table)
        try:
            yield
        finally:
            del self._picked_up[key]

    # For the host's other parts.

    @property
    def runners(self) -> list[TableRunner]:
        return [*self._open.values(), *self._adjourned.values()]

    def runner(self, table_id: str) -> TableRunner:
        """Return the runner of a table that is open or picked up. Raises `Refusal` for any other."""
        if runner := self._open.get(table_id) or self._picked_up.get((table_id, asyncio.current_task())):
            return runner
        raise Refusal(TableReason.TABLE_CLOSED)

    def unfinished(self, table_id: str) -> TableRunner | None:
        """Return the runner of a table that is open or adjourned."""
        return self._open.get(table_id) or self._adjourned.get(table_id)

    async def latest(self, table_id: str) -> Table:
        """Return any table, even a closed one."""
        runner = self.unfinished(table_id)
        return runner.table if runner else await self.load(table_id)

    async def load(self, table_id: str) -> Table:
        """Read a table from the disk. Raises `Refusal` if there is none, or its rows are damaged."""
        journal = self._context.journal
        try:
            if saved := await journal.load(table_id):
                game = self._context.games[saved.table.terms.game].rules
                table = Table.replayed(game, saved, await journal.history(table_id))
                scene_of(table)
                return await with_past_decisions(table, journal) if isinstance(table.phase, Open) else table
        except StorageError:
            raise
        except Exception as error:  # rows that no version wrote
            raise Refusal(TableReason.TABLE_CLOSED) from error
        raise Refusal(TableReason.TABLE_CLOSED)

    async def restore(self) -> None:
        # Concurrently, so that the database reads one table while another is replayed.
        table_ids = await self._context.journal.unfinished_tables()
        for table in await asyncio.gather(*map(self._restored, table_ids)):
            if table:
                self._index(TableRunner(table, self._context, self._publish))

    async def create(self, table: Table) -> str:
        """Store and run a new table. The caller holds `lock`."""
        if table.row.place.channel_id in self._by_channel and table.policy.is_public:
            raise Refusal(TableReason.CHANNEL_BUSY)
        self.require_free(table.row.host_id, table.row.id)
        self.require_room()
        await TableRunner(table, self._context, self._publish).save_new()
        return table.row.id

    async def put_down(self, table: Table) -> str:
        """Store a new table that is not live, and keep nothing of it in memory. See `picked_up`."""
        await self._unpublished(table).save_new()
        return table.row.id

    def require_room(self) -> None:
        if len(self._open) >= self._most_tables:
            raise Refusal(TableReason.TOO_MANY_TABLES, most=self._most_tables)

    def require_free(self, user_id: int, table_id: str) -> None:
        """Raise `Refusal` if the user has a seat, or waits for one, at any other table."""
        if (waited_at := self.latecomer_at(user_id)) and waited_at != table_id:
            raise Refusal(TableReason.WAITING_ELSEWHERE, channel=self.places[waited_at].channel_id)
        if (current := self._by_user.get(user_id, table_id)) == table_id:
            return
        table = self._open[current].table
        if table.policy.is_public:
            raise Refusal(TableReason.SEATED_ELSEWHERE, channel=table.row.place.channel_id)
        raise Refusal(TableReason.IN_PRACTICE if table.hand else TableReason.SETTING_UP_PRACTICE)

    async def _restored(self, table_id: str) -> Table | None:
        """Load a table. If it is damaged, close it and return None."""
        try:
            return await self.load(table_id)
        except Refusal as refusal:
            if refusal.__cause__ is None:  # it is not damaged, but has just been deleted
                return None
            # The cause's text may name a tile of the hand in play.
            log.error("table %s: set aside: %s", table_id, type(refusal.__cause__).__name__)
            await self._context.journal.set_aside(table_id, self._context.clock.now())
            return None

    def _unpublished(self, table: Table) -> TableRunner:
        return TableRunner(table, self._context, lambda _runner: None)

    def _publish(self, runner: TableRunner) -> None:
        table, before = runner.table, self._indexed.get(runner.table.row.id)
        self._index(runner)
        self._context.front_end.publish(update_of(table))
        if not (before and before.hand) or (before.people, before.row.door) != (table.people, table.row.door):
            for listener in self._context.listeners:
                listener.seats_taken()
        if table.row.origin and not (before and _is_only_play(before, table)):
            for listener in self._context.listeners:
                listener.table_changed(table.row.origin)

    def _index(self, runner: TableRunner) -> None:
        table, table_id = runner.table, runner.table.row.id
        if before := self._indexed.pop(table_id, None):
            del self._by_channel[before.row.place.channel_id]
            for user_id in before.people:
                del self._by_user[user_id]
        for runners, phase in ((self._open, Open), (self._adjourned, Adjourned)):
            if isinstance(table.phase, phase):
                runners[table_id] = runner
            else:
                runners.pop(table_id, None)
        if table_id in self._open:
            self._indexed[table_id] = table
            self._by_channel[table.row.place.channel_id] = table_id
            self._by_user.update(dict.fromkeys(table.people, table_id))


def _is_only_play(before: Table, after: Table) -> bool:
    """Return whether the same people are still playing the same hand.

    Whether it has moves is no guide, since a deal is committed with those that computers make at once.
    """
    is_same = (before.hand_number, before.people) == (after.hand_number, after.people)
    return is_same and before.is_in_hand and after.is_in_hand
