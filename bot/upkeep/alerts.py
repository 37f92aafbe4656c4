"""Telling the operator of trouble, once for as long as it lasts."""

import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.clock.clock import DAY, MINUTE, Clock
from storage.backups.shelf import Shelf


class Trouble(StrEnum):
    DISK = "disk"  # is nearly full
    SAVES = "saves"
    BACKUPS = "backups"
    DAMAGE = "damage"  # which has been mended


class Alert(NamedTuple):
    trouble: Trouble
    detail: str  # the folder, the file or the error


class Alerts:
    """Tells of each trouble once, and again only after a day without it.

    When each was last seen is kept as the date of an empty file, so a bot that keeps restarting does not keep
    telling. That works on a full disk, and when the database is what fails.
    """

    def __init__(self, shelf: Shelf, clock: Clock) -> None:
        self._shelf = shelf
        self._clock = clock
        self._tell: Callable[[Alert], Awaitable[bool]] | None = None
        self._seen_at: dict[Trouble, float] = {}
        self._untold: set[Trouble] = set()

    def attach(self, tell: Callable[[Alert], Awaitable[bool]]) -> None:
        """Send alerts through `tell`, which returns False if it should be tried again."""
        self._tell = tell

    def check_disk(self) -> bool:
        """Report a disk that is nearly full, and return whether there is one."""
        if folder := self._shelf.full_folder():
            self._note(Alert(Trouble.DISK, str(folder)))
        return folder is not None

    def report(self, trouble: Trouble, error: Exception) -> None:
        """Report a failure. A full disk causes every kind, and is told in their place."""
        if not self.check_disk():
            self._note(Alert(trouble, str(error)))

    def report_repair(self, original: Path) -> None:
        self._note(Alert(Trouble.DAMAGE, str(original)))

    def _note(self, alert: Alert) -> None:
        trouble, now = alert.trouble, self._clock.now()
        is_news = abs(now - self._last_seen(trouble)) > DAY and trouble not in self._untold
        self._seen_at[trouble] = now
        if is_news:
            self._untold.add(trouble)
            self._clock.call_soon(partial(self._send, alert))
        elif trouble not in self._untold:
            self._mark(trouble)

    async def _send(self, alert: Alert) -> None:
        if self._tell and await self._tell(alert):
            self._untold.remove(alert.trouble)
            self._mark(alert.trouble)
        else:
            self._clock.call_later(MINUTE, partial(self._send, alert))

    def _last_seen(self, trouble: Trouble) -> float:
        with suppress(OSError):
            return self._seen_at.get(trouble) or self._marker(trouble).stat().st_mtime
        return 0

    def _mark(self, trouble: Trouble) -> None:
        with suppress(OSError):  # at worst, a restart tells again
            self._marker(trouble).touch()
            os.utime(self._marker(trouble), (self._seen_at[trouble],) * 2)

    def _marker(self, trouble: Trouble) -> Path:
        return Path(f"{self._shelf.database}.told-{trouble}")
