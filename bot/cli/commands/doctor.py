"""`paizhuo doctor`: checks an installation and says how to mend each fault. It changes nothing."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import typer

from bot.cli.database_errors import explaining_storage
from bot.cli.env_file import ENV_FILE
from bot.cli.output import Failure, explaining_files
from bot.cli.settings import Settings, load_settings, unknown_settings
from bot.clock.clock import DAY, HOUR, Clock
from bot.present.i18n import _
from storage import database_file, migrate
from storage.backups.opening import require_not_lost
from storage.backups.shelf import Shelf
from storage.chat import registered_commands
from storage.errors import DamagedDatabase, StorageError
from storage.lock import is_in_use

app = typer.Typer()


class Finding(NamedTuple):
    """The result of one check, printed as one line."""

    is_sound: bool
    text: str


@app.command(help=_("Check the settings, database, backups, token and commands, and say how to mend each."))
def doctor() -> None:
    is_sound = True
    for finding in _findings():
        print("✓" if finding.is_sound else "✗", finding.text, flush=True)
        is_sound &= finding.is_sound
    raise typer.Exit(not is_sound)


def _findings() -> Iterator[Finding]:
    """Run the checks in order. If the settings cannot be read, the rest are skipped."""
    try:
        settings = load_settings()
    except Failure as failure:
        yield Finding(False, str(failure) + " " + _("Mend it in .env or the environment. See .env.example."))
        return
    yield Finding(True, _("The settings can be read."))
    for name, meant in unknown_settings().items():
        yield Finding(False, _("{name} is no setting. Is it {meant}?").format(name=name, meant=meant))
    for path in (ENV_FILE, settings.paizhuo_db):
        if os.name == "posix" and os.path.isfile(path) and path.stat().st_mode & 0o077:  # noqa: PTH113
            yield Finding(False, _("Others can read {path}. Run: chmod 600 {path}").format(path=path))
    is_running = is_in_use(settings.paizhuo_db)
    yield Finding(True, _("The bot is running.") if is_running else _("The bot is not running."))
    for findings in (_database(settings.paizhuo_db, settings.shelf), _backups(settings.shelf, is_running)):
        try:
            with explaining_files(), explaining_storage(settings.paizhuo_db, settings.shelf):
                yield from findings
        except Failure as failure:
            yield Finding(False, str(failure))
    yield from _discord(settings)


def _database(path: Path, shelf: Shelf) -> Iterator[Finding]:
    """Check the database's folder, free space and contents. Raises if it cannot be used."""
    nearest = next(each for each in path.absolute().parents if os.path.lexists(each))
    needed = (nearest, path) if os.path.lexists(path) else (nearest,)
    if not nearest.is_dir() or not all(os.access(each, os.W_OK) for each in needed):
        line = _("{path} cannot be written. Give this user its folder, or set PAIZHUO_DB.")
        raise Failure(line.format(path=path))
    if full := shelf.full_folder():
        yield Finding(False, _("The disk that holds {path} is almost full. Make room.").format(path=full))
    try:
        require_not_lost(shelf)
        number = database_file.check(path) if path.exists() else 0
    except DamagedDatabase as error:
        line = _(
            "{path} is damaged ({reason}). Start the bot afresh: it mends what it can, or else names the"
            " backup for `paizhuo restore`."
        )
        raise Failure(line.format(path=path, reason=error)) from None
    if not number:
        line = _("There is no database yet. The first run makes {path}.")
    elif number < len(migrate.scripts()):
        line = _("The database {path} is sound. The next run backs it up and upgrades it.")
    else:
        line = _("The database {path} is sound.")
    yield Finding(True, line.format(path=path))


def _backups(shelf: Shelf, is_running: bool) -> Iterator[Finding]:
    """Say when the last backup was made. A running bot should have made one within the last day."""
    folder = shelf.folder if shelf.folder.exists() else shelf.folder.parent
    if shelf.folder != shelf.database.parent and not (folder.is_dir() and os.access(folder, os.W_OK)):
        line = _("{path} cannot be written. Make that folder for this user, or change PAIZHUO_BACKUPS.")
        yield Finding(False, line.format(path=shelf.folder))
    if (latest := shelf.latest()) is None:
        line = (
            _("There is no backup, and the log says why.")
            if is_running
            else _("The next run makes the first backup.")
        )
        yield Finding(not is_running, line)
        return
    path, made_at = latest
    line = _("The last backup was made at {time}: {path}")
    yield Finding(True, line.format(time=f"{datetime.fromtimestamp(made_at):%Y-%m-%d %H:%M}", path=path))
    if is_running and Clock().now() - made_at > DAY + HOUR:
        yield Finding(False, _("A backup is overdue, and the log says why."))


def _discord(settings: Settings) -> Iterator[Finding]:
    """Ask Discord about the token, the bot's servers and its registered commands."""
    # discord.py takes longer to load than most commands do to run.
    from bot.chat import undocumented
    from bot.chat.gateway import connect
    from bot.chat.gateway.app_info import examine
    from bot.chat.gateway.invite import invite_link

    if settings.discord_token is None:
        yield Finding(False, _("DISCORD_TOKEN is not set. Run `paizhuo` at a terminal, and it asks for one."))
        return
    undocumented.point_at(settings.discord_api_base, settings.discord_gateway_url)
    try:
        with connect.explaining_discord():
            application = asyncio.run(examine(settings.discord_token.get_secret_value()))
    except connect.Unreachable as error:
        yield Finding(False, str(error))
        return
    yield Finding(True, _("Discord accepts the token of {name}.").format(name=application.name))
    if application.has_endpoint:
        yield Finding(
            False, _("Commands go elsewhere. Clear the Interactions Endpoint URL on the application's page.")
        )
    if not application.is_invited:
        line = _("The bot is in no server. Invite it: {link}")
        yield Finding(False, line.format(link=invite_link(application.id)))
    if application.has_link_without_bot:
        line = _(
            "The application's own install link adds its commands without the bot. On its Installation page,"
            " set Install Link to None, and invite the bot with: {link}"
        )
        yield Finding(False, line.format(link=invite_link(application.id)))
    refusal = None
    with suppress(StorageError):  # which has been reported
        refusal = registered_commands.last_refusal(settings.paizhuo_db, application.id)
    if refusal:
        line = _("Discord refuses the commands ({reason}). Upgrade Paizhuo, or report this.")
        yield Finding(False, line.format(reason=refusal))
    elif application.misregistered:
        line = _("Commands that are missing or out of date: {names}. Starting the bot registers them.")
        yield Finding(False, line.format(names=" ".join(f"/{name}" for name in application.misregistered)))
    else:
        yield Finding(True, _("Every command is registered."))
