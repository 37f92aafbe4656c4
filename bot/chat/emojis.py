"""Tiles, cards and animations as application emojis, which the bot uploads and replaces by itself."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe
from bot.clock.clock import Clock
from bot.games import GAMES
from bot.present.art.animations import ANIMATIONS
from bot.present.art.emojis import art_digest, emoji_file
from bot.present.art.tile_emojis import TILE_EMOJIS
from storage.chat import emoji_checks
from storage.database import Database
from storage.errors import StorageError

log = logging.getLogger(__name__)

_RECHECK_SECONDS = 10  # so that a burst of refused messages causes one check
_RETRY_SECONDS = 300
_DIGEST_LENGTH = 4  # short, since every tile in a message spells its emoji's name out
_DIGEST = re.compile(rf"_[0-9a-f]{{{_DIGEST_LENGTH}}}$")


def emoji_names() -> list[str]:
    """List every piece and animation that has an emoji."""
    pieces = (piece for entry in GAMES.values() for piece in entry.presenter.pieces)
    return list(dict.fromkeys((*pieces, *TILE_EMOJIS, *ANIMATIONS)))


class Emojis:
    """Each emoji's name ends in a digest of its image, which shows when its art has changed.

    Drawing them all takes seconds, so that is done only if the art or the emojis differ from the last check.
    """

    def __init__(self, client: discord.Client, clock: Clock, database: Database) -> None:
        # By piece. Empty unless every one exists: an unknown emoji on a button fails the whole message.
        self.icons: dict[str, str] = {}
        self._client = client
        self._clock = clock
        self._database = database
        self._is_sync_due = True

    async def sync(self) -> None:
        """Upload the emojis that are missing or have changed, and delete those that they replace."""
        try:
            await self._sync()
        except SEND_ERRORS as error:
            log.warning("The emojis are not up to date, so tiles may be text: %s", describe(error))
            if cause_of(error) is Cause.TEMPORARY:
                self._clock.call_later(_RETRY_SECONDS, self.sync)
        else:
            self._is_sync_due = False

    def recheck(self) -> None:
        """Sync again soon, since a message has been refused and a deleted emoji may be why."""
        if not self._is_sync_due:
            self._is_sync_due = True
            self._clock.call_later(_RECHECK_SECONDS, self.sync)

    async def _sync(self) -> None:
        pieces = {piece.replace(":", "_"): piece for piece in emoji_names()}
        ours = [each for each in await self._client.fetch_application_emojis() if _stem(each) in pieces]
        icons = {pieces[_stem(each)]: str(each) for each in ours}
        self.icons = dict(icons) if len(icons) == len(pieces) else {}  # drawing them all takes a while
        application_id = self._client.application_id or 0
        if self.icons and _digest(map(str, ours)) == await emoji_checks.digest(
            self._database, application_id
        ):
            return

        unused = {each.name: each for each in ours}
        for stem, piece in pieces.items():
            image = await asyncio.to_thread(emoji_file, piece)
            name = f"{stem}_{hashlib.sha256(image).hexdigest()[:_DIGEST_LENGTH]}"
            emoji = unused.pop(name, None) or await self._client.create_application_emoji(
                name=name, image=image
            )
            icons[piece] = str(emoji)
        self.icons = icons
        for emoji in unused.values():
            await emoji.delete()
        with suppress(StorageError):  # at worst, the next start draws them again
            await emoji_checks.remember(self._database, application_id, _digest(icons.values()))


def _digest(emojis: Iterable[str]) -> str:
    return hashlib.sha256(" ".join((art_digest(), *sorted(emojis))).encode()).hexdigest()


def _stem(emoji: discord.Emoji) -> str:
    """Return an emoji's name without its digest."""
    return _DIGEST.sub("", emoji.name)
