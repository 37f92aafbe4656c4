"""Opens the SQLite file and runs reads and writes on it. A write is on disk when it returns."""

import asyncio
import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

import aiosqlite

from storage import database_file, migrate
from storage.errors import MissingDatabase, StorageError, as_storage_error, needing_folder

log = logging.getLogger(__name__)

T = TypeVar("T")

# SQL with its parameters, or a function for a write that must read first. The function runs inside the
# transaction, and may be run again if that is rolled back.
Statement: TypeAlias = tuple[str, Sequence[Any] | Mapping[str, Any]] | Callable[[sqlite3.Connection], None]

# How long to wait for a locked file. Writes queue behind each other, and Discord wants an answer in 3 s.
_BUSY_SECONDS = 1

_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain sync leaves the data in the drive's cache
    "wal_autocheckpoint = 250",  # pages; moves wait for a checkpoint, and the usual 1,000 can take 100 ms
    "foreign_keys = ON",
    "secure_delete = ON",
)

VACUUM: Statement = ("VACUUM", ())  # runs outside a transaction, and blocks all other writes


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Database:
    """The open database: one connection that writes, one that reads, and a new one for each report."""

    def __init__(self, path: Path, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        # The writer takes a whole transaction to a thread in one trip: aiosqlite would come back
        # through the event loop for each statement. A reader of its own never holds up a move.
        self._writer = writer
        self._reader = reader
        self.path = path
        # Reports have their own threads, so that they cannot use up the default pool, which commits moves.
        self._quick, self._slow = ThreadPoolExecutor(2), ThreadPoolExecutor(1)
        self._queue: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._writer_lock = threading.Lock()
        self.on_failure: Callable[[StorageError], None] = lambda _error: None  # told of each failed write
        self._files = {name: name.stat() for name in database_file.files_of(path.resolve()) if name.exists()}

    @classmethod
    async def open(cls, path: Path, *, is_shared: bool = False) -> Self:
        """Open the file, making or migrating it as needed.

        A file that `is_shared` with other writers has no write-ahead log. Before version 3.51.3, SQLite can
        corrupt one that two processes write to at once.
        """
        with as_storage_error(), ExitStack() as undo:
            writer = undo.enter_context(closing(await asyncio.to_thread(_open_writer, path, is_shared)))
            reader = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            undo.pop_all()
        reader.row_factory = sqlite3.Row
        return cls(path, writer, reader)

    @property
    def is_in_place(self) -> bool:
        """Whether the open files still have their names. What is written to a deleted file is lost."""
        try:
            return all(os.path.samestat(name.stat(), opened) for name, opened in self._files.items())
        except OSError:
            return False

    async def close(self) -> None:
        await self._reader.close()
        for pool in (self._quick, self._slow):
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)
        while self._flushing and not self._flushing.done():
            await asyncio.wait([self._flushing])
        self._writer.close()

    async def write(self, *statements: Statement) -> None:
        """Commit all of the statements, or none. Writes that wait together share one sync of the disk."""
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        try:
            await write.done
        except StorageError as error:
            self.on_failure(error)
            raise

    async def change(self, step: Callable[[sqlite3.Connection], T]) -> T:
        """Run `step` in a write transaction and return its result. If it raises, nothing is written."""
        answers: list[T] = []
        await self.write(lambda connection: answers.append(step(connection)))
        return answers[-1]

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        """Run a query with `?` parameters, and return its rows as plain tuples."""
        with as_storage_error():
            return list(map(tuple, await self._reader.execute_fetchall(sql, parameters)))

    async def read_named(self, sql: str, /, **parameters: object) -> list[sqlite3.Row]:
        """Run a query with `:name` parameters, and return rows that are indexed by column name."""
        with as_storage_error():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def report(self, query: Callable[[sqlite3.Connection], T], *, is_slow: bool = False) -> T:
        """Run `query` in a thread, on a read-only snapshot whose rows are `sqlite3.Row`.

        It has its own connection, so it never delays a move. Slow reports have their own queue, so that they
        do not delay quick ones.
        """

        def run() -> T:
            with database_file.snapshot(self.path) as connection:
                connection.row_factory = sqlite3.Row
                return query(connection)

        return await asyncio.get_running_loop().run_in_executor(self._slow if is_slow else self._quick, run)

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, which may still hold deleted data.

        Return False if a reader prevents it. It uses the writer, because before SQLite 3.51.3 a checkpoint
        on one connection during a commit on another can corrupt the file.
        """

        def run() -> bool:
            with self._writer_lock, as_storage_error():
                self._writer.execute("PRAGMA busy_timeout = 100")  # moves wait as long as this does
                try:
                    ((is_blocked, _, _),) = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    self._writer.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
            return not is_blocked

        return await asyncio.get_running_loop().run_in_executor(self._slow, run)

    async def _flush(self) -> None:
        while self._queue:
            group, self._queue = self._queue, []
            errors = await asyncio.to_thread(self._commit_group, group)
            for write, error in zip(group, errors, strict=True):
                if write.done.cancelled():
                    continue
                if error:
                    write.done.set_exception(error)
                else:
                    write.done.set_result(None)

    def _commit_group(self, group: list[_Write]) -> list[Exception | None]:
        try:
            with as_storage_error():
                self._commit([statement for write in group for statement in write.statements])
        except Exception as error:
            if len(group) == 1 or (isinstance(error, StorageError) and error.code == "SQLITE_BUSY"):
                return [error] * len(group)
            # Retry each write alone, so that one table's error does not fail another table's move.
            return [own for write in group for own in self._commit_group([write])]
        return [None] * len(group)

    def _commit(self, statements: list[Statement]) -> None:
        if not self.is_in_place:
            raise StorageError(f"{self.path} or its log was deleted, moved or replaced while in use")
        with self._writer_lock, self._writer as writer:
            if statements != [VACUUM]:  # in a group it fails, and so is tried again alone
                writer.execute("BEGIN IMMEDIATE")
            for statement in statements:
                if callable(statement):
                    statement(writer)
                else:
                    writer.execute(*statement)


def _open_writer(path: Path, is_shared: bool) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    database_file.check(path)
    with ExitStack() as undo:
        writer = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        undo.callback(writer.close)
        with needing_folder(path.parent):
            for pragma in (f"journal_mode = {'DELETE' if is_shared else 'WAL'}", *_PRAGMAS):
                writer.execute(f"PRAGMA {pragma}").fetchall()
            migrate.migrate(writer)
        undo.pop_all()
    return writer


def _create(path: Path) -> None:
    """Make an empty file. Raises `MissingDatabase` if there should be one already."""
    for trace in (path, Path(f"{path}-wal")):
        if trace.is_symlink() or (trace.exists() and trace.stat().st_size):
            raise MissingDatabase(trace)
    path.parent.mkdir(parents=True, exist_ok=True)
    with needing_folder(path.parent):
        path.touch(0o600)  # owner only: it holds the hidden tiles of hands in play
    log.info("There was no database, so a new one is made at %s.", path.resolve())
