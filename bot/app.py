"""The application: the database, the host and their upkeep, wired together for a front end to use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from bot.clock.clock import Clock
from bot.club.context import ClubContext, ClubFrontEnd
from bot.daily.play import DailyPlay
from bot.games import GAMES
from bot.host.context import secret_seed
from bot.host.front_end import FrontEnd
from bot.host.host import Host
from bot.host.registry import MOST_TABLES
from bot.host.timing.false_waits import FALSE_WAITS
from bot.upkeep.alerts import Alerts, Trouble
from bot.upkeep.daily_backups import DailyBackups
from bot.upkeep.maintenance import Maintenance
from storage.backups.opening import open_database
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.tables.journal import Journal

DISCORD = "discord"  # the venue under which the bot's tables are stored


@dataclass(frozen=True)
class App:
    clock: Clock
    database: Database
    shelf: Shelf
    journal: Journal
    host: Host
    daily: DailyPlay
    maintenance: Maintenance
    backups: DailyBackups
    alerts: Alerts
    dice: Random

    @classmethod
    async def open(
        cls,
        path: Path,
        backup_folder: Path | None = None,
        clock: Clock | None = None,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
        dice: Random | None = None,
        false_waits: float = FALSE_WAITS,
    ) -> Self:
        """Open the database and build the rest on it. The caller holds its lock."""
        clock, dice, shelf = clock or Clock(), dice or SystemRandom(), Shelf(path, backup_folder)
        alerts = Alerts(shelf, clock)
        database = await open_database(path, shelf, clock.now(), on_mended=alerts.report_repair)
        database.on_failure = partial(alerts.report, Trouble.SAVES)
        journal, backups = Journal(database, DISCORD), DailyBackups(database, shelf, clock, alerts)
        host = Host(GAMES, journal, clock, new_seed, most_tables, dice, false_waits)
        maintenance = Maintenance(database, journal, clock, on_deletion=backups.list_deletions)
        daily = DailyPlay(host, database, clock, new_seed)
        return cls(clock, database, shelf, journal, host, daily, maintenance, backups, alerts, dice)

    def club_context(self, front_end: ClubFrontEnd) -> ClubContext:
        """Return what queues and events need, for a front end that has them."""
        return ClubContext(self.host, self.database, self.clock, front_end, self.dice)

    async def start(self, front_end: FrontEnd) -> None:
        """Do the maintenance that would hold moves up, then restore the open tables with clocks stopped."""
        self.host.attach(front_end)
        await self.maintenance.before_play(self.shelf)
        await self.host.restore()
        self.backups.start()

    async def close(self) -> None:
        await self.clock.stop()
        await self.database.close()
