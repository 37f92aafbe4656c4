"""Buttons, menus and forms."""

from typing import Any

from bot.chat.channels import require_allowed
from bot.chat.commands.coach import show_hint
from bot.chat.commands.options import on_option_press, show_options
from bot.chat.commands.orders import give_order
from bot.chat.desk import actor, desk_of, person, started
from bot.chat.pages import turn_to
from bot.chat.presses import ActionPress, MovePress, OptionPress, PagePress, parse_press
from bot.chat.replies import handled, whisper
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import _
from bot.present.screen import Action
from bot.present.table.controls import confirmation
from bot.scene import Moderation

_IN_LOBBY = (Action.JOIN, Action.LEAVE, Action.ADD_COMPUTER, Action.HINTS_ON, Action.HINTS_OFF, Action.START)


@handled
async def on_click(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [each["component"]["value"] for each in data.get("components", [])]
    match parse_press(data["custom_id"], *data.get("values", typed)):
        case MovePress() as press:
            await _move(interaction, press)
        case OptionPress() as press:
            await on_option_press(interaction, press)
        case PagePress() as press:
            await turn_to(interaction, press)
        case ActionPress(table_id, action) if action in _IN_LOBBY:
            await _in_lobby(interaction, table_id, action)
        case ActionPress(table_id, Action.OPTIONS):
            await show_options(interaction, table_id)
        case ActionPress(table_id, Action.RESUME):
            await give_order(interaction, table_id, Moderation.RESUME)
        case ActionPress(table_id, Action.REMATCH):
            await _rematch(interaction, table_id)
        case ActionPress(table_id, action):
            await _on_panel(interaction, table_id, action)


async def _move(interaction: Interaction, press: MovePress) -> None:
    desk, user_id = desk_of(interaction), interaction.user.id
    scene = desk.host.scene(press.table_id, user_id)
    may_ask = not press.is_confirmed and scene.is_asked and scene.prompt == press.prompt
    if may_ask and confirmation(scene, GAMES[scene.terms.game].presenter, press.move):
        await _redraw_panel(interaction, press.table_id, press)
        return
    await desk.move(press.table_id, user_id, press.prompt, press.move)
    await _redraw_panel(interaction, press.table_id)


async def _in_lobby(interaction: Interaction, table_id: str, action: Action) -> None:
    desk = desk_of(interaction)
    match action:
        case Action.JOIN:
            await desk.host.join(table_id, person(interaction))
        case Action.LEAVE:
            await desk.host.leave(table_id, interaction.user.id)
        case Action.ADD_COMPUTER:
            await desk.host.add_computer(table_id, actor(interaction))
        case Action.HINTS_ON | Action.HINTS_OFF:
            await desk.host.set_hints(table_id, actor(interaction), on=action is Action.HINTS_ON)
        case Action.START:
            await desk.host.start(table_id, actor(interaction))
    await desk.delivery.feed(table_id).board.answer(interaction)


async def _rematch(interaction: Interaction, table_id: str) -> None:
    desk = desk_of(interaction)
    await require_allowed(interaction, (await desk.host.recall(table_id)).public.place)
    scene = desk.host.scene(await desk.host.rematch(table_id, person(interaction)))
    if scene.place.is_private:
        await desk.show_panel(interaction, scene.table_id)
        return
    text = (
        _("The rematch is dealt in <#{channel}>.")
        if scene.hand
        else _("The rematch is waiting for players in <#{channel}>.")
    )
    await whisper(interaction, text.format(channel=scene.place.channel_id))


async def _on_panel(interaction: Interaction, table_id: str, action: Action) -> None:
    desk, who = desk_of(interaction), person(interaction)
    started(desk.host.scene(table_id, who.id))
    match action:
        case Action.HAND:
            await desk.show_panel(interaction, table_id)
            return
        case Action.HINT:
            await show_hint(interaction)
            return
        case Action.AUTO_ON | Action.AUTO_OFF:
            await desk.host.set_auto(table_id, who.id, on=action is Action.AUTO_ON)
        case Action.AUTO_PASS_ON | Action.AUTO_PASS_OFF:
            await desk.prefer(who.id, who.preferences._replace(auto_pass=action is Action.AUTO_PASS_ON))
        case Action.QUIT:
            await desk.host.end(table_id, actor(interaction))
    await _redraw_panel(interaction, table_id)


async def _redraw_panel(interaction: Interaction, table_id: str, tapped: MovePress | None = None) -> None:
    desk, message = desk_of(interaction), interaction.message
    player = desk.delivery.feed(table_id).players[interaction.user.id]
    if message and message.flags.ephemeral:
        player.ephemeral.adopt(message.id)
        await player.ephemeral.answer(interaction, tapped)
    elif message and player.direct.holds(message.id):
        await player.direct.answer(interaction, tapped)
    else:
        await desk.show_panel(interaction, table_id)
