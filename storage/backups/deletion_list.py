"""Keeps the list of deletions outside the database, so that restoring a backup does not undo them.

The database has a fingerprint of each deletion that has been made in it. Only those that it lacks are made
again, so someone who deleted their data before the backup, and then came back, is not deleted twice.
"""

import asyncio
import sqlite3
from contextlib import suppress
from pathlib import Path

from storage.backups import copying
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import StorageError, as_storage_error
from storage.privacy import erasure, fingerprints
from storage.tables.journal import setting_aside

_ENDING = ".deletions"


def list_files(shelf: Shelf) -> list[Path]:
    """Return where the list is: beside the database, and beside its backups, since either disk may fail."""
    return [folder / f"{shelf.database.stem}{_ENDING}" for folder in shelf.folders]


def read(shelf: Shelf, backup: Path | None = None) -> set[str]:
    """Return the list, with any beside a `backup` from elsewhere. A disk that is away does not stop it."""
    own, *others = list_files(shelf)
    if backup:
        others += [backup.with_name(own.name), backup.with_name(backup.name.partition(".")[0] + _ENDING)]
    listed = _lines(own)
    for path in others:
        with suppress(StorageError):
            listed |= _lines(path)
    return listed


def write(path: Path, listed: set[str]) -> None:
    if _lines(path) != listed:
        with copying.scratch_for(path) as scratch:
            scratch.write_text("".join(f"{line}\n" for line in sorted(listed)), "utf-8")
            copying.put_in_place(scratch, path)


async def update(database: Database, shelf: Shelf) -> None:
    """Add the database's deletions to the list."""

    def add(connection: sqlite3.Connection) -> None:
        listed = fingerprints.stored(connection) | read(shelf)
        for path in list_files(shelf):
            write(path, listed)

    await database.report(add, is_slow=True)


async def apply(database: Database, shelf: Shelf, now: float) -> int:
    """Make the listed deletions that the database has not been through, and return how many found anything.

    No table may be running. A backup can have the person in mid-hand, and that table is closed.
    """
    listed = await asyncio.to_thread(read, shelf)
    pending = await database.report(lambda connection: fingerprints.pending(connection, listed))
    for fingerprint, owner in pending.items():
        for table_id in await erasure.tables_in_the_way(database, owner) if owner else ():
            await database.write(*setting_aside(table_id, now))
        await erasure.erase_again(database, fingerprint, owner, now)
    return sum(owner is not None for owner in pending.values())


def _lines(path: Path) -> set[str]:
    with as_storage_error(), suppress(FileNotFoundError, NotADirectoryError):
        return set(path.read_text("utf-8", "replace").split())
    return set()
