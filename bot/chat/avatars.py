"""Players' avatars, for the plates in pictures. They are kept in memory only."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial

import discord

from bot.chat.errors import SEND_ERRORS, describe
from bot.clock.clock import Clock
from bot.present.art.painter import forget_portraits, portrait_from
from bot.present.art.picture import Portrait

log = logging.getLogger(__name__)

_MOST_KEPT = 2000  # about 5 MB
_PIXELS = 64


class Avatars:
    def __init__(self, clock: Clock, *, may_fetch: bool) -> None:
        self._clock = clock
        self._may_fetch = may_fetch
        self._urls: dict[int, str] = {}  # by user, with the longest unseen first
        self._portraits: dict[int, Portrait] = {}

    @property
    def portraits(self) -> Mapping[int, Portrait]:
        """Those that have been fetched, by user."""
        return self._portraits

    def note(self, user: discord.User | discord.Member) -> None:
        """Fetch a seated player's avatar in the background, unless it has been tried or they have none."""
        # Their own avatar and not a server's, which would change with each click in a DM.
        if user.avatar is None or not self._may_fetch:
            self._forget(user.id)
            return
        asset = user.avatar.replace(size=_PIXELS, format="png")
        if self._urls.pop(user.id, None) != asset.url:
            self._clock.call_soon(partial(self._fetch, user.id, asset))
        self._urls[user.id] = asset.url
        if len(self._urls) > _MOST_KEPT:
            self._forget(next(iter(self._urls)))

    def erase(self, user_id: int) -> None:
        """Drop a person's avatar, and the painter's copies of it and of any that they had before."""
        self._forget(user_id)
        forget_portraits()

    def _forget(self, user_id: int) -> None:
        self._urls.pop(user_id, None)
        self._portraits.pop(user_id, None)

    async def _fetch(self, user_id: int, asset: discord.Asset) -> None:
        try:
            portrait = await asyncio.to_thread(portrait_from, await asset.read())
        except SEND_ERRORS as error:
            log.debug("An avatar was not fetched: %s", describe(error))
            return
        if self._urls.get(user_id) == asset.url:
            self._portraits[user_id] = portrait
