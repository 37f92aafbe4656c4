"""/record: the totals of evenings at a physical table, and the buttons on their cards."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.features.evenings import cards, permissions
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import (
    is_manager,
    person,
    place_here,
    public_language,
    reader,
    server_id,
    services,
)
from bot.chat.interactions.definition import CommandGroup, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.membership import joined_server
from bot.chat.render import from_discord
from bot.chat.services import Interaction
from bot.present.evenings import screens
from bot.present.evenings.parsing import check_guests, read_totals
from bot.present.i18n import N_, _, set_language
from bot.present.pages.leaderboard import PERIODS
from bot.present.screen import Screen
from rules.errors import Refusal
from storage import members, pings
from storage.evenings import entries
from storage.evenings.leaderboard import leaders
from storage.evenings.models import GUEST, MOST_DAYS_AGO, Evening, EveningReason, Member, Total
from storage.scores.models import Period, Ranking


@slash_command(N_("Enter an evening's totals, for a second player to confirm"))
@app_commands.describe(
    totals=translated(N_("Each name and its points, such as: me +12, @Ann -4, Grandma -8")),
    days_ago=translated(N_("1 for yesterday (today unless you say)")),
)
async def add(
    interaction: Interaction,
    totals: app_commands.Range[str, 1, 1000],
    days_ago: app_commands.Range[int, 0, MOST_DAYS_AGO] = 0,
) -> None:
    asker, database = asker_of(interaction), services(interaction).database
    guild = joined_server(interaction, asker.guild_id)
    typed = read_totals(from_discord(totals), asker.person.id)
    named = await asyncio.gather(*(_named(guild, each) for each in typed))
    present = (each.name for each in named if each.user_id != GUEST)
    check_guests(named, (asker.person.name, *present, *await members.names(database, guild.id)))
    evening = await entries.enter(database, asker, await place_here(interaction), named, days_ago)
    subject = cards.show(services(interaction), evening)
    await services(interaction).cards.reply(interaction, subject, cards.CARD)


@slash_command(N_("Show the physical table's leaderboard"))
@app_commands.describe(period=translated(N_("Which evenings count (this season's unless you say)")))
@app_commands.choices(
    period=[Choice(name=translated(name), value=each.value) for each, name in PERIODS.items()]
)
async def leaderboard(interaction: Interaction, period: str = Period.SEASON.value) -> None:
    language = await public_language(interaction)
    await show_page(interaction, await _leaders(interaction, Ranking(Period(period)), language), public=True)


@slash_command(N_("Look through the recorded evenings"))
async def history(interaction: Interaction) -> None:
    await _show_history(interaction, 0)


@slash_command(N_("Undo your latest evening. It asks first"))
async def undo(interaction: Interaction) -> None:
    await _ask_to_undo(interaction, None)


@on_press(screens.ConfirmEvening)
async def on_confirm_evening(interaction: Interaction, press: screens.ConfirmEvening) -> None:
    asker, database = asker_of(interaction), services(interaction).database
    permissions.require_may_confirm(await entries.waiting(database, asker, press.evening_id), asker.person.id)
    evening = await entries.confirm(database, asker, press.evening_id)
    await _redraw_card(interaction, evening)
    await pings.answered(database, asker.person.id, [evening.entered_by.id])


@on_press(screens.WithdrawEvening)
async def on_withdraw(interaction: Interaction, press: screens.WithdrawEvening) -> None:
    asker, database = asker_of(interaction), services(interaction).database
    evening = await entries.waiting(database, asker, press.evening_id)
    permissions.require_may_withdraw(evening, asker.person.id, is_manager=is_manager(interaction))
    evening = await entries.withdraw(database, asker, evening.id)
    await _redraw_card(interaction, evening, Member(asker.person.id, asker.person.name))


@on_press(screens.AskToUndoEvening)
async def on_ask_to_undo(interaction: Interaction, press: screens.AskToUndoEvening) -> None:
    await _ask_to_undo(interaction, press.evening_id)


@on_press(screens.ShowEvenings)
async def on_show_evenings(interaction: Interaction, press: screens.ShowEvenings) -> None:
    await _show_history(interaction, press.page)


@on_press(screens.ShowEveningLeaders)
async def on_show_leaders(interaction: Interaction, press: screens.ShowEveningLeaders) -> None:
    ranking = Ranking(press.period, season=press.season, page=press.page)
    screen = await _leaders(interaction, ranking, person(interaction).language)
    await show_page(interaction, screen, in_place=True)


def asker_of(interaction: Interaction) -> entries.Asker:
    return entries.Asker(server_id(interaction), person(interaction), services(interaction).clock.now())


async def _named(guild: discord.Guild, total: Total) -> Total:
    """Give a member's total their name. Raises `Refusal` unless they are a person in the server."""
    if total.user_id == GUEST:
        return total
    try:
        member = await guild.fetch_member(total.user_id)
    except SEND_ERRORS as error:
        is_outage = cause_of(error) is Cause.TEMPORARY
        reason = EveningReason.NOT_LOOKED_UP if is_outage else EveningReason.NOT_IN_SERVER
        raise Refusal(reason, user=total.user_id) from None
    if member.bot:
        raise Refusal(EveningReason.IS_BOT, user=member.id)
    return total._replace(name=member.display_name)


async def _redraw_card(
    interaction: Interaction, evening: Evening, withdrawn_by: Member | None = None
) -> None:
    subject = cards.show(services(interaction), evening, withdrawn_by)
    await services(interaction).cards.redraw(interaction, subject, cards.CARD)


async def _undoable(interaction: Interaction, evening_id: int | None) -> Evening:
    asker = asker_of(interaction)
    evening = await entries.undoable(services(interaction).database, asker, evening_id)
    permissions.require_may_undo(evening, asker.person.id, asker.now, is_manager=is_manager(interaction))
    return evening


async def _ask_to_undo(interaction: Interaction, evening_id: int | None) -> None:
    evening = await _undoable(interaction, evening_id)
    await confirm(interaction, screens.undo_question(evening), in_place=False)


@on_confirm(screens.UndoEvening)
async def on_undo(interaction: Interaction, yes: screens.UndoEvening) -> str:
    """Undo an evening, and say so only in its own channel, since others may not be allowed to see it."""
    await _undoable(interaction, yes.evening_id)
    evening = await entries.undo(services(interaction).database, asker_of(interaction), yes.evening_id)
    if evening.place.channel_id == interaction.channel_id:  # where a reply needs no permission
        with suppress(*SEND_ERRORS):
            await respond.acknowledge(interaction)  # which keeps the question as the message to edit
        subject = cards.show(services(interaction), evening)
        with suppress(*SEND_ERRORS):  # it is then posted like any other card
            await services(interaction).cards.reply(interaction, subject, cards.CARD)
    elif evening.place.channel_id:
        cards.show(services(interaction), evening)
    return _("The evening is undone.")


async def _show_history(interaction: Interaction, page: int) -> None:
    found = await entries.past(services(interaction).database, reader(interaction), page)
    await show_page(interaction, screens.history_screen(*found), in_place=True)


async def _leaders(interaction: Interaction, ranking: Ranking, language: str) -> Screen:
    guild_id, who, now = asker_of(interaction)
    found = await leaders(services(interaction).database, guild_id, ranking, who.id, now)
    set_language(language)
    return screens.leaderboard_screen(found, who.id)


GROUP = CommandGroup(
    "record", N_("Keep the scores of a physical table"), (add, leaderboard, history, undo), is_guild_only=True
)
