"""/queue: waiting for a game."""

from discord import app_commands

from bot.chat.components import ViewBuilder
from bot.chat.features.club.place import place_with_threads
from bot.chat.features.houserules.saved_option import SAVED, options_or_default, suggest_saved
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import person, services
from bot.chat.interactions.definition import CommandGroup, Text, slash_command
from bot.chat.interactions.respond import reply
from bot.chat.interactions.translation import translated
from bot.chat.render import MessageContent
from bot.chat.services import Interaction
from bot.games import GAMES, rules_in_code
from bot.present.club.queue import (
    CallMe,
    JoinQueue,
    LeaveQueue,
    QueueLikeTable,
    UseComputers,
    WaitAgain,
    call_buttons,
    joined_text,
    waiting_buttons,
)
from bot.present.i18n import N_, _
from bot.present.screen import Group
from bot.reasons import ClubReason
from rules.errors import Refusal
from rules.game import Json
from storage.models import Place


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


@on_press(JoinQueue)
async def on_join(interaction: Interaction, press: JoinQueue) -> None:
    if (queue := services(interaction).queues.find(press.queue_id)) is None:
        raise Refusal(ClubReason.QUEUE_OVER)
    await _join(interaction, queue.game, queue.options)


@on_press(CallMe)
async def on_call_me(interaction: Interaction, press: CallMe) -> None:
    """Put the sender on call. If they are not in the queue yet, they join it."""
    if (queue := services(interaction).queues.find(press.queue_id)) is None:
        raise Refusal(ClubReason.QUEUE_OVER)
    place = queue.place if queue.has(interaction.user.id) else await place_with_threads(interaction)
    await _join_at(interaction, place, queue.game, queue.options, press.hours)


@on_press(WaitAgain)
async def on_wait_again(interaction: Interaction, press: WaitAgain) -> None:
    rules = rules_in_code(press.code)
    await _join(interaction, rules.game, rules.options)


@on_press(QueueLikeTable)
async def on_like_table(interaction: Interaction, press: QueueLikeTable) -> None:
    terms = (await services(interaction).host.tables.latest_update(press.table_id)).public.terms
    await _join(interaction, terms.game, terms.options)


@on_press(LeaveQueue)
async def on_leave(interaction: Interaction, press: LeaveQueue) -> None:
    await _leave(interaction, press.queue_id)


@on_press(UseComputers)
async def on_use_computers(interaction: Interaction, press: UseComputers) -> None:
    await services(interaction).queues.agree_to_fill(interaction.user.id, press.queue_id)
    await reply(interaction, _("Computers take the empty seats once everyone who is waiting agrees."))


async def _join(interaction: Interaction, game: str, options: Json) -> None:
    await _join_at(interaction, await place_with_threads(interaction), game, options)


async def _join_at(
    interaction: Interaction, place: Place, game: str, options: Json, free_hours: int = 0
) -> None:
    entry, who = GAMES[game], person(interaction)
    seats = entry.rules.seats(options)
    queue = await services(interaction).queues.join(place, game, options, seats, who, free_hours)
    waiter = next(each for each in queue.waiting if each.person.id == who.id)
    text = joined_text(queue, waiter, _(entry.presenter.title))
    rows = (waiting_buttons(queue), () if waiter.is_on_call else call_buttons(queue))
    view = ViewBuilder().build(map(Group, rows if len(queue.waiting) < seats else ()))
    await reply(interaction, MessageContent(text, view=view))


async def _leave(interaction: Interaction, queue_id: str | None) -> None:
    await services(interaction).queues.leave(interaction.user.id, queue_id)
    await reply(interaction, _("You have left the queue."))


GROUP = CommandGroup("queue", N_("Find people to play with"), (join, leave))
