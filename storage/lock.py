"""Stops two bots from running on one database, where each would try to host the other's tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.database_file import read_only
from storage.errors import InUse, StorageError, as_storage_error, needing_folder

_PROBE_SECONDS = 0.1  # for which `is_in_use` may be in the way


def lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def is_in_use(path: Path) -> bool:
    """Return whether somebody holds the lock, without taking it or making its file."""
    try:
        with closing(sqlite3.connect(read_only(lock_file(path)), uri=True, timeout=0)) as connection:
            connection.execute("PRAGMA schema_version").fetchall()
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Hold an exclusive lock on the database. Raises `InUse` if someone else holds it.

    It uses SQLite's lock on an empty file beside the database, which works on every system and is released
    when the process dies.
    """
    with as_storage_error():
        path.parent.mkdir(parents=True, exist_ok=True)
        with needing_folder(path.resolve().parent):
            connection = sqlite3.connect(lock_file(path), timeout=_PROBE_SECONDS, isolation_level=None)
    with closing(connection):
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise InUse if error.sqlite_errorname == "SQLITE_BUSY" else StorageError(str(error)) from error
        yield
