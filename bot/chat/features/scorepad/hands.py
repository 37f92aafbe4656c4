"""Entering a scorepad's hands, reading their bills, and correcting or undoing them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.chat.features.scorepad.cards import scene_of
from bot.chat.features.scorepad.keepers import any_pad, change_hands, own_pad
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import person, services, weekday_here
from bot.chat.interactions.forms import ask_for_numbers
from bot.chat.interactions.pages import show_page, shows_pictures
from bot.chat.services import Interaction
from bot.games import refusal_text
from bot.present.evenings.points import read_points, require_zero
from bot.present.i18n import _
from bot.present.scorepad import bills, buttons
from bot.present.scorepad.entry import entry_screen
from bot.present.text.markup import unmarked
from bot.scorepad import course
from bot.scorepad.course import Slot
from bot.scorepad.questions import Question
from rules.errors import Refusal
from storage.evenings.models import Member
from storage.scorepads.models import Pad, PadHand, PadReason


@on_press(buttons.Answer)
async def on_answer(interaction: Interaction, press: buttons.Answer) -> None:
    pad = await own_pad(interaction, press.pad_id)
    async with _showing_whoever_was_first(interaction, press):
        await _go_on(
            interaction, pad, replace(press, weekday=press.weekday or await weekday_here(interaction))
        )


@on_press(buttons.AskForPoints)
async def on_ask_for_points(interaction: Interaction, press: buttons.AskForPoints) -> None:
    pad = await own_pad(interaction, press.pad_id)
    title = _("Points in hand {number}").format(number=course.number_of(pad, press.slot))
    submit = buttons.SendPoints(pad.id, *press.slot, press.dealer)
    names = list(map(unmarked, scene_of(pad).names))
    await ask_for_numbers(interaction, submit, title, names, _("+12, -4 or 0"))


@on_press(buttons.SendPoints)
async def on_points(interaction: Interaction, press: buttons.SendPoints) -> None:
    pad = await own_pad(interaction, press.pad_id)
    points = tuple(read_points(press.text, len(pad.players)))
    require_zero(points)
    hand = _hand(interaction, press)._replace(points=points, weekday=await weekday_here(interaction))
    async with _showing_whoever_was_first(interaction, press):
        await _save(interaction, press, hand)


@on_press(buttons.ShowPadHand)
async def on_show_hand(interaction: Interaction, press: buttons.ShowPadHand) -> None:
    pad = await any_pad(interaction, press.pad_id)
    if not pad.hands:
        raise Refusal(PadReason.NO_HANDS)
    number = min(press.number or len(pad.hands), len(pad.hands))
    if press.page and pad.hands[number - 1].facts:
        pages = bills.item_pages(scene_of(pad), number)
        await show_page(interaction, pages[min(press.page, len(pages)) - 1], in_place=True)
    else:
        await _show_bill(interaction, pad, number)


@on_press(buttons.CorrectHand)
async def on_correct(interaction: Interaction, press: buttons.CorrectHand) -> None:
    """Go back to the hand's last question, or to its first if its answers no longer give its facts."""
    pad, slot = await own_pad(interaction, press.pad_id), Slot(is_new=False, hand=press.hand_id)
    hand = pad.hands[course.number_of(pad, slot) - 1]
    entry = buttons.Answer(pad.id, *slot, hand.dealer, hand.weekday, course.answers_to_resume(pad, hand))
    await _go_on(interaction, pad, entry)


@on_press(buttons.AskToUndoHand)
async def on_ask_to_undo(interaction: Interaction, press: buttons.AskToUndoHand) -> None:
    pad = await own_pad(interaction, press.pad_id)
    number = course.number_of(pad, Slot(is_new=False, hand=press.hand_id))
    await confirm(interaction, bills.undo_question(scene_of(pad), number))


@on_confirm(buttons.UndoHand)
async def on_undo(interaction: Interaction, yes: buttons.UndoHand) -> str:
    await change_hands(
        interaction, yes.pad_id, partial(course.without_hand, hand_id=yes.hand_id, by=_sender(interaction))
    )
    return _("The hand is undone.")


async def _go_on(interaction: Interaction, pad: Pad, entry: buttons.Answer) -> None:
    """Ask the next question, or save the hand. An impossible answer gets the same question again."""
    scorer, refusal = course.scorer_of(pad), None
    setting = course.setting_for(pad, entry.slot, entry.dealer, entry.weekday)
    try:
        step = scorer.follow(setting, entry.answers)
    except Refusal as error:
        entry, refusal = replace(entry, answers=entry.answers[:-1]), error
        try:
            step = scorer.follow(setting, entry.answers)
        except Refusal:
            raise Refusal(PadReason.OLD_ENTRY) from None
    if isinstance(step, Question):
        screen = entry_screen(scene_of(pad), entry, step, services(interaction).clock.now(), refusal)
        await show_page(interaction, screen, in_place=True)
    elif refusal:
        raise refusal
    else:
        hand = _hand(interaction, entry)._replace(
            facts=scorer.write(step.facts), answers=entry.answers[:-1], weekday=entry.weekday
        )
        await _save(interaction, entry, hand)


async def _save(interaction: Interaction, press: buttons.AtSlot, hand: PadHand) -> None:
    await change_hands(interaction, press.pad_id, partial(course.with_hand, slot=press.slot, hand=hand))
    if respond.is_on_ephemeral(interaction):
        await respond.edit_clicked(
            interaction, _("The hand is saved.") if press.is_new else _("The hand is corrected.")
        )


@asynccontextmanager
async def _showing_whoever_was_first(interaction: Interaction, press: buttons.AtSlot) -> AsyncIterator[None]:
    """If the hand has been entered meanwhile, show its bill, so that the second person can check it."""
    try:
        yield
    except Refusal as refusal:
        pad = (
            await any_pad(interaction, press.pad_id) if refusal.reason is PadReason.ALREADY_ENTERED else None
        )
        if pad is None or press.hand > len(pad.hands):
            raise
        await _show_bill(interaction, pad, press.hand, f"⚠️ {refusal_text(refusal)}")


async def _show_bill(interaction: Interaction, pad: Pad, number: int, note: str = "") -> None:
    may_change, has_pictures = pad.is_kept_by(interaction.user.id), shows_pictures(interaction)
    screen = bills.bill_screen(
        scene_of(pad), number, has_pictures=has_pictures, may_change=may_change, note=note
    )
    await show_page(interaction, screen, in_place=True)


def _sender(interaction: Interaction) -> Member:
    return Member(interaction.user.id, person(interaction).name)


def _hand(interaction: Interaction, press: buttons.AtSlot) -> PadHand:
    return PadHand(0, _sender(interaction), services(interaction).clock.now(), dealer=press.dealer)
