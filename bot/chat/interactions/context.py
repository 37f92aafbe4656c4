"""Who sent an interaction, from where, and what they may do there.

`server_id` and `managed_server` raise `Refusal`, so handlers also call them only as checks.
"""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.chat.services import Interaction, Services
from bot.chat.visibility import note_thread, viewable_channels
from bot.moderation import Actor
from bot.present.text.markup import channel_mention, listed
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Person, Place
from storage.privacy.readers import Reader
from storage.settings import preferences, servers
from storage.settings.models import Server, SettingsReason


def services(interaction: Interaction) -> Services:
    return interaction.client.services


async def load_person(interaction: Interaction) -> Person:
    """Look up the sender's preferences, and keep the result for `person`."""
    user, host, database = interaction.user, services(interaction).host, services(interaction).database
    chosen = host.tables.preferences_of(user.id) or await preferences.load(database, user.id)
    who = interaction.extras["person"] = Person(user.id, user.display_name, interaction.locale.value, chosen)
    return who


def person(interaction: Interaction) -> Person:
    """Return the sender, whom the middleware has looked up."""
    who: Person = interaction.extras["person"]
    return who


def actor(interaction: Interaction) -> Actor:
    """Return the sender, and whether they moderate this channel."""
    allowed = interaction.permissions
    return Actor(
        interaction.user.id, allowed.manage_guild or allowed.manage_messages or allowed.administrator
    )


def reader(interaction: Interaction) -> Reader:
    """Return the sender as a reader of finished hands and evenings."""
    return Reader(interaction.guild_id, interaction.user.id, viewable_channels(interaction))


def server_id(interaction: Interaction) -> int:
    """Return the server's id. Raises `Refusal` in a DM."""
    if interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    return interaction.guild_id


def is_manager(interaction: Interaction) -> bool:
    """Return whether the sender has Manage Server."""
    return interaction.permissions.manage_guild


def is_organiser(interaction: Interaction) -> bool:
    """Return whether the sender may run the server's events, and change anyone's planned table."""
    allowed = interaction.permissions
    return allowed.manage_events or allowed.manage_guild or allowed.administrator


def managed_server(interaction: Interaction) -> int:
    """Return the server's id, if the user may manage it. A server can turn Discord's own check off."""
    if not (is_manager(interaction) and interaction.guild_id):
        raise Refusal(TableReason.ADMIN_ONLY)
    return interaction.guild_id


async def load_server(interaction: Interaction) -> Server:
    """Return the settings of the sender's server. A DM has the defaults."""
    return await servers.load(services(interaction).database, interaction.guild_id or 0)


async def change_server(interaction: Interaction, step: Callable[[Server], Server]) -> Server:
    """Change the server's settings, and return them. Raises `Refusal` unless the sender manages it."""
    database, now = services(interaction).database, services(interaction).clock.now()
    return await servers.change(database, managed_server(interaction), step, now)


async def weekday_here(interaction: Interaction) -> int:
    """Return today's weekday, from 1 for Monday, in the server's time zone or else in China's."""
    zone = ZoneInfo((await load_server(interaction)).weekday_zone)
    return datetime.fromtimestamp(services(interaction).clock.now(), zone).isoweekday()


async def public_language(interaction: Interaction) -> str:
    """Return the language for what the sender starts in a channel: the server's, or else their own.

    Discord reports en-US for every server but a Community that has chosen another, so that is no choice.
    """
    if interaction.guild_id is None:
        return person(interaction).language
    chosen = (await load_server(interaction)).language
    if not chosen and interaction.guild_locale not in (None, discord.Locale.american_english):
        chosen = str(interaction.guild_locale)
    return chosen or person(interaction).language


async def place_here(interaction: Interaction) -> Place:
    """Return the sender's channel in a server, as the place of a table or an evening."""
    await note_thread(services(interaction).database, interaction.channel)
    return Place(server_id(interaction), interaction.channel_id or 0, await public_language(interaction))


async def require_allowed_channel(interaction: Interaction, place: Place) -> None:
    """Raise `Refusal` unless the server allows tables in this channel, or in this thread's parent."""
    allowed = (await servers.load(services(interaction).database, place.guild_id)).channels
    is_here = place.channel_id == interaction.channel_id  # a rematch may be asked for from a DM
    channel = interaction.channel if is_here else interaction.client.get_channel(place.channel_id)
    if allowed and place.channel_id not in allowed and getattr(channel, "parent_id", None) not in allowed:
        raise Refusal(SettingsReason.CHANNEL_NOT_ALLOWED, channels=listed(map(channel_mention, allowed)))
