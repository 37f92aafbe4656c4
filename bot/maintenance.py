"""Background work on the database: rating again, removing old data, and rewriting the file after a deletion.

Work that is cut short is taken up at the next start.
"""

import asyncio
import logging
import math
from collections.abc import Callable, Iterable

from bot.host.background_job import BackgroundJob
from bot.host.clock import Clock
from bot.replays import figures_of
from storage import archive, erasure, left_servers
from storage.database import Database
from storage.errors import StorageError
from storage.evenings import entries
from storage.journal import Journal
from storage.scores import ledger, ratings, standings

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 60
_HANDS_AT_ONCE = 20
_QUICKLY_REWRITTEN = 4_000_000  # bytes; a larger file waits until no move could be held up


class Maintenance:
    def __init__(self, database: Database, journal: Journal, clock: Clock) -> None:
        self._database = database
        self._journal = journal
        self._clock = clock
        self._servers: Callable[[], Iterable[int]] | None = None  # unknown until the front end has connected
        self._job = BackgroundJob(clock, "maintenance", self._round, _AGAIN_SECONDS)
        self._has_caught_up = False

    async def before_play(self) -> None:
        """Finish any deletion and rewrite the file. A bot that is never idle has no other chance to."""
        try:
            await erasure.finish(self._database)
            await erasure.scrub(self._database, math.inf)
        except StorageError as error:  # such as a disk with no room for a second copy
            log.error("The database could not be rewritten after a deletion: %s", error)

    def start(self, servers: Callable[[], Iterable[int]]) -> None:
        """Start work. `servers` lists those that the bot is in; any other's data is removed in due course."""
        self._servers = servers
        self.wake()

    def wake(self) -> None:
        """Do whatever work is due, as after a void, a deletion, or joining or leaving a server."""
        self._job.wake()

    async def _round(self) -> float | None:
        """Do each job once, and return the seconds until another round is needed."""
        database = self._database
        await erasure.finish(database)
        await ratings.catch_up(database)
        if not self._has_caught_up:
            await ratings.rate_missed(database)
            await self._supply_figures()
            for guild_id in await standings.servers(database):
                await standings.bring_up_to_date(database, guild_id, self._clock.now())
            self._has_caught_up = True
        await entries.drop_lapsed(database, self._clock.now())
        if self._servers is not None:
            await left_servers.reconcile(database, self._servers(), self._clock.now())
        while (removal := await left_servers.next_removal(database)) and removal[1] <= self._clock.now():
            await erasure.erase_server(database, removal[0], self._clock.now())
            log.info("Removed the data of a server that was left %d days ago.", left_servers.KEPT_DAYS)
        is_clean = await erasure.scrub(
            database, _QUICKLY_REWRITTEN if await self._journal.open_tables() else math.inf
        )
        if not (await database.empty_log() and is_clean):
            return _AGAIN_SECONDS
        return removal[1] - self._clock.now() if removal else None

    async def _supply_figures(self) -> None:
        while hands := await ledger.lacking_figures(self._database, _HANDS_AT_ONCE):
            statements = []
            for hand_id in hands:
                record = await archive.record_of(self._database, hand_id)
                statements.append(ledger.supplying(hand_id, await asyncio.to_thread(figures_of, record)))
            await self._database.write(*statements)
