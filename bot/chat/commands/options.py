"""/table options, its panel and its form."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat import answers
from bot.chat.commands.words import choices, text
from bot.chat.desk import actor, desk_of
from bot.chat.presses import OptionPress
from bot.chat.replies import completing, handled, show
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.options import ROOM, GameOptions
from bot.present.screen import Setting
from storage.models import Status


@app_commands.command(
    name="options", description=text(N_("See this table's house rules, or change them before it starts"))
)
@app_commands.describe(option=text(N_("The option to change")), value=text(N_("Its new value")))
@handled
async def options(interaction: Interaction, option: str = "", value: str = "") -> None:
    table_id = desk_of(interaction).table_here(interaction)
    if option:
        await _change(interaction, table_id, Setting(option, value))
    await show_options(interaction, table_id)


@options.autocomplete("option")
@completing
async def _option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    book = _book(interaction, desk_of(interaction).table_here(interaction))
    keys = [ROOM, *book.declared] if book.values(ROOM) else list(book.declared)
    return choices({key: book.name(key) for key in keys}, typed)


@options.autocomplete("value")
@completing
async def _option_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    book, key = _book(interaction, desk_of(interaction).table_here(interaction)), interaction.namespace.option
    return choices(book.values(key), typed) if key in (ROOM, *book.declared) else []


async def show_options(interaction: Interaction, table_id: str) -> None:
    scene, asker = desk_of(interaction).host.scene(table_id), actor(interaction)
    is_editable = scene.status is Status.LOBBY and (asker.is_moderator or asker.user_id == scene.host_id)
    panel = _book(interaction, table_id).panel(scene.terms.options, is_editable=is_editable)
    await show(interaction, panel, table_id, in_place=True)


async def on_option_press(interaction: Interaction, press: OptionPress) -> None:
    if press.setting.text or interaction.type is discord.InteractionType.modal_submit:
        await _change(interaction, press.table_id, press.setting)
        await show_options(interaction, press.table_id)
        return
    scene, key = desk_of(interaction).host.scene(press.table_id), press.setting.key
    entry = GAMES[scene.terms.game]
    form = discord.ui.Modal(title=entry.options.name(key), custom_id=str(press))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="value", default=entry.options.current(scene.terms.options, key), max_length=100
    )
    explanation = _(entry.presenter.options[key].explanation)
    form.add_item(discord.ui.Label(text=entry.options.name(key), description=explanation, component=field))
    form.stop()  # untracked, like every view
    await answers.ask(interaction, form)


async def _change(interaction: Interaction, table_id: str, setting: Setting) -> None:
    book = _book(interaction, table_id)
    await desk_of(interaction).host.set_options(
        table_id, actor(interaction), lambda chosen: book.changed(chosen, *setting)
    )


def _book(interaction: Interaction, table_id: str) -> GameOptions:
    return GAMES[desk_of(interaction).host.scene(table_id).terms.game].options
