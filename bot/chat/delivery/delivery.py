"""The front end that shows each committed change on Discord. Nothing here can hold up or alter a game."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.app import App
from bot.chat.avatars import Avatars
from bot.chat.delivery.channels import BoardChannel, DirectChannel
from bot.chat.delivery.context import DeliveryContext
from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.no_dm import NoDmPings
from bot.chat.delivery.notices import RETRY_SECONDS, delete_leftover
from bot.chat.delivery.nudges import Nudger
from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.chat.delivery.scheduler import Lane, Scheduler
from bot.chat.delivery.table_pings import TablePings
from bot.chat.delivery.urgency import Urgency
from bot.chat.emojis import Emojis
from bot.chat.errors import SEND_ERRORS, Cause, cause_of, describe, unless_message_gone
from bot.chat.gateway.watch import GatewayWatch
from bot.chat.interactions.respond import is_on_ephemeral
from bot.chat.membership import unseat_former_members
from bot.chat.render import MessageContent, Rendering
from bot.host.host import Host
from bot.present.i18n import in_language
from bot.present.table.display import Opened
from bot.present.table.interruptions import set_aside
from bot.reasons import TableReason
from bot.scene import Scene, Showing, Update
from rules.errors import Refusal
from storage import messages
from storage.errors import StorageError
from storage.models import PostedMessage
from storage.tables.models import Adjourned, Motion

log = logging.getLogger(__name__)

_APOLOGY_RETRY_SECONDS = 60


class Delivery:
    """Keeps every table's board and panels. Methods that name a closed table raise `Refusal`."""

    def __init__(
        self,
        client: discord.Client,
        app: App,
        limiter: GlobalRateLimiter,
        emojis: Emojis,
        avatars: Avatars,
        gateway: GatewayWatch,
    ) -> None:
        self._app = app
        self._gateway = gateway
        self._context = DeliveryContext(
            client,
            app.clock,
            app.database,
            Scheduler(app.clock, limiter),
            emojis,
            avatars,
            earlier_notices=[],
        )
        self._tables: dict[str, _TableMessages] = {}
        # Messages from before this process, by table and user, until their table is first published.
        self._stored: dict[str, dict[int, PostedMessage]] = {}

    @property
    def context(self) -> DeliveryContext:
        """What other messages need in order to share the tables' rate limit."""
        return self._context

    @property
    def backlog(self) -> int:
        return self._context.scheduler.backlog

    @property
    def is_idle(self) -> bool:
        return self._context.scheduler.is_idle

    async def load(self) -> None:
        """Read where the messages were before a restart, so that they are edited and not posted again."""
        self._stored = await messages.recall(self._app.database)
        self._context.earlier_notices.extend(await messages.recall_notices(self._app.database))

    # What the host calls: see `FrontEnd`.

    def publish(self, update: Update) -> None:
        table_id = update.public.table_id
        known = self._tables.get(table_id)
        if update.public.adjournment and (
            known.public.adjournment if known else table_id not in self._stored
        ):
            return  # its cards have been sent
        if table_id not in self._tables or self._tables[table_id].public.adjournment:  # its messages are over
            stored = self._stored.pop(table_id, {})
            self._tables[table_id] = _TableMessages(self._context, self._app.host, update.public, stored)
        self._tables[table_id].show(update)
        if not update.public.is_open:
            for message in self._tables[table_id].all():
                message.when_idle(partial(self._forget_when_idle, table_id))
            self._forget_when_idle(table_id)

    def was_prompted(self, table_id: str, user_id: int, by: float) -> bool:
        """Return True if the prompt arrived by `by`, or if the DM is closed."""
        player = self._table(table_id).players[user_id]
        return player.direct.is_blocked or player.direct.has_prompted(by) or player.ephemeral.has_prompted(by)

    async def is_listening(self) -> bool:
        return await self._gateway.is_listening()

    # What commands and buttons call.

    def has_private_panel(self, table_id: str, user_id: int) -> bool:
        """Return whether the user has a private panel that is still being kept up to date."""
        player = self._table(table_id).players.get(user_id)
        return player is not None and player.ephemeral.is_following

    async def post_board(self, interaction: discord.Interaction, table_id: str) -> None:
        """Respond with the board, which moves it to the foot of the channel."""
        await self._table(table_id).board.post_as_reply(interaction)

    async def redraw_board(self, interaction: discord.Interaction, table_id: str) -> None:
        """Respond to a click on the board by redrawing it."""
        await self._table(table_id).board.redraw(interaction)

    async def post_panel(
        self, interaction: discord.Interaction, table_id: str, note: str = "", opened: Opened | None = None
    ) -> None:
        """Respond with the user's panel, as a message that only they see."""
        player = self._table(table_id).players[interaction.user.id]
        if interaction.guild_id is None:  # they are writing in their DM, so it is open
            player.direct.unblock()
        await player.ephemeral.post_as_reply(interaction, note, opened)

    async def redraw_panel(
        self, interaction: discord.Interaction, table_id: str, opened: Opened | None = None
    ) -> None:
        """Respond to a click by redrawing the clicked panel, or with a new one if that is out of date."""
        player, message = self._table(table_id).players[interaction.user.id], interaction.message
        is_private = is_on_ephemeral(interaction)
        if is_private or (message and player.direct.is_message(message.id)):
            with unless_message_gone():  # as it is if it was replaced while being clicked
                await (player.ephemeral if is_private else player.direct).redraw(interaction, opened)
                return
        await self.post_panel(interaction, table_id, opened=opened)

    def post_call(self, scene: Scene, adjournment: Adjourned, channel_id: int, call: MessageContent) -> None:
        """Ping those whom an adjourned match is missing, in the background, while the call stands."""
        table_id, missing = scene.table_id, scene.ballot(Motion.TAKE_UP).missing
        clock, facts = self._app.clock, (table_id, "call", adjournment.call_ends_at)

        async def post() -> None:
            try:
                await self._context.post(channel_id, call, facts, missing)
            except SEND_ERRORS as error:
                log.warning("table %s: call not sent: %s", table_id, describe(error))
                if cause_of(error) is Cause.TEMPORARY and clock.now() < adjournment.call_ends_at:
                    clock.call_later(RETRY_SECONDS, post)

        clock.call_soon(post)

    # What gateway events call.

    def note_chat(self, table_id: str) -> None:
        """Count a chat message under the board. A board that is buried is posted again."""
        self._table(table_id).channel.message.note_chat()

    async def finish_closed_tables(self) -> None:
        """Send the last screen of each table that closed before its players could be told."""
        for table_id in list(self._stored):
            try:
                self.publish(await self._app.host.tables.latest_update(table_id))
            except Refusal:
                await self._apologise(table_id, await self._app.journal.locale_of(table_id))

    async def delete_old_notices(self) -> None:
        """Delete the nudges and pings that an earlier process would have deleted, had it kept running."""
        for notice in self._context.earlier_notices:
            if not notice.kind.lasts_all_match:
                await delete_leftover(self._context, notice)

    def _table(self, table_id: str) -> "_TableMessages":
        if table_id not in self._tables:
            raise Refusal(TableReason.TABLE_CLOSED)
        return self._tables[table_id]

    async def _apologise(self, table_id: str, locale: str) -> None:
        """Say that a table could not be restored, wherever it has a message."""
        with in_language(locale):
            content = MessageContent(embeds=Rendering(set_aside(), locale=locale).embeds())
        untold = self._stored[table_id]
        for user_id, posted in list(untold.items()):
            try:
                await self._context.post(posted.channel_id, content, (table_id, user_id, "set aside"))
            except SEND_ERRORS as error:
                log.warning("table %s: notice not sent: %s", table_id, describe(error))
                if cause_of(error) is Cause.TEMPORARY:
                    again = partial(self._apologise, table_id, locale)
                    self._app.clock.call_later(_APOLOGY_RETRY_SECONDS, again)
                    return
            del untold[user_id]
        del self._stored[table_id]
        await self._forget_messages(table_id)

    def _forget_when_idle(self, table_id: str) -> None:
        async def forget() -> None:
            table = self._tables.get(table_id)
            if table and not table.public.is_open and all(message.is_idle for message in table.all()):
                del self._tables[table_id]
                await self._forget_messages(table_id)

        self._app.clock.call_soon(forget)

    async def _forget_messages(self, table_id: str) -> None:
        with suppress(StorageError):  # at worst, a restart sends the last screen again
            await messages.forget(self._app.database, table_id)


class _TableMessages:
    """One table's board, and each of its players' panels."""

    def __init__(
        self, context: DeliveryContext, host: Host, scene: Scene, stored: dict[int, PostedMessage]
    ) -> None:
        on_lost = partial(host.moderating.channel_lost, scene.table_id)
        self.channel = BoardChannel(context, scene, stored.get(messages.BOARD), on_lost)
        self.board = LiveMessage(context, scene, self.channel)
        self.players: dict[int, _PlayerMessages] = {}
        self._context = context
        self._host = host
        self._pings = TablePings(context, scene, is_new=not stored)
        self._stored = stored
        self.public = scene

    def all(self) -> list[LiveMessage]:
        panels = (panel for player in self.players.values() for panel in (player.direct, player.ephemeral))
        return [self.board, *panels]

    def show(self, update: Update) -> None:
        public = update.public
        for user_id, scene in update.private.items() if public.hand else ():
            if user_id not in self.players:
                self.players[user_id] = _PlayerMessages(
                    self._context, scene, user_id, self._stored.get(user_id)
                )
            self.players[user_id].show(scene)
        if not public.policy.is_public:
            return
        # A lost permission may have come back. Trying twice a hand is too seldom to risk a ban.
        if public.hand != self.public.hand or public.outcome:
            self.board.unblock()
        if public.hand != self.public.hand and self.public.outcome:
            self.board.queue(self.public._replace(showing=Showing.PAST))
        if public.outcome and not self.public.outcome and public.is_open:
            check = partial(self._check_members, public)
            self._context.scheduler.add(check, Lane(Urgency.ONLOOKER, is_limited=True))
        self.public = public
        self.board.show(public)
        _follow_with_card(self.board, public)
        self._pings.update(public)

    async def _check_members(self, scene: Scene) -> None:
        """Between hands, unseat anyone who has left the server and plays on by DM."""
        await unseat_former_members(self._context.client, self._host, scene)


class _PlayerMessages:
    """One player's panel in their DM, the private one that they may open in a channel, and their nudges."""

    def __init__(
        self, context: DeliveryContext, scene: Scene, user_id: int, posted: PostedMessage | None
    ) -> None:
        dm = DirectChannel(context, scene.table_id, user_id, posted, self._on_dm_refused)
        self.direct = LiveMessage(context, scene, dm)
        self.ephemeral = LiveMessage(context, scene)
        self._nudger = Nudger(context, scene, user_id, dm, self.direct)
        self._no_dm = NoDmPings(context, scene, user_id, self.ephemeral)
        self._hand = scene.hand
        self._are_dms_closed = False

    def show(self, scene: Scene) -> None:
        if scene.hand != self._hand:
            self._hand = scene.hand
            self.ephemeral.unblock()
            if not (self._are_dms_closed and self.direct.is_blocked):
                self.direct.unblock()
        plays_in_channel = bool(self.ephemeral.reply) and self.ephemeral.replied_at > self.direct.replied_at
        self.direct.show(scene, is_second_copy=plays_in_channel)
        _follow_with_card(self.direct, scene)
        self.ephemeral.show(scene)
        self._nudger.update(scene)
        self._no_dm.update(scene, has_dm=self.direct.is_following)

    def _on_dm_refused(self, cause: Cause) -> None:
        self._are_dms_closed = cause is Cause.DMS_CLOSED
        self._no_dm.dm_failed(cause)


def _follow_with_card(message: LiveMessage, scene: Scene) -> None:
    """Queue the card that ends a match, after its last settlement."""
    if not scene.is_open and scene.outcome:
        message.queue(scene._replace(showing=Showing.CARD))
