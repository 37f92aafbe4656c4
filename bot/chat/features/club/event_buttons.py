"""An event's buttons: those that anyone can press, and an organiser's confirmations."""

from collections.abc import Callable
from functools import partial

from bot.chat.features.club.event_choice import organised_server
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import answering, on_confirm
from bot.chat.interactions.context import is_organiser, person, server_id, services
from bot.chat.interactions.downloads import defer_for_files, send_files
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.saying_yes import note_yes_to
from bot.chat.interactions.slow_jobs import SlowJob
from bot.chat.services import Interaction
from bot.club.events import course, entries
from bot.present.club import event_buttons
from bot.present.club.event_pages import entered_text, list_screen, whereabouts_text
from bot.present.club.watching import tables_screen
from bot.present.i18n import _
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.club.models import Event
from storage.privacy import exports


@on_press(event_buttons.EnterEvent)
async def on_enter(interaction: Interaction, press: event_buttons.EnterEvent) -> None:
    events, who = services(interaction).events, person(interaction)
    entrants = (
        each.entrant(who.id) for each in events.in_server(server_id(interaction)) if each.id == press.event_id
    )
    await note_yes_to(interaction, [each.asked_by for each in entrants if each])
    event = await events.change(server_id(interaction), press.event_id, partial(entries.enter, person=who))
    await respond.reply(interaction, entered_text(event))


@on_press(event_buttons.DropOut)
async def on_drop_out(interaction: Interaction, press: event_buttons.DropOut) -> None:
    step = partial(entries.withdraw, user_id=interaction.user.id)
    await services(interaction).events.change(server_id(interaction), press.event_id, step)
    await respond.reply(interaction, _("You have withdrawn, and will not be seated in any round to come."))


@on_press(event_buttons.FindMyTable)
async def on_find_table(interaction: Interaction, press: event_buttons.FindMyTable) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), press.event_id)
    await respond.reply(interaction, whereabouts_text(scene, interaction.user.id))


@on_press(event_buttons.ShowEntrants)
async def on_show_entrants(interaction: Interaction, press: event_buttons.ShowEntrants) -> None:
    await _show_list(interaction, press.event_id, 0, in_place=False)


@on_press(event_buttons.TurnEntrants)
async def on_turn_entrants(interaction: Interaction, press: event_buttons.TurnEntrants) -> None:
    await _show_list(interaction, press.event_id, press.page, in_place=True)


@on_press(event_buttons.WatchEvent)
async def on_watch(interaction: Interaction, press: event_buttons.WatchEvent) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), press.event_id)
    await show_page(interaction, tables_screen(scene, 0))


@on_press(event_buttons.TurnTables)
async def on_turn_tables(interaction: Interaction, press: event_buttons.TurnTables) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), press.event_id)
    await show_page(interaction, tables_screen(scene, press.page), in_place=True)


@on_press(event_buttons.ExportEvent)
async def on_export(interaction: Interaction, press: event_buttons.ExportEvent) -> None:
    await send_csv(interaction, press.event_id)


@on_confirm(event_buttons.PostponeEvent)
async def on_postpone(interaction: Interaction, yes: event_buttons.PostponeEvent) -> str:
    step = partial(course.moved, starts_at=yes.starts_at, now=services(interaction).clock.now())
    await organise(interaction, yes.event_id, step)
    return _("The event has been moved.")


@on_confirm(event_buttons.CancelEvent)
async def on_cancel(interaction: Interaction, yes: event_buttons.CancelEvent) -> str:
    step = partial(course.cancelled, now=services(interaction).clock.now())
    await organise(interaction, yes.event_id, step)
    return _("The event is cancelled.")


async def organise(interaction: Interaction, event_id: str, step: Callable[[Event], Event]) -> None:
    """Change an event as the sender. Raises `Refusal` unless they are an organiser."""
    step = entries.by_organiser(step, interaction.user.id)
    await services(interaction).events.change(organised_server(interaction), event_id, step)


async def send_csv(interaction: Interaction, event_id: str) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), event_id)
    with services(interaction).slow_jobs.admit(interaction.user.id, SlowJob.EXPORT):
        await defer_for_files(interaction)
        files = {"event.csv": exports.event_spreadsheet(scene.standings, with_ids=is_organiser(interaction))}
        await send_files(interaction, _("These are the event's standings."), files)


async def _show_list(interaction: Interaction, event_id: str, page: int, *, in_place: bool) -> None:
    scene = await services(interaction).events.scene(server_id(interaction), event_id)
    await show_page(interaction, list_screen(scene, page, interaction.user.id), in_place=in_place)


@on_confirm(event_buttons.AnnounceEvent)
async def on_announce(interaction: Interaction, yes: event_buttons.AnnounceEvent) -> str:
    organised_server(interaction)
    async with answering(interaction, Event, yes.event_id) as event:
        if event.starts_at <= services(interaction).clock.now():
            raise Refusal(TableReason.OLD_QUESTION)
        await services(interaction).events.create(event, person(interaction))
    return _("It is announced, and will run by itself. To play in it yourself, sign up like everyone else.")
