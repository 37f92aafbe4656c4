"""`paizhuo backup`, `restore` and `rebuild`: the commands that look after the database."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.database_errors import explaining_storage
from bot.cli.output import Failure, failing_cleanly
from bot.cli.paths import is_there
from bot.cli.settings import load_settings
from bot.clock.clock import Clock
from bot.present.i18n import _
from storage import database_file
from storage.backups import copying, repair
from storage.backups.opening import open_database
from storage.backups.restore import restore_backup
from storage.backups.shelf import Shelf
from storage.errors import DamagedDatabase, ForeignDatabase
from storage.lock import lock_file, sole_use
from storage.scores import ledger

app = typer.Typer()


@app.command(help=_("Copy the database to a file. The bot may be running."))
def backup(
    file: Annotated[Path, typer.Argument(help=_("Where the copy goes."))],
    replace: Annotated[bool, typer.Option("--replace", help=_("Write over the file if it exists."))] = False,
) -> None:
    with failing_cleanly():
        path, shelf = _existing_database()
        with explaining_storage(path, shelf):
            _require_apart(file, path)
            if file.is_dir() or not file.parent.is_dir():
                raise Failure(
                    _("Name a file in a folder that exists, which {path} is not.").format(path=file)
                )
            if file.exists() and not replace:
                raise Failure(_("{path} exists. Choose another name, or add --replace.").format(path=file))
            try:
                copying.back_up(path, file)
            except DamagedDatabase as damage:
                with copying.scratch_for(file) as mended:
                    repair.write_mended(path, mended, shelf.newest_sound(), damage)
                    copying.put_in_place(mended, file)
                print(
                    _("{path} is damaged, so the copy was mended. The bot's next start mends it too.").format(
                        path=path
                    )
                )
        print(_("Backed up {path} to {file}, and checked the copy.").format(path=path, file=file))


@app.command(help=_("Check a backup and make it the database. Stop the bot first."))
def restore(
    file: Annotated[Path, typer.Argument(help=_("A daily backup, or a file that `paizhuo backup` made."))],
    replace: Annotated[
        bool, typer.Option("--replace", help=_("Set the present database aside, if there is one."))
    ] = False,
) -> None:
    with failing_cleanly():
        settings = load_settings()
        path = settings.paizhuo_db
        with explaining_storage(file, settings.shelf):
            _require_apart(file, path)
            _require_backup(file)
        if path.exists() and not replace:
            raise Failure(
                _("There is already a database at {path}. Add --replace to set it aside and restore.").format(
                    path=path
                )
            )
        with explaining_storage(path):
            restored = asyncio.run(restore_backup(file, settings.shelf, Clock().now()))
        print(_("Restored {path} from {file}.").format(path=path, file=file))
        if restored.deletions:
            print(_("Later deletions of data that were made again: {count}").format(count=restored.deletions))
        if restored.is_upgraded:
            print(_("That took an upgrade of the restored file, so an older Paizhuo cannot open it."))
        if restored.old:
            print(_("The database that was there is now {path}.").format(path=restored.old))


@app.command(help=_("Work out every standing and rating again from the ledger. Stop the bot first."))
def rebuild() -> None:
    with failing_cleanly():
        path, shelf = _existing_database()
        with explaining_storage(path, shelf), sole_use(path):
            count = asyncio.run(_rebuild(path, shelf))
        print(_("Servers rebuilt from the ledger: {count}").format(count=count))


async def _rebuild(path: Path, shelf: Shelf) -> int:
    database = await open_database(path, shelf, Clock().now())
    try:
        return await ledger.rebuild(database, Clock().now())
    finally:
        await database.close()


def _existing_database() -> tuple[Path, Shelf]:
    """Return the database's path and its backups. Raises `Failure` if there is no such file."""
    settings = load_settings()
    path = settings.paizhuo_db
    if not path.exists():
        raise Failure(_("There is no database at {path}. Check PAIZHUO_DB.").format(path=path))
    return path, settings.shelf


def _require_apart(file: Path, path: Path) -> None:
    """Raise `Failure` if `file` is the database at `path`, or one of its companion files."""
    if file.resolve() in (*database_file.files_of(path.resolve()), lock_file(path)):
        raise Failure(_("{path} is the database itself. Name another file.").format(path=file))


def _require_backup(file: Path) -> None:
    """Raise unless `file` is an undamaged Paizhuo database."""
    if not is_there(file) or not file.is_file():
        raise Failure(_("There is no file {path}.").format(path=file))
    with suppress(ForeignDatabase):
        if database_file.check(file):
            return
    raise Failure(_("{path} is not a backup of Paizhuo's.").format(path=file))
