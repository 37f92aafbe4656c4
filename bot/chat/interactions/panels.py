"""Responding with a panel that is not kept: nobody else is at its table, so it changes only when tapped."""

from collections.abc import Callable

from bot.chat.components import ViewBuilder
from bot.chat.errors import send_first_accepted, unless_message_gone
from bot.chat.interactions import respond
from bot.chat.interactions.context import person, services
from bot.chat.interactions.pages import shows_pictures
from bot.chat.render import Form, Rendering
from bot.chat.services import Interaction
from bot.present.art.tile_emojis import for_reader
from bot.present.i18n import current_language, reads_numerals
from bot.present.screen import Screen
from bot.present.table.display import Display
from bot.present.text.markup import using_icons
from bot.present.text.phone import EPHEMERAL_PIXELS
from bot.scene import Scene

LayOut = Callable[[Display], Screen]


async def show_panel(
    interaction: Interaction,
    lay_out: LayOut,
    scene: Scene | None = None,
    *,
    in_place: bool = False,
    note: str = "",
) -> None:
    """Respond with a screen that has emojis. Buttons that hold a `Move` need the `scene` that asks for it.

    In a server only the sender sees it. In a DM it is an ordinary message, and so is still there tomorrow.
    With `in_place`, it replaces a clicked message of that same kind.
    """
    is_dm, has_pictures = interaction.guild_id is None, shows_pictures(interaction)
    is_edit = in_place and interaction.message is not None and respond.is_on_ephemeral(interaction) != is_dm
    if has_pictures:
        await respond.acknowledge(interaction, public=is_dm, is_reply=not is_edit)

    async def send(form: Form) -> None:
        rendering = rendered(interaction, lay_out, scene, form, reserved=0 if is_dm else EPHEMERAL_PIXELS)
        content = await rendering.content(note=note)
        if is_edit:
            with unless_message_gone():
                await respond.edit_clicked(interaction, content)
                return
        await respond.reply(interaction, content, public=is_dm)

    await send_first_accepted(send, (Form.FULL if has_pictures else Form.UNPICTURED).and_plainer())


def rendered(
    interaction: Interaction, lay_out: LayOut, scene: Scene | None, form: Form, reserved: int = 0
) -> Rendering:
    """Lay a panel out for the sender, with as many images as they like and the form allows."""
    parts, is_plain = services(interaction), person(interaction).preferences.plain
    numerals = reads_numerals(current_language(), person(interaction).preferences.numerals)
    icons = {} if is_plain or form >= Form.PLAIN else for_reader(parts.emojis.icons, has_numerals=numerals)
    has_pictures = form is Form.FULL and not is_plain and not parts.clock.is_overloaded
    with using_icons(icons):
        screen = lay_out(Display(has_pictures, reserved=reserved, portraits=parts.avatars.portraits))
    views = ViewBuilder(scene.table_id, scene.prompt, icons) if scene else ViewBuilder(icons=icons)
    return Rendering(screen, views, interaction.locale.value, form, numerals)
