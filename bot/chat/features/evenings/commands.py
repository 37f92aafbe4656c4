"""/record: the totals of evenings at a physical table, and the buttons on their cards."""

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.features.evenings import cards, entering, permissions
from bot.chat.features.evenings.guests import show_guests
from bot.chat.features.evenings.people import asker_of
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import (
    is_manager,
    person,
    public_language,
    reader,
    services,
)
from bot.chat.interactions.definition import CommandGroup, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.saying_yes import note_yes_to
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.present.evenings import screens
from bot.present.i18n import N_, _, set_language
from bot.present.pages.leaderboard import PERIODS
from bot.present.screen import Screen
from storage.evenings import entries
from storage.evenings.leaderboard import leaders
from storage.evenings.models import MOST_DAYS_AGO, Evening, Member
from storage.scores.models import Period, Ranking


@slash_command(N_("Enter an evening's totals, for a second player to confirm"))
@app_commands.describe(
    totals=translated(N_("Such as: me +12, @Ann -4, Grandma -8. Leave it out to pick the players")),
    days_ago=translated(N_("1 for yesterday (today unless you say)")),
)
async def add(
    interaction: Interaction,
    totals: app_commands.Range[str, 1, 1000] = "",
    days_ago: app_commands.Range[int, 0, MOST_DAYS_AGO] | None = None,
) -> None:
    await entering.begin(interaction, totals, days_ago)


@slash_command(N_("Rename a guest, or merge one with another or into a member"))
async def guests(interaction: Interaction) -> None:
    await show_guests(interaction, 0)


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
    await note_yes_to(interaction, [evening.entered_by.id])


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
        await cards.post(interaction, evening)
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
    "record",
    N_("Keep the scores of a physical table"),
    (add, leaderboard, history, undo, guests),
    is_guild_only=True,
)
