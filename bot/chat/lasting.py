"""The board and the DM panel: one message for each hand, which ends as its settlement."""

import logging
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.dispatch import Lane, Urgency
from bot.chat.drawing import Drawing
from bot.chat.live import LiveMessage, hand_of
from bot.chat.wire import SEND_ERRORS, Interaction, Wire, nonce
from bot.scene import Scene
from storage import messages
from storage.errors import StorageError
from storage.models import PostedMessage

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _MISSING_ACCESS, _ARCHIVED_THREAD = 10003, 10008, 50001, 50083

BURIED_UNDER = 6  # messages
_FRESH_SECONDS = 55 * 60  # Discord rations edits to messages over an hour old


class LastingMessage(LiveMessage):
    def __init__(self, wire: Wire, scene: Scene, user_id: int, posted: PostedMessage | None) -> None:
        super().__init__(wire, scene)
        self._user_id = user_id
        self._posted = posted
        self._messages_since = 0

    def holds(self, message_id: int) -> bool:
        posted = self._posted
        return posted is not None and (posted.message_id, posted.hand) == (
            message_id,
            hand_of(self.scene),
        )

    @abstractmethod
    async def channel_id(self) -> int: ...

    def _lane(self, scene: Scene) -> Lane:
        lane = super()._lane(scene)
        if self._posted is None or self._posted.hand < hand_of(scene):
            return Lane(min(lane.urgency, Urgency.NEWS), is_limited=True)
        return lane

    async def _deliver(self, scene: Scene, drawing: Drawing) -> None:
        posted, hand = self._posted, hand_of(scene)
        if posted and posted.hand > hand:
            return
        if posted and posted.hand == hand:
            if drawing == self._shown:
                return
            is_old = self._wire.clock.now() - posted.posted_at > _FRESH_SECONDS
            if self._messages_since < BURIED_UNDER and not is_old and await self._edit(posted, drawing):
                return
        parts = await drawing.to_send()
        key = nonce(scene.table_id, self._user_id, hand, posted and posted.message_id)
        message = await self._wire.channel(await self.channel_id()).send(nonce=key, **parts)
        self._shown, self._token = drawing, None
        posted = await self._moved(hand, message.channel.id, message.id)
        if [each.description for each in message.embeds] != [each.description for each in parts["embeds"]]:
            self._shown = None  # Discord knew the nonce, and gave back the earlier message
            await self._edit(posted, drawing)

    async def _edit(self, posted: PostedMessage, drawing: Drawing) -> bool:
        """False if only a new message will do."""
        if await self._edit_by_token(drawing):
            return True
        try:
            await self._message(posted).edit(**await drawing.to_edit(self._shown))
        except discord.HTTPException as error:
            if error.code not in (_UNKNOWN_MESSAGE, _ARCHIVED_THREAD):
                raise
            return False
        self._shown = drawing
        return True

    async def _moved(self, hand: int, channel_id: int, message_id: int) -> PostedMessage:
        old, new = self._posted, PostedMessage(hand, channel_id, message_id, self._wire.clock.now())
        self._posted, self._messages_since = new, 0
        try:
            await messages.remember(self._wire.database, self.scene.table_id, self._user_id, new)
        except StorageError as error:  # at worst, a restart posts it again
            log.warning("table %s: message not remembered: %s", self.scene.table_id, error)
        if old and old.hand == hand and old.message_id != message_id:
            with suppress(*SEND_ERRORS):
                await self._message(old).delete()
        return new

    def _message(self, posted: PostedMessage) -> discord.PartialMessage:
        return self._wire.channel(posted.channel_id).get_partial_message(posted.message_id)


class Board(LastingMessage):
    def __init__(
        self, wire: Wire, scene: Scene, posted: PostedMessage | None, on_homeless: Callable[[], None]
    ) -> None:
        super().__init__(wire, scene, messages.BOARD, posted)
        self._on_homeless = on_homeless

    async def channel_id(self) -> int:
        return self.scene.place.channel_id

    def _draw(self, scene: Scene) -> Drawing:
        channel = self._wire.client.get_channel(scene.place.channel_id)
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            self._may_attach &= channel.permissions_for(channel.guild.me).attach_files
        return super()._draw(scene)

    def show(self, scene: Scene) -> None:
        # A permission may have come back. Twice a hand is too seldom to risk a ban.
        if scene.hand != self.scene.hand or scene.outcome:
            self.is_blocked, self._may_attach = False, True
        super().show(scene)

    def _refused(self, error: Exception) -> None:
        super()._refused(error)
        if getattr(error, "code", None) == _UNKNOWN_CHANNEL:
            self._on_homeless()

    def note_chat(self) -> None:
        self._messages_since += 1

    async def post_as(self, interaction: Interaction) -> None:
        """Move the board to the foot of the channel, as the answer to a command."""
        async with self._alone():
            hand = hand_of(self.scene)
            message_id = await self._respond_anew(interaction, None, public=True)
            await self._moved(hand, self.scene.place.channel_id, message_id)


class DirectPanel(LastingMessage):
    def __init__(
        self,
        wire: Wire,
        scene: Scene,
        user_id: int,
        posted: PostedMessage | None,
        on_closed: Callable[[], None],
    ) -> None:
        super().__init__(wire, scene, user_id, posted)
        self._channel_id = posted.channel_id if posted else None
        self._on_closed = on_closed
        self._has_reopened = False  # a stored DM may be another application's
        self.is_spare = False  # its owner is playing on the ephemeral panel

    async def channel_id(self) -> int:
        database = self._wire.database
        if self._channel_id is None and not self._has_reopened:
            with suppress(StorageError):
                self._channel_id = await messages.direct_channel(database, self._user_id)
        if self._channel_id is None:
            self._channel_id = (await self._wire.client.create_dm(discord.Object(self._user_id))).id
            with suppress(StorageError):
                await messages.remember_direct_channel(database, self._user_id, self._channel_id)
        return self._channel_id

    def _lane(self, scene: Scene) -> Lane:
        lane = super()._lane(scene)
        # Only one step down: they may have dismissed the other panel, and Discord does not say so.
        is_less = self.is_spare and lane.urgency <= Urgency.NEWS and self._told.hand == scene.hand
        return lane._replace(urgency=Urgency(lane.urgency + 1)) if is_less and not scene.outcome else lane

    def _refused(self, error: Exception) -> None:
        if getattr(error, "code", None) in (_UNKNOWN_CHANNEL, _MISSING_ACCESS) and not self._has_reopened:
            self._has_reopened, self._channel_id, self._posted = True, None, None
            self._backlog[hand_of(self.scene)] = self.scene
            return
        super()._refused(error)
        self._on_closed()
