"""Saying hello to a server that has just added the bot."""

import logging

import discord

from bot.chat.services import Services
from bot.chat.table_channels import can_post_cards
from bot.clock.clock import DAY
from bot.present.i18n import in_language
from bot.present.pages.help import hello_screen
from storage.errors import StorageError
from storage.models import Place
from storage.settings import servers

log = logging.getLogger(__name__)


async def say_hello(services: Services, guild: discord.Guild, own_language: str) -> None:
    """Post the welcome card, at the first arrival only. `own_language` is that of the bot's operator.

    The arrival is stored first, so a crash can lose the card but never repeat it.
    """
    channel = _channel_for_hello(guild)
    try:
        is_first = await servers.note_greeting(services.database, guild.id)
    except StorageError as error:
        log.warning("server %d: no hello was sent: %s", guild.id, error)
        return
    if is_first and channel:
        # Discord reports en-US for every server that has not chosen a language.
        has_chosen = guild.preferred_locale is not discord.Locale.american_english
        language = guild.preferred_locale.value if has_chosen else own_language
        with in_language(language):
            services.cards.tell(Place(guild.id, channel.id, language), hello_screen())


def has_just_joined(guild: discord.Guild, now: float) -> bool:
    joined_at = guild.me and guild.me.joined_at
    return bool(joined_at and abs(now - joined_at.timestamp()) < DAY)


def _channel_for_hello(guild: discord.Guild) -> discord.TextChannel | None:
    """Return the system channel, or else the first in which everyone may talk, if the bot may post there."""
    open_to_all = (
        each for each in guild.text_channels if each.permissions_for(guild.default_role).send_messages
    )
    candidates = filter(None, (guild.system_channel, *open_to_all))
    return next(filter(can_post_cards, candidates), None)
