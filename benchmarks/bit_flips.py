"""Flip a bit in each page of a real database in turn, start on it, and follow the advice that is printed.

python -m benchmarks.bit_flips [FLIPS_A_PAGE]

The database is the latest release's from tests/frozen, migrated. Bits are drawn from the bytes that are not
zero, since most of a small page is empty. It is run twice: with a backup that has every row, and with one
that has none, which tells the repair nothing about whether a row or its index is wrong. A flipped value
can then be kept, if only one index covers it.
"""

import asyncio
import logging
import random
import shlex
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from enum import StrEnum
from pathlib import Path

from bot.cli.database_errors import explaining_storage
from bot.cli.output import Failure
from storage import database_file, migrate
from storage.backups.opening import open_database
from storage.backups.restore import restore_backup
from storage.backups.shelf import Shelf
from storage.database import Database
from storage.errors import StorageError
from storage.tables.records import finished_records
from tools.freeze_release import FOLDER

NOW = 1_800_000_000


class Outcome(StrEnum):
    UNDETECTED = "SQLite finds nothing wrong"
    MENDED = "mended, with every row as it was"
    RESTORED = "refused, and the command named restores the backup whole"
    MENDED_WRONGLY = "mended, with the flipped value kept"
    LOST = "none of these"


def rows_of(path: Path) -> dict[str, list[tuple[object, ...]]]:
    with closing(sqlite3.connect(database_file.read_only(path), uri=True)) as connection:
        connection.text_factory = bytes
        tables = (name for name in migrate.schema(len(migrate.scripts())).parts if "." not in name)
        indexes = {index.name for index in migrate.schema(len(migrate.scripts())).indexes}
        return {
            name: connection.execute(f"SELECT * FROM {name} NOT INDEXED").fetchall()
            for name in tables
            if name not in indexes
        }


async def start(shelf: Shelf) -> str:
    """Open the database as the bot does, and return the line that it stops with, if any."""
    try:
        with explaining_storage(shelf.database, shelf):
            await (await open_database(shelf.database, shelf, NOW)).close()
    except Failure as failure:
        return str(failure)
    return ""


async def outcome_of(shelf: Shelf, whole: Path, backup: Path) -> Outcome:
    damaged, is_detected = shelf.database.read_bytes(), not database_file.is_sound(shelf.database)
    if line := await start(shelf):
        if "run: " not in line:
            return Outcome.LOST
        _paizhuo, _restore, named, _replace = shlex.split(line.rpartition("run: ")[2])
        is_untouched = shelf.database.read_bytes() == damaged and "\n" not in line
        await restore_backup(Path(named), shelf, NOW)
        is_whole = not await start(shelf) and rows_of(shelf.database) == rows_of(backup)
        return Outcome.RESTORED if is_untouched and is_whole else Outcome.LOST
    if not is_detected:
        return Outcome.UNDETECTED
    if shelf.copies()[-1].path.read_bytes() != damaged or not database_file.is_sound(shelf.database):
        return Outcome.LOST
    return Outcome.MENDED if rows_of(shelf.database) == rows_of(whole) else Outcome.MENDED_WRONGLY


def exported(path: Path) -> int:
    try:
        return sum(1 for _ in finished_records(path, on_damaged=lambda _name: None))
    except StorageError:
        return 0


async def run(folder: Path, flips: int, *, is_backup_full: bool) -> tuple[Counter[Outcome], float]:
    """Return how the flips ended, and the share of the hands that the damaged files still export."""
    whole, dice, outcomes = folder / "whole.db", random.Random(0), Counter[Outcome]()
    shelf, hands = Shelf(folder / "paizhuo.db"), 0
    shutil.copy(max(FOLDER.glob("*.sqlite")), whole)
    await (await Database.open(whole)).close()
    if is_backup_full:
        shutil.copy(whole, shelf.database)
    await (await Database.open(shelf.database)).close()
    backup, data = shelf.back_up(NOW), whole.read_bytes()
    page_size = int.from_bytes(data[16:18])
    for page in range(0, len(data), page_size):
        used = [at for at in range(page, page + page_size) if data[at]] or [page]
        for at in dice.choices(used, k=flips):
            for path in (shelf.database, *(copy.path for copy in shelf.copies()[1:])):
                database_file.delete(path)
            shelf.database.write_bytes(
                data[:at] + bytes([data[at] ^ 1 << dice.randrange(8)]) + data[at + 1 :]
            )
            hands += exported(shelf.database)
            outcomes[await outcome_of(shelf, whole, backup)] += 1
    return outcomes, hands / (exported(whole) * outcomes.total())


async def main(flips: str = "20") -> None:
    logging.disable(logging.WARNING)
    for is_backup_full in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            outcomes, share = await run(Path(folder), int(flips), is_backup_full=is_backup_full)
        print(f"{outcomes.total()} flips, with a backup that has {'every' if is_backup_full else 'no'} row:")
        for outcome in Outcome:
            print(f"| {outcome} | {outcomes[outcome]} |")
        print(f"| hands exported before any repair | {share:.1%} |")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
