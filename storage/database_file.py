"""Reads and checks a database file without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from storage import migrate
from storage.errors import DamagedDatabase, StorageError, as_storage_error, needing_folder


def read_only(path: Path) -> str:
    """Return the URI under which SQLite cannot change a file."""
    return f"{path.resolve().as_uri()}?mode=ro"


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a read-only connection that sees the file as of one moment. It does not block writers."""
    with (
        as_storage_error(),
        closing(sqlite3.connect(read_only(path), uri=True, isolation_level=None)) as connection,
    ):
        connection.execute("BEGIN")
        with needing_folder(path.resolve().parent):
            connection.execute("PRAGMA schema_version").fetchall()  # the first read opens the log
        yield connection


def schema_number(path: Path) -> int:
    """Return a file's schema number, which is 0 if it is missing or empty."""
    if not path.exists():
        return 0
    with snapshot(path) as connection:
        return migrate.version(connection)


def check(path: Path) -> int:
    """Check a database file's pages, indexes and schema, and return its schema number.

    Raises `DamagedDatabase`, `ForeignDatabase` or `NewerDatabase` if the file cannot be used.
    """
    with snapshot(path) as connection:
        connection.text_factory = partial(bytes.decode, errors="replace")  # a damaged name is a missing one
        number = migrate.version(connection)
        ((verdict,),) = connection.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise DamagedDatabase(verdict.splitlines()[-1])
        migrate.check_schema(connection, number)
    return number


def is_sound(path: Path) -> bool:
    """Return whether a file is a database of ours that passes `check`."""
    try:
        return check(path) > 0
    except StorageError:
        return False


def files_of(path: Path) -> list[Path]:
    """Return the names of a database, its write-ahead log, the log's index and its rollback journal."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def size_of(path: Path) -> int:
    """Return the bytes that a database takes, with its log."""
    return sum(each.stat().st_size for each in files_of(path) if each.exists())


def delete(path: Path) -> None:
    """Delete a database with its log. The log goes first, or a crash could leave it behind for good."""
    for each in reversed(files_of(path)):
        each.unlink(missing_ok=True)


def move(path: Path, target: Path) -> None:
    """Rename a database with its log, or whichever of them there is."""
    for old, new in zip(files_of(path), files_of(target), strict=True):
        if old.exists():
            old.rename(new)
