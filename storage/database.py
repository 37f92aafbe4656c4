"""The connections, and transactions that are on disk when they return."""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from storage import migrate
from storage.errors import StorageError

Statement: TypeAlias = tuple[str, Sequence[Any]]

# A locked file must give up in time for the player to be told within Discord's three seconds.
_BUSY_SECONDS = 2


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        # A reader of its own never sees half a transaction, and never holds up a move.
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open the file, making or migrating it as needed."""
        async with AsyncExitStack() as undo:
            with _as_storage_error():
                path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the walls of hands in play, so it is for its owner's eyes.
                _create_private(path)
                writer = await undo.enter_async_context(_connect(path))
                await migrate.version(writer)
                for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                    await writer.execute_fetchall(f"PRAGMA {pragma}")
                await migrate.migrate(writer)
                reader = await undo.enter_async_context(_connect(path))
            undo.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    async def write(self, *statements: Statement) -> None:
        """Commit all of the statements, or none."""
        async with self._writing:
            with _as_storage_error():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    for sql, parameters in statements:
                        await self._writer.execute(sql, parameters)
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        with _as_storage_error():
            return list(await self._reader.execute_fetchall(sql, parameters))


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


def _create_private(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(str(error)) from error
