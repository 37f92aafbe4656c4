"""Registering the slash commands with Discord when they have changed. It allows 200 creations a day."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.command_mentions import learn_ids, learn_names
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.chat.interactions.translation import Translator
from bot.chat.undocumented import ApiJson, command_payloads, request_commands
from bot.clock.clock import Clock
from storage.chat import registered_commands
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 300
# The type of the command that launches an Activity. Discord makes it, and refuses a list that leaves it out.
_ENTRY_POINT = 4


async def prepare_commands(tree: app_commands.CommandTree[Any]) -> list[ApiJson]:
    """Translate the commands, so that messages can name them, and return them as Discord takes them."""
    translator = Translator()
    await tree.set_translator(translator)
    payload = await command_payloads(tree, translator)
    learn_names(payload)
    return payload


async def sync_commands(
    client: discord.Client, commands: list[ApiJson], database: Database, clock: Clock
) -> None:
    """Register the commands if they have changed, and learn their ids. A failure is tried again later."""
    try:
        if await _sync(client, commands, database):
            return
    except (*SEND_ERRORS, StorageError) as error:
        log.warning("Commands are not registered yet: %s", describe(error))
    clock.call_later(_AGAIN_SECONDS, partial(sync_commands, client, commands, database, clock))


async def misregistered(tree: app_commands.CommandTree[Any]) -> list[str]:
    """List the commands that Discord has and the bot lacks, or the other way round."""
    theirs = _ids(await request_commands(tree.client, "GET"))
    return sorted(theirs.keys() ^ {command.name for command in tree.get_commands()})


async def _sync(client: discord.Client, commands: list[ApiJson], database: Database) -> bool:
    """Return False if Discord refuses them."""
    application_id = client.application_id or 0
    digest = hashlib.sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
    theirs = await request_commands(client, "GET", params={"with_localizations": "true"})
    # Discord fills in defaults of its own, so its copy is compared by name alone.
    has_same_names = _ids(theirs).keys() == {command["name"] for command in commands}
    if has_same_names and digest == await registered_commands.digest(database, application_id):
        learn_ids(_ids(theirs))
        return True
    entry_points = [command for command in theirs if command["type"] == _ENTRY_POINT]
    try:
        learn_ids(_ids(await request_commands(client, "PUT", json=commands + entry_points)))
    except discord.HTTPException as error:
        if cause_of(error) is Cause.TEMPORARY:
            raise
        learn_ids(_ids(theirs))
        refusal = describe(error, names=[f"/{command['name']}" for command in commands])
        log.error("Discord refuses the commands: %s", refusal)
        await registered_commands.remember(database, application_id, refusal=refusal)
        return False
    await registered_commands.remember(database, application_id, digest)
    return True


def _ids(commands: list[ApiJson]) -> dict[str, int]:
    """Return the id of each command but an Entry Point, by name."""
    return {each["name"]: int(each["id"]) for each in commands if each["type"] != _ENTRY_POINT}
