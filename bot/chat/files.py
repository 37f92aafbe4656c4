"""Answering with files, privately."""

import asyncio
import io
import zipfile
from collections.abc import Mapping

import discord

from bot.chat import answers
from bot.chat.replies import whisper
from bot.chat.wire import Interaction, may_attach
from rules.errors import Refusal
from storage.models import ScoreReason

MOST_BYTES = 8_000_000  # with room to spare under Discord's 10 MiB


async def promise_files(interaction: Interaction) -> None:
    """For files that may take longer to make than Discord waits for an answer."""
    require_attaching(interaction)
    await answers.put_off(interaction)


def require_attaching(interaction: Interaction) -> None:
    if not may_attach(interaction):
        raise Refusal(ScoreReason.CANNOT_ATTACH)


async def send_files(interaction: Interaction, text: str, files: Mapping[str, bytes]) -> None:
    """Together if they fit in one message, and otherwise zipped, one to a message."""
    if sum(map(len, files.values())) <= MOST_BYTES:
        await whisper(
            interaction, text, files=[discord.File(io.BytesIO(files[name]), name) for name in files]
        )
        return
    for name, content in files.items():
        packed = await asyncio.to_thread(_zipped, name, content)
        await whisper(interaction, text, files=[discord.File(packed, f"{name}.zip")])


def _zipped(name: str, content: bytes) -> io.BytesIO:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    buffer.seek(0)
    return buffer
