"""The /admin group. Discord offers it only to those with Manage Server, and each handler checks again."""

import discord

from bot.chat.features.admin.scores import export, season, void
from bot.chat.features.admin.settings import channels, defaults, ranking
from bot.chat.features.daily.posted_card import post_daily
from bot.chat.interactions.definition import CommandGroup
from bot.present.i18n import N_

GROUP = CommandGroup(
    "admin",
    N_("Set Paizhuo up for this server"),
    (defaults, channels, ranking, post_daily, season, void, export),
    discord.Permissions(manage_guild=True),
)
