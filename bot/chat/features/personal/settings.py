"""/settings: a person's own preferences."""

from bot.chat.interactions.context import (
    person,
    services,
)
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction
from bot.present.i18n import N_, in_language
from bot.present.pages.settings import changed, settings_screen
from storage import preferences
from storage.models import Preferences


@slash_command(N_("Choose your language, plain text, confirmations and reminders"))
async def settings(interaction: Interaction) -> None:
    await show_page(interaction, settings_screen(person(interaction).preferences))


async def change_setting(interaction: Interaction, change: str) -> None:
    chosen = changed(person(interaction).preferences, change)
    await save_preferences(interaction, chosen)
    with in_language(chosen.language or interaction.locale.value):
        await show_page(interaction, settings_screen(chosen), in_place=True)


async def save_preferences(interaction: Interaction, chosen: Preferences) -> None:
    """Store the user's preferences, and apply them at once to any seat that they hold."""
    await preferences.save(services(interaction).database, interaction.user.id, chosen)
    await services(interaction).host.set_preferences(interaction.user.id, chosen)
