"""Registering the slash commands with Discord when they have changed. It allows 200 creations a day."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

from discord import app_commands

from bot.chat.command_mentions import learn_ids, learn_names
from bot.chat.commands.translation import Translator
from bot.chat.errors import SEND_ERRORS, describe
from bot.host.clock import Clock
from storage import registered_commands
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 300


async def prepare_commands(tree: app_commands.CommandTree[Any]) -> str:
    """Translate the commands, so that messages can name them, and return a digest of them all."""
    translator = Translator()
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    learn_names(payload)
    return hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()


async def sync_commands(
    tree: app_commands.CommandTree[Any], digest: str, database: Database, clock: Clock
) -> None:
    """Register the commands if they have changed, and learn their ids. A failure is tried again later."""
    try:
        await _sync(tree, digest, database)
    except (*SEND_ERRORS, StorageError) as error:
        log.warning("Commands are not registered yet: %s", describe(error))
        clock.call_later(_AGAIN_SECONDS, partial(sync_commands, tree, digest, database, clock))


async def _sync(tree: app_commands.CommandTree[Any], digest: str, database: Database) -> None:
    application_id = tree.client.application_id or 0
    if digest == await registered_commands.digest(database, application_id):
        theirs = await tree.fetch_commands()
        # Discord fills in defaults of its own, so its copy is compared by name alone.
        if not _differences(tree, theirs):
            learn_ids({command.name: command.id for command in theirs})
            return
    learn_ids({command.name: command.id for command in await tree.sync()})
    await registered_commands.remember(database, application_id, digest)


async def misregistered(tree: app_commands.CommandTree[Any]) -> list[str]:
    """List the commands that Discord has and the bot lacks, or the other way round."""
    return _differences(tree, await tree.fetch_commands())


def _differences(tree: app_commands.CommandTree[Any], theirs: list[app_commands.AppCommand]) -> list[str]:
    return sorted({command.name for command in theirs} ^ {command.name for command in tree.get_commands()})
