"""/table options, its panel and its form."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.choices import choices
from bot.chat.interactions.context import actor, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import table_for_options
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.pages.table_options import AskForValue, SetOption, TableOptions, TurnOptions
from bot.present.table.buttons import ShowOptions
from bot.reasons import TableReason
from rules.errors import Refusal


async def _option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return choices(_options_of(interaction, table_for_options(interaction)).names(typed))


async def _option_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offered = _options_of(interaction, table_for_options(interaction))
    return choices(offered.values(interaction.namespace.option or ""), typed)


@slash_command(
    N_("See this table's house rules, or change them before it starts"),
    autocomplete={"option": _option_names, "value": _option_values},
)
@app_commands.describe(option=translated(N_("The option to change")), value=translated(N_("Its new value")))
async def options(interaction: Interaction, option: Text = "", value: Text = "") -> None:
    table_id = table_for_options(interaction)
    if option:
        await _change(interaction, table_id, option, value)
    await show_options(interaction, table_id, option)


async def show_options(
    interaction: Interaction, table_id: str, key: str = "", *, shows_rules: bool = False
) -> None:
    """Respond with the page of options that has `key`, or else with the first."""
    scene, asker = services(interaction).host.tables.scene(table_id), actor(interaction)
    is_editable = services(interaction).host.lobbies.can_arrange(table_id, asker)
    offered = _options_of(interaction, table_id)
    page = offered.page(table_id, scene.terms, key, is_editable=is_editable, shows_rules=shows_rules)
    await show_page(interaction, page, in_place=True)


@on_press(ShowOptions)
async def on_show_options(interaction: Interaction, press: ShowOptions) -> None:
    await show_options(interaction, press.table_id)


@on_press(TurnOptions)
async def on_turn_options(interaction: Interaction, press: TurnOptions) -> None:
    await show_options(interaction, press.table_id, press.key)


@on_press(SetOption)
async def on_set_option(interaction: Interaction, press: SetOption) -> None:
    await _change(interaction, press.table_id, press.key, press.text)
    await show_options(interaction, press.table_id, press.key)


@on_press(AskForValue)
async def on_ask_for_value(interaction: Interaction, press: AskForValue) -> None:
    terms, key = services(interaction).host.tables.scene(press.table_id).terms, press.key
    book = GAMES[terms.game].options
    if key not in book.declared:
        raise Refusal(TableReason.OLD_BUTTON)
    await ask_for_line(
        interaction,
        SetOption(press.table_id, key, ""),
        book.name(key),
        book.name(key),
        explanation=_(book.words[key].explanation),
        default=book.current(terms.options, key),
    )


async def _change(interaction: Interaction, table_id: str, option: str, text: str) -> None:
    offered = _options_of(interaction, table_id)
    await services(interaction).host.lobbies.set_terms(
        table_id, actor(interaction), lambda terms: offered.changed(terms, option, text)
    )


def _options_of(interaction: Interaction, table_id: str) -> TableOptions:
    scene = services(interaction).host.tables.scene(table_id)
    entry = GAMES[scene.terms.game]
    return TableOptions(entry.options, entry.presenter, is_practice=not scene.policy.is_public)
