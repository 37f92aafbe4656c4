"""Opens the bot's database so that nothing is lost: mended if need be, and copied before it is migrated."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from storage import database_file, migrate
from storage.backups import copying, repair
from storage.backups.rotation import BEFORE_REPAIR, BEFORE_SCHEMA
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import DamagedDatabase, MissingDatabase

log = logging.getLogger(__name__)


async def open_database(
    path: Path, shelf: Shelf, now: float, on_mended: Callable[[Path], None] = lambda _original: None
) -> Database:
    """Open the database, for whoever holds its lock. Raises `DamagedDatabase` if it cannot be mended."""
    await asyncio.to_thread(shelf.sweep)
    try:
        return await _open(path, shelf, now)
    except DamagedDatabase as damage:
        original = await asyncio.to_thread(_mend, shelf, damage, now)
        log.warning(
            "The database was damaged (%s), and has been mended. As it was, it is in %s.", damage, original
        )
    on_mended(original)
    return await _open(path, shelf, now)


def require_not_lost(shelf: Shelf) -> None:
    """Raise `MissingDatabase` if there are copies and no database. An empty one's would push them out."""
    if (copies := shelf.copies()) and not database_file.schema_number(shelf.database):
        raise MissingDatabase(copies[-1].path)


async def _open(path: Path, shelf: Shelf, now: float) -> Database:
    require_not_lost(shelf)
    newest = len(migrate.scripts())
    if not 0 < database_file.schema_number(path) < newest:
        return await Database.open(path)
    copy = shelf.name_for(f"{BEFORE_SCHEMA}-{newest}", now)
    await asyncio.to_thread(copying.back_up, path, copy)
    with ExitStack() as undo:
        undo.callback(copy.unlink)  # or restarts after a failed migration would pile up copies
        database = await Database.open(path)
        undo.pop_all()
    log.info("The database was migrated. As it was before, it is in %s.", copy)
    return database


def _mend(shelf: Shelf, damage: DamagedDatabase, now: float) -> Path:
    """Replace the database with a mended copy and return where the original is, or raise `damage`."""
    original = shelf.name_for(BEFORE_REPAIR, now)
    with copying.scratch_for(shelf.database) as mended:
        repair.write_mended(shelf.database, mended, shelf.newest_sound(), damage)
        copying.put_in_place(mended, shelf.database, original)
    return original
