"""The open tables: restoring them, finding them, and starting and stopping their clocks."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from random import Random

from bot.clock.clock import Clock
from bot.host.computer_players import ComputerPlayers, HostedGame
from bot.host.front_end import FrontEnd, NoFrontEnd
from bot.host.owner import TableOwner
from bot.host.runner import RunnerContext, TableRunner
from bot.host.table.state import Table
from bot.host.table.steps import match
from bot.host.timing.past_decisions import with_past_decisions
from bot.reasons import TableReason
from bot.scene import Scene, Update
from rules.chance import SEED_BYTES
from rules.errors import Refusal
from storage.errors import StorageError
from storage.models import Place, Preferences, Status
from storage.tables.journal import Journal

log = logging.getLogger(__name__)

MOST_TABLES = 400  # the most at which the load benchmark had every click answered in time


def secret_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class OpenTables:
    """Keeps a runner for each open table. A channel has one table, and a person one seat."""

    def __init__(
        self,
        games: Mapping[str, HostedGame],
        journal: Journal,
        clock: Clock,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
        dice: Random | None = None,
        false_waits: float = 0,
    ) -> None:
        """`false_waits` is the share of unclaimable discards after which a table waits as if for a claim."""
        self._games = games
        self._journal = journal
        self._clock = clock
        self._front_end: FrontEnd = NoFrontEnd()
        self._owners: list[TableOwner] = []
        self._new_seed = new_seed
        self._most_tables = most_tables
        self._are_clocks_stopped = False
        self._computers = ComputerPlayers(games)
        self._context = RunnerContext(
            games=games,
            journal=journal,
            clock=clock,
            computers=self._computers,
            new_seed=new_seed,
            dice=dice or secrets.SystemRandom(),
            false_waits=false_waits,
            publish=self._publish,
            are_clocks_stopped=lambda: self._are_clocks_stopped,
            front_end=lambda: self._front_end,
        )
        self._runners: dict[str, TableRunner] = {}
        self._by_channel: dict[int, str] = {}
        self._by_user: dict[int, str] = {}
        self._people: dict[str, list[int]] = {}
        # Taking a channel or a seat spans tables, so those steps go one at a time.
        self._seating = asyncio.Lock()

    def attach(self, front_end: FrontEnd) -> None:
        """Show every change from now on through `front_end`."""
        self._front_end = front_end

    def add_owner(self, owner: TableOwner) -> None:
        self._owners.append(owner)

    async def restore(self) -> None:
        """Load the open tables. Their clocks wait for `start_clocks`."""
        # Concurrently, so that the database reads one table while another is replayed.
        for table in await asyncio.gather(*map(self._restored, await self._journal.open_tables())):
            if table:
                self._runners[table.row.id] = TableRunner(table, self._context)
                self._index(table)

    def stop_clocks(self) -> None:
        """Stop every table's clock, as while players' clicks cannot arrive."""
        self._are_clocks_stopped = True
        for runner in self._runners.values():
            runner.stop_clocks()

    def start_clocks(self) -> None:
        """Start every table's clock afresh."""
        self._are_clocks_stopped = False
        self.publish_all()
        for owner in self._owners:
            owner.clocks_started()

    @property
    def are_clocks_stopped(self) -> bool:
        return self._are_clocks_stopped

    async def is_listening(self) -> bool:
        """Return whether time may be held against people. If not, the clocks have stopped."""
        return not self._are_clocks_stopped and await self._front_end.is_listening()

    def publish_all(self) -> None:
        """Publish every open table, each with a full clock."""
        for runner in list(self._runners.values()):
            runner.reset_clock()

    @property
    def places(self) -> dict[str, Place]:
        """Where each open table is."""
        return {table_id: runner.table.row.place for table_id, runner in self._runners.items()}

    def table_in(self, channel_id: int) -> str | None:
        return self._by_channel.get(channel_id)

    def table_of(self, user_id: int) -> str | None:
        return self._by_user.get(user_id)

    def latecomer_at(self, user_id: int) -> str | None:
        """Return the table at which the user waits for a computer's chair."""
        return next((key for key, each in self._runners.items() if each.table.has_latecomer(user_id)), None)

    def called_to(self, user_id: int) -> str | None:
        """Return an owned table that is waiting for the user to be ready."""
        tables = (runner.table for runner in self._runners.values())
        return next((each.row.id for each in tables if each.row.owner and each.has_invited(user_id)), None)

    def preferences_of(self, user_id: int) -> Preferences | None:
        """Return a seated person's preferences, which spares each of their moves a read from the disk."""
        if table_id := self.table_of(user_id):
            table = self._runners[table_id].table
            person = table.row.seats[table.seat_of(user_id)].person
            return person and person.preferences
        return None

    def scene(self, table_id: str, user_id: int | None = None) -> Scene:
        """Return an open table as this user sees it, or else as the channel does."""
        table = self._runner(table_id).table
        return table.scene(None if user_id is None else table.seat_of(user_id))

    async def latest_update(self, table_id: str) -> Update:
        """Return a table as it is now, or as it was when it closed."""
        runner = self._runners.get(table_id)
        return (runner.table if runner else await self._load(table_id)).update()

    def _dealing(self) -> match.Dealing:
        return match.Dealing(self._new_seed, self._clock.now())

    def _runner(self, table_id: str) -> TableRunner:
        if table_id not in self._runners:
            raise Refusal(TableReason.TABLE_CLOSED)
        return self._runners[table_id]

    async def _restored(self, table_id: str) -> Table | None:
        try:
            return await self._load(table_id)
        except Refusal as refusal:
            # The cause's text may name a tile of the hand in play.
            log.error("table %s: set aside: %s", table_id, type(refusal.__cause__).__name__)
            await self._journal.set_aside(table_id, self._clock.now())
            return None

    async def _load(self, table_id: str) -> Table:
        try:
            if saved := await self._journal.load(table_id):
                game = self._games[saved.table.terms.game].rules
                table = Table.replayed(game, saved, await self._journal.history(table_id))
                table.check()
                is_closed = table.row.status is Status.CLOSED
                return table if is_closed else await with_past_decisions(table, self._journal)
        except StorageError:
            raise
        except Exception as error:  # rows that no version wrote
            raise Refusal(TableReason.TABLE_CLOSED) from error
        raise Refusal(TableReason.TABLE_CLOSED)

    async def _create(self, table: Table) -> str:
        if table.row.place.channel_id in self._by_channel and not table.row.place.is_private:
            raise Refusal(TableReason.CHANNEL_BUSY)
        self._require_free(table.row.host_id, table.row.id)
        self._require_room()
        runner = TableRunner(table, self._context)
        await runner.save_new()
        self._runners[table.row.id] = runner
        return table.row.id

    def _require_room(self) -> None:
        if len(self._runners) >= self._most_tables:
            raise Refusal(TableReason.TOO_MANY_TABLES, most=self._most_tables)

    def _require_free(self, user_id: int, table_id: str) -> None:
        if (waited_at := self.latecomer_at(user_id)) and waited_at != table_id:
            raise Refusal(TableReason.WAITING_ELSEWHERE, channel=self.places[waited_at].channel_id)
        current = self._by_user.get(user_id, table_id)
        if current != table_id:
            table = self._runners[current].table
            place = table.row.place
            if place.is_private and not table.hand:
                raise Refusal(TableReason.SETTING_UP_PRACTICE)
            reason = TableReason.IN_PRACTICE if place.is_private else TableReason.SEATED_ELSEWHERE
            raise Refusal(reason, channel=place.channel_id)

    def _publish(self, table: Table) -> None:
        self._index(table)
        self._front_end.publish(table.update())
        if table.row.owner and not (table.is_in_hand and table.hand and table.hand.moves):
            for owner in self._owners:
                owner.table_changed(table.row.owner)

    def _index(self, table: Table) -> None:
        table_id, channel_id = table.row.id, table.row.place.channel_id
        for user_id in self._people.pop(table_id, ()):
            del self._by_user[user_id]
        if table.row.status is Status.CLOSED:
            del self._runners[table_id], self._by_channel[channel_id]
            return
        self._people[table_id] = table.people
        self._by_channel[channel_id] = table_id
        self._by_user.update(dict.fromkeys(table.people, table_id))
