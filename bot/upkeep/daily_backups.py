"""Backing the database up each day, and deleting the copies that have had their time."""

import asyncio
import logging

from bot.clock.background_job import BackgroundJob
from bot.clock.clock import DAY, HOUR, Clock
from bot.upkeep.alerts import Alerts, Trouble
from storage.backups import deletion_list
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)


class DailyBackups:
    """Checks every hour whether a backup is due. It is read from a snapshot in a thread, so no move waits."""

    def __init__(self, database: Database, shelf: Shelf, clock: Clock, alerts: Alerts) -> None:
        self._database = database
        self._shelf = shelf
        self._clock = clock
        self._alerts = alerts
        self._is_list_behind = True  # a crash may have come between a deletion and its listing
        self._job = BackgroundJob(clock, "backups", self._round, HOUR)

    def start(self) -> None:
        self._job.wake()

    async def list_deletions(self) -> None:
        """Put the latest deletions on the list that a restore applies. A failure is tried again."""
        self._is_list_behind = False
        try:
            await deletion_list.update(self._database, self._shelf)
        except StorageError as error:
            self._is_list_behind = True
            self._failed(error)

    async def _round(self) -> float:
        """Return the seconds until the next round."""
        self._alerts.check_disk()
        try:
            due_in = await asyncio.to_thread(self._rotate, self._clock.now(), is_sure=not self._clock.doubt())
        except StorageError as error:
            due_in = HOUR
            self._failed(error)
        if self._is_list_behind or due_in == DAY:  # a new backup's folder may be new too
            await self.list_deletions()
        return min(due_in, HOUR)

    def _rotate(self, now: float, *, is_sure: bool) -> float:
        """Make a backup if one is due, and return the seconds until the next is."""
        _path, made_at = self._shelf.latest() or (None, 0)
        try:
            if not -HOUR < now - made_at < DAY:  # one from the future was dated by a wrong clock
                log.info("The database is backed up in %s.", self._shelf.back_up(now))
                made_at = now
        finally:
            self._shelf.prune(now if is_sure else None)
        return DAY - (now - made_at)

    def _failed(self, error: StorageError) -> None:
        log.error("A backup failed, and will be tried again in an hour: %s", error)
        self._alerts.report(Trouble.BACKUPS, error)
