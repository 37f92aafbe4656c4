"""Every answer to an interaction. One may be put off at any moment, and must still land where it should."""

import asyncio
from typing import Any, NamedTuple

import discord

from bot.chat.wire import Interaction


class Token(NamedTuple):
    """A message that an interaction can edit for 15 minutes, outside the global rate limit."""

    interaction: Interaction
    message_id: int
    is_original: bool = True

    async def edit(self, **parts: Any) -> None:
        if self.is_original:
            await self.interaction.edit_original_response(**parts)
        else:
            await self.interaction.followup.edit_message(self.message_id, **parts)

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)


async def put_off(interaction: Interaction) -> None:
    """Meet Discord's three seconds, if nothing has yet, and answer later."""
    async with _turn(interaction):
        if interaction.response.is_done():
            return
        if interaction.message:
            await interaction.response.defer()
        else:
            # It may yet be a refusal or a hand, and what starts public cannot be made private.
            await interaction.response.defer(thinking=True, ephemeral=True)
            interaction.extras["is_thinking"] = True


async def reply(
    interaction: Interaction, text: str | None = None, *, public: bool = False, **parts: Any
) -> Token:
    """Answer with a new message."""
    async with _turn(interaction):
        if not interaction.response.is_done():
            response = await interaction.response.send_message(text, ephemeral=not public, **parts)
            return Token(interaction, response.message_id or (await interaction.original_response()).id)
        if interaction.extras.pop("is_thinking", False):
            if not public:
                files = parts.pop("files", [])
                edited = await interaction.edit_original_response(content=text, attachments=files, **parts)
                return Token(interaction, edited.id)
            await interaction.edit_original_response(content="✓")
        # Never the original: after a click, that is the message clicked, which may be the board.
        sent = await interaction.followup.send(text or "", ephemeral=not public, wait=True, **parts)
        return Token(interaction, sent.id, is_original=False)


async def rewrite(interaction: Interaction, **parts: Any) -> Token:
    """Answer by editing the message that was clicked."""
    if interaction.message is None:
        raise ValueError("a command has no message")
    async with _turn(interaction):
        if interaction.response.is_done():
            await interaction.edit_original_response(**parts)
        else:
            await interaction.response.edit_message(**parts)
    return Token(interaction, interaction.message.id)


async def ask(interaction: Interaction, form: discord.ui.Modal) -> None:
    """A form can only be a first answer. If that has gone, the click has done nothing and can be repeated."""
    async with _turn(interaction):
        if not interaction.response.is_done():
            await interaction.response.send_modal(form)


def _turn(interaction: Interaction) -> asyncio.Lock:
    lock: asyncio.Lock = interaction.extras.setdefault("answering", asyncio.Lock())
    return lock
