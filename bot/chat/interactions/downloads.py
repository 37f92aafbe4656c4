"""Responding privately with files for the user to download."""

import asyncio
import io
import zipfile
from collections.abc import Mapping

import discord

from bot.chat.errors import Cause, cause_of, describe
from bot.chat.interactions import respond
from bot.chat.render import MessageContent, Upload
from bot.chat.services import Interaction
from bot.present.i18n import _
from rules.errors import Refusal
from storage.privacy.models import PrivacyReason

MOST_BYTES = 8_000_000  # with room to spare under Discord's 10 MiB


async def defer_for_files(interaction: Interaction) -> None:
    """Check that files can be sent, and defer, since making them may take longer than Discord waits."""
    require_attaching(interaction)
    await respond.acknowledge(interaction)


def require_attaching(interaction: Interaction) -> None:
    if not respond.may_attach(interaction):
        raise Refusal(PrivacyReason.CANNOT_ATTACH)


async def send_files(interaction: Interaction, text: str, files: Mapping[str, bytes]) -> None:
    """Send the files together if they fit in one message, and otherwise zipped, one to a message."""
    if sum(map(len, files.values())) <= MOST_BYTES:
        batches = [[Upload(name, content) for name, content in files.items()]]
    else:
        batches = [[await asyncio.to_thread(_zipped, name, content)] for name, content in files.items()]
    try:
        for uploads in batches:
            await respond.reply(interaction, MessageContent(text, files=uploads))
    except discord.HTTPException as error:
        if cause_of(error) is not Cause.CONTENT_REFUSED:
            raise
        refused = _("Discord refused the file ({error}). It may have limited uploads here for a while.")
        await respond.reply(interaction, refused.format(error=describe(error)))


def _zipped(name: str, content: bytes) -> Upload:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return Upload(f"{name}.zip", buffer.getvalue())
