"""Responding with a page: a screen that is sent once, and not kept up to date."""

from collections.abc import Callable, Sequence

from bot.chat.errors import send_first_accepted, unless_message_gone
from bot.chat.interactions import respond
from bot.chat.interactions.context import person
from bot.chat.render import Form, Rendering
from bot.chat.services import Interaction
from bot.present.i18n import current_language, reads_numerals
from bot.present.screen import Screen


async def show_page(
    interaction: Interaction, screen: Screen, *, in_place: bool = False, public: bool = False
) -> None:
    """Respond with the page. With `in_place`, it replaces a private page that was clicked."""
    if not shows_pictures(interaction):
        screen = screen._replace(picture=None)
    locale = current_language() if public else interaction.locale.value
    numerals = reads_numerals(
        current_language(), None if public else person(interaction).preferences.numerals
    )

    def render(form: Form) -> Rendering:
        shown = screen if form is Form.FULL else screen._replace(picture=None)
        return Rendering(shown, locale=locale, form=form, numerals=numerals)

    await show_rendered_page(
        interaction, render, has_picture=bool(screen.picture), in_place=in_place, public=public
    )


async def show_rendered_page(
    interaction: Interaction,
    render: Callable[[Form], Rendering],
    *,
    has_picture: bool,
    in_place: bool = False,
    public: bool = False,
) -> None:
    """Do what `show_page` does, for a page that is laid out afresh in each plainer form."""
    forms = (Form.FULL,) * has_picture + Form.PLAIN.and_plainer()
    is_edit = in_place and respond.is_on_ephemeral(interaction)
    await show_first_accepted(interaction, render, forms, is_edit=is_edit, public=public)


async def show_first_accepted(
    interaction: Interaction,
    render: Callable[[Form], Rendering],
    forms: Sequence[Form],
    *,
    is_edit: bool,
    public: bool,
    note: str = "",
) -> None:
    """Respond with the first of these forms that Discord takes.

    With `is_edit` it replaces the clicked message, unless that has gone.
    """
    if Form.FULL in forms:  # painting and uploading a picture can miss Discord's 3 seconds
        await respond.acknowledge(interaction, public=public, is_reply=not is_edit)

    async def send(form: Form) -> None:
        content = await render(form).content(note=note)
        if is_edit:
            with unless_message_gone():
                await respond.edit_clicked(interaction, content)
                return
        await respond.reply(interaction, content, public=public)

    await send_first_accepted(send, forms)


def shows_pictures(interaction: Interaction) -> bool:
    return respond.may_attach(interaction) and not person(interaction).preferences.plain
