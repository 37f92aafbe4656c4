"""An event's buttons: those that anyone can press, and an organiser's confirmations."""

from functools import partial

from bot.chat.features.club.event_choice import organised_server
from bot.chat.interactions import respond
from bot.chat.interactions.context import person, server_id, services
from bot.chat.interactions.downloads import defer_for_files, send_files
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.services import Interaction
from bot.club import course, entries
from bot.present.club.event_choices import Choice
from bot.present.club.event_pages import entered_text, list_screen, whereabouts_text
from bot.present.i18n import _
from bot.present.pages.paging import number_in
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.privacy import exports


async def on_click(interaction: Interaction, argument: str) -> None:
    events, guild_id, now = (
        services(interaction).events,
        server_id(interaction),
        services(interaction).clock.now(),
    )
    match argument.split(" "):
        case [Choice.ENTER, event_id]:
            event = await events.change(
                guild_id, event_id, partial(entries.enter, person=person(interaction))
            )
            await respond.reply(interaction, entered_text(event))
        case [Choice.WITHDRAW, event_id]:
            await events.change(guild_id, event_id, partial(entries.withdraw, user_id=interaction.user.id))
            await respond.reply(
                interaction, _("You have withdrawn, and will not be seated in any round to come.")
            )
        case [Choice.TABLE, event_id]:
            scene = await events.scene(guild_id, event_id)
            await respond.reply(interaction, whereabouts_text(scene, interaction.user.id))
        case [Choice.LIST, event_id]:
            await _show_list(interaction, event_id, 0, in_place=False)
        case [Choice.LIST, event_id, page]:
            await _show_list(interaction, event_id, number_in(page), in_place=True)
        case [Choice.EXPORT, event_id]:
            await send_csv(interaction, event_id)
        case [Choice.CREATE, event_id]:
            await _create(interaction, event_id)
        case [Choice.POSTPONE, event_id, at]:
            step = partial(course.postponed, starts_at=number_in(at), now=now)
            await events.change(organised_server(interaction), event_id, step)
            await respond.edit_clicked(interaction, _("The event has been moved."))
        case [Choice.CANCEL, event_id]:
            await events.change(organised_server(interaction), event_id, partial(course.cancelled, now=now))
            await respond.edit_clicked(interaction, _("The event is cancelled."))
        case _:
            raise Refusal(TableReason.OLD_BUTTON)


async def send_csv(interaction: Interaction, event_id: str) -> None:
    scene = await services(interaction).events.scene(organised_server(interaction), event_id)
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.EXPORT):
        await defer_for_files(interaction)
        files = {"event.csv": exports.event_spreadsheet(scene.standings)}
        await send_files(interaction, _("These are the event's standings."), files)


async def _show_list(interaction: Interaction, event_id: str, page: int, *, in_place: bool) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), event_id)
    await show_page(interaction, list_screen(scene, page, interaction.user.id), in_place=in_place)


async def _create(interaction: Interaction, event_id: str) -> None:
    pending, user_id = services(interaction).pending_events, interaction.user.id
    organised_server(interaction)
    event = pending.get(user_id)
    if event is None or event.id != event_id or event.starts_at <= services(interaction).clock.now():
        raise Refusal(TableReason.OLD_QUESTION)
    del pending[user_id]
    await services(interaction).events.create(event, person(interaction))
    done = _("It is announced, and will run by itself. To play in it yourself, sign up like everyone else.")
    await respond.edit_clicked(interaction, done)
