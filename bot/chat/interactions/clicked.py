"""Keeping a clicked message usable, when the click's handler would not redraw it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.errors import SEND_ERRORS
from bot.chat.interactions import respond
from bot.chat.interactions.context import services
from bot.chat.services import Interaction
from bot.present.table.buttons import CloseOverlay, Resume, ShowMore
from rules.errors import Refusal

_PANEL_BUTTONS = (ShowMore, CloseOverlay, Resume)  # a panel has one of these, and no page does


@asynccontextmanager
async def redrawing_clicked(interaction: Interaction) -> AsyncIterator[None]:
    """Keep the clicked message usable while its click is handled.

    A private panel stops updating when its token expires, so any click on one redraws it first. A menu whose
    choice is refused is redrawn afterwards: it would keep the choice, and choosing that again sends nothing.
    """
    delivery, table_id = services(interaction).delivery, _table_of_clicked_panel(interaction)
    is_private_panel = table_id is not None and respond.is_on_ephemeral(interaction)
    if table_id and is_private_panel and not delivery.has_private_panel(table_id, interaction.user.id):
        with suppress(*SEND_ERRORS):  # the click still counts
            await delivery.redraw_panel(interaction, table_id)
    try:
        yield
    except Refusal:
        if "values" in (interaction.data or {}):
            with suppress(*SEND_ERRORS, Refusal):
                if table_id:
                    await delivery.redraw_panel(interaction, table_id)
                else:
                    await respond.edit_components(interaction)
        raise


def _table_of_clicked_panel(interaction: Interaction) -> str | None:
    """Return the user's open table, if the interaction is a click on one of their panels for it."""
    message, table_id = interaction.message, services(interaction).host.tables.table_of(interaction.user.id)
    if message is None or table_id is None or (interaction.guild_id and not message.flags.ephemeral):
        return None
    ids = {
        item.custom_id
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for item in row.children
    }
    return table_id if any(str(each(table_id)) in ids for each in _PANEL_BUTTONS) else None
