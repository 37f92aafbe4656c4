"""Playing a daily deal. Its panel changes only when it is tapped, and an old copy then catches up."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.errors import Cause, cause_of, send_first_accepted
from bot.chat.features.daily import pages, posted_card
from bot.chat.features.daily.whose import day_of, member_of
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import services
from bot.chat.interactions.pages import shows_pictures
from bot.chat.interactions.panels import LayOut, rendered, show_panel
from bot.chat.render import Form
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.daily import buttons, deal
from bot.present.i18n import _
from bot.present.payload import AtTable
from bot.present.screen import Screen
from bot.present.table.display import Display, Opened
from bot.present.text.phone import EPHEMERAL_PIXELS
from bot.reasons import DailyReason, TableReason
from bot.scene import Scene
from rules.daily import DEALS
from rules.errors import Refusal
from storage.daily.models import DayKey, Sitting

_OUT_OF_DATE = (TableReason.OLD_PROMPT, TableReason.TABLE_CLOSED, TableReason.CHANCE_GONE)


@on_press(buttons.PlayDay)
async def on_play_day(interaction: Interaction, press: buttons.PlayDay) -> None:
    key, who = await day_of(interaction, press)
    if press.day == buttons.TODAY and await _has_left_one_unfinished(interaction, key):
        await pages.show_card(interaction, key.guild_id, key.game)
        return
    try:
        sitting = await services(interaction).daily.sit(key, who)
    except Refusal as refusal:
        await _offer_today(interaction, key, refusal)
        return
    if sitting is None:
        await pages.show_day(interaction, key)
        return
    if sitting.number == 1:
        posted_card.refresh(services(interaction), key.guild_id)
    await answer_tap(interaction, sitting)


async def _has_left_one_unfinished(interaction: Interaction, key: DayKey) -> bool:
    """Return whether the sender can still finish an earlier day, which a public card cannot offer them."""
    card = await services(interaction).daily_results.card(key.guild_id, [key.game], interaction.user.id)
    return any(each.can_play for each in card.earlier)


async def answer_tap(
    interaction: Interaction, sitting: Sitting, act: Callable[[], Awaitable[Opened | None]] | None = None
) -> None:
    """Do what a tap asks, and redraw its message. A tap on a panel that is out of date plays nothing."""
    opened, note = None, ""
    try:
        async with services(interaction).daily.picked_up(sitting, interaction.user.id) as scene_now:
            try:
                opened = await act() if act else None
            except Refusal as refusal:
                if refusal.reason not in _OUT_OF_DATE:
                    raise
                note = _("That panel was out of date, so nothing was played.")
            scene = scene_now()
    except Refusal as refusal:
        await _offer_today(interaction, sitting.day, refusal)
        return
    await _show(interaction, sitting, scene, opened, note)


async def answer_command(
    interaction: Interaction, sitting: Sitting, act: Callable[[Scene], Awaitable[str]]
) -> None:
    """Do what a typed command asks, and respond with a new panel under the note that `act` returns."""
    async with services(interaction).daily.picked_up(sitting, interaction.user.id) as scene_now:
        note = await act(scene_now())
        scene = scene_now()
    await _show(interaction, sitting, scene, None, note)


@on_press(buttons.PlayByDm)
async def on_play_by_dm(interaction: Interaction, press: buttons.PlayByDm) -> None:
    sitting = await _own_sitting(interaction, press)
    async with services(interaction).daily.picked_up(sitting, interaction.user.id) as scene_now:
        scene = scene_now()
    if not scene.is_open:
        await _show(interaction, sitting, scene)
        return

    async def send(form: Form) -> None:
        content = await rendered(interaction, _panel(sitting, scene, None, is_dm=True), scene, form).content()
        await interaction.user.send(**content.send_arguments())

    await respond.acknowledge(interaction)
    try:
        await send_first_accepted(send, Form.FULL.and_plainer())
    except discord.HTTPException as error:
        if cause_of(error) is not Cause.DMS_CLOSED:
            raise
        raise Refusal(DailyReason.NO_DM) from None
    await respond.edit_clicked(interaction, _("This deal is now in your DM with me."))


@on_press(buttons.AskToGiveUp)
async def on_ask_to_give_up(interaction: Interaction, press: buttons.AskToGiveUp) -> None:
    await confirm(interaction, deal.giving_up(await _own_sitting(interaction, press)))


@on_confirm(buttons.GiveUp)
async def on_give_up(interaction: Interaction, yes: buttons.GiveUp) -> Screen:
    parts, sitting = services(interaction), await _own_sitting(interaction, yes)
    await member_of(interaction, sitting.day.guild_id)
    await parts.daily.give_up(sitting, interaction.user.id)
    _note_ending(interaction, sitting)
    found = await parts.daily_results.deal(sitting.day, sitting.number, interaction.user.id)
    display = Display(shows_pictures(interaction), reserved=EPHEMERAL_PIXELS)
    return deal.result(found, GAMES[sitting.day.game].presenter, display)


async def _own_sitting(interaction: Interaction, press: AtTable) -> Sitting:
    sitting = await services(interaction).daily.sitting_at(press.table_id)
    if sitting is None or sitting.user_id != interaction.user.id:
        raise Refusal(TableReason.NOT_YOUR_PANEL if sitting else TableReason.OLD_BUTTON)
    return sitting


async def _offer_today(interaction: Interaction, key: DayKey, refusal: Refusal) -> None:
    """Put today's card in place of a message whose day has gone. Any other refusal is raised again."""
    if refusal.reason not in (DailyReason.TOO_LATE, DailyReason.NEVER_DEALT):
        raise refusal
    await member_of(interaction, key.guild_id)
    await pages.show_card(interaction, key.guild_id, key.game, _("That day's deals have closed."))


async def _show(
    interaction: Interaction, sitting: Sitting, scene: Scene, opened: Opened | None = None, note: str = ""
) -> None:
    if scene.is_open:
        lay_out = _panel(sitting, scene, opened, is_dm=interaction.guild_id is None)
        await show_panel(interaction, lay_out, scene, note=note)
    else:
        _note_ending(interaction, sitting)
        await member_of(interaction, sitting.day.guild_id)  # the result names the server's people
        await pages.show_deal(interaction, sitting.day, sitting.number)


def _note_ending(interaction: Interaction, sitting: Sitting) -> None:
    if sitting.number == DEALS:
        posted_card.refresh(services(interaction), sitting.day.guild_id)


def _panel(sitting: Sitting, scene: Scene, opened: Opened | None, *, is_dm: bool) -> LayOut:
    entry, overlay = GAMES[scene.terms.game], opened and opened.overlay
    return lambda display: deal.panel(
        scene, sitting, entry.presenter, entry.options, display._replace(overlay=overlay), is_dm=is_dm
    )
