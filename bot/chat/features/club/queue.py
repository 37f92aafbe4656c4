"""/queue: waiting for a game."""

from discord import app_commands

from bot.chat.components import ViewBuilder
from bot.chat.features.club.place import options_or_default, place_with_threads
from bot.chat.features.houserules.saved_option import SAVED, suggest_saved
from bot.chat.interactions.context import person, services
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.respond import reply
from bot.chat.interactions.translation import translated
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.club.queue import Choice, joined_text, waiting_buttons
from bot.present.i18n import N_, _
from bot.present.screen import Group
from bot.reasons import ClubReason, TableReason
from rules.errors import Refusal
from rules.game import Json


@slash_command(N_("Wait for a game. Each full group gets a table"), autocomplete={"saved": suggest_saved})
@app_commands.describe(
    game=translated(N_("The game to play")),
    room=translated(N_("A set of house rules (the server's default, unless you say)")),
    saved=SAVED,
)
async def join(interaction: Interaction, game: str, room: str = "", saved: Text = "") -> None:
    await _join(interaction, game, await options_or_default(interaction, game, room, saved))


@slash_command(N_("Stop waiting for a game"))
async def leave(interaction: Interaction) -> None:
    await _leave(interaction, None)


async def on_click(interaction: Interaction, table_id: str, argument: str) -> None:
    choice, _space, queue_id = argument.partition(" ")
    queues = services(interaction).queues
    match choice:
        case Choice.JOIN:
            if (queue := queues.find(queue_id)) is None:
                raise Refusal(ClubReason.QUEUE_OVER)
            await _join(interaction, queue.game, queue.options)
        case Choice.LIKE_TABLE:
            terms = (await services(interaction).host.latest_update(table_id)).public.terms
            await _join(interaction, terms.game, terms.options)
        case Choice.LEAVE:
            await _leave(interaction, queue_id)
        case Choice.FILL:
            await queues.agree_to_fill(interaction.user.id, queue_id)
            await reply(interaction, _("Computers take the empty seats once everyone who is waiting agrees."))
        case _:
            raise Refusal(TableReason.OLD_BUTTON)


async def _join(interaction: Interaction, game: str, options: Json) -> None:
    place, seats = await place_with_threads(interaction), GAMES[game].rules.seats(options)
    queue = await services(interaction).queues.join(place, game, options, seats, person(interaction))
    buttons = waiting_buttons(queue) if len(queue.waiting) < seats else ()
    await reply(interaction, MessageContent(joined_text(queue), view=ViewBuilder().build([Group(buttons)])))


async def _leave(interaction: Interaction, queue_id: str | None) -> None:
    await services(interaction).queues.leave(interaction.user.id, queue_id)
    await reply(interaction, _("You have left the queue."))


GROUP = CommandGroup("queue", N_("Find people to play with"), (join, leave))
