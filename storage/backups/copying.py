"""Makes a checked copy of a database that may be in use, and puts a copy in a database's place."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage import database_file, migrate
from storage.errors import ForeignDatabase, UnwritableFolder, as_storage_error, needing_folder

SCRATCH = ".partial"  # ends the name of a copy that is not finished


def back_up(path: Path, target: Path) -> None:
    """Copy the database to `target` and check the copy. On failure, `target` is left as it was."""
    with scratch_for(target) as copy:
        write_copy(path, copy)
        database_file.check(copy)
        put_in_place(copy, target)


@contextmanager
def scratch_for(target: Path) -> Iterator[Path]:
    """Give an empty, private file beside `target`, and delete it afterwards unless it has been moved."""
    scratch = Path(f"{target}{SCRATCH}")
    with as_storage_error(), needing_folder(target.parent):
        database_file.delete(scratch)
        scratch.touch(0o600)
        try:
            yield scratch
        finally:
            database_file.delete(scratch)


def write_copy(source: Path, copy: Path) -> None:
    """Copy every page of a database as of one moment, into one file with no log beside it."""
    with database_file.snapshot(source) as original, closing(sqlite3.connect(copy)) as connection:
        if not migrate.version(original):  # an empty file passes every other check
            raise ForeignDatabase
        connection.execute("PRAGMA synchronous = OFF")  # `put_in_place` does that
        try:
            original.backup(connection)
        except sqlite3.OperationalError as error:  # the source has been read, so it is the copy's fault
            raise UnwritableFolder(copy.parent.absolute(), str(error)) from error
        connection.execute("PRAGMA journal_mode = DELETE")


def put_in_place(copy: Path, target: Path, old: Path | None = None) -> None:
    """Give a finished copy its name, once it is on the disk.

    A database that has that name is first moved to `old`, and not copied, since it may be unreadable. Its log
    goes with it, or would be played into the copy.
    """
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    if old:
        database_file.move(target, old)
    copy.replace(target)
