"""/hand, /auto, and a command for each verb of each game, such as /discard and /play."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.daily import play as daily
from bot.chat.interactions.context import services
from bot.chat.interactions.definition import CommandFactory, SlashCommand, Text, slash_command
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import dealt_scene, own_scene, require_no_daily_deal
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.presenter import AnyPresenter, Verb
from bot.reasons import TableReason
from bot.scene import Scene
from rules.errors import Refusal
from rules.game import PASS


@slash_command(N_("Show your hand here, to you alone"))
async def hand(interaction: Interaction) -> None:
    if sitting := await services(interaction).daily.sitting_of(interaction.user.id):
        await daily.answer_tap(interaction, sitting)
    else:
        await services(interaction).delivery.post_panel(interaction, own_scene(interaction).table_id)


@slash_command(N_("Turn autoplay (托管) on or off"))
async def auto(interaction: Interaction) -> None:
    await require_no_daily_deal(interaction)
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
        scene = await _typed_at(interaction)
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


async def _typed_at(interaction: Interaction) -> Scene:
    parts, user_id = services(interaction), interaction.user.id
    if sitting := await parts.daily.sitting_of(user_id):
        return (await parts.host.tables.latest_update(sitting.table_id)).private[user_id]
    return dealt_scene(interaction)


async def _play(interaction: Interaction, name: str, typed: str) -> None:
    parts, move = services(interaction), partial(_move, interaction, name, typed)
    if sitting := await parts.daily.sitting_of(interaction.user.id):
        await daily.answer_command(interaction, sitting, move)
        return
    try:
        scene = dealt_scene(interaction)
        await parts.delivery.post_panel(interaction, scene.table_id, await move(scene))
    finally:  # last, so that the move does not wait for it
        await parts.daily.forget_last_seen(interaction.user.id)


async def _move(interaction: Interaction, name: str, typed: str, scene: Scene) -> str:
    """Make a typed move, and return a note of what it was."""
    presenter, user_id = GAMES[scene.terms.game].presenter, interaction.user.id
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
    return f"✓ {presenter.label(scene.view, move)}"
