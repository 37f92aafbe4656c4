"""The exceptions that storage raises."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PROBE_BYTES = 32768  # the size of the index that SQLite keeps beside a database, even to read it


class StorageError(Exception):
    """A database operation failed. A write that raises this has changed nothing."""

    @property
    def code(self) -> str:
        """SQLite's name for the cause, such as SQLITE_BUSY, if it came from there."""
        return getattr(self.__cause__, "sqlite_errorname", "")


class NewerDatabase(StorageError):
    """A later version of Paizhuo has migrated the file."""


class ForeignDatabase(StorageError):
    """The file is some other program's database."""


class DamagedDatabase(StorageError):
    """The file is corrupt, or no database at all."""


class InUse(StorageError):
    """A running bot has locked the file."""


class MissingDatabase(StorageError):
    """The file is not there, although `trace`, which is its log, a link to it or a backup, is."""

    def __init__(self, trace: Path) -> None:
        super().__init__(f"only {trace} is left of it")
        self.trace = trace


class NoRoom(StorageError):
    """A copy would leave the disk that holds `folder` nearly full."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder}: not enough free space")
        self.folder = folder


class UnwritableFolder(StorageError):
    """A folder is full, read-only or forbidden. `reason` is in the system's words."""

    def __init__(self, folder: Path, reason: str | None) -> None:
        super().__init__(f"{folder}: {reason}")
        self.folder = folder
        self.reason = reason


@contextmanager
def as_storage_error() -> Iterator[None]:
    """Re-raise SQLite and OS errors as `StorageError`, or as `DamagedDatabase` if the file is corrupt."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        is_damage = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        raise (DamagedDatabase if is_damage else StorageError)(str(error)) from error
    except UnicodeDecodeError as error:  # SQLite's own message quotes a damaged schema
        raise DamagedDatabase("its schema is garbled") from error


@contextmanager
def needing_folder(folder: Path) -> Iterator[None]:
    """Re-raise a failure as `UnwritableFolder`, if nothing can be written in `folder`.

    SQLite says only "unable to open database file" or "disk I/O error", so the system is asked for the cause.
    """
    try:
        yield
    except (sqlite3.OperationalError, OSError) as failure:
        try:
            with tempfile.TemporaryFile(dir=folder) as probe:
                probe.write(os.urandom(_PROBE_BYTES))
        except OSError as error:
            raise UnwritableFolder(folder.absolute(), error.strerror) from failure
        raise
