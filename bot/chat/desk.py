"""What every command and button needs: the host, and who is asking about which table."""

from typing import NamedTuple

from bot.chat.delivery import Delivery
from bot.chat.door import Door
from bot.chat.housekeeper import Housekeeper
from bot.chat.wire import Interaction
from bot.host.clock import Clock
from bot.host.host import Host
from bot.host.seating import Actor
from bot.reasons import TableReason
from bot.scene import Prompt, Scene
from rules.errors import Refusal
from rules.game import Move
from storage import preferences, servers
from storage.database import Database
from storage.journal import Journal
from storage.models import Person, Preferences


class Desk(NamedTuple):
    host: Host
    delivery: Delivery
    database: Database
    journal: Journal
    clock: Clock
    door: Door
    housekeeper: Housekeeper

    def open_table(self, interaction: Interaction) -> str | None:
        """In a DM, the user's own table. In a channel, its table, or else the user's practice game."""
        user_id = interaction.user.id
        if interaction.guild_id is None:
            return self.host.table_of(user_id)
        return self.host.table_in(interaction.channel_id or 0) or self.host.table_in(user_id)

    def table_here(self, interaction: Interaction) -> str:
        table_id = self.open_table(interaction)
        if table_id is None:
            raise Refusal(TableReason.NO_TABLE if interaction.guild_id else TableReason.NO_SEAT_ANYWHERE)
        return table_id

    def own_scene(self, interaction: Interaction) -> Scene:
        """The user's view of their match, asked for in its channel or in a DM."""
        user_id = interaction.user.id
        scene = self.host.scene(self.host.table_of(user_id) or self.table_here(interaction), user_id)
        if (
            interaction.guild_id
            and not scene.place.is_private
            and interaction.channel_id != scene.place.channel_id
        ):
            raise Refusal(TableReason.WRONG_CHANNEL, channel=scene.place.channel_id)
        return started(scene)

    def nearest_scene(self, interaction: Interaction) -> Scene | None:
        """The user's own table, or else the channel's."""
        if table_id := self.host.table_of(interaction.user.id):
            return self.host.scene(table_id, interaction.user.id)
        table_id = self.host.table_in(interaction.channel_id or 0)
        return self.host.scene(table_id) if table_id else None

    async def greet(self, interaction: Interaction) -> Person:
        """Look up who is asking, for `person`."""
        user = interaction.user
        chosen = self.host.preferences_of(user.id) or await preferences.load(self.database, user.id)
        who = interaction.extras["person"] = Person(
            user.id, user.display_name, interaction.locale.value, chosen
        )
        return who

    async def move(self, table_id: str, user_id: int, prompt: Prompt, move: Move) -> None:
        await self.host.move(table_id, user_id, prompt, move)
        self.door.refund(user_id)

    async def prefer(self, user_id: int, chosen: Preferences) -> None:
        await preferences.save(self.database, user_id, chosen)
        await self.host.set_preferences(user_id, chosen)

    async def room_language(self, interaction: Interaction) -> str:
        """For what everyone in the channel sees."""
        if interaction.guild_id is None:
            return person(interaction).language
        chosen = (await servers.load(self.database, interaction.guild_id)).language
        return chosen or (interaction.guild_locale or interaction.locale).value

    async def show_panel(self, interaction: Interaction, table_id: str, note: str | None = None) -> None:
        player = self.delivery.feed(table_id).players[interaction.user.id]
        if interaction.guild_id is None:  # their DMs are evidently open
            player.direct.is_blocked = False
        await player.ephemeral.post_as(interaction, note)


def started(scene: Scene) -> Scene:
    if not scene.hand:
        raise Refusal(TableReason.NOT_STARTED)
    return scene


def person(interaction: Interaction) -> Person:
    who: Person = interaction.extras["person"]
    return who


def actor(interaction: Interaction) -> Actor:
    allowed = interaction.permissions
    return Actor(
        interaction.user.id, allowed.manage_guild or allowed.manage_messages or allowed.administrator
    )


def server_of(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal(TableReason.SERVER_ONLY)
    return interaction.guild_id


def desk_of(interaction: Interaction) -> Desk:
    desk: Desk = interaction.client.desk
    return desk
