"""/help."""

from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.which_table import nearest_scene
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_
from bot.present.pages.help import help_screen


@slash_command(N_("Find out what to do next"), name="help")
async def help_command(interaction: Interaction) -> None:
    presenters = {name: entry.presenter for name, entry in GAMES.items()}
    await show_page(interaction, help_screen(nearest_scene(interaction), presenters))
