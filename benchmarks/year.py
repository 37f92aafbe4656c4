"""Leave the bot on its defaults for a simulated year, with restarts, outages and wrong clocks.

python -m benchmarks.year [DAYS]

A club plays a hand each week. One of its people deletes their data on day 20, and the bot is removed from a
second server on day 25. The bot restarts every four days or so. One start in four has a clock that is wrong
by up to ten years, for up to 20 hours, and one in twelve follows an outage of up to 40 days. It is run with
the time that Discord tells the bot, and again without.
"""

import asyncio
import logging
import random
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.jumping_clock import JumpingClock
from bot.app import App
from bot.clock.clock import DAY, HOUR, Clock
from bot.host.front_end import NoFrontEnd
from storage import database_file
from storage.backups.deletion_list import list_files
from storage.backups.restore import restore_backup
from storage.backups.rotation import MOST_DAYS
from storage.backups.shelf import Shelf
from storage.models import Place, Terms
from storage.privacy import erasure
from storage.privacy.left_servers import KEPT_DAYS
from storage.tables.records import finished_records
from tools.freeze_release import play, seat

CLUB, LEFT = 10**17, 2 * 10**17  # servers
LEAVER = 3 * 10**17
_DELETION_DAY, _REMOVAL_DAY = 20, 25
_ERRORS = (-3650 * DAY, -365 * DAY, -8 * DAY, 8 * DAY, 40 * DAY, 365 * DAY)


class WrongClock(JumpingClock):
    """`time` is the true time, and the system's is ahead of it by `error`."""

    now = Clock.now

    def __init__(self, time: float = JumpingClock.time, error: float = 0) -> None:
        self.time, self.error = time, error
        super().__init__()
        self.check_for_jump()

    def system_time(self) -> float:
        return self.time + self.error

    async def run_for(self, seconds: float) -> None:
        until = self.time + seconds
        while self._tasks or (self.next_due() or until) < until:
            await (asyncio.wait(self._tasks) if self._tasks else self.step())
        self.time = until


@dataclass
class Report:
    starts: int = 0
    wrong_clocks: int = 0
    most_copies: int = 0
    oldest_days: float = 0  # of any copy but the only one, while the bot has been running for a day
    restores: int = 0  # of copies that had the deleted person
    problems: list[str] = field(default_factory=list)


class Year:
    def __init__(self, folder: Path, *, hears_time: bool, seed: int) -> None:
        self.report = Report()
        self._shelf = Shelf(folder / "paizhuo.db")
        self._hears_time = hears_time
        self._dice = random.Random(seed)
        self._clock = WrongClock()
        self._began = self._clock.time
        self._servers = [CLUB, LEFT]
        self._made_at: dict[Path, float] = {}  # truly
        self._left_at = self._deleted_at = self._played_at = 0.0

    @property
    def _day(self) -> float:
        return (self._clock.time - self._began) / DAY

    async def run(self, days: int) -> Report:
        while self._day < days:
            is_wrong = self._dice.random() < 1 / 4
            await self._start(self._dice.choice(_ERRORS) if is_wrong else 0)
            await self._wait(self._dice.uniform(5, 20 * HOUR) if is_wrong else 0)
            self._clock.error = 0
            self._clock.check_for_jump()
            for _ in range(self._dice.randint(1, 7)):
                await self._one_day()
            await self._app.close()
            self._clock.time += self._dice.uniform(0, 40 * DAY) if self._dice.random() < 1 / 12 else 60
        await self._start(0)
        while await self._has_left_server() or self._clock.time < self._deleted_at + MOST_DAYS * DAY:
            await self._one_day()
        await self._wait(DAY + HOUR)
        await self._app.close()
        await self._check_the_end()
        return self.report

    async def _start(self, error: float) -> None:
        clock = WrongClock(self._clock.time, error)
        self._clock, self._app = clock, await App.open(self._shelf.database, clock=clock)
        if self._hears_time:
            clock.hear(clock.time)
        await self._app.start(NoFrontEnd())
        self._app.maintenance.start(lambda: self._servers)
        self.report.starts += 1
        self.report.wrong_clocks += bool(error)

    async def _wait(self, seconds: float) -> None:
        before = self._clock.time
        await self._clock.run_for(seconds)
        copies = [copy.path for copy in self._shelf.copies()]
        self._made_at = {path: self._made_at.get(path, before) for path in copies}
        self.report.most_copies = max(self.report.most_copies, len(copies))

    async def _one_day(self) -> None:
        app, now = self._app, self._clock.time
        if now >= self._played_at + 7 * DAY:
            for server in self._servers:
                users = range(LEAVER + bool(self._deleted_at), LEAVER + bool(self._deleted_at) + 4)
                place, terms = Place(server, server + 1, "en"), Terms("jiaoer", {}, 1, "fast")
                await play(app.host, await seat(app.host, place, terms, users), users)
            self._played_at = now
        if self._day >= _DELETION_DAY and not self._deleted_at:
            await erasure.erase_person(app.database, LEAVER)
            await app.backups.list_deletions()
            self._deleted_at = now
            app.maintenance.wake()
        if self._day >= _REMOVAL_DAY and not self._left_at:
            self._servers, self._left_at = [CLUB], now
            app.maintenance.wake()
        await self._wait(DAY + HOUR)
        await self._check_the_day()

    async def _check_the_day(self) -> None:
        report, now = self.report, self._clock.time
        if len(self._made_at) > 1:
            report.oldest_days = max(report.oldest_days, (now - min(self._made_at.values())) / DAY)
        if now - max(self._made_at.values(), default=0) > 2 * DAY + HOUR:
            report.problems.append(f"day {self._day:.0f}: no backup was made")
        if now < (self._left_at or now) + KEPT_DAYS * DAY and not await self._has_left_server():
            report.problems.append(f"day {self._day:.0f}: a server was erased early")
        oldest = min(self._made_at, key=self._made_at.__getitem__)
        if self._deleted_at and _names_leaver(oldest):
            report.restores += 1
            if _names_leaver(await self._restored(oldest)):
                report.problems.append(f"day {self._day:.0f}: a restore brought the deleted person back")

    async def _check_the_end(self) -> None:
        newest, problems = self._shelf.newest_sound(), self.report.problems
        played = list(finished_records(self._shelf.database))
        if not (newest and played and list(finished_records(await self._restored(newest))) == played):
            problems.append("the newest backup does not restore whole")
        files = (each for each in self._shelf.folder.iterdir() if each.is_file())
        problems += [f"the deleted person is in {each.name}" for each in files if _names_leaver(each)]

    async def _restored(self, copy: Path) -> Path:
        """Restore a copy on another machine, which has only that and the list of deletions."""
        elsewhere = self._shelf.folder / "elsewhere"
        shutil.rmtree(elsewhere, ignore_errors=True)
        elsewhere.mkdir()
        shutil.copy(list_files(self._shelf)[0], elsewhere)
        await restore_backup(copy, shelf := Shelf(elsewhere / "paizhuo.db"), self._clock.time)
        database_file.check(shelf.database)
        return shelf.database

    async def _has_left_server(self) -> bool:
        return bool(await self._app.database.read("SELECT 1 FROM ledger WHERE guild_id = ?", LEFT))


def _names_leaver(path: Path) -> bool:
    data = path.read_bytes()
    return LEAVER.to_bytes(8) in data or str(LEAVER).encode() in data


async def main(days: str = "365") -> None:
    logging.disable(logging.WARNING)
    for hears_time in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            report = await Year(Path(folder), hears_time=hears_time, seed=0).run(int(days))
        print("With" if hears_time else "Without", "Discord's time:", report)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
