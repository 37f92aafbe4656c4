"""Entering an evening: asking whatever its sheet leaves open, and then storing it and posting its card."""

import secrets
from contextlib import suppress

from bot.chat.features.evenings import cards, permissions
from bot.chat.features.evenings.people import asker_of, identified, known_guests, known_members, member_named
from bot.chat.features.evenings.players import choose_players
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, draft_of, drop_draft, on_confirm
from bot.chat.interactions.context import person, place_here, server_id, services
from bot.chat.interactions.forms import ask_for_line, ask_for_numbers
from bot.chat.interactions.picked import picked_members
from bot.chat.membership import joined_server
from bot.chat.render import from_discord
from bot.chat.services import Interaction
from bot.present.evenings import sheet as pages
from bot.present.evenings.names import named
from bot.present.evenings.parsing import guest_called, read_guest, read_sheet
from bot.present.evenings.players import AskForTotals, Party, player_label
from bot.present.evenings.points import read_points
from bot.present.evenings.sheet import Sheet, SheetLine
from bot.present.i18n import _
from bot.present.screen import Screen
from bot.present.text.markup import NAME_LENGTH
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.evenings import entries
from storage.evenings.models import GUEST, MOST_DAYS_AGO, MOST_IN_FORM, MOST_PLAYERS, EveningReason, Player


async def begin(interaction: Interaction, totals: str, days_ago: int | None) -> None:
    """Go on from a typed sheet, or with none have the players chosen."""
    joined_server(interaction, server_id(interaction))
    sender, sheet_id = person(interaction), secrets.randbits(62)
    if totals:
        written, names_a_day = read_sheet(from_discord(totals), sender.id)
        when = days_ago if names_a_day else days_ago or 0
        await _go_on(interaction, Sheet(sheet_id, await identified(interaction, written), when))
    else:
        party = Party(sheet_id, _("Record an evening"), "", 2, MOST_PLAYERS, days_ago=days_ago or 0)
        await choose_players(interaction, party._replace(players=(Player(sender.id, sender.name),)))


@on_press(pages.ChoosePlayer)
async def on_choose(interaction: Interaction, press: pages.ChoosePlayer) -> None:
    sheet, line = await _line(interaction, press)
    offered = {each.mark: each for each in (*line.alike, *await known_guests(interaction))}
    if (player := offered.get(press.mark)) is None:
        raise Refusal(EveningReason.NO_SUCH_GUEST)
    if player.user_id != GUEST:
        player = await member_named(joined_server(interaction, server_id(interaction)), player.user_id)
    await _identify(interaction, sheet, press.line, player)


@on_press(pages.PickPlayer)
async def on_pick(interaction: Interaction, press: pages.PickPlayer) -> None:
    sheet, _typed = await _line(interaction, press)
    for member in picked_members(interaction)[:1]:
        await _identify(interaction, sheet, press.line, Player(member.id, member.display_name))


@on_press(pages.AskForName)
async def on_ask_for_name(interaction: Interaction, press: pages.AskForName) -> None:
    _sheet, line = await _line(interaction, press)
    submit, typed = pages.NameNewGuest(press.sheet_id, press.line), line.typed[:NAME_LENGTH]
    await ask_for_line(interaction, submit, _("Add a guest"), _("Name"), most=NAME_LENGTH, default=typed)


@on_press(pages.NameNewGuest)
async def on_new_guest(interaction: Interaction, press: pages.NameNewGuest) -> None:
    sheet, line = await _line(interaction, press)
    guest = None if press.name else guest_called(line.typed)
    if guest is None:
        guest = read_guest(press.name, (each.name for each in await known_members(interaction)))
        guest = next(iter(named(guest.name, await known_guests(interaction))), guest)
    await _identify(interaction, sheet, press.line, guest)


@on_press(AskForTotals)
async def on_ask_for_totals(interaction: Interaction, press: AskForTotals) -> None:
    asked = _in_form(await _sheet_of_party(interaction, press.party_id), press.line)
    labels = [player_label(each.player) for each in asked if each.player]
    typed = [None if each.points is None else f"{each.points:+d}" for each in asked]
    submit = pages.SendTotals(press.party_id, press.line)
    await ask_for_numbers(interaction, submit, _("Points won or lost"), labels, "+12 / -4", typed)


@on_press(pages.SendTotals)
async def on_send_totals(interaction: Interaction, press: pages.SendTotals) -> None:
    sheet = await _sheet_of_party(interaction, press.sheet_id)
    for at, points in enumerate(read_points(press.text, len(_in_form(sheet, press.line))), press.line):
        sheet = sheet.with_line(at, sheet.lines[at]._replace(points=points))
    await _go_on(interaction, sheet)


@on_press(pages.ChooseDay)
async def on_choose_day(interaction: Interaction, press: pages.ChooseDay) -> None:
    sheet = await draft_of(interaction, Sheet, press.sheet_id)
    await _go_on(interaction, sheet._replace(days_ago=min(press.days_ago, MOST_DAYS_AGO)))


@on_press(pages.EnterAnother)
async def on_another(interaction: Interaction, press: pages.EnterAnother) -> None:
    await _go_on(interaction, await draft_of(interaction, Sheet, press.sheet_id), is_another=True)


@on_confirm(pages.DropSheet)
async def on_same(interaction: Interaction, yes: pages.DropSheet) -> str:
    """Enter nothing, since the sender says that this evening has been entered already.

    If that entry is still to be confirmed and is the sender's too, its card moves to this channel.
    """
    parts, asker = services(interaction), asker_of(interaction)
    await _forget(interaction, yes.sheet_id)
    with suppress(Refusal):
        twin = await entries.waiting(parts.database, asker, yes.evening_id)
        permissions.require_may_withdraw(twin, asker.person.id, is_manager=False)
        twin = await entries.move(parts.database, asker, twin.id, await place_here(interaction))
        await cards.post(interaction, twin)
    return _("Nothing was added, so that evening counts once.")


async def _line(interaction: Interaction, press: pages.AtLine) -> tuple[Sheet, SheetLine]:
    sheet = await draft_of(interaction, Sheet, press.sheet_id)
    return sheet, _in_form(sheet, press.line)[0]


def _in_form(sheet: Sheet, start: int) -> tuple[SheetLine, ...]:
    if start >= len(sheet.lines):
        raise Refusal(TableReason.OLD_QUESTION)
    return sheet.lines[start : start + MOST_IN_FORM]


async def _sheet_of_party(interaction: Interaction, sheet_id: int) -> Sheet:
    """Return the sheet. Until some points are typed it has no draft, and is made from the chosen party."""
    with suppress(Refusal):
        return await draft_of(interaction, Sheet, sheet_id)
    party = await draft_of(interaction, Party, sheet_id)
    if party.code or len(party.players) < party.least:
        raise Refusal(TableReason.OLD_QUESTION)
    return Sheet(party.id, tuple(SheetLine(each.name, None, each) for each in party.players), party.days_ago)


async def _identify(interaction: Interaction, sheet: Sheet, at: int, player: Player) -> None:
    await _go_on(interaction, sheet.with_line(at, sheet.lines[at]._replace(player=player, alike=())))


async def _go_on(interaction: Interaction, sheet: Sheet, *, is_another: bool = False) -> None:
    """Ask the next question, or enter the evening if there is none."""
    marks = [each.mark for each in sheet.players]
    for player in sheet.players:
        if marks.count(player.mark) > 1:
            raise Refusal(EveningReason.NAMED_TWICE, who=player.user_id or player.name)
    if asked := await _open_question(interaction, sheet):
        await confirm(interaction, asked, sheet)
        return
    parts, asker, place = services(interaction), asker_of(interaction), await place_here(interaction)
    evening = await entries.enter(
        parts.database,
        asker,
        place,
        sheet.totals,
        sheet.days_ago or 0,
        evening_id=sheet.id,
        is_another=is_another,
    )
    if evening.id != sheet.id:
        await confirm(interaction, pages.twin_question(sheet, evening), sheet)
    elif interaction.message is None:
        await parts.cards.reply(interaction, cards.show(parts, evening), cards.CARD)
    else:
        await cards.post(interaction, evening)
        await _forget(interaction, sheet.id)
        await respond.edit_clicked(interaction, _("The evening is entered. It counts once it is confirmed."))


async def _open_question(interaction: Interaction, sheet: Sheet) -> Screen | None:
    for at, line in enumerate(sheet.lines):
        if line.player is None:
            return pages.who_question(sheet, at, await known_guests(interaction))
    off = sum(each.points for each in sheet.totals)
    if off or any(each.points is None for each in sheet.lines):
        return pages.points_page(sheet)
    return pages.day_question(sheet) if sheet.days_ago is None else None


async def _forget(interaction: Interaction, sheet_id: int) -> None:
    for kind in (Sheet, Party):
        await drop_draft(interaction, kind, sheet_id)
