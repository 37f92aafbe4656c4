"""What can go wrong with the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """SQLite refused. A write that raises this has changed nothing."""


class NewerDatabase(StorageError):
    """A later version of Paizhuo has migrated the file."""


class ForeignDatabase(StorageError):
    """The file is some other program's database."""


class DamagedDatabase(StorageError):
    """The file is corrupt, or no database at all."""


class InUse(StorageError):
    """A running bot has the file."""


@contextmanager
def as_storage_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        is_damage = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        raise (DamagedDatabase if is_damage else StorageError)(str(error)) from error
