"""Backups of a bot that keeps being killed: its own, and those that `paizhuo backup` makes meanwhile."""

import asyncio
import os
import random
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.clock.clock import DAY
from storage import database_file
from storage.backups.copying import SCRATCH
from storage.backups.shelf import Shelf
from tools.audits import NOT_PAID_ONCE, unsound_results
from tools.standin.process import Bot, until

_MOVES = "SELECT count(*) FROM moves"
_COPYING_SECONDS = 0.02  # about as long as a small database takes


class Backups:
    """Each copy is checked as soon as it can have its final name, since the bot deletes old ones."""

    def __init__(self, bot: Bot, seed: int) -> None:
        self.done = Counter[str]()
        self.problems: list[str] = []
        self._bot, self._shelf, self._dice = bot, Shelf(bot.database), random.Random(seed)
        self._by_hand = bot.database.with_name("by-hand.db")
        self._scratch = Path(f"{self._by_hand}{SCRATCH}")
        self._checked: set[Path] = set()
        self._moves_when_due = 0

    def make_due(self) -> None:
        """Have the next start make a backup, by dating the latest two days back. The bot must be stopped."""
        self.check_shelf()
        self._moves_when_due = _moves_in(self._bot.database)
        if latest := self._shelf.latest():
            os.utime(latest[0], (time.time() - 2 * DAY,) * 2)

    async def kill_in_mid_backup(self) -> None:
        """Kill a bot that has just been launched, while it makes the backup that is due."""
        began = time.time()

        def is_copying() -> bool:
            with suppress(FileNotFoundError):
                return any(each.stat().st_mtime > began for each in self._unfinished())
            return False

        latest = self._shelf.latest()
        with suppress(TimeoutError):
            await until(lambda: is_copying() or self._shelf.latest() != latest, 20)
        await asyncio.sleep(self._dice.uniform(0, _COPYING_SECONDS))
        await self._bot.kill()
        self.done["daily backup killed part-way"] += is_copying()

    async def back_up_by_hand(self, *, is_killed: bool) -> None:
        """Run `paizhuo backup` over its last copy, which has to stay sound if it is killed."""
        moves = _moves_in(self._bot.database)
        database_file.delete(self._scratch)  # so that the next one is seen to appear
        had_copy, process = (
            self._by_hand.exists(),
            await self._bot.launch("backup", str(self._by_hand), "--replace"),
        )
        if is_killed:
            await until(lambda: self._scratch.exists() or process.returncode is not None)
            await asyncio.sleep(self._dice.uniform(0, _COPYING_SECONDS))
            with suppress(ProcessLookupError):
                process.kill()
        status = await process.wait()
        if status == 0:
            self.done["paizhuo backup"] += 1
            self._check(self._by_hand, moves)
        elif status > 0:
            self.problems.append(f"paizhuo backup ended with status {status}")
        else:
            self.done["paizhuo backup killed part-way"] += self._scratch.exists()
            if had_copy or self._by_hand.exists():
                self._check(self._by_hand, 0)

    def check_shelf(self) -> None:
        for path in {each.path for each in self._shelf.copies()} - self._checked:
            self._checked.add(path)
            self.done["daily backup"] += 1
            self._check(path, self._moves_when_due)

    async def finish(self) -> None:
        """Look for what a kill has left behind, and restore the newest copy of each kind elsewhere."""
        self.check_shelf()
        self.problems += (f"an unfinished backup was left: {each.name}" for each in self._unfinished())
        latest = self._shelf.latest()
        if latest is None or latest[1] < time.time() - DAY:
            self.problems.append("the daily backup that was due has not been made")
        for copy in filter(Path.exists, (*(latest or ())[:1], self._by_hand)):
            target = copy.with_name(f"restored-{self.done['restore']}.db")
            process = await self._bot.launch("restore", str(copy), PAIZHUO_DB=str(target))
            if await process.wait():
                self.problems.append(f"{copy.name} cannot be restored")
                continue
            self.done["restore"] += 1
            self._check(target, _moves_in(copy))
            self.problems += (f"{target.name}: {each}" for each in await unsound_results(target, time.time()))

    def _check(self, copy: Path, least_moves: int) -> None:
        if not database_file.is_sound(copy):
            self.problems.append(f"{copy.name} is missing or damaged")
            return
        if (moves := _moves_in(copy)) < least_moves:
            self.problems.append(
                f"{copy.name} has {moves} of the {least_moves} moves that were made before it"
            )
        with database_file.snapshot(copy) as connection:
            if hands := connection.execute(NOT_PAID_ONCE).fetchall():
                self.problems.append(f"{copy.name} has hands that are not paid exactly once: {hands}")

    def _unfinished(self) -> list[Path]:
        return list(self._shelf.folder.glob(f"{self._bot.database.stem}.*{SCRATCH}"))


def _moves_in(path: Path) -> int:
    with database_file.snapshot(path) as connection:
        return int(connection.execute(_MOVES).fetchone()[0])
