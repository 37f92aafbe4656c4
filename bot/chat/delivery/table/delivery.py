"""The front end that shows each committed change on Discord. Nothing here can hold up or alter a game."""

from functools import partial

import discord

from bot.app import App
from bot.chat.delivery.channels import ServerChannel
from bot.chat.delivery.reconciler import Reconciler
from bot.chat.delivery.scheduler import Lane, Urgency
from bot.chat.delivery.table.notices import TableNotices
from bot.chat.delivery.table.player import PlayerMessages
from bot.chat.delivery.table.screens import Screens, is_screen
from bot.chat.delivery.wanted import WantedCard
from bot.chat.errors import Cause, unless_message_gone
from bot.chat.gateway.watch import GatewayWatch
from bot.chat.interactions.respond import is_on_ephemeral
from bot.chat.membership import unseat_former_members
from bot.host.host import Host
from bot.present.i18n import in_language
from bot.present.table.display import Opened
from bot.present.table.interruptions import set_aside
from bot.reasons import TableReason
from bot.scene import Scene, Update
from rules.errors import Refusal
from storage.chat import messages
from storage.chat.messages import NOBODY, TABLE, Stage, Subject
from storage.tables.models import Closed


class Delivery:
    """Keeps every table's board and panels. Methods that name a closed table raise `Refusal`."""

    def __init__(self, reconciler: Reconciler, app: App, gateway: GatewayWatch) -> None:
        self._reconciler = reconciler
        self._app = app
        self._gateway = gateway
        self._tables: dict[str, _TableMessages] = {}
        reconciler.register(TABLE, self._restore)
        reconciler.on_release(self._release)

    # What the host calls: see `FrontEnd`.

    def publish(self, update: Update) -> None:
        public = update.public
        before = table.public if (table := self._tables.get(public.table_id)) else None
        self._show(update)
        if not before or _rematch_facts(before) != _rematch_facts(public):
            self._app.clock.call_soon(partial(self._withdraw_rematches, public.place.channel_id))

    def was_prompted(self, table_id: str, user_id: int, by: float) -> bool:
        """Return whether the prompt had arrived by the time `by`. With no DM, it is taken to have."""
        return self._table(table_id).players[user_id].was_prompted(by)

    async def is_listening(self) -> bool:
        return await self._gateway.is_listening()

    # What commands and buttons call.

    def has_private_panel(self, table_id: str, user_id: int) -> bool:
        """Return whether the user has a private panel that is still being kept up to date."""
        player = self._table(table_id).players.get(user_id)
        return player is not None and player.ephemeral.message.is_following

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
        player = self._player(table_id, interaction.user.id)
        if interaction.guild_id is None:  # they are writing in their DM
            player.note_open_dm()
        await player.ephemeral.post_as_reply(interaction, note, opened)
        player.no_dm.keep()

    async def redraw_panel(
        self, interaction: discord.Interaction, table_id: str, opened: Opened | None = None
    ) -> None:
        """Respond to a click by redrawing the clicked panel, or with a new one if that is out of date."""
        player, message = self._player(table_id, interaction.user.id), interaction.message
        is_private = is_on_ephemeral(interaction)
        if is_private or (message and message.id == player.direct.message.place.message_id):
            with unless_message_gone():  # as it is if it was replaced while being clicked
                await (player.ephemeral if is_private else player.direct).redraw(interaction, opened)
                player.no_dm.keep()
                return
        await self.post_panel(interaction, table_id, opened=opened)

    def call_from(self, table_id: str, channel_id: int) -> None:
        """Say where Take up is being pressed, since any new call to an adjourned match is posted there."""
        self._table(table_id).notices.called_from = channel_id

    # What gateway events call.

    def note_chat(self, table_id: str) -> None:
        """Count a chat message under the board. A board that is buried is posted again."""
        self._table(table_id).board.message.place.chat_since += 1

    def _show(self, update: Update) -> None:
        table_id = update.public.table_id
        if table_id not in self._tables:
            self._tables[table_id] = _TableMessages(self._reconciler, self._app.host, update.public)
        self._tables[table_id].show(update)
        self._reconciler.release_if_done(Subject(TABLE, table_id))

    def _table(self, table_id: str) -> "_TableMessages":
        if table_id not in self._tables:
            raise Refusal(TableReason.TABLE_CLOSED)
        return self._tables[table_id]

    def _player(self, table_id: str, user_id: int) -> PlayerMessages:
        if player := self._table(table_id).players.get(user_id):
            return player
        raise Refusal(TableReason.NOT_SEATED)

    async def _withdraw_rematches(self, channel_id: int) -> None:
        """Take Rematch off the messages of a channel's finished matches, where it could only refuse."""
        in_memory = [
            key
            for key, table in self._tables.items()
            if table.public.place.channel_id == channel_id and isinstance(table.public.phase, Closed)
        ]
        for table_id in {*in_memory, *await messages.resting_tables(self._app.database, channel_id)}:
            if await self._app.host.lobbies.is_superseded(table_id, channel_id):
                await self._reconciler.refresh(Subject(TABLE, table_id))

    async def _restore(self, table_id: str) -> None:
        """Show a closed table as it ended. The host publishes the others by itself."""
        host = self._app.host
        try:
            update = await host.tables.latest_update(table_id)
        except Refusal:
            await self._apologise(table_id)
            return
        if not isinstance(update.public.phase, Closed):
            return
        if await host.lobbies.is_superseded(table_id, update.public.place.channel_id):
            self._show(update.superseded())
        else:
            self.publish(update)

    async def _apologise(self, table_id: str) -> None:
        """Put an apology in place of each board and panel of a table that could not be restored.

        If the table has been deleted, its messages are too.
        """
        locale = await self._app.journal.locale_of(table_id)
        for key, message in self._reconciler.of(Subject(TABLE, table_id)).items():
            posted = message.place.posted
            if locale is not None and posted and is_screen(key) and posted.stage is Stage.LIVE:
                message.keep(_apology(ServerChannel(posted.guild_id, posted.channel_id), locale))
            else:
                message.keep(None)

    def _release(self, subject: Subject) -> None:
        table = self._tables.get(subject.id) if subject.kind == TABLE else None
        if table and not table.public.is_open:
            del self._tables[subject.id]


class _TableMessages:
    """One table's board and notices, and each of its players' messages."""

    def __init__(self, reconciler: Reconciler, host: Host, scene: Scene) -> None:
        self._subject = Subject(TABLE, scene.table_id)
        self._has_news = any(
            is_screen(key) and each.stage is not Stage.RESTING
            for key, each in reconciler.of(self._subject).items()
        )
        self._reconciler = reconciler
        self._host = host
        self.notices = TableNotices(reconciler, scene)
        self._is_first = True
        self.public = scene
        self.board = Screens(reconciler, scene, NOBODY, ServerChannel.at(scene.place), self._on_board_tried)
        self.players: dict[int, PlayerMessages] = {}

    def show(self, update: Update) -> None:
        before, public = self.public, update.public
        self.public = public
        # The messages of a match that had stopped before are edited, but none is posted to say so again.
        self._has_news |= type(before.phase) is not type(public.phase)
        may_post = self._has_news or public.is_open
        for user_id, scene in update.private.items() if public.hand else ():
            if user_id not in self.players:
                self.players[user_id] = PlayerMessages(self._reconciler, scene, user_id)
            self.players[user_id].show(scene, may_post=may_post)
        for user_id in self.players.keys() - update.private.keys():
            self.players.pop(user_id).finish()
        if public.policy.is_public:
            self._show_in_channel(before, public, may_post=may_post)
        if self._is_first:
            self._is_first = False
            self._delete_unclaimed()

    def _show_in_channel(self, before: Scene, public: Scene, *, may_post: bool) -> None:
        if public.outcome and not before.outcome and public.is_open:
            self.board.unblock()  # a lost permission may have come back, and one try here risks no ban
            check = partial(self._check_members, public)
            self._reconciler.context.scheduler.add(check, Lane(Urgency.ONLOOKER, is_limited=True))
        self.board.channel = ServerChannel.at(public.place)
        self.board.show(public, may_post=may_post)
        self.notices.update(public, may_post=may_post)

    def _delete_unclaimed(self) -> None:
        """Delete what an earlier process left unfinished, and the table no longer has a scene for."""
        for key, message in self._reconciler.of(self._subject).items():
            if message.wanted is None:
                self._reconciler.keep(key, None)

    def _on_board_tried(self, refusal: Cause | None) -> None:
        if refusal is Cause.CHANNEL_GONE:
            self._host.moderating.channel_lost(self._subject.id)

    async def _check_members(self, scene: Scene) -> None:
        """Between hands, unseat anyone who has left the server and plays on by DM."""
        await unseat_former_members(self._reconciler.context.client, self._host, scene)


def _apology(channel: ServerChannel, locale: str) -> WantedCard:
    with in_language(locale):
        return WantedCard(
            channel=channel, occasion="set aside", stage=Stage.LAST, shows=set_aside(), locale=locale
        )


def _rematch_facts(scene: Scene) -> tuple[bool, ...]:
    """Return the facts about a table that decide which match in its channel can be played again."""
    return scene.hand > 0, scene.is_open, isinstance(scene.phase, Closed)
