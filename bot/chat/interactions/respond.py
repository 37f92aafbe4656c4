"""Responding to an interaction.

Every response goes through here, because the middleware may have deferred the interaction at any moment,
and a deferred one has to be answered through other requests.
"""

import asyncio
from typing import NamedTuple

import discord

from bot.chat.command_mentions import usable_commands
from bot.chat.render import MessageContent


class EditableReply(NamedTuple):
    """A message that an interaction can edit for 15 minutes, outside the global rate limit."""

    interaction: discord.Interaction
    message_id: int
    is_original: bool = True  # as opposed to a follow-up

    async def edit(self, content: MessageContent) -> None:
        if self.is_original:
            await self.interaction.edit_original_response(**content.edit_arguments())
        else:
            await self.interaction.followup.edit_message(self.message_id, **content.edit_arguments())

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)


async def defer(interaction: discord.Interaction) -> None:
    """Acknowledge the interaction, unless that has been done, so that its response may come later."""
    async with _lock(interaction):
        if interaction.response.is_done():
            return
        if interaction.message:
            await interaction.response.defer()
        else:
            # The response may be a refusal or a hand, and what starts public cannot be made private.
            await interaction.response.defer(thinking=True, ephemeral=True)
            interaction.extras["is_thinking"] = True


async def reply(
    interaction: discord.Interaction, content: MessageContent | str, *, public: bool = False
) -> EditableReply:
    """Respond with a new message, which only the user sees unless it is `public`."""
    content = _for_client(interaction, content)
    async with _lock(interaction):
        if not interaction.response.is_done():
            first = await interaction.response.send_message(ephemeral=not public, **content.send_arguments())
            return EditableReply(interaction, first.message_id or (await interaction.original_response()).id)
        if interaction.extras.pop("is_thinking", False):
            if not public:
                edited = await interaction.edit_original_response(**content.edit_arguments())
                return EditableReply(interaction, edited.id)
            await interaction.edit_original_response(content="✓")
        # After a click, the original response is the clicked message, which may be the public board.
        sent = await interaction.followup.send(ephemeral=not public, wait=True, **content.send_arguments())
        return EditableReply(interaction, sent.id, is_original=False)


async def edit_clicked(interaction: discord.Interaction, content: MessageContent | str) -> EditableReply:
    """Respond by editing the message that was clicked."""
    if interaction.message is None:
        raise ValueError("a command has no message")
    content = _for_client(interaction, content)
    async with _lock(interaction):
        if interaction.response.is_done():
            await interaction.edit_original_response(**content.edit_arguments())
        else:
            await interaction.response.edit_message(**content.edit_arguments())
    return EditableReply(interaction, interaction.message.id)


async def open_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    """Respond with a form. That is impossible after deferring, and then the user has to click again."""
    async with _lock(interaction):
        if not interaction.response.is_done():
            await interaction.response.send_modal(form)


def may_attach(interaction: discord.Interaction) -> bool:
    """Return whether a response may carry files."""
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def _for_client(interaction: discord.Interaction, content: MessageContent | str) -> MessageContent:
    content = MessageContent(content) if isinstance(content, str) else content
    return content._replace(text=usable_commands(content.text, interaction.locale.value))


def _lock(interaction: discord.Interaction) -> asyncio.Lock:
    lock: asyncio.Lock = interaction.extras.setdefault("responding", asyncio.Lock())
    return lock
