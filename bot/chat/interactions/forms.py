"""Asking for a line of text in a form, and the limit on any text that is typed."""

import discord

from bot.chat.interactions import respond
from bot.chat.services import Interaction
from bot.present.payload import Payload

LONGEST_TEXT = 100  # characters, unless an option or a form has a limit of its own


async def ask_for_line(
    interaction: Interaction,
    submit: Payload,
    title: str,
    label: str,
    *,
    most: int = LONGEST_TEXT,
    explanation: str | None = None,
    default: str | None = None,
) -> None:
    """Ask for one line of text, which comes back in the last field of `submit`."""
    form = discord.ui.Modal(title=title, custom_id=str(submit))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="value", default=default, max_length=most
    )
    form.add_item(discord.ui.Label(text=label, description=explanation, component=field))
    form.stop()  # so that discord.py does not track it
    await respond.open_form(interaction, form)
