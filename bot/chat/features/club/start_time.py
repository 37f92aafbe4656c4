"""Reading an event's start in a time zone that somebody has confirmed, and asking for one if nobody has."""

import asyncio
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.chat.features.club.event_choice import organised_server
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import answering, confirm
from bot.chat.interactions.context import change_server, is_manager, load_server, services
from bot.chat.interactions.forms import ask_for_line
from bot.chat.services import Interaction
from bot.club import course
from bot.games import game_words
from bot.present.club.event_pages import creation_question, postponement_question
from bot.present.club.zone_question import AskForZone, ChooseZone, zone_question
from bot.present.i18n import _
from bot.present.parsing.start_times import read_start
from bot.present.parsing.time_zones import read_zone
from bot.reasons import StartReason
from rules.errors import Refusal
from storage.club.models import Plan
from storage.models import Place


class NewEvent(NamedTuple):
    place: Place
    plan: Plan  # without its start and zone


class StartDraft(NamedTuple):
    """A typed start that waits to be told its time zone."""

    id: int
    typed: str
    subject: NewEvent | str  # or the id of an event to postpone


async def ask_about_start(
    interaction: Interaction, typed: str, subject: NewEvent | str, zone: str = ""
) -> None:
    """Read a start in `zone` or else the server's, and ask to confirm it. Ask first if a zone is lacking."""
    now, guild_id = services(interaction).clock.now(), organised_server(interaction)
    server = await load_server(interaction)
    zone = zone or (server.timezone if server.has_timezone else "")
    try:
        starts_at = read_start(typed, now, ZoneInfo(zone) if zone else None)
    except Refusal as refusal:
        if refusal.reason is not StartReason.NO_ZONE:
            raise
        starts_at = None
    is_weekly = isinstance(subject, NewEvent) and subject.plan.is_weekly  # later weeks keep their local time
    if starts_at is None or (is_weekly and not zone):
        question = zone_question(interaction.id, typed, now, is_for_server=is_manager(interaction))
        await confirm(interaction, question, StartDraft(interaction.id, typed, subject))
    elif isinstance(subject, NewEvent):
        plan = subject.plan._replace(timezone=zone, first_at=starts_at)
        event = course.planned(subject.place, interaction.user.id, plan, now)
        words = game_words(plan.terms.game, plan.terms.options)
        await confirm(interaction, creation_question(event, words), event)
    else:
        event = (await services(interaction).events.scene(guild_id, subject)).event
        course.postponed(event, starts_at, now)  # which may refuse
        await confirm(interaction, postponement_question(event, starts_at, zone))


@on_press(AskForZone)
async def on_ask_for_zone(interaction: Interaction, press: AskForZone) -> None:
    await ask_for_line(interaction, ChooseZone(press.draft_id), _("Time zone"), _("A large city near you"))


@on_press(ChooseZone)
async def on_choose_zone(interaction: Interaction, press: ChooseZone) -> None:
    organised_server(interaction)
    async with answering(interaction, StartDraft, press.draft_id) as draft:
        zone = await asyncio.to_thread(read_zone, press.zone, services(interaction).clock.now())
        if is_manager(interaction):
            await change_server(interaction, lambda server: server._replace(timezone=zone, has_timezone=True))
        await ask_about_start(interaction, draft.typed, draft.subject, zone)
