"""The application: the database, the host and maintenance, wired together for a front end to use."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from bot.club.context import ClubContext, ClubFrontEnd
from bot.games import GAMES
from bot.host.clock import Clock
from bot.host.false_waits import FALSE_WAITS
from bot.host.front_end import FrontEnd
from bot.host.host import Host
from bot.host.open_tables import MOST_TABLES, secret_seed
from bot.maintenance import Maintenance
from storage.database import Database
from storage.journal import Journal

DISCORD = "discord"  # the venue under which the bot's tables are stored


@dataclass(frozen=True)
class App:
    clock: Clock
    database: Database
    journal: Journal
    host: Host
    maintenance: Maintenance
    dice: Random

    @classmethod
    async def open(
        cls,
        path: Path,
        venue: str = DISCORD,
        clock: Clock | None = None,
        new_seed: Callable[[], bytes] = secret_seed,
        most_tables: int = MOST_TABLES,
        dice: Random | None = None,
        false_waits: float = FALSE_WAITS,
    ) -> Self:
        """Open the database and build the rest on it. Each `venue` sees only its own tables."""
        clock, dice = clock or Clock(), dice or SystemRandom()
        database = await Database.open(path)
        journal = Journal(database, venue)
        host = Host(GAMES, journal, clock, new_seed, most_tables, dice, false_waits)
        return cls(clock, database, journal, host, Maintenance(database, journal, clock), dice)

    def club_context(self, front_end: ClubFrontEnd) -> ClubContext:
        """Return what queues and events need, for a front end that has them."""
        return ClubContext(self.host, self.database, self.clock, front_end, self.dice)

    async def start(self, front_end: FrontEnd) -> None:
        """Do the maintenance that would hold moves up, then restore the open tables with clocks stopped."""
        self.host.attach(front_end)
        await self.maintenance.before_play()
        await self.host.restore()

    async def close(self) -> None:
        await self.clock.stop()
        await self.database.close()
