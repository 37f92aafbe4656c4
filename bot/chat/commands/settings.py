"""/settings for a person, and /admin for a server."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.words import text
from bot.chat.desk import desk_of, person
from bot.chat.replies import handled, show, whisper
from bot.chat.wire import Interaction
from bot.present.i18n import LANGUAGES, N_, _, speaking
from bot.present.preferences import changed, settings_screen
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import preferences


@app_commands.command(description=text(N_("Choose your language, plain text, and confirmations")))
@handled
async def settings(interaction: Interaction) -> None:
    await show(interaction, settings_screen(person(interaction).preferences))


async def change_setting(interaction: Interaction, change: str) -> None:
    chosen = changed(person(interaction).preferences, change)
    await desk_of(interaction).prefer(interaction.user.id, chosen)
    with speaking(chosen.language or interaction.locale.value):
        await show(interaction, settings_screen(chosen), in_place=True)


admin = app_commands.Group(
    name="admin",
    description=text(N_("Set Paizhuo up for this server")),
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)


@admin.command(description=text(N_("Choose the language of this server's boards")))
@app_commands.describe(language=text(N_("The language of boards and scores")))
@app_commands.choices(language=[Choice(name=name, value=code) for code, name in LANGUAGES.items()])
@handled
async def defaults(interaction: Interaction, language: str) -> None:
    # A server can hand the command to anyone, so Discord's own check is not enough.
    if not (interaction.permissions.manage_guild and interaction.guild_id):
        raise Refusal(TableReason.ADMIN_ONLY)
    await preferences.set_server_language(desk_of(interaction).database, interaction.guild_id, language)
    await whisper(
        interaction,
        _("Tables opened from now on will be in {language}.").format(language=LANGUAGES[language]),
    )
