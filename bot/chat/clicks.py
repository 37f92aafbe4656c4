"""Buttons, menus and forms."""

from typing import Any

from bot.chat.commands.options import on_option_press, show_options
from bot.chat.desk import actor, desk_of, person, started
from bot.chat.presses import MovePress, OptionPress, parse_press
from bot.chat.replies import handled, whisper
from bot.chat.wire import Interaction
from bot.present.i18n import _
from bot.present.screen import Action


@handled
async def on_click(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [each["component"]["value"] for each in data.get("components", [])]
    press = parse_press(data["custom_id"], *data.get("values", typed))
    desk, user_id, table_id = desk_of(interaction), interaction.user.id, press.table_id
    host = desk.host

    if isinstance(press, MovePress):
        await host.move(table_id, user_id, press.prompt, press.move)
        await _redraw_panel(interaction, table_id)
        return
    if isinstance(press, OptionPress):
        await on_option_press(interaction, press)
        return
    match press.action:
        case Action.OPTIONS:
            await show_options(interaction, table_id)
        case Action.AUTO_PASS_ON | Action.AUTO_PASS_OFF:
            started(host.scene(table_id, user_id))
            await desk.prefer(interaction, auto_pass=press.action is Action.AUTO_PASS_ON)
            await _redraw_panel(interaction, table_id)
        case Action.HAND:
            started(host.scene(table_id, user_id))
            await desk.show_panel(interaction, table_id)
        case Action.AUTO_ON | Action.AUTO_OFF:
            await host.set_auto(table_id, user_id, on=press.action is Action.AUTO_ON)
            await _redraw_panel(interaction, table_id)
        case Action.REMATCH:
            scene = host.scene(await host.rematch(table_id, await person(interaction)))
            text = (
                _("The rematch is dealt in <#{channel}>.")
                if scene.hand
                else _("The rematch is waiting for players in <#{channel}>.")
            )
            await whisper(interaction, text.format(channel=scene.place.channel_id))
        case _:
            await _in_lobby(interaction, table_id, press.action)


async def _in_lobby(interaction: Interaction, table_id: str, action: Action) -> None:
    desk = desk_of(interaction)
    match action:
        case Action.JOIN:
            await desk.host.join(table_id, await person(interaction))
        case Action.LEAVE:
            await desk.host.leave(table_id, interaction.user.id)
        case Action.ADD_COMPUTER:
            await desk.host.add_computer(table_id, actor(interaction))
        case Action.START:
            await desk.host.start(table_id, actor(interaction))
    await desk.delivery.feed(table_id).board.answer(interaction)


async def _redraw_panel(interaction: Interaction, table_id: str) -> None:
    desk, message = desk_of(interaction), interaction.message
    player = desk.delivery.feed(table_id).players[interaction.user.id]
    if message and message.flags.ephemeral:
        player.ephemeral.adopt(message.id)
        await player.ephemeral.answer(interaction)
    elif message and player.direct.holds(message.id):
        await player.direct.answer(interaction)
    else:
        await desk.show_panel(interaction, table_id)
