"""What every command and button needs: the host, and who is asking about which table."""

from typing import Any, NamedTuple

from bot.chat.delivery import Delivery
from bot.chat.wire import Interaction
from bot.host.host import Host
from bot.host.seating import Actor
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from storage import preferences
from storage.database import Database
from storage.journal import Journal
from storage.rows import Person


class Desk(NamedTuple):
    host: Host
    delivery: Delivery
    database: Database
    journal: Journal

    def table_here(self, interaction: Interaction) -> str:
        """The channel's table; in a DM, the user's own."""
        if interaction.guild_id is None:
            table_id = self.host.table_of(interaction.user.id)
        else:
            table_id = self.host.table_in(interaction.channel_id or 0)
        if table_id is None:
            raise Refusal(TableReason.NO_TABLE if interaction.guild_id else TableReason.NO_SEAT_ANYWHERE)
        return table_id

    def own_scene(self, interaction: Interaction) -> Scene:
        """The user's view of their match, asked for in its channel or in a DM."""
        scene = self.host.scene(
            self.host.table_of(interaction.user.id) or self.table_here(interaction), interaction.user.id
        )
        if interaction.guild_id and interaction.channel_id != scene.place.channel_id:
            raise Refusal(TableReason.WRONG_CHANNEL, channel=scene.place.channel_id)
        return started(scene)

    async def prefer(self, interaction: Interaction, **changes: Any) -> None:
        who = await person(interaction)
        chosen = who.preferences._replace(**changes)
        await preferences.save(self.database, who.id, chosen)
        await self.host.set_preferences(who.id, chosen)

    async def show_panel(self, interaction: Interaction, table_id: str, note: str | None = None) -> None:
        player = self.delivery.feed(table_id).players[interaction.user.id]
        if interaction.guild_id is None:  # their DMs are evidently open
            player.direct.is_blocked = False
        await player.ephemeral.post_as(interaction, note)


def started(scene: Scene) -> Scene:
    if not scene.hand:
        raise Refusal(TableReason.NOT_STARTED)
    return scene


async def person(interaction: Interaction) -> Person:
    user = interaction.user
    chosen = await preferences.load(desk_of(interaction).database, user.id)
    return Person(user.id, user.display_name, interaction.locale.value, chosen)


def actor(interaction: Interaction) -> Actor:
    allowed = interaction.permissions
    return Actor(
        interaction.user.id, allowed.manage_guild or allowed.manage_messages or allowed.administrator
    )


def desk_of(interaction: Interaction) -> Desk:
    desk: Desk = interaction.client.desk
    return desk
