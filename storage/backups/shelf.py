"""The copies that the bot keeps of its database: finding them, adding one, and deleting old ones.

A copy is named as in `paizhuo.daily.2027-01-15.42.db`: why it was made, its date in UTC, and its number.
The last sound copy is never deleted. A new backup must leave free the database's size and 50 MB more; the
oldest daily ones make way for it if that is enough, and otherwise it is not made.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path

from storage import database_file
from storage.backups import copying
from storage.backups.rotation import BEFORE_REPAIR, BEFORE_RESTORE, BEFORE_SCHEMA, DAILY, Copy, outdated
from storage.errors import NoRoom, as_storage_error

_SPARE_BYTES = 50_000_000
_LABELS = rf"{DAILY}|{BEFORE_REPAIR}|{BEFORE_RESTORE}|{BEFORE_SCHEMA}-\d+"


class Shelf:
    """A database's copies. Daily backups go in `folder`, if one is given, and all others beside the database.

    A file counts as a copy only if it is named as we name them, so nothing of the operator's is ever deleted.
    """

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database.resolve()
        self.folder = (folder or self.database.parent).resolve()
        self.folders = list(dict.fromkeys([self.database.parent, self.folder]))
        self._name = re.compile(rf"{re.escape(self.database.stem)}\.({_LABELS})\.([\d-]{{10}})\.(\d+)\+*\.db")

    def copies(self) -> list[Copy]:
        """Return every copy, in the order in which they were made."""
        found = []
        for path in self._files():
            if named := self._name.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Copy(path, named[1], date.fromisoformat(named[2]), int(named[3])))
        return sorted(
            found, key=lambda copy: (copy.number, copy.label != DAILY, copy.day, len(copy.path.name))
        )

    def newest_sound(self) -> Path | None:
        """Return the best copy to restore. A database that has been set aside comes after any backup."""
        copies = sorted(self.copies(), key=lambda copy: copy.label not in (BEFORE_REPAIR, BEFORE_RESTORE))
        return next((copy.path for copy in reversed(copies) if database_file.is_sound(copy.path)), None)

    def latest(self) -> tuple[Path, float] | None:
        """Return the newest daily backup, and when it was made."""
        dailies = [copy.path for copy in self.copies() if copy.label == DAILY]
        with as_storage_error():
            return (dailies[-1], dailies[-1].stat().st_mtime) if dailies else None

    def name_for(self, label: str, now: float) -> Path:
        """Return an unused name for a new copy."""
        folder = self.folder if label == DAILY else self.database.parent
        stem = f"{self.database.stem}.{label}.{_day_of(now)}"
        number = max((copy.number for copy in self.copies()), default=0) + (label == DAILY)
        names = (folder / f"{stem}.{number}{'+' * taken}.db" for taken in count())
        return next(name for name in names if not name.exists())

    def back_up(self, now: float) -> Path:
        """Add a checked daily backup. Raises `NoRoom` if it would leave the disk nearly full."""
        with as_storage_error():
            self.folder.mkdir(0o700, exist_ok=True)  # without its parents, which may be a disk that is away
            self._make_room()
            self._date_first_copy(now)
            target = self.name_for(DAILY, now)
            copying.back_up(self.database, target)
            os.utime(target, (now, now))
        return target

    def prune(self, now: float | None) -> None:
        """Delete the copies that have had their time, except the last sound one. See `outdated`."""
        if old := outdated(self.copies(), None if now is None else _day_of(now)):
            spared = self.newest_sound()
            with as_storage_error():
                for copy in old:
                    if copy.path != spared:
                        database_file.delete(copy.path)

    def sweep(self) -> None:
        """Delete the unfinished copies that a crash has left. It needs the lock on the database."""
        for path in list(self._files()):
            target, is_scratch, _rest = path.name.partition(copying.SCRATCH)
            if is_scratch and (target == self.database.name or self._name.fullmatch(target)):
                with as_storage_error():
                    path.unlink()

    def full_folder(self) -> Path | None:
        """Return a folder of ours whose disk is nearly full, if there is one."""
        for folder in self.folders:
            with suppress(OSError):  # it has not been made yet
                if self._lacking_bytes(folder) > 0:
                    return folder
        return None

    def _lacking_bytes(self, folder: Path) -> int:
        """Return what a disk lacks for one more backup, and then for rewriting the database."""
        return 2 * database_file.size_of(self.database) + _SPARE_BYTES - shutil.disk_usage(folder).free

    def _make_room(self) -> None:
        """Give up the oldest daily backups for a new one, but only if that is enough."""
        lacking = self._lacking_bytes(self.folder)
        if lacking <= 0:
            return
        spared, given_up = self.newest_sound(), []
        for copy in self.copies():
            if lacking > 0 and (copy.label, copy.path.parent) == (DAILY, self.folder) and copy.path != spared:
                lacking -= database_file.size_of(copy.path)
                given_up.append(copy.path)
        if lacking > 0:
            raise NoRoom(self.folder)
        for path in given_up:
            database_file.delete(path)

    def _date_first_copy(self, now: float) -> None:
        """Give today's date to a copy that was made at this start, if there has never been a daily backup.

        It was dated before Discord's time was known, so a slow clock could make it look old enough to delete.
        """
        copies = self.copies()
        if (
            copies
            and copies[-1].label != BEFORE_RESTORE
            and copies[-1].day < _day_of(now)
            and not self.latest()
        ):
            database_file.move(copies[-1].path, self.name_for(copies[-1].label, now))

    def _files(self) -> Iterator[Path]:
        for folder in self.folders:
            with suppress(OSError):  # a folder that is missing has no copies, and `back_up` reports it
                yield from folder.iterdir()


def _day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()
