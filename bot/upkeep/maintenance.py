"""Background work on the database: rating again, removing old data, and rewriting the file after a deletion.

Work that is cut short is taken up at the next start. Nothing is removed by its date while the clock is in
doubt. Moves wait for a rewrite, so that of a large file waits up to 45 minutes for the last table to close.
"""

import logging
import math
from collections.abc import Callable, Iterable
from typing import TypeAlias

from bot.clock.background_job import BackgroundJob
from bot.clock.clock import DAY, HOUR, MINUTE, Clock, Job
from storage.backups import deletion_list
from storage.backups.shelf import Shelf
from storage.chat import drafts, pings
from storage.daily import attempts
from storage.database import Database
from storage.errors import StorageError
from storage.evenings import entries, offers
from storage.planned import plans
from storage.privacy import erasure, left_servers
from storage.scorepads import pads
from storage.scores import ratings
from storage.tables.journal import Journal

log = logging.getLogger(__name__)

_QUICKLY_REWRITTEN_BYTES = 4_000_000
_REWRITE_WAITS_SECONDS = 45 * MINUTE  # since deleted data must be out of the file within the hour

Servers: TypeAlias = Callable[[], Iterable[int] | None]


class Maintenance:
    def __init__(self, database: Database, journal: Journal, clock: Clock, on_deletion: Job) -> None:
        self._database = database
        self._journal = journal
        self._clock = clock
        self._on_deletion = on_deletion
        self._servers: Servers = lambda: None
        self._servers_seen_at: float | None = None
        self._rewrite_by: float | None = None
        self._job = BackgroundJob(clock, "maintenance", self._round, MINUTE)

    async def before_play(self, shelf: Shelf) -> None:
        """Finish any deletion, repeat those that a backup undid, and rewrite the file while nobody waits."""
        try:
            await erasure.finish(self._database)
            await deletion_list.apply(self._database, shelf, self._clock.now())
            await erasure.scrub(self._database)
        except StorageError as error:  # such as a disk with no room for a second copy
            log.error("A deletion could not be finished: %s", error)

    def start(self, servers: Servers) -> None:
        """Start work. Any server's data that is not among `servers` is removed in due course.

        `servers` gives None whenever the list may be out of date.
        """
        self._servers = servers
        self.wake()

    def wake(self) -> None:
        """Do whatever work is due, as after a void, a deletion, or joining or leaving a server."""
        self._job.wake()

    async def finish_deletion(self) -> None:
        """List a deletion that has begun, so that no restore undoes it, and finish it."""
        await self._on_deletion()
        try:
            await erasure.finish(self._database)
        finally:
            self.wake()  # to rewrite the file, or to try again

    async def _round(self) -> float:
        """Do each job once, and return the seconds until another round is needed."""
        try:
            await erasure.finish(self._database)
            await ratings.catch_up(self._database)
            if not self._clock.doubt():
                await entries.drop_lapsed(self._database, self._clock.now())
                await offers.drop_lapsed(self._database, self._clock.now())
                await pads.drop_lapsed(self._database, self._clock.now())
                await drafts.drop_lapsed(self._database, self._clock.now())
                await plans.drop_lapsed(self._database, self._clock.now())
                await pings.drop_lapsed(self._database, self._clock.now())
                await attempts.close_lapsed(self._database, self._clock.now())
            removal_in = await self._remove_left_servers()
        finally:  # a deletion has a deadline, whatever else fails
            is_clean = await self._rewrite()
        return min(removal_in, DAY) if is_clean else MINUTE

    async def _remove_left_servers(self) -> float:
        """Remove the servers that are due, and return the seconds until the others' time is next counted."""
        present, now = self._servers(), self._clock.monotonic()
        since, self._servers_seen_at = self._servers_seen_at, None if present is None else now
        if present is None:
            return HOUR
        await left_servers.reconcile(self._database, present, 0 if since is None else now - since)
        while (removal := await left_servers.next_removal(self._database)) and not removal[1]:
            await erasure.erase_server(self._database, removal[0], self._clock.now())
            await self._on_deletion()
            log.info("Removed the data of a server that was left %d days ago.", left_servers.KEPT_DAYS)
        return min(removal[1], HOUR) if removal else math.inf

    async def _rewrite(self) -> bool:
        """Clear what has been deleted out of the file and its log. Return False if that has to wait."""
        now = self._clock.monotonic()
        self._rewrite_by = self._rewrite_by or now + _REWRITE_WAITS_SECONDS
        may_wait = now < self._rewrite_by and await self._journal.has_open_tables()
        if not await erasure.scrub(self._database, _QUICKLY_REWRITTEN_BYTES if may_wait else math.inf):
            return False
        self._rewrite_by = None
        return await self._database.empty_log()
