"""Asking for a line of text in a form, and the limit on any text that is typed."""

import discord

from bot.chat.interactions import respond
from bot.chat.interactions.custom_id import PageClick
from bot.chat.services import Interaction

LONGEST_TEXT = 100  # characters, unless an option or a form has a limit of its own


async def ask_for_line(
    interaction: Interaction, submit: PageClick, title: str, label: str, most: int = LONGEST_TEXT
) -> None:
    """Ask for one line of text, which comes back at the end of the argument of `submit`."""
    form = discord.ui.Modal(title=title, custom_id=str(submit))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(custom_id="value", max_length=most)
    form.add_item(discord.ui.Label(text=label, component=field))
    form.stop()  # so that discord.py does not track it
    await respond.open_form(interaction, form)
