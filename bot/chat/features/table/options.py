"""/table options, its panel and its form."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions import respond
from bot.chat.interactions.context import (
    actor,
    services,
    table_for_options,
)
from bot.chat.interactions.custom_id import OptionClick
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.forms import LONGEST_TEXT
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import choices, translated
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.pages.table_options import PAGE, TableOptions
from bot.present.screen import Setting
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import Status


async def _option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices(_options_of(interaction, table_for_options(interaction)).names(typed))


async def _option_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offered = _options_of(interaction, table_for_options(interaction)).values(
        interaction.namespace.option or ""
    )
    return choices(offered, typed)


@slash_command(
    N_("See this table's house rules, or change them before it starts"),
    autocomplete={"option": _option_names, "value": _option_values},
)
@app_commands.describe(option=translated(N_("The option to change")), value=translated(N_("Its new value")))
async def options(interaction: Interaction, option: Text = "", value: Text = "") -> None:
    table_id = table_for_options(interaction)
    if option:
        await _change(interaction, table_id, Setting(option, value))
    await show_options(interaction, table_id, option)


async def show_options(
    interaction: Interaction, table_id: str, key: str = "", *, shows_rules: bool = False
) -> None:
    """Respond with the page of options that has `key`, or else with the first."""
    scene, asker = services(interaction).host.scene(table_id), actor(interaction)
    is_editable = scene.status is Status.LOBBY and (asker.is_moderator or asker.user_id == scene.host_id)
    offered = _options_of(interaction, table_id)
    page = offered.page(scene.terms, key, is_editable=is_editable, shows_rules=shows_rules)
    await show_page(interaction, page, table_id, in_place=True)


async def on_option_click(interaction: Interaction, click: OptionClick) -> None:
    key, text = click.setting
    if key == PAGE:
        await show_options(interaction, click.table_id, text)
    elif text or interaction.type is discord.InteractionType.modal_submit:
        await _change(interaction, click.table_id, click.setting)
        await show_options(interaction, click.table_id, key)
    else:
        await _open_form(interaction, click)


async def _open_form(interaction: Interaction, click: OptionClick) -> None:
    scene, key = services(interaction).host.scene(click.table_id), click.setting.key
    entry = GAMES[scene.terms.game]
    if key not in entry.options.declared:
        raise Refusal(TableReason.OLD_BUTTON)
    form = discord.ui.Modal(title=entry.options.name(key), custom_id=str(click))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="value", default=entry.options.current(scene.terms.options, key), max_length=LONGEST_TEXT
    )
    explanation = _(entry.presenter.options[key].explanation)
    form.add_item(discord.ui.Label(text=entry.options.name(key), description=explanation, component=field))
    form.stop()  # so that discord.py does not track it
    await respond.open_form(interaction, form)


async def _change(interaction: Interaction, table_id: str, setting: Setting) -> None:
    offered = _options_of(interaction, table_id)
    await services(interaction).host.set_terms(
        table_id, actor(interaction), lambda terms: offered.changed(terms, setting)
    )


def _options_of(interaction: Interaction, table_id: str) -> TableOptions:
    scene = services(interaction).host.scene(table_id)
    entry = GAMES[scene.terms.game]
    return TableOptions(entry.options, entry.presenter, is_practice=scene.place.is_private)
