"""The connections, and transactions that are on disk when they return."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

import aiosqlite

from storage import migrate
from storage.errors import StorageError

# A function is for a write that must read first. It runs in the transaction, and may be run again.
Statement: TypeAlias = tuple[str, Sequence[Any]] | Callable[[sqlite3.Connection], None]

# A write may queue behind another that finds the file locked, and its player must hear within 3 s.
_BUSY_SECONDS = 1


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Database:
    def __init__(self, writer: sqlite3.Connection, reader: aiosqlite.Connection) -> None:
        # The writer takes a whole transaction to a thread in one trip: aiosqlite would come back
        # through the event loop for each statement. A reader of its own never holds up a move.
        self._writer = writer
        self._reader = reader
        self._queue: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open the file, making or migrating it as needed."""
        with _as_storage_error(), ExitStack() as undo:
            writer = undo.enter_context(closing(await asyncio.to_thread(_open_writer, path)))
            reader = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            undo.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        while self._flushing and not self._flushing.done():
            await asyncio.wait([self._flushing])
        self._writer.close()

    async def write(self, *statements: Statement) -> None:
        """Commit all of the statements, or none. Writes that wait together share one sync of the disk."""
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await write.done

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        with _as_storage_error():
            return list(await self._reader.execute_fetchall(sql, parameters))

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
            with _as_storage_error():
                self._commit([statement for write in group for statement in write.statements])
        except Exception as error:
            if len(group) == 1 or getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_BUSY":
                return [error] * len(group)
            # One table's fault must not refuse another's move.
            return [own for write in group for own in self._commit_group([write])]
        return [None] * len(group)

    def _commit(self, statements: list[Statement]) -> None:
        with self._writer as writer:
            writer.execute("BEGIN IMMEDIATE")
            for statement in statements:
                if callable(statement):
                    statement(writer)
                else:
                    writer.execute(*statement)


def _open_writer(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # it holds the walls of hands in play, so it is for its owner's eyes
    writer = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        migrate.version(writer)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            writer.execute(f"PRAGMA {pragma}").fetchall()
        migrate.migrate(writer)
    except BaseException:
        writer.close()
        raise
    return writer


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(str(error)) from error
