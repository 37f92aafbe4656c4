"""Responding to an interaction.

Every response goes through here, because the middleware may have deferred the interaction at any moment,
and a deferred one has to be answered through other requests.

A first response neither uploads nor keeps a file: an upload can miss Discord's 3 seconds, and a first
response that omits `attachments` has been reported to drop them. Both go through the token instead.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.chat.components import ViewBuilder
from bot.chat.errors import SEND_ERRORS, send_first_accepted
from bot.chat.render import MessageContent
from bot.chat.undocumented import edit_original_response
from bot.present.screen import Button, Group

_THINKING = "is_thinking_in_public"  # in `extras`, while a "thinking" message waits to be replaced


class EditableReply(NamedTuple):
    """A message that an interaction can edit for 15 minutes, outside the global rate limit."""

    interaction: discord.Interaction
    message_id: int
    is_original: bool = True  # as opposed to a follow-up

    async def edit(self, content: MessageContent) -> None:
        if self.is_original:
            await edit_original_response(self.interaction, **content.edit_arguments())
        else:
            await self.interaction.followup.edit_message(self.message_id, **content.edit_arguments())

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)


async def acknowledge(
    interaction: discord.Interaction, *, public: bool = False, is_reply: bool = False
) -> None:
    """Acknowledge the interaction, unless that has been done, before slow work such as painting a picture.

    A command then shows "thinking", which its `reply` replaces: to everyone if `public`. A click shows
    nothing and can be followed by `edit_clicked` or `reply`, unless `is_reply` promises a reply.
    """
    async with _lock(interaction):
        await _acknowledge(interaction, public=public, is_reply=is_reply)


async def try_to_acknowledge(interaction: discord.Interaction) -> None:
    """Acknowledge, for work that must go on even if Discord fails."""
    with suppress(*SEND_ERRORS):
        await acknowledge(interaction)


async def reply(
    interaction: discord.Interaction, content: MessageContent | str, *, public: bool = False
) -> EditableReply:
    """Respond with a new message, which only the user sees unless it is `public`.

    If Discord refuses a message of text, the text is sent again without any buttons.
    """
    content = _for_client(interaction, content)
    versions = [content] if content.embeds or content.files else [content, content._replace(view=None)]
    return await send_first_accepted(partial(_reply, interaction, public=public), versions)


def with_buttons(text: str, *buttons: Button) -> MessageContent:
    return MessageContent(text, view=ViewBuilder().build([Group(buttons)]))


async def _reply(interaction: discord.Interaction, content: MessageContent, *, public: bool) -> EditableReply:
    async with _lock(interaction):
        if content.files:
            await _acknowledge(interaction, public=public, is_reply=True)
        if not interaction.response.is_done():
            first = await interaction.response.send_message(ephemeral=not public, **content.send_arguments())
            return EditableReply(interaction, first.message_id or (await interaction.original_response()).id)
        if not is_thinking(interaction):
            # After a click, the original response is the clicked message, which may be the public board.
            return await _follow_up(interaction, content, public=public)
        if interaction.extras[_THINKING] == public:
            edited = await interaction.edit_original_response(**content.edit_arguments())
            del interaction.extras[_THINKING]
            return EditableReply(interaction, edited.id)
        # "Thinking" cannot change who sees it, and until it is edited a follow-up would take its place.
        await interaction.edit_original_response(content="…")
        del interaction.extras[_THINKING]
        try:
            return await _follow_up(interaction, content, public=public)
        finally:
            with suppress(*SEND_ERRORS):
                await interaction.delete_original_response()


async def edit_clicked(interaction: discord.Interaction, content: MessageContent | str) -> EditableReply:
    """Respond by editing the message that was clicked."""
    if interaction.message is None:
        raise ValueError("a command has no message")
    content = _for_client(interaction, content)
    async with _lock(interaction):
        if content.files is None or content.files:
            await _acknowledge(interaction, public=False, is_reply=False)
        if interaction.response.is_done():
            await edit_original_response(interaction, **content.edit_arguments())
        else:
            await interaction.response.edit_message(**content.edit_arguments())
    return EditableReply(interaction, interaction.message.id)


async def edit_components(interaction: discord.Interaction, view: discord.ui.View | None = None) -> None:
    """Replace the clicked message's components. With no `view` it gets its own again, which clears a menu."""
    async with _lock(interaction):
        if interaction.message and not is_thinking(interaction):
            view = view or discord.ui.View.from_message(interaction.message, timeout=None)
            view.stop()
            await _acknowledge(interaction, public=False, is_reply=False)
            await interaction.edit_original_response(view=view)


async def open_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    """Respond with a form. That is impossible after deferring, and then the user has to click again."""
    async with _lock(interaction):
        if not interaction.response.is_done():
            await interaction.response.send_modal(form)


def is_on_ephemeral(interaction: discord.Interaction) -> bool:
    """Return whether the interaction is a click on a message that only its user sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral


def is_acknowledged(interaction: discord.Interaction) -> bool:
    return interaction.response.is_done()


def is_thinking(interaction: discord.Interaction) -> bool:
    """Return whether the user is looking at "thinking", which stays until a reply replaces it."""
    return _THINKING in interaction.extras


def may_attach(interaction: discord.Interaction) -> bool:
    """Return whether a response may carry files."""
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def _acknowledge(interaction: discord.Interaction, *, public: bool, is_reply: bool) -> None:
    if interaction.response.is_done():
        return
    if interaction.message and not is_reply:
        await interaction.response.defer()
    else:
        await interaction.response.defer(thinking=True, ephemeral=not public)
        interaction.extras[_THINKING] = public


async def _follow_up(
    interaction: discord.Interaction, content: MessageContent, *, public: bool
) -> EditableReply:
    sent = await interaction.followup.send(ephemeral=not public, wait=True, **content.send_arguments())
    return EditableReply(interaction, sent.id, is_original=False)


def _for_client(interaction: discord.Interaction, content: MessageContent | str) -> MessageContent:
    content = MessageContent(content) if isinstance(content, str) else content
    return content._replace(locale=content.locale or interaction.locale.value)


def _lock(interaction: discord.Interaction) -> asyncio.Lock:
    lock: asyncio.Lock = interaction.extras.setdefault("responding", asyncio.Lock())
    return lock
