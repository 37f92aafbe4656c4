"""Responding with a page: any screen that is not a live board or panel."""

from bot.chat.components import ViewBuilder
from bot.chat.interactions import respond
from bot.chat.interactions.context import person
from bot.chat.interactions.custom_id import NO_TABLE
from bot.chat.render import Rendering
from bot.chat.services import Interaction
from bot.present.screen import Screen


async def show_page(
    interaction: Interaction,
    screen: Screen,
    table_id: str = NO_TABLE,
    *,
    in_place: bool = False,
    public: bool = False,
) -> None:
    """Respond with the page. With `in_place`, it replaces a private page that was clicked."""
    if not shows_pictures(interaction):
        screen = screen._replace(picture=None)
    is_edit = in_place and respond.is_on_ephemeral(interaction)
    if screen.picture:
        await respond.acknowledge(interaction, public=public, is_reply=not is_edit)
    content = await Rendering(screen, ViewBuilder(table_id), interaction.locale.value).content()
    if is_edit:
        await respond.edit_clicked(interaction, content)
    else:
        await respond.reply(interaction, content, public=public)


def shows_pictures(interaction: Interaction) -> bool:
    return respond.may_attach(interaction) and not person(interaction).preferences.plain
