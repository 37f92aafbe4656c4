"""Tiles, cards and animations as application emojis, which the bot uploads for itself once."""

import asyncio
import logging

import discord

from bot.chat.errors import SEND_ERRORS, describe
from bot.games import GAMES
from bot.present.animations import ANIMATIONS
from bot.present.art.emojis import emoji_file

log = logging.getLogger(__name__)


def emoji_names() -> list[str]:
    """List every piece and animation that has an emoji."""
    return [*(piece for entry in GAMES.values() for piece in entry.presenter.pieces), *ANIMATIONS]


class Emojis:
    def __init__(self) -> None:
        # By piece. Empty until every one exists: an unknown emoji on a button fails the whole message.
        self.icons: dict[str, str] = {}

    async def upload(self, client: discord.Client) -> None:
        """Upload the emojis that the application lacks, and then start using them all."""
        try:
            known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            icons = {}
            for piece in emoji_names():
                name = piece.replace(":", "_")
                if name not in known:
                    image = await asyncio.to_thread(emoji_file, piece)
                    known[name] = await client.create_application_emoji(name=name, image=image)
                icons[piece] = str(known[name])
        except SEND_ERRORS as error:
            log.warning(
                "Tiles will be text until the next start, since their emojis failed: %s", describe(error)
            )
        else:
            self.icons = icons
