"""The bill of each hand on a scorepad, in the settlement's own words, and the way to correct or undo it."""

from bot.present.hands.bill import overview
from bot.present.hands.bill_items import itemised
from bot.present.i18n import _
from bot.present.paging import page_buttons
from bot.present.question import question
from bot.present.scorepad.buttons import AskToUndoHand, CorrectHand, ShowPadHand, UndoHand
from bot.present.scorepad.entry import hand_title
from bot.present.scorepad.words import PadScene
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Screen, Style, Tone
from bot.present.text import phone
from bot.present.text.markup import dotted, lines, quoted, signed, unmarked, with_tiles_unbroken
from bot.present.text.names import numbered_names, shown_name
from bot.scorepad import course


def bill_screen(
    scene: PadScene, number: int, *, has_pictures: bool, may_change: bool, note: str = ""
) -> Screen:
    """Lay out who paid whom in a hand, with the way to its items and to the other hands."""
    pad, hand = scene.pad, scene.pad.hands[number - 1]
    picture, actions = None, []
    if hand.facts:
        facts, names = course.facts_of(pad, hand), scene.names
        outcome = course.scorer_of(pad).price(facts)
        numbered = numbered_names(names)
        body, picture = overview(outcome, numbered, has_pictures=has_pictures)
        body = lines(scene.words.headline(facts, outcome, names), body)
        actions += [Button(_("Why?"), ShowPadHand(pad.id, number, 1), Style.PRIMARY)] * bool(outcome.payments)
    else:
        body = lines(_("Typed in as points"), scene.by_seat(hand.points))
    if may_change:
        actions += (
            Button(_("Correct"), CorrectHand(pad.id, hand.id)),
            Button(_("Undo…"), AskToUndoHand(pad.id, hand.id)),
        )
    by = _("Corrected by {name}") if hand.is_corrected else _("Entered by {name}")
    return Screen(
        _title(scene, number),
        (lines(note, body),),
        footer=unmarked(by.format(name=shown_name(hand.entered_by.name))),
        picture=picture,
        tone=Tone.RESULT,
        groups=(*_other_hands(scene, number), Group(tuple(actions))),
    )


def item_pages(scene: PadScene, number: int) -> list[Screen]:
    """Lay out what was said of a hand and each payment that follows, on as few screens as hold them."""
    pad, names = scene.pad, scene.names
    facts = course.facts_of(pad, pad.hands[number - 1])
    outcome = course.scorer_of(pad).price(facts)

    def page(rows: list[str], at: int, *, is_last: bool) -> Screen:
        turns = page_buttons(at, is_last=is_last, to=lambda each: ShowPadHand(pad.id, number, each + 1))
        back = [Button(_("‹ Overview"), ShowPadHand(pad.id, number))] * (at == 0)
        controls = (Group((*back, *turns.buttons)),)
        return Screen(
            _title(scene, number), (with_tiles_unbroken(lines(*rows)),), tone=Tone.RESULT, groups=controls
        )

    pages = [[quoted(*scene.words.said(facts, names).splitlines())]]
    for block in itemised(outcome, scene.presenter, names):
        heading, *items = block.splitlines()
        for item in items:
            rows = [heading] * (heading not in pages[-1]) + [item]
            fuller = page(pages[-1] + rows, len(pages) - 1, is_last=False)
            if phone.height_of(fuller) > phone.PANEL_HEIGHT - phone.EPHEMERAL_PIXELS:
                pages.append([heading, item])
            else:
                pages[-1] += rows
    return [page(rows, at, is_last=at + 1 == len(pages)) for at, rows in enumerate(pages)]


def undo_question(scene: PadScene, number: int) -> Screen:
    pad, hand = scene.pad, scene.pad.hands[number - 1]
    note = _("These points come off the totals, and the card will say that you undid them.")
    keep = Button(_("‹ Back"), ShowPadHand(pad.id, number))
    blocks = (scene.by_seat(hand.points), note)
    return question(
        _title(scene, number), blocks, _("Undo this hand"), UndoHand(pad.id, hand.id), instead=(keep,)
    )


def _title(scene: PadScene, number: int) -> str:
    hand = scene.pad.hands[number - 1]
    return hand_title(scene, number, hand.dealer, hand.streak)


def _other_hands(scene: PadScene, number: int) -> list[Control]:
    """List the hands round this one with who gained most in each, the latest first."""
    pad, names = scene.pad, [unmarked(each) for each in scene.names]
    first = max(0, min(number - MOST_IN_MENU // 2, len(pad.hands) - MOST_IN_MENU))
    listed = []
    for at, hand in enumerate(pad.hands[first : first + MOST_IN_MENU], start=first + 1):
        best = hand.points.index(max(hand.points))
        label = dotted(
            _("Hand {number}").format(number=at),
            f"{names[best]} {signed(hand.points[best])}" * any(hand.points),
        )
        listed.append(Button(label, ShowPadHand(pad.id, at)))
    return [Menu(_("Another hand…"), tuple(reversed(listed)))] if len(listed) > 1 else []
