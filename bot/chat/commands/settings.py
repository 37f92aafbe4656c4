"""/settings: a person's own."""

from discord import app_commands

from bot.chat.commands.words import text
from bot.chat.desk import desk_of, person
from bot.chat.replies import handled, show
from bot.chat.wire import Interaction
from bot.present.i18n import N_, in_language
from bot.present.pages.settings import changed, settings_screen


@app_commands.command(description=text(N_("Choose your language, plain text, and confirmations")))
@handled
async def settings(interaction: Interaction) -> None:
    await show(interaction, settings_screen(person(interaction).preferences))


async def change_setting(interaction: Interaction, change: str) -> None:
    chosen = changed(person(interaction).preferences, change)
    await desk_of(interaction).prefer(interaction.user.id, chosen)
    with in_language(chosen.language or interaction.locale.value):
        await show(interaction, settings_screen(chosen), in_place=True)
