"""/table pause, resume, kick and end, and the buttons that confirm them."""

import discord
from discord import app_commands

from bot.chat.components import ViewBuilder
from bot.chat.interactions import respond
from bot.chat.interactions.context import actor, practice_or_table_here, services, table_here
from bot.chat.interactions.definition import slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.present.i18n import N_
from bot.present.pages.paging import number_in
from bot.present.table.moderation import question, report
from bot.reasons import TableReason
from bot.scene import Consequence, Moderation
from rules.errors import Refusal


@slash_command(N_("Stop the clocks for up to 30 minutes, or ask the host to"))
async def pause(interaction: Interaction) -> None:
    await moderate(interaction, practice_or_table_here(interaction), Moderation.PAUSE)


@slash_command(N_("Go on after a pause"))
async def resume(interaction: Interaction) -> None:
    await moderate(interaction, practice_or_table_here(interaction), Moderation.RESUME)


@slash_command(N_("Remove a player. A computer takes their seat in a match"))
@app_commands.describe(player=translated(N_("Whom to remove")))
async def kick(interaction: Interaction, player: discord.User) -> None:
    await moderate(interaction, table_here(interaction), Moderation.KICK, player.id)


@slash_command(N_("End the match: after this hand, or at once if the others agree"))
async def end(interaction: Interaction) -> None:
    await moderate(interaction, practice_or_table_here(interaction), Moderation.END)


async def confirm(interaction: Interaction, table_id: str, argument: str) -> None:
    word, _space, number = argument.partition(" ")
    if word not in list(Consequence):
        raise Refusal(TableReason.OLD_BUTTON)
    target = number_in(number)
    action = Moderation.KICK if target else Moderation.END
    await moderate(interaction, table_id, action, target, Consequence(word), in_place=True)


async def moderate(
    interaction: Interaction,
    table_id: str,
    action: Moderation,
    target: int = 0,
    confirmed: Consequence | None = None,
    *,
    in_place: bool = False,
) -> None:
    """Make the request and answer privately. With `in_place`, the answer replaces the clicked question."""
    host, asker = services(interaction).host, actor(interaction)
    if services(interaction).events.has_entrant(host.scene(table_id).owner, asker.user_id):
        asker = asker._replace(is_moderator=False)  # or they could stop a rival's table
    answer = await host.moderate(table_id, asker, action, target, confirmed)
    if not answer.is_done:
        await show_page(interaction, question(answer, target), table_id, in_place=in_place)
        return
    text, buttons = report(answer, action, target)
    content = MessageContent(text, view=ViewBuilder(table_id).build(buttons))
    await (respond.edit_clicked if in_place else respond.reply)(interaction, content)
