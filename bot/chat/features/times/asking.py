"""The one way from typed words to a start, for events and planned tables.

`bot.present.parsing.start_times` works out every start that the words can mean. This asks for the sender's
time zone if that is needed and not yet known, or which of several times is meant, and then hands the start to
its `Purpose`.
"""

import asyncio
from typing import NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from discord.app_commands import Choice

from bot.chat.features.club.event_starts import EventMove, NewEvent
from bot.chat.features.personal.settings import save_preferences
from bot.chat.features.planned.starts import NewPlan, PlanMove
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import answering, confirm
from bot.chat.interactions.context import person, services
from bot.chat.interactions.forms import LONGEST_TEXT, ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.render import from_discord
from bot.chat.services import Interaction
from bot.games import refusal_text
from bot.present.i18n import N_, _
from bot.present.pages.settings import settings_screen
from bot.present.parsing.start_times import read_start
from bot.present.parsing.time_zones import read_zone, zone_name
from bot.present.presenter import Suggestion
from bot.present.text.markup import clipped, unmarked
from bot.present.times import suggestions
from bot.present.times.questions import (
    NO_DRAFT,
    AskForStart,
    AskForZone,
    ChooseStart,
    ChooseZone,
    ShowZones,
    start_question,
    zone_question,
)
from bot.reasons import StartReason
from rules.errors import Refusal

START = translated(N_("When, by your own clock: Sat 8pm, or 周六 20:00"))

# What a start is for. Each has `is_weekly`, and two methods. `old_start` checks that the sender may set the
# start, and returns the one that is being moved, if any. `propose` asks them to confirm the new one.
Purpose: TypeAlias = NewEvent | EventMove | NewPlan | PlanMove


class StartDraft(NamedTuple):
    """What waits to be told its time zone, or which time is meant."""

    id: int
    typed: str
    purpose: Purpose


async def ask_about_start(interaction: Interaction, typed: str, purpose: Purpose) -> None:
    """Read a start and ask to confirm it, or else ask what is lacking. With no text, offer likely times."""
    now, zone = services(interaction).clock.now(), _own_zone(interaction)
    old, draft = await purpose.old_start(interaction), StartDraft(interaction.id, typed, purpose)
    try:
        reading = await asyncio.to_thread(read_start, from_discord(typed), now, zone, old) if typed else None
    except Refusal as refusal:
        if refusal.reason is not StartReason.NO_ZONE:
            raise
        reading = None
    if reading and reading.start and (zone or not purpose.is_weekly):  # later weeks keep their local time
        await purpose.propose(interaction, reading.start, zone.key if zone else "")
    elif zone is None:
        await confirm(interaction, zone_question(draft.id, now), draft)
    else:
        starts = (
            [suggestions.offer(at, zone) for at in reading.starts]
            if reading
            else suggestions.likely(now, zone, old)
        )
        await confirm(interaction, start_question(draft.id, typed, starts, zone_name(zone.key)), draft)


async def suggest_start(interaction: Interaction, typed: str, old: float | None = None) -> list[Choice[str]]:
    """Show what has been understood so far. If that is nothing, offer likely times, after the reason."""
    now, zone = services(interaction).clock.now(), _own_zone(interaction)

    def suggested() -> list[Suggestion]:
        if not typed.strip():
            return suggestions.likely(now, zone, old)
        try:
            return suggestions.understood(from_discord(typed), now, zone, old)
        except Refusal as refusal:
            why = Suggestion(f"⚠️ {unmarked(refusal_text(refusal))}", typed)
            return suggestions.likely(now, zone, old, typed) or [why, *suggestions.likely(now, zone, old)]

    return [
        Choice(name=clipped(label, lambda text: len(text) <= LONGEST_TEXT), value=text)
        for label, text in await asyncio.to_thread(suggested)
    ]


async def suggest_new_start(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest_start(interaction, typed)


@on_press(AskForStart)
async def on_ask_for_start(interaction: Interaction, press: AskForStart) -> None:
    example = _("For example: tonight 9pm, Sat 20:30, in 2 hours")
    await ask_for_line(
        interaction, ChooseStart(press.draft_id), _("Which time?"), _("Time"), explanation=example
    )


@on_press(ChooseStart)
async def on_choose_start(interaction: Interaction, press: ChooseStart) -> None:
    async with answering(interaction, StartDraft, press.draft_id) as draft:
        await ask_about_start(interaction, press.typed, draft.purpose)


@on_press(ShowZones)
async def on_show_zones(interaction: Interaction, _press: ShowZones) -> None:
    await show_page(interaction, zone_question(NO_DRAFT, services(interaction).clock.now()), in_place=True)


@on_press(AskForZone)
async def on_ask_for_zone(interaction: Interaction, press: AskForZone) -> None:
    await ask_for_line(interaction, ChooseZone(press.draft_id), _("Time zone"), _("A large city near you"))


@on_press(ChooseZone)
async def on_choose_zone(interaction: Interaction, press: ChooseZone) -> None:
    zone = await asyncio.to_thread(read_zone, press.zone, services(interaction).clock.now())
    chosen = person(interaction).preferences._replace(timezone=zone)
    if press.draft_id == NO_DRAFT:
        await save_preferences(interaction, chosen)
        await show_page(interaction, settings_screen(chosen), in_place=True)
        return
    async with answering(interaction, StartDraft, press.draft_id) as draft:
        await save_preferences(interaction, chosen)
        await ask_about_start(interaction, draft.typed, draft.purpose)


def _own_zone(interaction: Interaction) -> ZoneInfo | None:
    key = person(interaction).preferences.timezone
    return ZoneInfo(key) if key else None
