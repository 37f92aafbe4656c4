"""/table pause, resume, kick and end, and the buttons that confirm them."""

import discord
from discord import app_commands

from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import actor, services
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.translation import translated
from bot.chat.interactions.which_table import practice_or_table_here, table_here
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.moderation import Consequence, Moderation
from bot.present.i18n import N_
from bot.present.screen import Screen
from bot.present.table.buttons import AgreeToEnd, KickOrEnd, PlayOn, Resume
from bot.present.table.moderation import kick_or_end_question, report


@slash_command(N_("Stop the clocks for up to 30 minutes, or ask the host to"))
async def pause(interaction: Interaction) -> None:
    await _moderate(interaction, practice_or_table_here(interaction), Moderation.PAUSE)


@slash_command(N_("Go on after a pause"))
async def resume(interaction: Interaction) -> None:
    await _moderate(interaction, practice_or_table_here(interaction), Moderation.RESUME)


@slash_command(N_("Remove a player. A computer takes their seat in a match"))
@app_commands.describe(player=translated(N_("Whom to remove")))
async def kick(interaction: Interaction, player: discord.User) -> None:
    await _moderate(interaction, table_here(interaction), Moderation.KICK, player.id)


@slash_command(N_("End the match: after this hand, or at once if the others agree"))
async def end(interaction: Interaction) -> None:
    await _moderate(interaction, practice_or_table_here(interaction), Moderation.END)


@on_press(Resume)
async def on_resume(interaction: Interaction, press: Resume) -> None:
    await _moderate(interaction, press.table_id, Moderation.RESUME)


@on_press(AgreeToEnd)
async def on_agree_to_end(interaction: Interaction, press: AgreeToEnd) -> None:
    await _moderate(interaction, press.table_id, Moderation.AGREE_TO_END)


@on_press(PlayOn)
async def on_play_on(interaction: Interaction, press: PlayOn) -> None:
    await _moderate(interaction, press.table_id, Moderation.PLAY_ON)


@on_confirm(KickOrEnd)
async def on_kick_or_end(interaction: Interaction, yes: KickOrEnd) -> MessageContent | Screen:
    action = Moderation.KICK if yes.target else Moderation.END
    return await _request(interaction, yes.table_id, action, yes.target, yes.consequence)


async def _moderate(interaction: Interaction, table_id: str, action: Moderation, target: int = 0) -> None:
    answer = await _request(interaction, table_id, action, target)
    if isinstance(answer, Screen):
        await confirm(interaction, answer, in_place=False)
    else:
        await respond.reply(interaction, answer)


async def _request(
    interaction: Interaction,
    table_id: str,
    action: Moderation,
    target: int,
    confirmed: Consequence | None = None,
) -> MessageContent | Screen:
    """Make the request. Return its report, or the question that must be answered first."""
    host, asker = services(interaction).host, actor(interaction)
    if services(interaction).events.has_entrant(host.tables.scene(table_id).table.origin, asker.user_id):
        asker = asker._replace(is_moderator=False)  # or they could stop a rival's table
    answer = await host.moderating.moderate(table_id, asker, action, target, confirmed)
    if not answer.is_done:
        return kick_or_end_question(answer, target)
    text, buttons = report(answer, action, target)
    return respond.with_buttons(text, *buttons)
