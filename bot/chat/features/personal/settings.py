"""/settings: a person's own preferences."""

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction
from bot.present.i18n import N_, in_language
from bot.present.pages.settings import PREFERENCES, SetPreference, TurnSettings, changed, settings_screen
from storage.models import Preferences
from storage.settings import preferences


@slash_command(N_("Choose your language, plain text, confirmations and reminders"))
async def settings(interaction: Interaction) -> None:
    await show_page(interaction, settings_screen(person(interaction).preferences))


@on_press(SetPreference)
async def on_set_preference(interaction: Interaction, press: SetPreference) -> None:
    chosen = changed(person(interaction).preferences, press)
    await save_preferences(interaction, chosen)
    with in_language(chosen.language or interaction.locale.value):
        screen = settings_screen(chosen, is_about_mentions=PREFERENCES[press.key].is_about_mentions)
        await show_page(interaction, screen, in_place=True)


@on_press(TurnSettings)
async def on_turn_settings(interaction: Interaction, press: TurnSettings) -> None:
    screen = settings_screen(person(interaction).preferences, is_about_mentions=press.is_about_mentions)
    await show_page(interaction, screen, in_place=True)


async def save_preferences(interaction: Interaction, chosen: Preferences) -> None:
    """Store the sender's preferences, and apply them at once to any seat that they hold."""
    await preferences.save(services(interaction).database, interaction.user.id, chosen)
    await services(interaction).host.seating.set_preferences(interaction.user.id, chosen)
    interaction.extras["person"] = person(interaction)._replace(preferences=chosen)
