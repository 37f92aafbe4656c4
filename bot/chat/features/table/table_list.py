"""/table list, and the buttons that turn its pages."""

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import server_id, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction
from bot.chat.visibility import viewable_channels
from bot.games import GAMES, all_rooms
from bot.host.table.ranking import room_of
from bot.present.i18n import N_, _
from bot.present.pages.table_list import Listed, ListTables, table_list
from bot.scene import Scene


@slash_command(N_("See this server's open tables, and your adjourned matches"), name="list")
async def list_tables(interaction: Interaction) -> None:
    await show_page(interaction, table_list(await _tables(interaction), 0))


@on_press(ListTables)
async def on_turn_list(interaction: Interaction, press: ListTables) -> None:
    await show_page(interaction, table_list(await _tables(interaction), press.page), in_place=True)


async def _tables(interaction: Interaction) -> list[Listed]:
    host, guild_id = services(interaction).host, server_id(interaction)
    adjourned = host.adjourning.adjourned_of(interaction.user.id, guild_id)
    viewable, own = viewable_channels(interaction), host.tables.table_of(interaction.user.id)
    scenes = (
        host.tables.scene(table_id)
        for table_id, place in host.tables.places.items()
        if place.guild_id == guild_id and (place.channel_id in viewable or table_id == own)
    )
    return [_listed(scene) for scene in (*adjourned, *scenes)]


def _listed(scene: Scene) -> Listed:
    entry = GAMES[scene.terms.game]
    room = room_of(entry.rules, scene.terms.options)
    return Listed(scene, _(entry.presenter.title), _(all_rooms()[room]) if room else "")
