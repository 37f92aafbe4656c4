"""/table pause, resume, kick and end."""

import discord
from discord import app_commands

from bot.chat.commands.definition import slash_command
from bot.chat.commands.translation import translated
from bot.chat.interactions.context import (
    actor,
    services,
    table_here,
)
from bot.chat.interactions.respond import reply
from bot.chat.services import Interaction
from bot.present.i18n import N_, _
from bot.present.markup import user_mention
from bot.scene import Moderation

_DONE = {
    Moderation.PAUSE: N_("The table is paused, and its clocks have stopped."),
    Moderation.RESUME: N_("The table goes on, with fresh clocks."),
    Moderation.KICK: N_("{user} has been removed. A hand in play is finished for them, and it counts."),
    Moderation.END: N_("The table is closed."),
}


@slash_command(N_("Stop the clocks for up to 30 minutes, or ask the host to"))
async def pause(interaction: Interaction) -> None:
    await moderate(interaction, table_here(interaction), Moderation.PAUSE)


@slash_command(N_("Go on after a pause"))
async def resume(interaction: Interaction) -> None:
    await moderate(interaction, table_here(interaction), Moderation.RESUME)


@slash_command(N_("Remove a player. A computer takes their seat in a match"))
@app_commands.describe(player=translated(N_("Whom to remove")))
async def kick(interaction: Interaction, player: discord.User) -> None:
    await moderate(interaction, table_here(interaction), Moderation.KICK, player.id)


@slash_command(N_("Close the table. A hand in play is finished at once, and it counts"))
async def end(interaction: Interaction) -> None:
    await moderate(interaction, table_here(interaction), Moderation.END)


async def moderate(
    interaction: Interaction, table_id: str, action: Moderation, target: int | None = None
) -> None:
    if ballot := await services(interaction).host.moderate(table_id, actor(interaction), action, target):
        counted = (
            _("You have asked for a pause. It takes the host, or {needed} votes: {votes} so far.")
            if ballot.is_request
            else _("The host is away, so that is a vote: {votes} of the {needed} needed.")
        )
        await reply(interaction, counted.format(votes=ballot.votes, needed=ballot.needed))
    else:
        await reply(interaction, _(_DONE[action]).format(user=user_mention(target or 0)))
