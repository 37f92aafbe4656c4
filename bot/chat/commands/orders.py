"""/table pause, resume, kick and end."""

import discord
from discord import app_commands

from bot.chat.commands.words import text
from bot.chat.desk import actor, desk_of
from bot.chat.replies import handled, whisper
from bot.chat.wire import Interaction
from bot.present.i18n import N_, _
from bot.scene import Moderation

_DONE = {
    Moderation.PAUSE: N_("The table is paused, and its clocks have stopped."),
    Moderation.RESUME: N_("The table goes on, with fresh clocks."),
    Moderation.KICK: N_("<@{user}> has been removed. A hand in play is finished for them, and it counts."),
    Moderation.END: N_("The table is closed."),
}


@app_commands.command(description=text(N_("Stop the clocks, for up to 30 minutes")))
@handled
async def pause(interaction: Interaction) -> None:
    await give_order(interaction, desk_of(interaction).table_here(interaction), Moderation.PAUSE)


@app_commands.command(description=text(N_("Go on after a pause")))
@handled
async def resume(interaction: Interaction) -> None:
    await give_order(interaction, desk_of(interaction).table_here(interaction), Moderation.RESUME)


@app_commands.command(description=text(N_("Remove a player. A computer takes their seat in a match")))
@app_commands.describe(player=text(N_("Whom to remove")))
@handled
async def kick(interaction: Interaction, player: discord.User) -> None:
    await give_order(interaction, desk_of(interaction).table_here(interaction), Moderation.KICK, player.id)


@app_commands.command(
    description=text(N_("Close the table. A hand in play is finished at once, and it counts"))
)
@handled
async def end(interaction: Interaction) -> None:
    await give_order(interaction, desk_of(interaction).table_here(interaction), Moderation.END)


async def give_order(
    interaction: Interaction, table_id: str, order: Moderation, target: int | None = None
) -> None:
    if ballot := await desk_of(interaction).host.order(table_id, actor(interaction), order, target):
        counted = _("The host is away, so that is a vote: {votes} of the {needed} needed.")
        await whisper(interaction, counted.format(votes=ballot.votes, needed=ballot.needed))
    else:
        await whisper(interaction, _(_DONE[order]).format(user=target))
