"""The exceptions that storage raises."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """A database operation failed. A write that raises this has changed nothing."""


class NewerDatabase(StorageError):
    """A later version of Paizhuo has migrated the file."""


class ForeignDatabase(StorageError):
    """The file is some other program's database."""


class DamagedDatabase(StorageError):
    """The file is corrupt, or no database at all."""


class InUse(StorageError):
    """A running bot has locked the file."""


@contextmanager
def as_storage_error() -> Iterator[None]:
    """Re-raise SQLite and OS errors as `StorageError`, or as `DamagedDatabase` if the file is corrupt."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        is_damage = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        raise (DamagedDatabase if is_damage else StorageError)(str(error)) from error
