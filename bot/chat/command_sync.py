"""Registering the slash commands with Discord when they have changed. It allows 200 creations a day."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

from discord import app_commands

from bot.chat.commands.translation import Translator
from bot.chat.errors import SEND_ERRORS, describe
from bot.host.clock import Clock
from storage import registered_commands
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 300


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database, clock: Clock) -> None:
    try:
        await _sync(tree, database)
    except (*SEND_ERRORS, StorageError) as error:
        log.warning("Commands are not registered yet: %s", describe(error))
        clock.call_later(_AGAIN_SECONDS, partial(sync_commands, tree, database, clock))


async def _sync(tree: app_commands.CommandTree[Any], database: Database) -> None:
    translator, application_id = Translator(), tree.client.application_id or 0
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    # Discord fills in defaults of its own, so its copy is compared by name alone.
    if digest != await registered_commands.digest(database, application_id) or await misregistered(tree):
        await tree.sync()
        await registered_commands.remember(database, application_id, digest)


async def misregistered(tree: app_commands.CommandTree[Any]) -> list[str]:
    """List the commands that Discord has and the bot lacks, or the other way round."""
    theirs = {command.name for command in await tree.fetch_commands()}
    return sorted(theirs ^ {command.name for command in tree.get_commands()})
