"""/hand, /auto, and a command for each verb of each game, such as /discard and /play."""

from collections import defaultdict
from collections.abc import Sequence

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions.context import services
from bot.chat.interactions.definition import CommandFactory, SlashCommand, Text, slash_command
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import dealt_scene, own_scene
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.presenter import AnyPresenter, Verb
from bot.reasons import TableReason
from rules.errors import Refusal
from rules.game import PASS


@slash_command(N_("Show your hand here, to you alone"))
async def hand(interaction: Interaction) -> None:
    await services(interaction).delivery.post_panel(interaction, own_scene(interaction).table_id)


@slash_command(N_("Turn autoplay (托管) on or off"))
async def auto(interaction: Interaction) -> None:
    scene = own_scene(interaction)
    on = not (scene.own_seat and scene.own_seat.presence.is_auto)
    await services(interaction).host.play.set_auto(scene.table_id, interaction.user.id, on)
    note = _("Autoplay is on.") if on else _("Autoplay is off.")
    await services(interaction).delivery.post_panel(interaction, scene.table_id, note)


@CommandFactory
def verb_commands() -> list[SlashCommand]:
    """Define a command for each name of a verb. Games that use the same name share its command."""
    verbs = defaultdict(list)
    for entry in GAMES.values():
        for verb in entry.presenter.verbs:
            for name in verb.names:
                verbs[name].append(verb)
    return [_command(name, sharing) for name, sharing in verbs.items()]


def _command(name: str, verbs: Sequence[Verb]) -> SlashCommand:
    """Define the command in the first game's words. Its argument is required only if every game needs it."""

    async def bare(interaction: Interaction) -> None:
        await _play(interaction, name, "")

    async def required(interaction: Interaction, typed: Text) -> None:
        await _play(interaction, name, typed)

    async def optional(interaction: Interaction, typed: Text = "") -> None:
        await _play(interaction, name, typed)

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        scene = dealt_scene(interaction)
        presenter = GAMES[scene.terms.game].presenter
        suggestions = presenter.suggest(scene.view, _verb_named(presenter, name).name, typed)
        return [Choice(name=each.label, value=each.text) for each in suggestions]

    argument = next((verb.argument for verb in verbs if verb.argument), None)
    if argument is None:
        return SlashCommand(name, verbs[0].description, bare, {})
    handler = required if all(verb.argument and verb.argument.required for verb in verbs) else optional
    app_commands.rename(typed=app_commands.locale_str(argument.name))(handler)
    app_commands.describe(typed=translated(argument.description))(handler)
    return SlashCommand(name, verbs[0].description, handler, {"typed": suggest})


def _verb_named(presenter: AnyPresenter, name: str) -> Verb:
    for verb in presenter.verbs:
        if name in verb.names:
            return verb
    raise Refusal(TableReason.WRONG_GAME, game=_(presenter.title), verb=name)


async def _play(interaction: Interaction, name: str, typed: str) -> None:
    scene, user_id = dealt_scene(interaction), interaction.user.id
    presenter = GAMES[scene.terms.game].presenter
    verb = _verb_named(presenter, name).name
    if scene.prompt is None:
        raise Refusal(TableReason.NOT_SEATED)
    if typed:  # a phone may send an autocomplete's label in place of its value
        typed = {each.label: each.text for each in presenter.suggest(scene.view, verb, "")}.get(typed, typed)
    move = presenter.read(scene.view, verb, typed)
    play, ahead = services(interaction).host.play, presenter.passes_ahead(scene.view)
    if verb == PASS and not scene.is_asked and ahead and not ahead.menu:
        await play.pass_ahead(scene.table_id, user_id, scene.hand, ahead.chances[0].word)
    else:
        await play.move(scene.table_id, user_id, scene.prompt, move)
    services(interaction).throttle.refund(user_id)
    note = f"✓ {presenter.label(scene.view, move)}"
    await services(interaction).delivery.post_panel(interaction, scene.table_id, note)
