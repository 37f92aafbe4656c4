"""Asking for text in a form, and the limit on any text that is typed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

import discord

from bot.chat.interactions import respond
from bot.chat.services import Interaction
from bot.present.payload import Payload

LONGEST_TEXT = 100  # characters, unless an option or a form has a limit of its own

_LONGEST_NUMBER = 12
_TextInput = discord.ui.TextInput[discord.ui.Modal]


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
    field = _TextInput(custom_id="value", default=default, max_length=most)
    await _ask(
        interaction, submit, title, [discord.ui.Label(text=label, description=explanation, component=field)]
    )


async def ask_for_numbers(
    interaction: Interaction,
    submit: Payload,
    title: str,
    labels: Sequence[str],
    example: str,
    typed: Sequence[str | None] = (),
) -> None:
    """Ask for up to five numbers, filled in as `typed` before. They come back with spaces between them."""
    fields = (
        discord.ui.Label(
            text=label,
            component=_TextInput(
                custom_id=str(at), placeholder=example, default=default, max_length=_LONGEST_NUMBER
            ),
        )
        for at, (label, default) in enumerate(zip_longest(labels, typed))
    )
    await _ask(interaction, submit, title, fields)


async def _ask(
    interaction: Interaction,
    submit: Payload,
    title: str,
    fields: Iterable[discord.ui.Label[discord.ui.Modal]],
) -> None:
    form = discord.ui.Modal(title=title, custom_id=str(submit))
    for field in fields:
        form.add_item(field)
    form.stop()  # so that discord.py does not track it
    await respond.open_form(interaction, form)
