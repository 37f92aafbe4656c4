"""/record: the totals of evenings at a physical table, and the buttons on their cards."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.errors import SEND_ERRORS, Cause, cause_of
from bot.chat.interactions import respond
from bot.chat.interactions.context import person, place_here, public_language, reader, server_id, services
from bot.chat.interactions.definition import CommandGroup, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import translated
from bot.chat.membership import joined_server
from bot.chat.render import Rendering, from_discord
from bot.chat.services import Interaction
from bot.present.evenings import screens
from bot.present.evenings.parsing import check_guests, read_totals
from bot.present.evenings.screens import Step
from bot.present.i18n import N_, _, in_language, set_language
from bot.present.pages.leaderboard import PERIODS, parse_page
from bot.present.pages.paging import number_in
from bot.present.screen import Screen
from bot.reasons import TableReason
from rules.errors import Refusal
from storage import members
from storage.evenings import entries
from storage.evenings.leaderboard import leaders
from storage.evenings.models import GUEST, MOST_DAYS_AGO, EveningReason, Member, Total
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
    asker, database = _asker(interaction), services(interaction).database
    guild = joined_server(interaction, asker.guild_id)
    typed = read_totals(from_discord(totals), asker.person.id)
    named = await asyncio.gather(*(_named(guild, each) for each in typed))
    present = (each.name for each in named if each.user_id != GUEST)
    check_guests(named, (asker.person.name, *present, *await members.names(database, guild.id)))
    evening = await entries.enter(database, asker, await place_here(interaction), named, days_ago)
    set_language(evening.place.locale)
    await show_page(interaction, screens.card(evening), public=True)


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


async def on_click(interaction: Interaction, argument: str) -> None:
    step, _space, rest = argument.partition(" ")
    match step:
        case Step.CONFIRM | Step.WITHDRAW:
            await _answer(interaction, number_in(rest), is_confirming=step == Step.CONFIRM)
        case Step.ASK_TO_UNDO:
            await _ask_to_undo(interaction, number_in(rest))
        case Step.UNDO:
            await _undo(interaction, number_in(rest))
        case Step.HISTORY:
            await _show_history(interaction, number_in(rest))
        case Step.LEADERS:
            screen = await _leaders(interaction, parse_page(rest)[1], person(interaction).language)
            await show_page(interaction, screen, in_place=True)
        case _:
            raise Refusal(TableReason.OLD_BUTTON)


def _asker(interaction: Interaction) -> entries.Asker:
    now, is_manager = services(interaction).clock.now(), interaction.permissions.manage_guild
    return entries.Asker(server_id(interaction), person(interaction), now, is_manager)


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


async def _answer(interaction: Interaction, evening_id: int, *, is_confirming: bool) -> None:
    """Confirm or withdraw an entry, and redraw its public card."""
    asker, database = _asker(interaction), services(interaction).database
    evening = await (entries.confirm if is_confirming else entries.withdraw)(database, asker, evening_id)
    by, language = Member(asker.person.id, asker.person.name), evening.place.locale
    with in_language(language):
        screen = screens.card(evening) if is_confirming else screens.withdrawn_card(evening, by)
    await respond.edit_clicked(interaction, await Rendering(screen, locale=language).content())


async def _ask_to_undo(interaction: Interaction, evening_id: int | None) -> None:
    evening = await entries.undoable(services(interaction).database, _asker(interaction), evening_id)
    await show_page(interaction, screens.undo_question(evening))


async def _undo(interaction: Interaction, evening_id: int) -> None:
    """Undo an evening, and tell the channel that it was entered in. Another may have other readers."""
    evening = await entries.undo(services(interaction).database, _asker(interaction), evening_id)
    with suppress(*SEND_ERRORS):  # the channel is told even if the question has gone
        await respond.edit_clicked(interaction, _("The evening is undone."))
    _guild_id, channel_id, language = evening.place
    set_language(language)
    if channel_id == interaction.channel_id:
        await show_page(interaction, screens.card(evening), public=True)
    elif channel_id:
        content = await Rendering(screens.card(evening), locale=language).content()
        with suppress(*SEND_ERRORS):  # the history still shows who undid it
            await interaction.client.get_partial_messageable(channel_id).send(**content.send_arguments())


async def _show_history(interaction: Interaction, page: int) -> None:
    found = await entries.past(services(interaction).database, reader(interaction), page)
    await show_page(interaction, screens.history_screen(*found), in_place=True)


async def _leaders(interaction: Interaction, ranking: Ranking, language: str) -> Screen:
    guild_id, who, now, _is_manager = _asker(interaction)
    found = await leaders(services(interaction).database, guild_id, ranking, who.id, now)
    set_language(language)
    return screens.leaderboard_screen(found, who.id)


GROUP = CommandGroup(
    "record",
    N_("Keep the scores of a physical table"),
    (add, leaderboard, history, undo),
    is_guild_only=True,
)
