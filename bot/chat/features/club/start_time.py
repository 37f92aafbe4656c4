"""Reading an event's start in a time zone that somebody has confirmed, and asking for one if nobody has."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias
from zoneinfo import ZoneInfo

from bot.chat.features.club.event_choice import organised_server
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import services
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction, PendingZone
from bot.present.club.zone_question import AskForZone, ChooseZone, zone_question
from bot.present.i18n import _
from bot.present.parsing.start_times import read_start
from bot.present.parsing.time_zones import read_zone
from bot.reasons import StartReason, TableReason
from rules.errors import Refusal
from storage import servers

# What a command does with its start and its zone. The interaction to answer may be a later one.
GoOn: TypeAlias = Callable[[Interaction, float, str], Awaitable[None]]


async def with_start(
    interaction: Interaction, typed: str, go_on: GoOn, *, zone: str = "", needs_zone: bool = False
) -> None:
    """Read a start in `zone` or else the server's, and go on. Ask first if a zone is lacking."""
    now, guild_id = services(interaction).clock.now(), organised_server(interaction)
    server = await servers.load(services(interaction).database, guild_id)
    zone = zone or (server.timezone if server.has_timezone else "")
    try:
        starts_at = read_start(typed, now, ZoneInfo(zone) if zone else None)
    except Refusal as refusal:
        if refusal.reason is not StartReason.NO_ZONE:
            raise
    else:
        if zone or not needs_zone:
            await go_on(interaction, starts_at, zone)
            return

    async def resume(answer: Interaction, chosen: str) -> None:
        await with_start(answer, typed, go_on, zone=chosen)

    services(interaction).pending_zones[interaction.user.id] = PendingZone(interaction.id, resume)
    is_manager = interaction.permissions.manage_guild
    await show_page(interaction, zone_question(interaction.id, typed, now, is_for_server=is_manager))


@on_press(AskForZone)
async def on_ask_for_zone(interaction: Interaction, press: AskForZone) -> None:
    await ask_for_line(interaction, ChooseZone(press.draft_id), _("Time zone"), _("A large city near you"))


@on_press(ChooseZone)
async def on_choose_zone(interaction: Interaction, press: ChooseZone) -> None:
    guild_id, now = organised_server(interaction), services(interaction).clock.now()
    pending = services(interaction).pending_zones.get(interaction.user.id)
    if pending is None or pending.question_id != press.draft_id:
        raise Refusal(TableReason.OLD_QUESTION)
    zone = await asyncio.to_thread(read_zone, press.zone, now)
    if interaction.permissions.manage_guild:
        await servers.change(
            services(interaction).database,
            guild_id,
            lambda server: server._replace(timezone=zone, has_timezone=True),
            now,
        )
    await pending.resume(interaction, zone)
    services(interaction).pending_zones.pop(interaction.user.id, None)
