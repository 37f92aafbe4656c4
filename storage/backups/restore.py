"""Puts a backup in the database's place, without bringing back anything that has been deleted since."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from storage import database_file, migrate
from storage.backups import copying, deletion_list
from storage.backups.rotation import BEFORE_RESTORE
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import StorageError
from storage.lock import sole_use
from storage.privacy import erasure, fingerprints


class Restored(NamedTuple):
    old: Path | None  # where the database that was there is now
    deletions: int  # that were made again
    is_upgraded: bool  # to make them, so that an older version cannot open it


async def restore_backup(source: Path, shelf: Shelf, now: float) -> Restored:
    """Replace the database with a checked copy of `source`. Raises `InUse` if a bot is running on it."""
    with sole_use(shelf.database), copying.scratch_for(shelf.database) as copy:
        await asyncio.to_thread(copying.write_copy, source, copy)
        is_old = database_file.check(copy) < len(migrate.scripts())
        with database_file.snapshot(copy) as connection:
            is_due = any(fingerprints.pending(connection, _gather_deletions(source, shelf)).values())
        deletions = await _delete_again(copy, shelf, now) if is_due else 0
        old = shelf.name_for(BEFORE_RESTORE, now)
        copying.put_in_place(copy, shelf.database, old)
    return Restored(old if old.exists() else None, deletions, is_old and is_due)


def _gather_deletions(source: Path, shelf: Shelf) -> set[str]:
    """Put every deletion that can still be found on the database's list, and return them."""
    listed = deletion_list.read(shelf, source)
    if shelf.database.exists():
        with suppress(StorageError), database_file.snapshot(shelf.database) as connection:
            listed |= fingerprints.stored(connection)
    deletion_list.write(deletion_list.list_files(shelf)[0], listed)
    return listed


async def _delete_again(copy: Path, shelf: Shelf, now: float) -> int:
    database = await Database.open(copy, is_shared=True)  # which leaves no log beside it
    try:
        deletions = await deletion_list.apply(database, shelf, now)
        await erasure.scrub(database)
    finally:
        await database.close()
    return deletions
