"""A command for each verb of each game, and those that every game shares."""

from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.words import text
from bot.chat.desk import desk_of
from bot.chat.replies import completing, handled
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.presenter import Verb
from bot.reasons import TableReason
from rules.errors import Refusal

Command: TypeAlias = app_commands.Command[Any, ..., None]


@app_commands.command(description=text(N_("Show your hand here, to you alone")))
@handled
async def hand(interaction: Interaction) -> None:
    desk = desk_of(interaction)
    await desk.show_panel(interaction, desk.own_scene(interaction).table_id)


@app_commands.command(description=text(N_("Turn autoplay (托管) on or off")))
@handled
async def auto(interaction: Interaction) -> None:
    desk = desk_of(interaction)
    scene = desk.own_scene(interaction)
    on = not (scene.own_chair and scene.own_chair.auto)
    await desk.host.set_auto(scene.table_id, interaction.user.id, on)
    await desk.show_panel(interaction, scene.table_id, _("Autoplay is on.") if on else _("Autoplay is off."))


def verb_commands() -> list[Command]:
    verbs = {verb.name: verb for entry in GAMES.values() for verb in entry.presenter.verbs}
    return [_command(name, verb) for verb in verbs.values() for name in (verb.name, verb.alias) if name]


def _command(name: str, verb: Verb) -> Command:
    @handled
    async def bare(interaction: Interaction) -> None:
        await _play(interaction, verb, "")

    @handled
    async def required(interaction: Interaction, typed: str) -> None:
        await _play(interaction, verb, typed)

    @handled
    async def optional(interaction: Interaction, typed: str = "") -> None:
        await _play(interaction, verb, typed)

    @completing
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        scene = desk_of(interaction).own_scene(interaction)
        presenter = GAMES[scene.terms.game].presenter
        suggestions = presenter.suggest(scene.view, verb.name, typed) if verb in presenter.verbs else []
        return [Choice(name=label, value=value) for label, value in suggestions]

    register = app_commands.command(name=name, description=text(verb.description))
    if verb.argument is None:
        return register(bare)
    command: Command = register(required) if verb.argument.required else register(optional)
    app_commands.rename(typed=app_commands.locale_str(verb.argument.name))(command)
    app_commands.describe(typed=text(verb.argument.description))(command)
    app_commands.autocomplete(typed=complete)(command)
    return command


async def _play(interaction: Interaction, verb: Verb, typed: str) -> None:
    desk = desk_of(interaction)
    scene = desk.own_scene(interaction)
    presenter = GAMES[scene.terms.game].presenter
    if verb not in presenter.verbs or scene.prompt is None:
        raise Refusal(TableReason.WRONG_GAME, game=_(presenter.title), verb=verb.name)
    # A phone may send an autocomplete's label in place of its value.
    typed = dict(presenter.suggest(scene.view, verb.name, "")).get(typed, typed) if typed else typed
    move = presenter.read(scene.view, verb.name, typed)
    await desk.move(scene.table_id, interaction.user.id, scene.prompt, move)
    await desk.show_panel(interaction, scene.table_id, f"✓ {presenter.label(scene.view, move)}")
