"""Responding with the panel of a lesson or a daily deal.

Nobody else is at its table, so it changes only when it is tapped. The tap's own response draws it, which
needs no kept message and uses none of Discord's rate limit.
"""

from collections.abc import Callable
from functools import partial

from bot.chat.components import ViewBuilder
from bot.chat.interactions import respond
from bot.chat.interactions.context import person, services
from bot.chat.interactions.pages import show_first_accepted, shows_pictures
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
    interaction: Interaction, shown: Screen | LayOut, scene: Scene | None = None, *, note: str = ""
) -> None:
    """Respond with a screen, or one laid out with emojis. Buttons that hold a `Move` need their `scene`.

    In a server only the sender sees it. In a DM it is an ordinary message, and so is still there tomorrow.
    It replaces a clicked message of that same kind, so pages and panels can take each other's place.
    """
    is_dm = interaction.guild_id is None
    is_edit = interaction.message is not None and respond.is_on_ephemeral(interaction) != is_dm
    lay_out = (lambda _display: shown) if isinstance(shown, Screen) else shown
    render = partial(rendered, interaction, lay_out, scene, reserved=0 if is_dm else EPHEMERAL_PIXELS)
    forms = (Form.FULL if shows_pictures(interaction) else Form.UNPICTURED).and_plainer()
    await show_first_accepted(interaction, render, forms, is_edit=is_edit, public=is_dm, note=note)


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
