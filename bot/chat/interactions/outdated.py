"""Answering a press on a button that this version does not understand."""

from contextlib import suppress

import discord

from bot.chat.components import payload_of
from bot.chat.errors import SEND_ERRORS
from bot.chat.interactions import respond
from bot.chat.interactions.context import services
from bot.chat.services import Interaction
from bot.present.payload import Decoder
from bot.reasons import TableReason
from rules.errors import Refusal


async def answer_outdated(interaction: Interaction, decoder: Decoder) -> None:
    """Redraw the message if it is kept, or else take its dead buttons off. Then raise `Refusal`."""
    with suppress(*SEND_ERRORS):
        if interaction.message and not await services(interaction).cards.redraw_clicked(interaction):
            view = discord.ui.View.from_message(interaction.message, timeout=None)
            if dead := [item for item in view.children if _is_dead(item, decoder)]:
                for item in dead:
                    view.remove_item(item)
                await respond.edit_components(interaction, view)
    raise Refusal(TableReason.OLD_BUTTON)


def _is_dead(item: discord.ui.Item[discord.ui.View], decoder: Decoder) -> bool:
    if isinstance(item, discord.ui.Select):
        return not any(payload_of(decoder, item.custom_id, each.value) for each in item.options)
    if isinstance(item, discord.ui.Button | discord.ui.UserSelect) and item.custom_id and not item.disabled:
        return not payload_of(decoder, item.custom_id)
    return False
